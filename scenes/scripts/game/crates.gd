# Generated from scripts/demo/game/crates.ts by `npm run build`. Do not edit.
extends Node2D
## Floats crates on the lakes of each chunk as it loads, and removes those in a chunk that unloads.

## In cells of water.
const SMALLEST_LAKE: float = 8.0
## In pixels.
const GAP: float = 170.0
const MARGIN: float = 64.0

@export
var world: WaterWorld
@export
var crate_scene: PackedScene

func _enter_tree() -> void:
	world.chunk_loaded.connect(_on_chunk_loaded)
	world.chunk_unloaded.connect(_on_chunk_unloaded)

# Floating is not free, so crates well off the screen wait.
func _physics_process(_delta: float) -> void:
	var screen: Rect2 = (self.get_canvas_transform().affine_inverse() * self.get_viewport_rect())
	var near: Rect2 = screen.grow(MARGIN)
	for crate in self.get_children():
		var is_near: bool = near.has_point((crate).position)
		crate.process_mode = Node.PROCESS_MODE_INHERIT if is_near else Node.PROCESS_MODE_DISABLED

## Where every crate is.
func get_places() -> PackedVector2Array:
	var places: PackedVector2Array = PackedVector2Array()
	for crate in self.get_children():
		places.append((crate).position)
	return places

func set_places(places: PackedVector2Array) -> void:
	for crate in self.get_children():
		crate.free()
	for place in places:
		self._add(place)

func _on_chunk_loaded(chunk: Vector2i) -> void:
	var cells: Rect2i = world.get_chunk_rect(chunk)
	if world.get_amount_in(cells, 0) < SMALLEST_LAKE:
		return
	for x in range(cells.position.x + 3, cells.end.x, 8):
		for y in range(cells.position.y + 1, cells.end.y - 1):
			var above: Vector2i = Vector2i(x, y - 1)
			if world.get_liquid(Vector2i(x, y)) != 0:
				continue
			if world.get_amount(above) == 0.0 and self._has_room(above):
				self._add(world.cell_to_point(above))
			break

func _on_chunk_unloaded(chunk: Vector2i) -> void:
	var cells: Rect2i = world.get_chunk_rect(chunk)
	for crate in self.get_children():
		if cells.has_point(world.point_to_cell((crate).position)):
			crate.queue_free()

func _has_room(cell: Vector2i) -> bool:
	for i in range(9):
		if world.is_solid(Vector2i(cell.x - 1 + (i % 3), cell.y - 1 + floori(i / 3.0))):
			return false
	for place in self.get_places():
		if place.distance_to(world.cell_to_point(cell)) < GAP:
			return false
	return true

func _add(place: Vector2) -> void:
	var crate: Node2D = crate_scene.instantiate()
	crate.position = place
	self.add_child(crate)
