# Generated from scripts/water_world/net/client/playback.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Plays the server's news into a mirror, in order and step by step.

const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Rubble = preload("res://addons/water_world/terrain/destruction/rubble.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _ChunkNews = preload("res://addons/water_world/net/client/chunk_news.gd")
const _Mirror = preload("res://addons/water_world/net/client/mirror.gd")
const _MirrorRule = preload("res://addons/water_world/net/client/mirror_rule.gd")
const _MirrorTiles = preload("res://addons/water_world/net/client/mirror_tiles.gd")
const _News = preload("res://addons/water_world/net/client/news.gd")
const _Pool = preload("res://addons/water_world/net/client/pool.gd")
const _Playback = preload("res://addons/water_world/net/client/playback.gd")

## Before a stream's first news is shown, and after any is.
signal starting(news: _News)
signal played(news: _News)
signal chunk_moved(key: int, loaded: bool)
## The steps that have come and not been played.
var steps_in_hand: int = 0
var queue: Array[_News] = []
var _terrain: _Terrain
var _rubble: _Rubble
var _mirror: _Mirror
var _shown: _MirrorRule
var _current: _News = _News.new()
# The steps of it that are yet to be played, and those to wait before the next.
var _left: int = 0
var _pause: int = 0
var _pieces: PackedInt64Array = PackedInt64Array()
var _has_stale: bool = false
var _complete: bool = false

static func create(terrain: _Terrain, rubble: _Rubble) -> _Playback:
	var playback: _Playback = _Playback.new()
	playback._terrain = terrain
	playback._rubble = rubble
	playback._mirror = terrain.sim
	playback._shown = playback._mirror.shown
	return playback

## After running dry it waits for `cushion` steps, so that the next news is there in time.
func add(news: _News, cushion: int) -> void:
	if steps_in_hand == 0 and news.steps > 0:
		_pause = cushion
	steps_in_hand += news.steps
	queue.append(news)
	_shown.behind = true

func is_busy() -> bool:
	return _left > 0 or not queue.is_empty()

## Plays a frame's steps. News that takes no step brings a new chunk, so only one is taken before it is due.
func advance(count: int) -> void:
	var waited: int = mini(_pause, count)
	var steps: int = count - waited
	var early: int = 1 + (queue.size() >> 3)
	_pause -= waited
	while steps > 0 and steps_in_hand > 0:
		while _left == 0:
			self._take(queue.pop_front())
		var run: int = mini(steps, _left)
		steps -= run
		_left -= run
		steps_in_hand -= run
		self._show()
	while early > 0 and not queue.is_empty() and queue[0].steps == 0 and (_left == 0 or self._only_adds(queue[0])):
		self._take(queue.pop_front())
		early -= 1
	if not self.is_busy() and _shown.awake.is_empty():
		_shown.arcs.drop_ending()
	_shown.behind = self.is_busy() or not _complete

static func _only_adds(news: _News) -> bool:
	return (not news.starts and not news.has_parcels and not news.has_rubble and news.chunks.size() == 1 and news.chunks[0].patch != null)

func _take(news: _News) -> void:
	if news.starts:
		self._start(news)
	# One that comes in the middle of the steps of another leaves them alone.
	var cuts_in: bool = _left > 0
	if not cuts_in:
		for done in _current.chunks:
			self._finish(done.key)
		_current = news
		_left = news.steps
	for key in news.dropped:
		self._drop(key)
	for chunk in news.chunks:
		self._put(chunk, news.steps > 0)
	if news.has_rubble:
		_pieces = news.rubble
	if not cuts_in:
		_shown.arcs.clock = news.step - news.steps
		_shown.pools.weight = 1.0
		_shown.arcs.take(news)
		self._show()
	_complete = _complete or news.missing == 0
	if _complete and _has_stale:
		self._drop_stale()
	played.emit(news)

# What the last stream left stays until it is replaced, so that nobody falls through the floor meanwhile.
func _start(news: _News) -> void:
	for pool: _Pool in _shown.pools.chunks.values():
		pool.stale = true
	_has_stale = true
	_complete = false
	_shown.reader.tilts = news.tilts
	_shown.reader.glides = news.glides
	_shown.arcs.glides = news.glides
	starting.emit(news)

func _drop_stale() -> void:
	_has_stale = false
	for key: int in _shown.pools.chunks.keys():
		if _shown.pools.chunks.get(key).stale:
			self._drop(key)

func _put(chunk: _ChunkNews, glides: bool) -> void:
	var shown: _MirrorRule = _shown
	var before: _Pool = shown.pools.chunks.get(chunk.key)
	var earlier: _Pool = before if glides and shown.reader.glides else null
	var pool: _Pool = _Pool.create(chunk, earlier, shown.liquids.order)
	if pool.cells != null and _mirror.gases != null:
		pool.cells = _mirror.gases.without_gas(pool.cells)
	shown.pools.chunks.set(chunk.key, pool)
	shown.grid.changed.set(chunk.key, true)
	if chunk.cells == null:
		shown.awake.set(chunk.key, true)
	else:
		shown.awake.erase(chunk.key)
	shown.grid.chunks.set(chunk.key, chunk.runs.solid)
	if chunk.has_gases:
		_mirror.show_gases(_terrain.area_of(chunk.key), chunk.gases, chunk.cells)
	if chunk.patch == null:
		return
	shown.reader.note_edit(_Grid.key_x(chunk.key) * _terrain.size, 1)
	if before != null:
		_MirrorTiles.change_chunk(_terrain, chunk.key, chunk.patch)
		return
	_MirrorTiles.load_chunk(_terrain, chunk.key, chunk.patch)
	chunk_moved.emit(chunk.key, true)

func _drop(key: int) -> void:
	if not _shown.pools.chunks.erase(key):
		return
	_shown.awake.erase(key)
	_mirror.show_gases(_terrain.area_of(key), PackedByteArray(), null)
	_shown.grid.chunks.erase(key)
	_shown.reader.note_edit(_Grid.key_x(key) * _terrain.size, 1)
	_MirrorTiles.unload_chunk(_terrain, key)
	chunk_moved.emit(key, false)

func _finish(key: int) -> void:
	var pool: _Pool = _shown.pools.chunks.get(key)
	if pool != null:
		pool.earlier = pool.planes

func _show() -> void:
	var news: _News = _current
	_shown.pools.weight = 1.0 if news.steps == 0 else 1.0 - float(_left) / news.steps
	_shown.arcs.clock = news.step - _left
	for chunk in news.chunks:
		_shown.grid.changed.set(chunk.key, true)
	# Rubble is told where it is at the end, and shown on its way there.
	var pieces: PackedInt64Array = _pieces.duplicate()
	for at in range(0, pieces.size(), _Snapshot.RUBBLE_FIELDS):
		var fallen: int = mini(pieces[at + 2], 255) - mini(pieces[at + 3], 255) * _left
		pieces[at + 1] += fallen >> 8
		pieces[at + 2] = fallen & 255
	_rubble.pieces = pieces
