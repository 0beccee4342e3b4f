# Generated from scripts/water_world/render/mesh_builder.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reads changed chunks into quads. It touches no node, so the worker that steps the simulation may run it. A chunk out
## of view waits until it comes into it. The view's margin off the screen matters only for the light that comes from
## there, and is read less often.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _PressureRule = preload("res://addons/water_world/sim/pressure/pressure_rule.gd")
const _ClassicRule = preload("res://addons/water_world/sim/rules/classic_rule.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _CellReader = preload("res://addons/water_world/render/cell_reader.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")
const _Reader = preload("res://addons/water_world/render/reader.gd")
const _RunReader = preload("res://addons/water_world/render/run_reader.gd")
const _MeshBuilder = preload("res://addons/water_world/render/mesh_builder.gd")

const MARGIN_FRAMES: int = 5

var reader: _Reader = null
## False while nothing is drawn, when changes are only noted.
var enabled: bool = false
## After this time, in microseconds, the changed chunks not yet read are left to go first in the next build. Drawing
## them a step late is better than making a frame wait for the worker.
var deadline: float = INF
## The time that a build has even when the steps have used up the deadline.
var least_usec: float = 4000.0
## By chunk key, every mesh that is kept.
var meshes: Dictionary = Dictionary()
## In chunks.
var view: Rect2i = Rect2i()
## The meshes that have new quads. Whoever uploads them clears it.
var built: Array[_ChunkMesh] = []
## Set when it is told of a step. Whoever shows that clears it.
var stepped: bool = false
var _grid: _Grid = null
var _on_screen: Rect2i = Rect2i()
var _entered: Array[_ChunkMesh] = []
var _due: Array[_ChunkMesh] = []
var _in_margin: Array[_ChunkMesh] = []
var _margin_wait: int = 0
var _visit: int = 0

static func create(sim: _Simulation) -> _MeshBuilder:
	var builder: _MeshBuilder = _MeshBuilder.new()
	builder._grid = sim.grid
	if sim.rule is _PressureRule:
		builder.reader = _RunReader.create(sim.rule)
	else:
		builder.reader = _CellReader.create(sim.grid, sim.rule is _ClassicRule)
	builder.reader.quads.chunk_size = sim.grid.chunk_size
	return builder

func set_screen(chunks: Rect2i) -> void:
	if chunks != _on_screen:
		_margin_wait = 0
	_on_screen = chunks

## For a stale mesh that has come into view.
func request(mesh: _ChunkMesh) -> void:
	_entered.append(mesh)

## Whether `build` has anything to do.
func is_behind() -> bool:
	return not _due.is_empty() or not _entered.is_empty()

## Whether every chunk in view has been read, if a step late.
func is_complete() -> bool:
	return enabled and _entered.is_empty()

## Whether nothing is left over from earlier changes.
func is_at_rest() -> bool:
	return not self.is_behind() and _in_margin.is_empty() and not reader.stamp_in_use

## Takes up the chunks that have changed, in some steps or by edits. Call it once a frame until it is at rest.
func update(changed: PackedInt64Array, steps: int) -> void:
	if steps > 0:
		stepped = true
	reader.advance(steps, not changed.is_empty())
	for key in changed:
		var mesh: _ChunkMesh = meshes.get(key)
		if mesh == null or mesh.stale:
			continue
		mesh.stale = true
		if _on_screen.has_point(mesh.place):
			self._queue(mesh)
		elif view.has_point(mesh.place):
			_in_margin.append(mesh)
	_margin_wait -= 1
	if _margin_wait <= 0 and not _in_margin.is_empty():
		_margin_wait = MARGIN_FRAMES
		for waiting in _in_margin:
			self._queue(waiting)
		_in_margin.clear()
	if enabled and self.is_behind():
		self.build()

func build() -> void:
	_visit += 1
	for entered in _entered:
		self._read_with_neighbours(entered)
	_entered.clear()
	var stop: float = maxf(deadline, Time.get_ticks_usec() + least_usec)
	var done: int = 0
	for due in _due:
		due.queued = false
		self._read_with_neighbours(due)
		done += 1
		if Time.get_ticks_usec() > stop:
			break
	_due.assign(_due.slice(done))

func _queue(mesh: _ChunkMesh) -> void:
	if not mesh.queued:
		_due.append(mesh)
	mesh.queued = true

# The neighbours show the edge of its liquid.
func _read_with_neighbours(changed: _ChunkMesh) -> void:
	if not view.has_point(changed.place):
		return
	if changed.visit != _visit:
		self._read(changed)
	var margin_too: bool = _margin_wait == MARGIN_FRAMES
	for row in range(changed.reach.x, changed.reach.y + 1):
		for side in range(-1, 2):
			var mesh: _ChunkMesh = meshes.get(changed.key + side * _Grid.KEY_STRIDE + row)
			if mesh == null or mesh.visit == _visit:
				continue
			if not view.has_point(mesh.place):
				mesh.stale = true
			elif margin_too or _on_screen.has_point(mesh.place):
				self._read(mesh)
			elif not mesh.stale:
				mesh.stale = true
				_in_margin.append(mesh)

func _read(mesh: _ChunkMesh) -> void:
	var quads: _Quads = reader.quads
	quads.clear()
	if _grid.chunks.has(mesh.key):
		reader.read(mesh)
	mesh.stale = false
	mesh.visit = _visit
	if mesh.take_quads(quads):
		built.append(mesh)
