# Generated from scripts/demo/sandbox/brush.ts by `npm run build`. Do not edit.
extends Node2D
## Digs, builds and pours in a circle of cells around itself.

## In the order of the buttons.
enum Job {
	DIG,
	BUILD,
	WATER,
	OIL,
	LAVA,
	DRY,
	BOMB,
	CRATE,
	STEAM,
	FIRE,
	ACID,
	FROST,
	SAND,
}
## By job, the world's liquid that it pours, or -1.
const LIQUIDS: Array[int] = [-1, -1, 0, 1, 2, -1, -1, -1, 3, 4, 6, 7, -1]
## Cells of liquid a second, from each cell of the brush.
const POUR_RATE: float = 2.2
const BRICK_ROW: int = 9
const SAND_ROW: int = 10

@export
var water: WaterWorld = null
@export
var terrain: TileMapLayer = null
@export
var crate: PackedScene = null
@export
var crates: Node2D = null
var job: Job = Job.WATER
## In cells.
var radius: float = 1.5

## Does a job for some seconds' worth of holding the button.
func apply(what: Job, seconds: float) -> void:
	var world: WaterWorld = water
	var centre: Vector2i = world.point_to_cell(global_position)
	if what == Job.DIG:
		world.destroy_terrain(world.cell_to_point(centre), radius * world.get_cell_extent().x)
	elif what == Job.BUILD or what == Job.SAND:
		var row: int = SAND_ROW if what == Job.SAND else BRICK_ROW
		# Sand leaves at once, so a brush that never paused would bury the screen.
		if what == Job.SAND and Engine.get_process_frames() % 10 != 0:
			return
		for cell in self._cells_around(centre):
			self._build(cell, row)
	elif what == Job.DRY:
		for cell in self._cells_around(centre):
			world.remove_liquid(cell, 1.0)
	elif LIQUIDS[what] >= 0:
		for cell in self._cells_around(centre):
			world.pour(cell, POUR_RATE * seconds, LIQUIDS[what])

## Does a job that takes one click.
func click(what: Job) -> void:
	if what == Job.BOMB:
		water.explode(global_position, (radius + 2.5) * water.get_cell_extent().x)
	elif what == Job.CRATE:
		var body: Node2D = crate.instantiate()
		body.position = position
		crates.add_child(body)

func resize(by: float) -> void:
	radius = clampf(radius + by, 0.5, 4.5)
	self.queue_redraw()

func _draw() -> void:
	self.draw_arc(Vector2.ZERO, radius * terrain.tile_set.tile_size.x, 0.0, TAU, 32, Color(1, 1, 1, 0.55), 0.5)

# The water notices a plain set_cell by itself.
func _build(cell: Vector2i, row: int) -> void:
	if terrain.get_cell_source_id(cell) < 0:
		terrain.set_cell(cell, 0, Vector2i(randi() % 4, row))

func _cells_around(centre: Vector2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	var reach: int = floori(radius)
	for y in range(centre.y - reach, centre.y + reach + 1):
		for x in range(centre.x - reach, centre.x + reach + 1):
			var cell: Vector2i = Vector2i(x, y)
			if cell.distance_to(centre) <= radius and water.bounds.has_point(cell):
				cells.append(cell)
	return cells
