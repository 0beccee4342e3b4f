# Generated from scripts/water_world/terrain/tile_poller.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the edits on layers that have the game's own script, and so cannot report them.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _TilePoller = preload("res://addons/water_world/terrain/tile_poller.gd")

## Leaves room, within a quarter of a second, for a sweep that the budget holds back.
const SWEEP: float = 0.17
## Frames for which a chunk that was read is trusted: about the time liquid takes to cross one.
const FRESH: int = 15

## Counts the cells read within the budget.
var cells_polled: int = 0
var _terrain: _Terrain
# Frames, and the steps that the game asks for between frames.
var _clock: int = 0
var _near: PackedInt64Array = PackedInt64Array()
var _near_done: int = 0
var _near_due: float = 0.0
var _all: PackedInt64Array = PackedInt64Array()
var _all_done: int = 0
var _changed: PackedInt64Array = PackedInt64Array()
var _credit: int = 0
# By chunk key: when it was last read, when its neighbours are next due, and, where that is known, whether liquid is
# in it or beside it.
var _read_at: Dictionary = Dictionary()
var _neighbours_due: Dictionary = Dictionary()
var _damp: Dictionary = Dictionary()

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
		var key: int = _near[_near_done]
		_near_done += 1
		if _terrain.chunks.has(key) and self._is_damp(key):
			self._read_paid(key, cost)
	if _all_done >= _all.size():
		_all = PackedInt64Array(_terrain.chunks.keys())
		_all_done = 0
	if _credit < cost or _all.is_empty():
		return
	var next: int = _all[_all_done]
	_all_done += 1
	if _terrain.chunks.has(next):
		self._read_paid(next, cost)

func note_changed(keys: PackedInt64Array) -> void:
	_changed.append_array(keys)

## Reads ahead of moving liquid: the chunks around those that have changed, unless they were read a moment ago.
func follow() -> void:
	var changed: PackedInt64Array = _changed
	_changed = PackedInt64Array()
	_clock += 1
	for key in changed:
		if _terrain.chunks.has(key):
			self.read_around(key)

func read_around(key: int) -> void:
	_damp.set(key, true)
	if _clock < _neighbours_due.get(key, 0):
		return
	# Staggered, so that a flood's chunks do not all fall due in one frame.
	_neighbours_due.set(key, _clock + 8 + ((_Grid.key_x(key) * 3 + key) & 7))
	for x in range(-1, 2):
		for y in range(-1, 2):
			var near: int = key + x * _Grid.KEY_STRIDE + y
			if not _terrain.chunks.has(near):
				continue
			_damp.erase(near)
			if not _read_at.has(near) or _clock - _read_at.get(near) > FRESH:
				self._read(near)

## For a chunk that has been unloaded.
func forget(key: int) -> void:
	_read_at.erase(key)
	_neighbours_due.erase(key)
	_damp.erase(key)

func _start_near_sweep(views: Array[Rect2i]) -> void:
	_near.clear()
	for view in views:
		_near.append_array(_terrain.loaded_in(view.intersection(_terrain.area)))
	_near_done = 0
	_near_due = 0.0

func _is_damp(key: int) -> bool:
	if not _damp.has(key):
		var around: Rect2i = _terrain.area_of(key).grow(1)
		var amount: float = _terrain.sim.read(around.position.x, around.position.y, around.size.x, around.size.y).total()
		_damp.set(key, amount > 0.0)
		_credit -= _terrain.edits.cell_count >> 2
	return _damp.get(key)

func _read_paid(key: int, cost: int) -> void:
	_credit -= cost
	cells_polled += cost
	self._read(key)

func _read(key: int) -> void:
	_read_at.set(key, maxi(_clock, 1))
	_terrain.reread(_terrain.area_of(key))
