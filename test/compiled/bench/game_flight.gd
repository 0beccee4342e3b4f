# Generated from scripts/testing/bench/game_flight.ts by `npm run build`. Do not edit.
extends Node
## The demo game on a fixed route through new caves, with a bomb every second, and what each of its frames costs.

## At the astronaut's top speed, from the first water down to the lava. In pixels and seconds.
const START: Vector2 = Vector2(2000.0, 300.0)
const VELOCITY: Vector2 = Vector2(80.0, 12.0)
const CRATER_RADIUS: float = 32.0

## Emitted at the end of each frame, outside what is timed.
signal measured
var seconds: float = 0.0
var lakes_bombed: int = 0
## Where the bombs fall. Those that are not given are aimed at lakes, and added.
var targets: PackedVector2Array = PackedVector2Array()
# Microseconds of each frame: the whole game's, and the water's three parts and their sum.
var game_usec: PackedFloat64Array = PackedFloat64Array()
var world_usec: PackedFloat64Array = PackedFloat64Array()
var tiles_usec: PackedFloat64Array = PackedFloat64Array()
var blast_usec: PackedFloat64Array = PackedFloat64Array()
var water_usec: PackedFloat64Array = PackedFloat64Array()
var step_usec: PackedFloat64Array = PackedFloat64Array()
var _astronaut: CharacterBody2D
var _world: WaterWorld
var _bombs: int = 0
var _frame_start: int = 0
var _blasting: int = 0

## Without water the same caves stream in, dry.
func take_off(with_water: bool) -> void:
	var game: Node = (load("res://scenes/game/game.tscn")).instantiate()
	_astronaut = game.get_node("Astronaut")
	_world = game.get_node("WaterWorld")
	_world.generator = _world.generator.duplicate()
	if not with_water:
		_world.generator.liquid_below = -2.0
	_astronaut.position = START
	self.add_child(game)
	# A headless world has no view, and its meshes are part of the cost.
	_world._world.add_view()
	_astronaut.set_physics_process(false)
	_astronaut.velocity = VELOCITY
	process_priority = _world.process_priority + 1000
	self.get_tree().physics_frame.connect(_begin_frame)
	self.get_tree().process_frame.connect(_begin_frame)

## Drops what has been measured.
func clear() -> void:
	game_usec.clear()
	world_usec.clear()
	tiles_usec.clear()
	blast_usec.clear()
	water_usec.clear()
	step_usec.clear()

func _physics_process(delta: float) -> void:
	seconds += delta
	_astronaut.position = (START + (VELOCITY * seconds))
	if seconds < _bombs + 1:
		return
	var aiming: int = Time.get_ticks_usec()
	if _bombs == targets.size():
		targets.append(self._lake_bed())
	var start: int = Time.get_ticks_usec()
	_frame_start += start - aiming
	_world.explode(targets[_bombs], CRATER_RADIUS)
	_blasting += Time.get_ticks_usec() - start
	_bombs += 1

func _process(_delta: float) -> void:
	# The layer would otherwise build its collision and drawing after this, unseen.
	var start: int = Time.get_ticks_usec()
	_world.terrain_layers[0].update_internals()
	var end: int = Time.get_ticks_usec()
	# A headless engine never asks the view to draw, and without that it would build no mesh.
	_world._world.presenter.canvas.call("_before_drawing")
	var own: int = _world._loop.close_frame()
	game_usec.append(Time.get_ticks_usec() - _frame_start)
	world_usec.append(own)
	tiles_usec.append(end - start)
	blast_usec.append(_blasting)
	water_usec.append(own + end - start + _blasting)
	step_usec.append(_world._world.worker.step_usec)
	_frame_start = 0
	_blasting = 0
	measured.emit()

func _begin_frame() -> void:
	if _frame_start == 0:
		_frame_start = Time.get_ticks_usec()

# The bed of the first lake found on screen, looking from the front; else the astronaut's place.
func _lake_bed() -> Vector2:
	var middle: Vector2i = _world.point_to_cell(_astronaut.position)
	for x in range(middle.x + 20, middle.x - 24, -4):
		for y in range(middle.y - 12, middle.y + 18):
			if not _world.is_solid(Vector2i(x, y)) or _world.get_amount(Vector2i(x, y - 1)) < 0.9:
				continue
			lakes_bombed += 1
			return _world.cell_to_point(Vector2i(x, y))
	return _astronaut.position
