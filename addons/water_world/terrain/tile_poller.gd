# Generated from scripts/water_world/terrain/tile_poller.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the edits on layers that have the game's own script, and so cannot report them.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _TerrainChunk = preload("res://addons/water_world/terrain/terrain_chunk.gd")
const _TilePoller = preload("res://addons/water_world/terrain/tile_poller.gd")

## Leaves room, within a quarter of a second, for a sweep that the budget holds back.
const SWEEP: float = 0.17
const FRESH: int = 15

## Counts the cells read within the budget.
var cells_polled: int = 0
var _terrain: _Terrain
# Frames, and the steps that the game asks for between frames.
var _clock: int = 0
var _near: Array[_TerrainChunk] = []
var _near_done: int = 0
var _near_due: float = 0.0
var _all: PackedInt64Array = PackedInt64Array()
var _all_done: int = 0
var _changed: PackedInt64Array = PackedInt64Array()
var _credit: int = 0

static func create(terrain: _Terrain) -> _TilePoller:
	var poller: _TilePoller = _TilePoller.new()
	poller._terrain = terrain
	return poller

## Sweeps the damp chunks near the viewers every SWEEP seconds, and all the others slowly with what is left.
func poll(budget: int, delta: float, views: Array[Rect2i]) -> void:
	var cost: int = _terrain.size * _terrain.size * maxi(1, _terrain.layers.links.size())
	_credit = mini(_credit + budget, maxi(budget, cost))
	if _near_done >= _near.size():
		self._start_near_sweep(views)
	_near_due += (_near.size() * delta) / SWEEP
	while _near_done < mini(ceili(_near_due), _near.size()) and _credit >= cost:
		var chunk: _TerrainChunk = _near[_near_done]
		_near_done += 1
		if _terrain.chunks.get(chunk.key) == chunk and self._is_damp(chunk):
			self._read_paid(chunk, cost)
	if _all_done >= _all.size():
		_all = PackedInt64Array(_terrain.chunks.keys())
		_all_done = 0
	if _credit < cost or _all.is_empty():
		return
	var next: _TerrainChunk = _terrain.chunks.get(_all[_all_done])
	_all_done += 1
	if next != null:
		self._read_paid(next, cost)

func note_changed(keys: PackedInt64Array) -> void:
	_changed.append_array(keys)

## Reads ahead of moving liquid: the chunks around those that have changed, unless they were read a moment ago.
func follow() -> void:
	var changed: PackedInt64Array = _changed
	_changed = PackedInt64Array()
	_clock += 1
	for key in changed:
		var chunk: _TerrainChunk = _terrain.chunks.get(key)
		if chunk != null:
			self.read_around(chunk)

func read_around(chunk: _TerrainChunk) -> void:
	chunk.damp = true
	chunk.damp_known = true
	if _clock < chunk.neighbours_due:
		return
	# Staggered, so that a flood's chunks do not all fall due in one frame.
	chunk.neighbours_due = _clock + 8 + ((chunk.coords.x * 3 + chunk.coords.y) & 7)
	for x in range(-1, 2):
		for y in range(-1, 2):
			var near: _TerrainChunk = _terrain.chunks.get(chunk.key + x * _Grid.KEY_STRIDE + y)
			if near == null:
				continue
			near.damp_known = false
			if near.read_at == 0 or _clock - near.read_at > FRESH:
				self._read(near)

func _start_near_sweep(views: Array[Rect2i]) -> void:
	_near.clear()
	for view in views:
		_near.append_array(_terrain.loaded_in(view))
	_near_done = 0
	_near_due = 0.0

func _is_damp(chunk: _TerrainChunk) -> bool:
	if not chunk.damp_known:
		var around: Rect2i = chunk.area.grow(1)
		chunk.damp = _terrain.sim.read(around.position.x, around.position.y, around.size.x, around.size.y).total() > 0.0
		chunk.damp_known = true
		_credit -= chunk.area.get_area() >> 2
	return chunk.damp

func _read_paid(chunk: _TerrainChunk, cost: int) -> void:
	_credit -= cost
	cells_polled += cost
	self._read(chunk)

func _read(chunk: _TerrainChunk) -> void:
	chunk.read_at = maxi(_clock, 1)
	_terrain.reread_part(chunk, chunk.area)
