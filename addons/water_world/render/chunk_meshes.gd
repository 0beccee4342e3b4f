# Generated from scripts/water_world/render/chunk_meshes.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## The meshes of the chunks, in cell space. One that changes out of view is rebuilt when it comes into it. The view
## has a margin off the screen, which matters only for the light that comes from there and so is rebuilt less often.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _PressureRule = preload("res://addons/water_world/sim/pressure/pressure_rule.gd")
const _ClassicRule = preload("res://addons/water_world/sim/rules/classic_rule.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _CellReader = preload("res://addons/water_world/render/cell_reader.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")
const _Reader = preload("res://addons/water_world/render/reader.gd")
const _RunReader = preload("res://addons/water_world/render/run_reader.gd")

const MARGIN_FRAMES: int = 5
const KEPT_OUT_OF_VIEW: int = 256

var reader: _Reader = _Reader.new()
## How many times a mesh has been rewritten.
var rebuilt: int = 0
## The keys of the wet chunks in view.
var wet: Dictionary = Dictionary()
## Set when `wet` changes. Whoever acts on that clears it.
var wet_changed: bool = false
var _grid: _Grid = _Grid.new()
var _meshes: Dictionary = Dictionary()
var _in_view: Dictionary = Dictionary()
var _view: Rect2i = Rect2i()
var _waiting: PackedInt64Array = PackedInt64Array()
var _visit: int = 0
var _on_screen: Rect2i = Rect2i()
var _in_margin: PackedInt64Array = PackedInt64Array()
var _margin_due: int = 0

func attach(sim: _Simulation) -> void:
	for mesh: _ChunkMesh in _meshes.values():
		mesh.release()
	_meshes.clear()
	_in_view.clear()
	_waiting.clear()
	_in_margin.clear()
	wet.clear()
	wet_changed = true
	_view = Rect2i()
	_grid = sim.grid
	if sim.rule is _PressureRule:
		reader = _RunReader.create(sim.rule)
	else:
		reader = _CellReader.create(sim.grid, sim.rule is _ClassicRule)
	reader.quads.chunk_size = sim.grid.chunk_size

## Shows the chunks that touch some cells. It does not read the simulation.
func look_at_cells(cells: Rect2i) -> void:
	var view: Rect2i = self._chunks_of(cells)
	if view == _view:
		return
	for key: Variant in _in_view.keys():
		if not view.has_point(Vector2i(_Grid.key_x(key), _Grid.key_y(key))):
			self._leave_view(key)
	for cx in range(view.position.x, view.end.x):
		for cy in range(view.position.y, view.end.y):
			if not _view.has_point(Vector2i(cx, cy)):
				self._enter_view(cx, cy)
	_view = view

func set_screen(cells: Rect2i) -> void:
	var chunks: Rect2i = self._chunks_of(cells)
	if chunks != _on_screen:
		_margin_due = 0
	_on_screen = chunks

## Whether `rebuild` has anything to do.
func is_behind() -> bool:
	return not _waiting.is_empty()

## Whether nothing is left over from earlier changes.
func is_at_rest() -> bool:
	return _in_margin.is_empty() and not reader.stamp_in_use

## Call once a frame until it is at rest, even with no keys.
func mark_changed(keys: PackedInt64Array) -> void:
	for key in keys:
		var mesh: _ChunkMesh = _meshes.get(key)
		if mesh == null:
			continue
		if not mesh.stale and _in_view.has(key):
			if _on_screen.has_point(mesh.place):
				_waiting.append(key)
			else:
				_in_margin.append(key)
		mesh.stale = true
	_margin_due -= 1
	if _margin_due > 0 or _in_margin.is_empty():
		return
	_margin_due = MARGIN_FRAMES
	_waiting.append_array(_in_margin)
	_in_margin.clear()

## Reads the changed chunks in view, then the neighbours that show the edge of their liquid.
func rebuild() -> void:
	_visit += 1
	var beside: PackedInt64Array = PackedInt64Array()
	for key in _waiting:
		var mesh: _ChunkMesh = _in_view.get(key)
		if mesh == null or mesh.visit == _visit:
			continue
		var reached_up: bool = mesh.reaches_up
		var reached_down: bool = mesh.reaches_down
		self._read(key, mesh)
		beside.append(key)
		if reached_up or mesh.reaches_up:
			beside.append(key - 1)
		if reached_down or mesh.reaches_down:
			beside.append(key + 1)
	_waiting.clear()
	for middle in beside:
		for side in range(-1, 2):
			var key: int = middle + side * _Grid.KEY_STRIDE
			var mesh: _ChunkMesh = _meshes.get(key)
			if mesh == null or mesh.visit == _visit:
				continue
			if not _in_view.has(key):
				mesh.stale = true
			elif _margin_due == MARGIN_FRAMES or _on_screen.has_point(mesh.place):
				self._read(key, mesh)
			elif not mesh.stale:
				mesh.stale = true
				_in_margin.append(key)

func _chunks_of(cells: Rect2i) -> Rect2i:
	var shift: int = _grid.shift
	var first: Vector2i = Vector2i(cells.position.x >> shift, cells.position.y >> shift)
	return Rect2i(first.x, first.y, ((cells.end.x - 1) >> shift) + 1 - first.x, ((cells.end.y - 1) >> shift) + 1 - first.y)

func _read(key: int, mesh: _ChunkMesh) -> void:
	var quads: _Quads = reader.quads
	quads.clear()
	if _grid.chunks.has(key):
		reader.read(mesh)
	mesh.stale = false
	mesh.visit = _visit
	mesh.reaches_up = quads.highest < _Quads.MAX_TILT + 0.5
	mesh.reaches_down = quads.lowest > quads.chunk_size - _Quads.SURFACE_REACH
	var was_wet: bool = mesh.wet
	if not mesh.show_quads(quads, self):
		return
	rebuilt += 1
	if mesh.wet != was_wet:
		self._set_shown(key, mesh, mesh.wet)

func _enter_view(cx: int, cy: int) -> void:
	var key: int = _Grid.key(cx, cy)
	if not _meshes.has(key):
		_meshes.set(key, _ChunkMesh.new())
	var mesh: _ChunkMesh = _meshes.get(key)
	mesh.place = Vector2i(cx, cy)
	mesh.corner = Vector2i(cx << _grid.shift, cy << _grid.shift)
	_in_view.set(key, mesh)
	if mesh.wet:
		self._set_shown(key, mesh, true)
	if mesh.stale:
		_waiting.append(key)

func _leave_view(key: int) -> void:
	var mesh: _ChunkMesh = _in_view.get(key)
	_in_view.erase(key)
	if mesh.wet:
		self._set_shown(key, mesh, false)
	if _meshes.size() - _in_view.size() <= KEPT_OUT_OF_VIEW:
		return
	# A Dictionary keeps its order, so this forgets the oldest.
	for old in PackedInt64Array(_meshes.keys()).slice(0, KEPT_OUT_OF_VIEW >> 1):
		var forgotten: _ChunkMesh = _meshes.get(old)
		_meshes.erase(old)
		if _in_view.has(old):
			_meshes.set(old, forgotten)
		else:
			forgotten.release()

func _set_shown(key: int, mesh: _ChunkMesh, shown: bool) -> void:
	mesh.instance.visible = shown
	if shown:
		wet.set(key, true)
	else:
		wet.erase(key)
	wet_changed = true
