# Generated from scripts/water_world/world/sharing/client_side.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/sharing/side.gd"
## Asks the server for what a world's viewer sees, and plays the answer into the world, whose state is a mirror.

const _Decoder = preload("res://addons/water_world/net/client/decoder.gd")
const _News = preload("res://addons/water_world/net/client/news.gd")
const _Pacer = preload("res://addons/water_world/net/client/pacer.gd")
const _Playback = preload("res://addons/water_world/net/client/playback.gd")
const _Packet = preload("res://addons/water_world/net/packet.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _ByteWriter = preload("res://addons/water_world/save/byte_writer.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _ChunkLoader = preload("res://addons/water_world/terrain/streaming/chunk_loader.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _Side = preload("res://addons/water_world/world/sharing/side.gd")
const _ClientSide = preload("res://addons/water_world/world/sharing/client_side.gd")

## In cells: how far past the screen the window reaches, and how much further when it has just moved. At 30 cells a
## second, that gives a chunk 0.4 s to come.
const MARGIN: int = 12
const SLACK: int = 4
## With those and whole chunks, this many cells across fit in the largest window.
const MOST_SEEN: int = 480
## Longer than any round trip, so that a join is not asked for twice.
const RETRY_SECONDS: float = 3.0
## Five seconds of packets: more than play ever holds, unless it is paused.
const MOST_QUEUED: int = 64
## A client that is more seconds behind than this winds forward. Making up for a lost packet takes less.
const MOST_BEHIND: float = 1.5

## The share of the first window that has come. It reaches 1 once.
signal progressed(share: float)
## The server's peer ID.
var server: int = 1
var _decoder: _Decoder = _Decoder.new()
var _playback: _Playback
var _pacer: _Pacer = _Pacer.new()
# In chunks.
var _window: Rect2i = Rect2i()
# The bytes that the server has not been told of, and the seconds until it may be asked again to start.
var _taken: int = 0
var _patience: float = 0.0
# The chunks that this stream has brought.
var _brought: int = 0

static func create(shown: _World, server_peer: int) -> _ClientSide:
	var side: _ClientSide = _ClientSide.new()
	side.world = shown
	side.server = server_peer
	side.share = 0.0
	shown.advancing.connect(side._on_advancing)
	return side

func receive(peer: int, bytes: PackedByteArray) -> String:
	if peer != server:
		return "only the authority, peer " + str(server) + ", may send water"
	var start: int = Time.get_ticks_usec()
	self.current()
	_taken += bytes.size()
	var news: _News = _decoder.decode(bytes)
	if news == null:
		return _decoder.problem
	if news.steps > 0:
		_pacer.note_arrival(_playback.steps_in_hand)
	_playback.add(news, ceili(_Pacer.CUSHION * world.settings.steps_per_second))
	world.touched = true
	if news.starts or self._owes_report():
		self._tell(_Wire.REPORT)
	spent_usec += Time.get_ticks_usec() - start
	return ""

func look(seconds: float) -> void:
	var moved: bool = self._move_window(self.current())
	_patience -= seconds
	if _decoder.serial > 0:
		if moved or self._owes_report():
			self._tell(_Wire.REPORT)
	elif _patience <= 0.0:
		_patience = RETRY_SECONDS
		self._tell(_Wire.JOIN)

func close() -> void:
	world.pace = 1.0
	if _decoder.serial > 0:
		self._tell(_Wire.LEAVE)

func follow(next: _State, next_terms: Dictionary) -> void:
	_decoder = _Decoder.new()
	_decoder.terms = next_terms
	_decoder.chunk_size = next.terrain.size
	_decoder.liquid_count = next.sim.liquids.count
	_decoder.gas_count = next.sim.liquids.gases.size()
	_playback = _Playback.create(next.terrain, next.rubble)
	_playback.starting.connect(_on_starting)
	_playback.played.connect(_on_played)
	_playback.chunk_moved.connect(_on_chunk_moved)
	_window = Rect2i()
	_patience = 0.0
	share = 0.0

# A game that is paused plays nothing. It then stops reporting, which makes the server wait.
func _owes_report() -> bool:
	return _taken >= _Wire.REPORT_BYTES and _playback.queue.size() < MOST_QUEUED

func _tell(kind: int) -> void:
	var writer: _ByteWriter = _ByteWriter.new()
	writer.number(kind)
	writer.number(_taken)
	if kind == _Wire.JOIN:
		_Wire.write_terms(writer, _decoder.terms)
	_Wire.write_rectangle(writer, _window)
	_taken = 0
	sending.emit(server, _Packet.seal(writer.bytes))

# The window has some slack, so that pacing over a border asks for nothing. Returns whether it moved.
func _move_window(state: _State) -> bool:
	var views: Array[Rect2i] = world.views()
	if views.is_empty():
		return false
	var seen: Rect2i = views[0]
	for view in views:
		var both: Rect2i = seen.merge(view)
		if maxi(both.size.x, both.size.y) <= MOST_SEEN:
			seen = both
	seen = seen.intersection(Rect2i(seen.get_center(), Vector2i.ZERO).grow(MOST_SEEN >> 1))
	var needed: Rect2i = state.terrain.chunks_under(_Extent.within(seen.grow(MARGIN), _Extent.everywhere()))
	var ample: Rect2i = state.terrain.chunks_under(_Extent.within(seen.grow(MARGIN + SLACK), _Extent.everywhere()))
	if ample == _window or (_window.encloses(needed) and _window.get_area() <= 2 * ample.get_area()):
		return false
	_window = ample
	return true

func _on_advancing(delta: float, count: int) -> void:
	var start: int = Time.get_ticks_usec()
	self.current()
	if not _playback.is_busy():
		return
	var rate: float = world.settings.steps_per_second
	var behind: bool = _playback.steps_in_hand > MOST_BEHIND * rate
	_playback.advance(count + (_playback.steps_in_hand >> 3) if behind else count)
	world.pace = _pacer.pace(delta, rate) if _playback.is_busy() else 1.0
	world.touched = true
	world.take_chunk_events()
	# That wakes the rubble, which here only the news moves.
	world.state.rubble.moving = false
	spent_usec += Time.get_ticks_usec() - start

func _on_starting(news: _News) -> void:
	_brought = 0
	world.take_bounds(news.bounds)

func _on_chunk_moved(key: int, loaded: bool) -> void:
	var event: int = _ChunkLoader.LOADED if loaded else _ChunkLoader.UNLOADED
	world.state.loader.events.append_array(PackedInt32Array([_Grid.key_x(key), _Grid.key_y(key), event]))

func _on_played(news: _News) -> void:
	if not news.events.is_empty():
		self._queue_events(news.events)
	if share == 1.0:
		return
	if news.steps == 0:
		_brought += news.chunks.size()
	var reached: float = 1.0 if news.missing == 0 else float(_brought) / (_brought + news.missing)
	if reached < share or (reached == share and not news.starts):
		return
	share = reached
	world.events.add(progressed, [reached])

func _queue_events(fields: PackedInt64Array) -> void:
	var state: _State = world.state
	var opened: Array[Vector2i] = []
	for at in range(0, fields.size(), _Wire.EVENT_FIELDS):
		var kind: int = fields[at]
		var cell: Vector2i = Vector2i(fields[at + 1], fields[at + 2])
		var first: int = fields[at + 3]
		if kind == _Wire.OPENED:
			var goes_on: bool = not opened.is_empty() and fields[at - _Wire.EVENT_FIELDS] == kind and fields[at + 3 - _Wire.EVENT_FIELDS] == first
			if not goes_on:
				opened = []
				world.events.add(world.events.terrain_destroyed, [opened])
			opened.append(cell)
		elif kind == _Wire.REACTED and first < state.liquid_set.reactions.size():
			world.tell_reaction(cell, state.liquid_set.reactions[first])
		elif kind == _Wire.BUBBLED:
			world.show_bubble(Vector2(cell.x + 0.5, cell.y + 0.5), minf(first / _Wire.PLACE_UNITS, _Wire.MOST_WINDOW))
		elif kind == _Wire.LANDED:
			world.events.add(world.events.rubble_landed, [cell])
		elif kind == _Wire.TILE_DESTROYED and first < state.layers.links.size():
			var link: _LayerLink = state.layers.links[first]
			var data: TileData = link.rules.shape_of(fields[at + 4]).data if link.is_usable() else null
			if data != null:
				world.events.add(world.events.tile_destroyed, [cell, data])
		elif kind == _Wire.SPLASHED and fields[at + 5] < state.sim.liquids.count:
			var surface: float = state.sim.surface_at(cell.x, cell.y)
			var place: Vector2 = Vector2(cell.x + 0.5, surface if absf(surface - cell.y) < 2.0 else cell.y + 0.5)
			world.show_splash(place, minf(first / _Wire.PLACE_UNITS, _Wire.MOST_WINDOW), minf(fields[at + 4] / 100.0, 1.0), fields[at + 5])
