# Generated from scripts/demo/game/scenery.ts by `npm run build`. Do not edit.
extends Node2D
## Stands lamps and plants on the floors of each chunk as it loads, and removes them with their chunk or floor.

const LAMP_DEPTH: int = 5
const PLANT_DEPTH: int = 70

@export
var world: WaterWorld
@export
var terrain: TileMapLayer
@export
var lamp_scene: PackedScene
@export
var plants: Texture2D
@export
var lamp_colours: PackedColorArray = PackedColorArray()
# Each sprite, by the cell that it stands on.
var _sprites: Dictionary = {}

func _enter_tree() -> void:
	world.chunk_loaded.connect(_on_chunk_loaded)
	world.chunk_unloaded.connect(_on_chunk_unloaded)
	world.terrain_destroyed.connect(_on_terrain_destroyed)

func _on_chunk_loaded(chunk: Vector2i) -> void:
	var cells: Rect2i = world.get_chunk_rect(chunk)
	var wants_lamp: bool = true
	for x in range(cells.position.x + 1, cells.end.x, 3):
		var was_solid: bool = true
		for y in range(cells.position.y, cells.end.y):
			var cell: Vector2i = Vector2i(x, y)
			var solid: bool = terrain.get_cell_source_id(cell) != -1
			if solid and not was_solid and not _sprites.has(cell):
				# Godot lights an item with at most 15 lights, so a chunk gets one lamp or none.
				var is_lamp: bool = wants_lamp and y > LAMP_DEPTH and hash(cell) % 2 == 0
				if is_lamp:
					wants_lamp = false
				self._stand(self._new_lamp(cell) if is_lamp else self._new_plant(cell), cell)
			was_solid = solid

func _on_chunk_unloaded(chunk: Vector2i) -> void:
	var cells: Rect2i = world.get_chunk_rect(chunk)
	for cell: Vector2i in _sprites.keys():
		if cells.has_point(cell):
			self._remove(cell)

func _on_terrain_destroyed(cells: Array[Vector2i]) -> void:
	for cell in cells:
		if _sprites.has(cell):
			self._remove(cell)

func _new_lamp(cell: Vector2i) -> Sprite2D:
	var lamp: Sprite2D = lamp_scene.instantiate()
	lamp.frame = (hash(cell) >> 4) % lamp.hframes
	lamp.self_modulate = lamp_colours[(hash(cell) >> 8) % lamp_colours.size()]
	(lamp.get_node("Light")).color = lamp.self_modulate
	return lamp

func _new_plant(cell: Vector2i) -> Sprite2D:
	var plant: Sprite2D = Sprite2D.new()
	plant.texture = plants
	plant.hframes = 4
	# The last frame is a stalagmite, which is all that grows in the deep.
	plant.frame = 3 if cell.y > PLANT_DEPTH else (hash(cell) >> 4) % 3
	plant.flip_h = (hash(cell) >> 8) % 2 == 0
	return plant

func _stand(sprite: Sprite2D, cell: Vector2i) -> void:
	sprite.position = world.cell_to_point((cell + Vector2i.UP))
	_sprites.set(cell, sprite)
	self.add_child(sprite)

func _remove(cell: Vector2i) -> void:
	_sprites.get(cell).queue_free()
	_sprites.erase(cell)
