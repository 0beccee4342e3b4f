# Generated from scripts/water_world/world/world.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One running world. Everything reaches its state through `open`, which waits for the worker thread, builds the state
## on first use and replaces it when the settings call for another.

const _Presenter = preload("res://addons/water_world/render/presenter.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _ChunkLoader = preload("res://addons/water_world/terrain/streaming/chunk_loader.gd")
const _AreaChecks = preload("res://addons/water_world/world/area_checks.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Events = preload("res://addons/water_world/world/events.gd")
const _LiquidSet = preload("res://addons/water_world/world/liquid_set.gd")
const _Machines = preload("res://addons/water_world/world/machines/machines.gd")
const _Paint = preload("res://addons/water_world/world/paint.gd")
const _Settings = preload("res://addons/water_world/world/settings.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _StateMaker = preload("res://addons/water_world/world/state_maker.gd")
const _Viewers = preload("res://addons/water_world/world/viewers.gd")
const _Worker = preload("res://addons/water_world/world/worker.gd")
const _World = preload("res://addons/water_world/world/world.gd")

## The first state is ready, and nobody has seen it yet.
signal first_built
## `refused_bounds` has been reported.
signal bounds_refused
## A chunk has been unloaded, and the game has heard of it.
signal chunk_left(chunk: Vector2i)
## For the network. A frame of play has taken its edits and is about to run `count` steps; no thread is stepping.
@warning_ignore("unused_signal")
signal advancing(delta: float, count: int)
## `terrain.retiled` is about to be taken.
@warning_ignore("unused_signal")
signal drawing
signal liquid_changed(keys: PackedInt64Array)
signal bubbled(at: Vector2, amount: float)
signal splashed(at: Vector2, radius: float, strength: float, liquid: int)
## Where the world is in the scene: its place, its viewport and the parent of its view.
var node: Node2D
var settings: _Settings
var state: _State = null
var maker: _StateMaker = _StateMaker.new()
var worker: _Worker = _Worker.new()
var machines: _Machines = _Machines.new()
var events: _Events = _Events.new()
## Null where there is no display.
var presenter: _Presenter = null
## Asked for a chunk that is not in memory; see `_ChunkLoader.find_chunk`.
var find_chunk: Callable = Callable()
## Whether the state may have been edited. `open` sets it, and `take_changes` clears it.
var touched: bool = false
## On a server, the cells that its clients see, and whether it needs the next frame even if it rests.
var remote_views: Array[Rect2i] = []
var stays_awake: bool = false
## On a client, how much faster than usual time passes.
var pace: float = 1.0
var _reconfigured: bool = true
var _building: bool = false
var _warned_of_thread: bool = false
var _painted: int = 0
var _physics_frame: int = -1
# What the state was made for. The copy of the lists shows when the game has changed one in place.
var _structure: Array = []
var _lists: Array = []
var _lists_before: Array = []

static func create(scene_node: Node2D, first_settings: _Settings) -> _World:
	var world: _World = _World.new()
	world.node = scene_node
	world.settings = first_settings
	return world

## The state takes the settings up when it is next opened.
func configure(next: _Settings) -> void:
	if presenter != null and next.look != settings.look:
		presenter.canvas.style.set_look(next.look)
	settings = next
	_reconfigured = true

func is_disturbed() -> bool:
	return touched or _reconfigured

## Whether the state is there and was built for the present settings.
func is_current() -> bool:
	return not _reconfigured

func lists_changed() -> bool:
	return _lists != _lists_before

## The state, safe to read and edit; null, after an error, inside a generator. Changes of solid cells wait for one
## another, so that their order does not matter: a caller that `adds_solids` leaves them waiting.
func open(adds_solids: bool = false) -> _State:
	if _building or (state != null and state.loader.asking):
		_Checks.fail("The world cannot be called while it is asking for a chunk.")
		return null
	if not Thread.is_main_thread():
		self._warn_of_thread()
	if worker.busy:
		self.collect()
	if _reconfigured:
		self._take_up_settings()
	if state.terrain.has_waiting and not adds_solids:
		state.terrain.commit()
	touched = true
	return state

## Like `open`, for a caller that edits nothing: the next frame need not look for changes.
func open_to_read() -> _State:
	var disturbed: bool = self.is_disturbed()
	var current: _State = self.open()
	touched = disturbed
	return current

## Like `open`, and also notices lists that were changed in place, and what has happened to the layers.
func open_fully() -> _State:
	if self.lists_changed():
		_reconfigured = true
	var current: _State = self.open(true)
	if current != null:
		current.terrain.catch_up()
	return current

## Has the layers report their edits now, not at the end of the frame, and returns whether all edits are then known.
## That also rebuilds their collision, which Godot refuses during a physics callback such as `body_entered`.
func flush_layers() -> bool:
	if state == null or state.loader.asking:
		return false
	if Engine.is_in_physics_frame() and Engine.get_physics_frames() != _physics_frame:
		return state.layers.links.is_empty()
	state.layers.flush()
	return state.layers.all_report()

## For the tree's `physics_frame`, which comes after the tick's callbacks.
func note_physics_frame() -> void:
	_physics_frame = Engine.get_physics_frames()

## Waits for the steps under way, queues their signals, and gives the terrain the cells that they made solid.
func collect() -> void:
	var current: _State = state
	self._tell_changed(worker.finish())
	if not current.sim.tiles.changes.is_empty():
		current.marks.apply_changes()
	if not current.liquid_set.reactions.is_empty():
		self._collect_reactions(current)
	if settings.trapped_air:
		self._collect_bubbles(current)
	var landed: PackedInt32Array = current.rubble.landed
	for at in range(0, landed.size(), 2):
		events.add(events.rubble_landed, [Vector2i(landed[at], landed[at + 1])])
	landed.clear()
	current.sim.commit_edits()

## Passes on the chunks whose liquid has changed since a worker or this last did.
func take_changes(with_flight: bool = true) -> void:
	self._tell_changed(state.sim.take_changed(with_flight))
	touched = false

## Whether anyone needs to know each frame which chunks liquid flies through. Drawing does not, and finding out is dear.
func needs_flight() -> bool:
	var heard: bool = events.chunks_changed.has_connections() or liquid_changed.has_connections()
	return heard or state.layers.polled

## Passes on the chunks that have been loaded, unloaded and refused.
func take_chunk_events() -> void:
	var current: _State = state
	var moves: PackedInt32Array = current.loader.events
	if moves.is_empty():
		return
	current.rubble.wake()
	for at in range(0, moves.size(), 3):
		var chunk: Vector2i = Vector2i(moves[at], moves[at + 1])
		var key: PackedInt64Array = PackedInt64Array([_Grid.key(chunk.x, chunk.y)])
		if presenter != null:
			presenter.note_changed(key)
		if moves[at + 2] == _ChunkLoader.LOADED:
			# A load may have emptied it, which the simulation does not report.
			events.add_changed(key)
			events.add(events.chunk_loaded, [chunk])
		elif moves[at + 2] == _ChunkLoader.UNLOADED:
			current.poller.forget(key[0])
			events.add(events.chunk_unloaded, [chunk])
			events.add(chunk_left, [chunk])
		else:
			events.add(events.chunk_refused, [chunk, current.loader.refused.get(key[0], Error.FAILED)])
	moves.clear()

## Done on entering the tree, where there is a display. A benchmark may ask for it where there is none.
func add_view() -> void:
	if presenter != null:
		return
	presenter = _Presenter.create(node)
	presenter.canvas.style.set_look(settings.look)
	presenter.canvas.hollows = machines.hollows
	worker.wait()
	if state != null:
		self._attach_view()

## Loads at once what the viewers see and, when `all`, the margin around it.
func load_views(all: bool) -> void:
	if state.streamer == null:
		return
	_Viewers.update_camera(node)
	state.streamer.fill(self.views(), all)

## The cells that each viewer sees.
func views() -> Array[Rect2i]:
	var seen: Array[Rect2i] = _Viewers.seen_by(node, settings.viewers, state.layers.update_grid())
	seen.append_array(remote_views)
	return seen

## Whether the game may change the world, or save it. If not, that has been reported.
func is_own() -> bool:
	return (not settings.mirrored or _Checks.fail("A client cannot change or save the world. Ask the server to, with an RPC."))

## On a client, takes the server's bounds.
func take_bounds(cells: Rect2i) -> void:
	var area: Rect2i = cells if cells.has_area() or not settings.is_streamed() else _Extent.everywhere()
	if area == state.terrain.area:
		return
	state.bounds = cells
	state.terrain.area = area
	state.sim.set_bounds(area.position.x, area.position.y, area.size.x, area.size.y, false)
	if presenter != null:
		self._attach_view()

## Throws up droplets from a point in cells.
func show_splash(at: Vector2, radius: float, strength: float, liquid: int) -> void:
	if presenter != null:
		presenter.canvas.splash(at, radius, strength, liquid)
	splashed.emit(at, radius, strength, liquid)

func show_bubble(at: Vector2, amount: float) -> void:
	if presenter != null:
		presenter.canvas.bubble(at, amount)
	bubbled.emit(at, amount)

func tell_reaction(cell: Vector2i, reaction: Resource) -> void:
	if presenter != null and reaction.get("steam") == true:
		presenter.canvas.steam(Vector2(cell.x + 0.5, cell.y + 0.5))
	events.add(events.reacted, [cell, reaction])

## Grows automatic bounds to take in the tiles placed since they were set. Returns the state, which may be a new one.
func grow_bounds() -> _State:
	state.terrain.outgrown = false
	if not settings.has_automatic_bounds():
		return state
	var wanted: Rect2i = maker.bounds_around(state.layers, settings.paint())
	if wanted == maker.grown_bounds:
		return state
	maker.grown_bounds = wanted
	if state.bounds.has_area():
		state.grow(wanted)
	else:
		self._rebuild(state.liquid_set)
	return state

## The one way to a new state, for other settings and for a load. The snapshot is in the world's chunk size and
## liquids. Returns the liquid that lay outside the new bounds.
func replace_state(snapshot: _Snapshot, liquids: _LiquidSet, saved_bounds: Rect2i) -> float:
	if state != null:
		state.close()
		self.take_chunk_events()
	events.forget_changed()
	state = maker.make(settings, liquids, node, saved_bounds)
	state.loader.find_chunk = find_chunk
	if presenter != null:
		self._attach_view()
	var kept: Rect2i = _Extent.with_gutter(state.terrain.area, settings.drains())
	var outside: float = snapshot.store.clip(kept.position.x, kept.position.y, kept.end.x, kept.end.y)
	if not settings.mirrored:
		state.restore(snapshot)
	return outside

## Forgets all liquid, so that the next `open` starts from the paint.
func reset() -> void:
	self.release()
	state = null
	_reconfigured = true
	_painted = 0
	maker.grown_bounds = Rect2i()
	events.clear()

func release() -> void:
	worker.finish()
	if state != null:
		state.layers.release()

func _take_up_settings() -> void:
	if settings.refused_bounds.has_area():
		_Checks.fail(_AreaChecks.too_large(settings.refused_bounds))
		bounds_refused.emit()
	_reconfigured = false
	_lists = [settings.terrain_layers, settings.liquids, settings.reactions]
	_lists_before = _lists.duplicate(true)
	var liquids: _LiquidSet = _LiquidSet.create(settings)
	for liquid in liquids.liquids:
		self._listen_to(liquid)
	for order in range(settings.reactions.size()):
		self._listen_to(settings.reactions[order])
	var first: bool = state == null
	if not Engine.is_editor_hint() and (first or liquids.problems != state.liquid_set.problems):
		for problem in liquids.problems:
			_Checks.fail(problem)
	if not Engine.is_editor_hint() and (first or liquids.doubts != state.liquid_set.doubts):
		for doubt in liquids.doubts:
			push_warning("WaterWorld: " + str(doubt))
	var structure: Array = [settings.structure(), liquids.physics, liquids.liquids]
	# Cells of another size are other cells, so nothing is carried over. The node allows it only while nothing would be lost.
	if not first and state.layers.per_tile != settings.cells_per_tile:
		self._start_again()
	if first or structure != _structure:
		_structure = structure
		self._rebuild(liquids)
	else:
		state.liquid_set = liquids
		state.tune(settings)
	if first:
		first_built.emit()

func _start_again() -> void:
	state.close()
	self.take_chunk_events()
	state = null
	maker.grown_bounds = Rect2i()

# A new state that holds the liquid of the one before.
func _rebuild(liquids: _LiquidSet) -> void:
	var before: _State = state
	_building = true
	if before != null:
		before.terrain.commit()
	var snapshot: _Snapshot = _Snapshot.new() if before == null else before.capture()
	var amount: float = snapshot.store.total()
	var numbers: PackedInt32Array = PackedInt32Array() if before == null else liquids.numbers_after(before.liquid_set)
	snapshot.convert(settings.chunk_size, numbers)
	var dropped: float = amount - snapshot.store.total()
	if dropped > 0.0:
		push_warning("WaterWorld: " + str(dropped) + " of a liquid that is no longer in Liquids was removed.")
	var outside: float = self.replace_state(snapshot, liquids, Rect2i())
	var next: _State = state
	if before != null:
		var accounts: Dictionary = before.accounts()
		for account: String in accounts.keys():
			next.carry(account, accounts.get(account))
	next.carry("removed", dropped)
	next.carry("drained", outside)
	self.load_views(before == null and settings.start_settled)
	var paint: TileMapLayer = settings.paint()
	if paint != null and paint.get_instance_id() != _painted:
		_painted = paint.get_instance_id()
		if not Engine.is_editor_hint():
			paint.hide()
		if not settings.mirrored:
			_Paint.apply(next, paint)
	_building = false

func _attach_view() -> void:
	presenter.attach(state.terrain, state.rubble, state.liquid_set.liquids, worker.wait)

func _tell_changed(keys: PackedInt64Array) -> void:
	if keys.is_empty():
		return
	var unsaved: Dictionary = state.terrain.unsaved
	for key in keys:
		unsaved.set(key, true)
	if state.layers.polled and settings.poll_budget > 0:
		state.poller.note_changed(keys)
	events.add_changed(keys)
	liquid_changed.emit(keys)
	if presenter != null:
		presenter.note_changed(keys)

func _collect_reactions(current: _State) -> void:
	var reacted: PackedInt32Array = current.sim.take_reactions()
	for at in range(0, reacted.size(), 3):
		var cell: Vector2i = Vector2i(reacted[at], reacted[at + 1])
		var reaction: Resource = current.liquid_set.reactions[reacted[at + 2]]
		self.tell_reaction(cell, reaction)

func _collect_bubbles(current: _State) -> void:
	var bubbles: PackedFloat64Array = current.sim.take_bubbles()
	for at in range(0, bubbles.size(), 3):
		self.show_bubble(Vector2(bubbles[at], bubbles[at + 1]), bubbles[at + 2])

func _listen_to(resource: Resource) -> void:
	if resource != null and not resource.changed.is_connected(_on_resource_changed):
		resource.changed.connect(_on_resource_changed)

func _on_resource_changed() -> void:
	_reconfigured = true

# A world outside the tree is not advanced by frames, so a thread may prepare it.
func _warn_of_thread() -> void:
	if _warned_of_thread or not node.is_inside_tree():
		return
	_warned_of_thread = true
	push_warning("WaterWorld: It was called from another thread, which is not safe. Use call_deferred().")
