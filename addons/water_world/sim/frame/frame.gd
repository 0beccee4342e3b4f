# Generated from scripts/water_world/sim/frame/frame.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## All that can be seen of the liquid in a rectangle of chunks, as plain arrays that are the same under every flow rule.
## It is a copy, so it can be drawn or sent while the simulation steps. Updating it costs what has changed inside it.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _Strip = preload("res://addons/water_world/sim/frame/strip.gd")
const _Frame = preload("res://addons/water_world/sim/frame/frame.gd")

## In cells.
var x: int = 0
var y: int = 0
var width: int = 0
var height: int = 0
## From left to right.
var strips: Array[_Strip] = []
## See `_FrameReader.PARCEL_FIELDS`. Places are in cells from the frame's corner.
var parcels: PackedFloat32Array = PackedFloat32Array()
## See `_Gases.picture`; and whether the last update read them anew.
var gases: PackedByteArray = PackedByteArray()
var gases_changed: bool = false
## The number of the step that it shows.
var step: int = 0
## Whether the last update found the rectangle changed, and whether that or any strip's runs.
var moved: bool = false
var recut: bool = false
## Whether it has any liquid but films.
var wet: bool = false
## The grid and the liquids, for what never changes: the chunk size, the bounds, and the order of layers.
var sim: _Simulation = null
var reader: _FrameReader = null
var _edits: int = -1
var _gas_edition: int = -1

static func create(simulation: _Simulation) -> _Frame:
	var frame: _Frame = _Frame.new()
	frame.sim = simulation
	frame.reader = simulation.rule.frame_reader()
	return frame

## Moves the frame to a rectangle of cells that is made of whole chunks. Update it next.
func cover(left: int, top: int, columns: int, rows: int) -> void:
	var size: int = sim.grid.chunk_size
	var before: Array[_Strip] = strips
	var same_rows: bool = top == y and rows == height
	strips = []
	for column in range(left, left + columns, size):
		var kept: bool = same_rows and column >= x and column < x + width
		strips.append(before[(column - x) >> sim.grid.shift] if kept else _Strip.create(column, top, size, rows))
	x = left
	y = top
	width = columns
	height = rows
	_edits = -1

## Takes up the chunks that have changed, by their keys, in some steps or by edits. Returns whether the frame may now
## differ. No thread may be stepping.
func update(changed: PackedInt64Array, steps: int) -> bool:
	if recut:
		for strip in strips:
			strip.recut = false
	moved = _edits < 0
	recut = moved
	if _edits != reader.edits():
		self._follow_terrain()
	for key in changed:
		var holder: _Strip = self.strip_of(key)
		if holder != null:
			holder.stale = true
	var had_parcels: bool = not parcels.is_empty()
	gases_changed = moved
	if sim.gases != null:
		self._read_gases()
	var differs: bool = recut
	var any_wet: bool = false
	for strip in strips:
		strip.changed = strip.stale
		if strip.stale:
			self._read(strip, steps)
			differs = true
		elif steps > 0 and strip.steps_apart > 0:
			strip.steps_apart = 0
			differs = true
		if strip.wet:
			any_wet = true
	parcels = reader.read_parcels(strips)
	wet = any_wet or not parcels.is_empty()
	step = sim.steps
	return differs or had_parcels or not parcels.is_empty()

## The strip that holds a chunk, or null.
func strip_of(key: int) -> _Strip:
	var shift: int = sim.grid.shift
	# _Grid.key_x and key_y, without the calls.
	var chunk_x: int = roundi(float(key) / _Grid.KEY_STRIDE)
	var row: int = key - chunk_x * _Grid.KEY_STRIDE - (y >> shift)
	var index: int = chunk_x - (x >> shift)
	return strips[index] if index >= 0 and index < strips.size() and row >= 0 and row < height >> shift else null

func _read_gases() -> void:
	for strip in strips:
		if strip.stale and _gas_edition != sim.gases.cells.edition:
			gases_changed = true
	if not gases_changed:
		return
	_gas_edition = sim.gases.cells.edition
	gases = sim.gases.picture(x, y, width, height)

func _follow_terrain() -> void:
	var grid: _Grid = sim.grid
	_edits = reader.edits()
	for strip in strips:
		strip.recut = strip.listed_at < 0 or reader.is_edited(strip)
		strip.listed_at = _edits
		if not strip.recut:
			continue
		strip.solid.clear()
		for top in range(y, y + height, grid.chunk_size):
			strip.solid.append_array(grid.solid_plane_at(strip.x, top))
		reader.list_runs(strip)
		strip.liquids.resize(strip.floors.size())
		strip.speeds.resize(strip.floors.size())
		strip.stale = true
		recut = true

func _read(strip: _Strip, steps: int) -> void:
	if steps > 0:
		strip.earlier_tops = strip.tops
		strip.steps_apart = steps if reader.glides else 0
	strip.tops = strip.floors.duplicate()
	strip.speeds.fill(0.0)
	strip.layers.clear()
	strip.wet = false
	strip.stale = false
	reader.read_liquid(strip)
	if not strip.recut:
		return
	strip.earlier_tops = strip.tops
	strip.steps_apart = 0
