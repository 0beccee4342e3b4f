# Generated from scripts/water_world/terrain/streaming/streamer.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Keeps a window of chunks loaded around each viewer. A window has a fixed size and follows its viewer with some slack,
## so the number of live chunks is constant and pacing over a border loads nothing.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _ChunkLoader = preload("res://addons/water_world/terrain/streaming/chunk_loader.gd")
const _ChunkMap = preload("res://addons/water_world/terrain/chunk_map.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _Streamer = preload("res://addons/water_world/terrain/streaming/streamer.gd")

## How far, in chunks, a viewer strays from the middle of its window before the window follows.
const SLACK: float = 0.75
## The share of the budget spent when nothing is pressing.
const SLOWEST: float = 0.17
## A slice of a generator's preparation takes about as long as loading this many cells.
const WARMING_COST: float = 48.0
## A viewer that zigzags would otherwise pile up chunks that it is no longer heading for.
const MAX_AHEAD: int = 64
## Two seconds: time for what an edit set moving to come to rest before its chunk unloads.
const KEEP_FRAMES: int = 120
## The frames of streaming between two that it gives up.
const GIVING_FRAMES: int = 10
## Frames: longer than one chunk takes to move at the slowest pace.
const RECHECK: int = 30
const NEVER: int = 1 << 60

## Cells loaded beyond what the viewers see, in which new lakes level out unseen.
var margin: int = 32
## The most cells loaded or unloaded in a frame.
var budget: int = 512
var _terrain: _Terrain
var _loader: _ChunkLoader
var _frame: int = 0
var _windows: Array[Rect2i] = []
# Both are worked from the end.
var _missing: Array[Vector2i] = []
var _surplus: Array[Vector2i] = []
# By key, the frame until which a chunk that was demanded stays loaded.
var _kept_until: Dictionary = Dictionary()
# The keys of the chunks that will be next if the viewers keep their course.
var _ahead: PackedInt64Array = PackedInt64Array()
var _replan_at: int = 0
var _credit: float = 0.0
# The last frame that was left to other work.
var _given_up: int = -GIVING_FRAMES
var _unloads_next: bool = false

static func create(terrain: _Terrain, loader: _ChunkLoader) -> _Streamer:
	var streamer: _Streamer = _Streamer.new()
	streamer._terrain = terrain
	streamer._loader = loader
	return streamer

## Loads at once the chunks that a rectangle of cells touches, and keeps them a while even if no viewer is near.
func demand(cells: Rect2i) -> void:
	var missing: PackedInt64Array = _loader.missing_in(_terrain.chunks_under(cells))
	if not missing.is_empty():
		_loader.load_all(missing)
	for key in _terrain.loaded_in(cells):
		_kept_until.set(key, _frame + KEEP_FRAMES)
	if not missing.is_empty():
		self.replan_soon()

## Loads at once what the viewers see and, when `all`, the margin.
func fill(views: Array[Rect2i], all: bool) -> void:
	self._move_windows(views)
	for index in range(views.size()):
		_loader.load_all(_loader.missing_in(_windows[index] if all else _terrain.chunks_under(views[index])))
	self.replan_soon()

func replan_soon() -> void:
	_replan_at = 0

## Leaves this frame to other heavy work. A game that asks in every frame is mostly refused.
func give_way() -> void:
	if _frame >= _given_up + GIVING_FRAMES:
		_given_up = _frame + 1

## The nearer a missing chunk is to being seen, the more of the budget is spent, so the pace follows the viewers'.
func advance(views: Array[Rect2i]) -> void:
	_frame += 1
	if _frame == _given_up:
		return
	if self._move_windows(views) or _frame >= _replan_at:
		self._plan(views)
	if _missing.is_empty() and _surplus.is_empty() and _loader.stage == _ChunkLoader.IDLE:
		self._look_ahead()
		return
	var urgency: float = float(_surplus.size()) / maxi(_terrain.chunks.size(), 1)
	if not _missing.is_empty():
		urgency = maxf(urgency, 1.0 - float(self._distance(_missing.back(), views)) / maxi(margin, 1))
	var stage_cost: float = floorf((_terrain.size * _terrain.size) / 3.0)
	var allowance: float = budget * clampf(urgency * urgency, SLOWEST, 1.0)
	# Credit is saved up only to afford one stage: two in a frame that is allowed one would be felt.
	_credit = minf(_credit + allowance, maxf(allowance, stage_cost))
	while _credit >= stage_cost and (_loader.stage != _ChunkLoader.IDLE or self._begin_next()):
		if _loader.warm_up():
			_credit -= WARMING_COST
			continue
		_credit -= stage_cost
		var stage: int = _loader.stage
		_loader.advance()
		if stage == _ChunkLoader.PLACE or stage == _ChunkLoader.ERASE:
			self._flush_tiles()

# A frame with nothing to load does a slice of the generator's work, which would otherwise come all at once.
func _look_ahead() -> void:
	while not _ahead.is_empty():
		if _loader.prepare_ahead(_ahead[0]):
			return
		_ahead.remove_at(0)

func _note_course(before: Rect2i, now: Rect2i) -> void:
	var course: Vector2i = (now.position - before.position).sign()
	if _ahead.size() > MAX_AHEAD:
		_ahead.clear()
	for key in _loader.missing_in(Rect2i((now.position + (course + course)), now.size)):
		if not now.has_point(_ChunkMap.coords_of(key)):
			_ahead.append(key)

# The layer's work is done here, where it is measured, and its report of our own tiles is not read back.
func _flush_tiles() -> void:
	var link: _LayerLink = _terrain.layers.placement_link()
	if link == null:
		return
	link.flush()
	link.forget_reports_in(_loader.area_in_hand())

# Loads and unloads take turns, so that fast travel does not leave a growing trail.
func _begin_next() -> bool:
	while not _missing.is_empty() or not _surplus.is_empty():
		_unloads_next = not _unloads_next
		if _missing.is_empty() or (_unloads_next and not _surplus.is_empty()):
			var spare: Vector2i = _surplus.pop_back()
			if not _loader.is_loaded(spare) or self._is_kept(_Grid.key(spare.x, spare.y)):
				continue
			_loader.begin_unload(spare)
		else:
			var coords: Vector2i = _missing.pop_back()
			if _loader.is_loaded(coords) or _loader.refused.has(_Grid.key(coords.x, coords.y)):
				continue
			_loader.begin_load(coords)
		return true
	return false

func _move_windows(views: Array[Rect2i]) -> bool:
	var moved: bool = _windows.size() != views.size()
	_windows.resize(views.size())
	var size: float = _terrain.size
	for index in range(views.size()):
		var seen: Rect2 = Rect2(views[index])
		# The margin is met on average, and the view is covered wherever in its slack the viewer is.
		var spare: float = maxf(margin / size - 0.5, SLACK - 0.5)
		var half: Vector2i = Vector2i(((seen.size / (2.0 * size)) + Vector2(spare, spare)).ceil())
		var center: Vector2 = (seen.get_center() / size)
		var before: Rect2i = _windows[index]
		var drift: Vector2 = (center - Rect2(before).get_center()).abs()
		var middle: Vector2i = Vector2i(center.floor())
		var held: Vector2i = Vector2i(Rect2(before).get_center().floor())
		if before.has_area() and drift.x < SLACK:
			middle = Vector2i(held.x, middle.y)
		if before.has_area() and drift.y < SLACK:
			middle = Vector2i(middle.x, held.y)
		_windows[index] = Rect2i(middle, Vector2i.ONE).grow_individual(half.x, half.y, half.x, half.y)
		if _windows[index] == before:
			continue
		moved = true
		if before.has_area():
			self._note_course(before, _windows[index])
	return moved

func _plan(views: Array[Rect2i]) -> void:
	_replan_at = NEVER
	_surplus.clear()
	for kept: int in _kept_until.keys():
		if int(_kept_until.get(kept)) <= _frame:
			_kept_until.erase(kept)
	for key: int in _terrain.chunks.keys():
		var loaded: Vector2i = _ChunkMap.coords_of(key)
		if not self._is_wanted(loaded) and not self._is_kept(key):
			_surplus.append(loaded)
	# The chunk in hand is in neither list, and may have ceased to be wanted, or begun to be.
	if _loader.stage != _ChunkLoader.IDLE:
		_replan_at = mini(_replan_at, _frame + RECHECK)
	var keys: PackedInt64Array = PackedInt64Array()
	for window in _windows:
		keys.append_array(_loader.missing_in(window))
	var order: PackedInt64Array = PackedInt64Array()
	for index in range(keys.size()):
		var coords: Vector2i = _ChunkMap.coords_of(keys[index])
		order.append((self._distance(coords, views) << 24) + index)
	order.sort()
	order.reverse()
	_missing.clear()
	for entry in order:
		_missing.append(_ChunkMap.coords_of(keys[entry & 0xffffff]))

# A chunk that is kept must be looked at again when its time is up.
func _is_kept(key: int) -> bool:
	var until: int = _kept_until.get(key, 0)
	if until > _frame:
		_replan_at = mini(_replan_at, until)
	return until > _frame

func _is_wanted(coords: Vector2i) -> bool:
	for window in _windows:
		if window.has_point(coords):
			return true
	return false

# The cells between a chunk and the nearest view; inside one, minus the cells to its edge, so the middle loads first.
func _distance(coords: Vector2i, views: Array[Rect2i]) -> int:
	var area: Rect2i = _terrain.chunk_area(coords)
	var nearest: int = _Grid.KEY_STRIDE
	for view in views:
		var gap: Vector2i = (area.position - view.end).max((view.position - area.end))
		nearest = mini(nearest, maxi(gap.x, gap.y))
	return nearest
