# Generated from scripts/water_world/world/sharing/server_side.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/sharing/side.gd"
## Tells a host what happens in a world, ticks it between steps, and makes its clients viewers.

const _Host = preload("res://addons/water_world/net/server/host.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _Side = preload("res://addons/water_world/world/sharing/side.gd")
const _ServerSide = preload("res://addons/water_world/world/sharing/server_side.gd")

var host: _Host = _Host.new()
var _waited: float = 0.0
var _blasts: int = 0
# By a tile's data, its layer and its number.
var _tiles: Dictionary = Dictionary()

static func create(served: _World) -> _ServerSide:
	var side: _ServerSide = _ServerSide.new()
	side.world = served
	side.host.sending.connect(side._on_sending)
	served.advancing.connect(side._on_advancing)
	served.drawing.connect(side._on_drawing)
	served.liquid_changed.connect(side.host.note_changed)
	served.splashed.connect(side._on_splashed)
	served.bubbled.connect(side._on_bubbled)
	served.events.reacted.connect(side._on_reacted)
	served.events.rubble_landed.connect(side._on_rubble_landed)
	served.events.tile_destroyed.connect(side._on_tile_destroyed)
	served.events.terrain_destroyed.connect(side._on_terrain_destroyed)
	served.events.chunk_loaded.connect(side._on_chunk_moved)
	served.events.chunk_unloaded.connect(side._on_chunk_moved)
	return side

func receive(peer: int, bytes: PackedByteArray) -> String:
	self.current()
	var problem: String = host.receive(peer, bytes)
	world.remote_views = host.views()
	world.touched = true
	return problem

func client_count() -> int:
	return host.guests.size()

func forget(peer: int) -> void:
	if host.guests.erase(peer):
		world.remote_views = host.views()

func close() -> void:
	world.remote_views = []

func follow(next: _State, next_terms: Dictionary) -> void:
	host.terms = next_terms
	host.attach(next.terrain, next.rubble, next.bounds, _will_load)
	_tiles.clear()

func _on_sending(peer: int, bytes: PackedByteArray) -> void:
	sending.emit(peer, bytes)

func _on_advancing(delta: float, _count: int) -> void:
	if host.guests.is_empty():
		return
	var start: int = Time.get_ticks_usec()
	var state: _State = self.current()
	if state.bounds != host.bounds:
		self.follow(state, host.terms)
	if not state.is_settled() or host.is_edited():
		host.wake()
	_waited += delta
	if not host.is_busy():
		return
	# To the nearest frame, so that the ticks are evenly spaced.
	if _waited + delta * 0.5 >= 1.0 / _Wire.RATE:
		host.tick(ceili((2.0 * world.settings.steps_per_second) / _Wire.RATE))
		_waited = 0.0
	# What comes after a rest is told at once.
	if not host.is_busy():
		_waited = 1.0
	world.stays_awake = true
	spent_usec += Time.get_ticks_usec() - start

func _on_drawing() -> void:
	for key: int in world.state.terrain.retiled.keys():
		host.note_retiled(key)

func _will_load(key: int) -> bool:
	return world.state.streamer != null and not world.state.loader.refused.has(key)

func _on_chunk_moved(chunk: Vector2i) -> void:
	host.note_retiled(_Grid.key(chunk.x, chunk.y))
	host.note_changed(PackedInt64Array([_Grid.key(chunk.x, chunk.y)]))

func _on_splashed(at: Vector2, radius: float, strength: float, liquid: int) -> void:
	var reach: int = roundi(radius * _Wire.PLACE_UNITS)
	host.note_event(_Wire.SPLASHED, Vector2i(at.floor()), reach, roundi(strength * 100.0), liquid)

func _on_bubbled(at: Vector2, amount: float) -> void:
	host.note_event(_Wire.BUBBLED, Vector2i(at.floor()), roundi(amount * _Wire.PLACE_UNITS))

func _on_reacted(cell: Vector2i, reaction: Resource) -> void:
	host.note_event(_Wire.REACTED, cell, maxi(world.state.liquid_set.reactions.find(reaction), 0))

func _on_rubble_landed(cell: Vector2i) -> void:
	host.note_event(_Wire.LANDED, cell)

func _on_terrain_destroyed(cells: Array[Vector2i]) -> void:
	_blasts += 1
	for cell in cells:
		host.note_event(_Wire.OPENED, cell, _blasts & 63)

func _on_tile_destroyed(cell: Vector2i, tile: TileData) -> void:
	if host.guests.is_empty():
		return
	if not _tiles.has(tile):
		self._list_tiles()
	var found: PackedInt64Array = _tiles.get_or_add(tile, PackedInt64Array())
	if not found.is_empty():
		host.note_event(_Wire.TILE_DESTROYED, cell, found[0], found[1])

func _list_tiles() -> void:
	var links: Array[_LayerLink] = world.state.layers.links
	for layer in range(links.size()):
		if not links[layer].is_usable():
			continue
		for tile in links[layer].rules.tiles:
			_tiles.set(links[layer].rules.shape_of(tile).data, PackedInt64Array([layer, tile]))
