# Generated from scripts/water_world/net/server/host.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The server's end. At each tick it reads what its clients see, and tells each what it lacks. It changes nothing.

const _ByteReader = preload("res://addons/water_world/save/byte_reader.gd")
const _ByteWriter = preload("res://addons/water_world/save/byte_writer.gd")
const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _ChunkMap = preload("res://addons/water_world/terrain/chunk_map.gd")
const _Rubble = preload("res://addons/water_world/terrain/destruction/rubble.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _Packet = preload("res://addons/water_world/net/packet.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _ChunkFeed = preload("res://addons/water_world/net/server/chunk_feed.gd")
const _Guest = preload("res://addons/water_world/net/server/guest.gd")
const _Lookout = preload("res://addons/water_world/net/server/lookout.gd")

## Every client gets all of a world with no more cells than this: a few screens, and no viewer to set up.
const SMALL_WORLD: int = 16384
## The cells of new chunks that a client gets in a tick, in play and while it joins. Reading one takes the
## server about a millisecond.
const FRESH_CELLS: int = 1536
const JOINING_CELLS: int = 4096
## The most chunks whose rest is told in a tick, since a flood often ends everywhere at once.
const MOST_EXACT: int = 4
## Past this many bytes, chunks wait for the next tick. With what is under way, it fits a WebSocket's buffer.
const MOST_BODY: int = 24576

signal sending(peer: int, bytes: PackedByteArray)
var guests: Dictionary = Dictionary()
var terms: Dictionary = Dictionary()
var bounds: Rect2i = Rect2i()
var _terrain: _Terrain
var _rubble: _Rubble
var _reader: _FrameReader
# Whether a chunk that is not loaded will be, once somebody looks at it.
var _loads: Callable = Callable()
var _feeds: Dictionary = Dictionary()
var _lookouts: Array[_Lookout] = []
var _changed: Dictionary = Dictionary()
var _tick: int = 0
var _busy_until: int = 0
var _edits: int = 0
var _last_step: int = 0
# Whether the last tick was followed by a rest, whose steps nobody need play.
var _rested: bool = true
# How many more chunks may be read cell by cell in this tick.
var _exact_left: int = 0

## Starts every client's stream again, on another state or other bounds. `will_load` takes a chunk's key.
func attach(terrain: _Terrain, rubble: _Rubble, cells: Rect2i, will_load: Callable) -> void:
	_terrain = terrain
	_rubble = rubble
	_reader = terrain.sim.rule.frame_reader()
	bounds = cells
	_loads = will_load
	_feeds.clear()
	_lookouts.clear()
	_changed.clear()
	for guest: _Guest in guests.values():
		guest.forget()
	self.wake()

## Takes a client's packet. Returns why it was dropped, or nothing.
func receive(peer: int, bytes: PackedByteArray) -> String:
	var packet: _Packet = _Packet.open(bytes, _Packet.MOST_FROM_CLIENT)
	var reader: _ByteReader = _ByteReader.create(packet.body)
	var kind: int = reader.number(_Wire.LEAVE)
	var taken: int = reader.number(_ByteReader.MOST)
	var problem: String = _Wire.disagreement(reader, terms) if kind == _Wire.JOIN else ""
	if problem != "":
		guests.erase(peer)
	var window: Rect2i = _Wire.read_rectangle(reader, _Wire.farthest_chunk(_terrain.size))
	if problem == "" and (reader.failed or reader.remaining() > 0):
		problem = "it is damaged: it makes no sense" if packet.problem == "" else packet.problem
	elif problem == "" and maxi(window.size.x, window.size.y) * _terrain.size > _Wire.MOST_WINDOW:
		problem = "it is too large: it asks for more than " + str(_Wire.MOST_WINDOW) + " cells across"
	if problem != "":
		self._refuse(peer)
	elif kind == _Wire.LEAVE:
		guests.erase(peer)
	else:
		self._take_report(peer, kind == _Wire.JOIN, taken, window)
	self.wake()
	return problem

## The cells that the clients see.
func views() -> Array[Rect2i]:
	var seen: Array[Rect2i] = []
	for guest: _Guest in guests.values():
		var cells: Rect2i = _terrain.cells_of(guest.asked)
		if cells.has_area() and not seen.has(cells):
			seen.append(cells)
	return seen

func note_changed(keys: PackedInt64Array) -> void:
	if guests.is_empty():
		return
	for key in keys:
		_changed.set(key, true)
	self.wake()

## For a chunk whose tiles may have changed, or that has been loaded or unloaded.
func note_retiled(key: int) -> void:
	if _feeds.has(key):
		_feeds.get(key).retiled = true
	self.wake()

## `kind` is one of `_Wire`'s events.
func note_event(kind: int, cell: Vector2i, first: int = 0, second: int = 0, third: int = 0) -> void:
	for guest: _Guest in guests.values():
		if guest.window.has_point(_terrain.chunk_of(cell)):
			guest.add_event(PackedInt64Array([kind, cell.x, cell.y, first, second, third]))
	self.wake()

## Keeps it ticking until what has just happened has been told, and has come to rest.
func wake() -> void:
	_busy_until = _tick + _ChunkFeed.QUIET_TICKS + _Lookout.SWEEP_TICKS

## Whether any cell has opened or closed since the last tick.
func is_edited() -> bool:
	return _reader.edits() != _edits

func is_busy() -> bool:
	return _tick < _busy_until

## No thread may be stepping. Clients play the last `most_steps` at most, and skip any before.
func tick(most_steps: int) -> void:
	_tick += 1
	_edits = _reader.edits()
	_exact_left = MOST_EXACT
	var elapsed: int = 0 if _rested else _terrain.sim.steps - _last_step
	var steps: int = clampi(elapsed, 0, mini(most_steps, _Wire.MOST_STEPS))
	_last_step = _terrain.sim.steps
	var changed: PackedInt64Array = PackedInt64Array(_changed.keys())
	_changed.clear()
	for key in changed:
		if _feeds.has(key):
			_feeds.get(key).stirred = true
	self._post_lookouts()
	for lookout in _lookouts:
		lookout.read(_terrain.cells_of(lookout.window), changed, _rubble.pieces, _tick, steps)
	for guest: _Guest in guests.values():
		self._serve(guest, steps)
	for key: int in _feeds.keys():
		if _feeds.get(key).read_at != _tick:
			_feeds.erase(key)
	_rested = not self.is_busy()

func _take_report(peer: int, joins: bool, taken: int, window: Rect2i) -> void:
	# Nothing was noted while nobody was there.
	if guests.is_empty():
		_feeds.clear()
	if joins:
		guests.set(peer, _Guest.new())
	var guest: _Guest = guests.get(peer)
	if guest == null:
		return
	guest.peer = peer
	guest.asked = window
	guest.under_way = maxi(guest.under_way - taken, 0)

# A client that could not join is sent the terms, so that it can name the cause too. One that had joined may have
# lost a report, which a new stream makes it send again.
func _refuse(peer: int) -> void:
	var guest: _Guest = guests.get(peer)
	if guest == null:
		sending.emit(peer, _Packet.seal(self._begin(_Guest.new(), 0, 1).bytes))
		return
	guest.forget()
	guest.under_way = 0

# A client stays with its lookout, or joins another, while that is not much larger than its own window.
func _post_lookouts() -> void:
	var limits: Rect2i = _terrain.chunk_limits()
	var small: bool = bounds.has_area() and bounds.size.x * bounds.size.y <= SMALL_WORLD
	for idle in _lookouts:
		idle.window = Rect2i()
	_lookouts = []
	for guest: _Guest in guests.values():
		var window: Rect2i = limits if small else guest.asked.intersection(limits)
		if window != guest.window:
			guest.look_at(window)
		var before: _Lookout = guest.lookout
		if before != null and not self._suits(before, window):
			guest.lookout = null
		for other in _lookouts:
			if self._suits(other, window) and (guest.lookout == null or not guest.lookout.window.has_area()):
				guest.lookout = other
		if guest.lookout == null:
			guest.lookout = _Lookout.create(_terrain.sim)
		if guest.lookout != before:
			guest.parcels_at = -1
		var lookout: _Lookout = guest.lookout
		lookout.window = lookout.window.merge(window) if lookout.window.has_area() else window
		if not _lookouts.has(lookout):
			_lookouts.append(lookout)

static func _suits(lookout: _Lookout, window: Rect2i) -> bool:
	return not lookout.window.has_area() or lookout.window.merge(window).get_area() <= 2 * window.get_area()

# One packet moves what the client holds, and each new chunk gets its own, which the client can take in its own frame.
func _serve(guest: _Guest, steps: int) -> void:
	var items: _ByteWriter = _ByteWriter.new()
	var blocked: bool = guest.under_way > _Wire.MOST_UNDER_WAY
	var behind: bool = blocked
	if not blocked:
		self._write_flying(guest, items)
	for key: int in guest.held.keys():
		var since: int = guest.held.get(key)
		var feed: _ChunkFeed = self._read(key, guest) if guest.window.has_point(_ChunkMap.coords_of(key)) else null
		if blocked or (feed != null and feed.changed_at <= since):
			continue
		behind = behind or items.bytes.size() > MOST_BODY
		if behind:
			continue
		guest.held.erase(key)
		if feed == null:
			items.number(_Wire.DROP)
			_Wire.write_key(items, key)
		else:
			feed.write(items, since)
			guest.held.set(key, _tick)
	if behind or guest.has_events():
		self.wake()
	if blocked:
		return
	var fresh: PackedInt64Array = PackedInt64Array()
	var missing: int = self._find_missing(guest, fresh)
	var flying: bool = steps > 0 and _reader.glides and not guest.lookout.parcels.is_empty()
	if flying or not items.bytes.is_empty() or missing != guest.missing:
		self._send(guest, items, 0 if guest.held.is_empty() else steps, missing)
	for key in fresh:
		if guest.under_way > _Wire.MOST_UNDER_WAY:
			break
		var chunk: _ByteWriter = _ByteWriter.new()
		self._read(key, guest).write(chunk, -1)
		guest.held.set(key, _tick)
		self._send(guest, chunk, 0, guest.missing - 1)
	if guest.missing > 0:
		self.wake()
	else:
		guest.joined = true

func _write_flying(guest: _Guest, items: _ByteWriter) -> void:
	var lookout: _Lookout = guest.lookout
	if guest.parcels_at < maxi(lookout.parcels.changed_at, 0):
		lookout.parcels.write(items, guest.parcels_at, _tick)
	guest.parcels_at = _tick
	if lookout.rubble != guest.rubble:
		items.bytes.append_array(lookout.rubble)
	guest.rubble = lookout.rubble
	if guest.has_events():
		guest.write_events(items)

# Returns how many chunks the client is still to get, and lists in `fresh` those to send now.
func _find_missing(guest: _Guest, fresh: PackedInt64Array) -> int:
	var cells: int = FRESH_CELLS if guest.joined else JOINING_CELLS
	var missing: int = 0
	for key in guest.wanted:
		if guest.held.has(key):
			continue
		var loaded: bool = _terrain.sim.grid.chunks.has(key)
		if loaded and fresh.size() * _terrain.size * _terrain.size < cells:
			fresh.append(key)
		if loaded or _loads.call(key) == true:
			missing += 1
	return missing

# A chunk's feed, read once a tick. Null if it is not loaded.
func _read(key: int, guest: _Guest) -> _ChunkFeed:
	var feed: _ChunkFeed = _feeds.get(key)
	if feed != null and feed.read_at == _tick:
		return feed
	if not _terrain.sim.grid.chunks.has(key):
		return null
	if feed == null:
		feed = _ChunkFeed.create(_terrain, key)
		_feeds.set(key, feed)
		_exact_left += 1
	feed.read(guest.lookout.frame.strip_of(key), _tick, _Lookout.is_swept(_Grid.key_x(key), _tick))
	if feed.is_exact() or not feed.is_quiet():
		return feed
	_exact_left -= 1
	if _exact_left >= 0:
		feed.read_cells()
	else:
		self.wake()
	return feed

func _begin(guest: _Guest, steps: int, missing: int) -> _ByteWriter:
	var writer: _ByteWriter = _ByteWriter.new()
	writer.number(guest.serial)
	writer.number(_terrain.sim.steps)
	writer.number(steps)
	writer.number(missing)
	if guest.serial > 0:
		return writer
	writer.number(_Wire.START)
	_Wire.write_terms(writer, terms)
	_Wire.write_rectangle(writer, bounds)
	writer.number(int(_reader.tilts))
	writer.number(int(_reader.glides))
	return writer

func _send(guest: _Guest, items: _ByteWriter, steps: int, missing: int) -> void:
	var body: PackedByteArray = self._begin(guest, steps, missing).bytes
	body.append_array(items.bytes)
	var bytes: PackedByteArray = _Packet.seal(body)
	guest.serial += 1
	guest.missing = missing
	guest.under_way += bytes.size()
	sending.emit(guest.peer, bytes)
