# Generated from scripts/water_world/render/presenter.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Hands a world's changes to what draws it. A world with no display has none.

const _Rubble = preload("res://addons/water_world/terrain/destruction/rubble.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _Layers = preload("res://addons/water_world/terrain/tiles/layers.gd")
const _RubbleView = preload("res://addons/water_world/render/rubble_view.gd")
const _WaterCanvas = preload("res://addons/water_world/render/water_canvas.gd")
const _Presenter = preload("res://addons/water_world/render/presenter.gd")

var canvas: _WaterCanvas = _WaterCanvas.new()
## The steps run that the canvas has not been told of.
var steps: int = 0
var _terrain: _Terrain
var _rubble: _Rubble
var _changed: Dictionary = Dictionary()
var _rubble_view: _RubbleView = _RubbleView.new()
var _had_rubble: bool = false
var _grid: Transform2D = Transform2D.IDENTITY
var _links: int = -1

static func create(parent: Node) -> _Presenter:
	var presenter: _Presenter = _Presenter.new()
	presenter._rubble_view.visibility_layer = presenter.canvas.visibility_layer
	parent.add_child(presenter._rubble_view, false, Node.INTERNAL_MODE_FRONT)
	parent.add_child(presenter.canvas, false, Node.INTERNAL_MODE_FRONT)
	return presenter

func attach(terrain: _Terrain, rubble: _Rubble, liquids: Array[Resource], finish_step: Callable) -> void:
	_terrain = terrain
	_rubble = rubble
	canvas.style.set_liquids(liquids)
	canvas.attach(terrain.sim, finish_step)
	_changed.clear()
	_links = -1

func note_changed(keys: PackedInt64Array) -> void:
	for key in keys:
		_changed.set(key, true)

## Reads what has changed, and shows it. No worker may be stepping; `before_worker` says that one is about to.
func show(step_fraction: float, before_worker: bool) -> void:
	self._follow_terrain()
	canvas.show_liquid(PackedInt64Array(_changed.keys()), steps, step_fraction, before_worker)
	_changed.clear()
	steps = 0
	if _had_rubble or not _rubble.pieces.is_empty():
		_rubble_view.show_pieces(_rubble.pieces, _terrain.layers)
		_had_rubble = not _rubble.pieces.is_empty()

## The time that the canvas has spent outside `show` since the last call, waits for the worker apart.
func take_view_usec() -> int:
	var usec: int = canvas.spent_usec
	canvas.spent_usec = 0
	return usec

func _follow_terrain() -> void:
	var layers: _Layers = _terrain.layers
	var relinked: bool = layers.revision != _links
	if relinked:
		canvas.set_terrain(layers.links, Vector2i((Vector2(layers.tile_size) / float(layers.per_tile)).ceil()))
	if relinked or layers.grid != _grid:
		_links = layers.revision
		_grid = layers.grid
		var usable: Array[TileMapLayer] = layers.usable()
		canvas.place(_grid, null if usable.is_empty() else usable[0], relinked)
	if _terrain.retiled.is_empty():
		return
	for cells: Rect2i in _terrain.retiled.values():
		canvas.tiles_changed(cells)
	_terrain.retiled.clear()
