# Generated from scripts/water_world/nodes/world/presenter.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Hands a world's changes to what draws it. A world with no display has none.

const _MeshBuilder = preload("res://addons/water_world/render/mesh_builder.gd")
const _WaterView = preload("res://addons/water_world/render/water_view.gd")
const _RubbleView = preload("res://addons/water_world/terrain/rubble_view.gd")
const _State = preload("res://addons/water_world/nodes/world/state.gd")
const _Presenter = preload("res://addons/water_world/nodes/world/presenter.gd")

## The time that a worker has for steps and meshes: two thirds of a frame at 60 Hz.
const WORKER_USEC: float = 11000.0

var view: _WaterView = _WaterView.new()
## The steps run that the view has not been told of.
var steps: int = 0
var _changed: Dictionary = Dictionary()
var _none: PackedInt64Array = PackedInt64Array()
var _rubble: _RubbleView = _RubbleView.new()
var _had_rubble: bool = false
var _grid: Transform2D = Transform2D.IDENTITY
var _links: int = -1

static func create(world: WaterWorld) -> _Presenter:
	var presenter: _Presenter = _Presenter.new()
	world.add_child(presenter._rubble, false, Node.INTERNAL_MODE_FRONT)
	world.add_child(presenter.view, false, Node.INTERNAL_MODE_FRONT)
	return presenter

func attach(state: _State, finish_step: Callable) -> void:
	view.style.set_liquids(state.mixture.liquids)
	view.attach(state.sim, finish_step)
	_changed.clear()
	_links = -1

func note_changed(keys: PackedInt64Array) -> void:
	for key in keys:
		_changed.set(key, true)

## Returns what `_Stepper.launch` is to draw with. Call `show_built` once that is done.
func lend(threaded: bool) -> Callable:
	var builder: _MeshBuilder = view.lend(Time.get_ticks_usec() + WORKER_USEC if threaded else INF)
	var work: Callable = _build.bind(builder, PackedInt64Array(_changed.keys()), steps)
	_changed.clear()
	steps = 0
	return work

## Reads what has changed, and shows it. Like `show_built`, it must not be called while a worker is stepping.
func show(state: _State, step_fraction: float) -> void:
	self._follow_terrain(state)
	view.sync(_none if _changed.is_empty() else PackedInt64Array(_changed.keys()), steps)
	_changed.clear()
	steps = 0
	self._show_motion(state, step_fraction)

func show_built(state: _State, step_fraction: float) -> void:
	self._follow_terrain(state)
	view.present()
	self._show_motion(state, step_fraction)

static func _build(changed: PackedInt64Array, count: int, builder: _MeshBuilder, earlier: PackedInt64Array, earlier_steps: int) -> void:
	earlier.append_array(changed)
	builder.update(earlier, earlier_steps + count)

func _follow_terrain(state: _State) -> void:
	if state.layers.revision != _links or state.layers.grid != _grid:
		_grid = state.layers.grid
		view.set_grid(_grid, state.layers.tile_size)
		if state.layers.revision != _links:
			view.set_terrain_layers(state.layers.usable())
		_links = state.layers.revision
	if not state.terrain.retiled.is_empty():
		for cells: Rect2i in state.terrain.retiled.values():
			view.tiles_changed(cells)
		state.terrain.retiled.clear()

func _show_motion(state: _State, step_fraction: float) -> void:
	view.set_step_fraction(step_fraction)
	if _had_rubble or not state.rubble.pieces.is_empty():
		_rubble.show_pieces(state.rubble.pieces, state.layers)
		_had_rubble = not state.rubble.pieces.is_empty()
