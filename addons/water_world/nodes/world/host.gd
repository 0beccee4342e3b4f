# Generated from scripts/water_world/nodes/world/host.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Owns a world's state. Everything reaches it through `open`, which builds it on first use, rebuilds it after a
## setting has changed, and waits for the worker thread.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Builder = preload("res://addons/water_world/nodes/world/builder.gd")
const _Checks = preload("res://addons/water_world/nodes/world/checks.gd")
const _Mixture = preload("res://addons/water_world/nodes/world/mixture.gd")
const _Outbox = preload("res://addons/water_world/nodes/world/outbox.gd")
const _Paint = preload("res://addons/water_world/nodes/world/paint.gd")
const _Presenter = preload("res://addons/water_world/nodes/world/presenter.gd")
const _State = preload("res://addons/water_world/nodes/world/state.gd")
const _Stepper = preload("res://addons/water_world/nodes/world/stepper.gd")
const _Viewers = preload("res://addons/water_world/nodes/world/viewers.gd")
const _Host = preload("res://addons/water_world/nodes/world/host.gd")

## Settling gives up after this many steps, as BINARY never rests.
const SETTLING_STEPS: int = 4000

var world: WaterWorld
var state: _State = null
var builder: _Builder
var stepper: _Stepper = _Stepper.new()
var outbox: _Outbox = _Outbox.new()
var presenter: _Presenter = null
## Set when a setting that the state was built from has changed.
var stale: bool = true
## Set when the liquids or reactions may have changed.
var mixture_stale: bool = false
## Set by `open`, and cleared by whoever then takes the simulation's changes.
var touched: bool = false
## Asked for a chunk that is not in memory.
var chunk_finder: Callable = Callable()
## True until the first frame.
var starting: bool = true
## Set once the game has stepped or loaded, after which the first frame must not settle the water.
var resumed: bool = false
var _building: bool = false
var _painted: int = 0
var _layers: Array[TileMapLayer] = []
var _liquids: Array[WaterLiquid] = []
var _reactions: Array[WaterReaction] = []

static func create(owner: WaterWorld) -> _Host:
	var host: _Host = _Host.new()
	host.world = owner
	host.builder = _Builder.create(owner)
	return host

## The state, safe to read and edit; null, after an error, inside a generator.
func open() -> _State:
	if _building or (state != null and state.loader.asking):
		_Checks.fail("The world cannot be called while it is asking for a chunk.")
		return null
	if stepper.busy:
		self.collect()
	if mixture_stale:
		self._remix()
	if stale:
		self._rebuild()
	touched = true
	return state

## Like `open`, and also notices arrays that were changed in place, and what has happened to the layers.
func open_fully() -> _State:
	if world.terrain_layers != _layers:
		stale = true
	if world.liquids != _liquids or world.reactions != _reactions:
		mixture_stale = true
	var current: _State = self.open()
	if current != null:
		current.terrain.catch_up()
	return current

## Waits for the steps under way, tells what they changed, and gives the terrain the cells that they made solid.
func collect() -> void:
	stepper.wait()
	stepper.busy = false
	var current: _State = state
	self.tell_changed(current, stepper.changed)
	stepper.changed.clear()
	if not current.mixture.reactions.is_empty():
		self._collect_reactions(current)
	var landed: PackedInt64Array = current.rubble.landed
	for at in range(0, landed.size(), 3):
		current.terrain.place(Vector2i(landed[at], landed[at + 1]), landed[at + 2])
		outbox.add_landing(Vector2i(landed[at], landed[at + 1]))
	landed.clear()
	current.sim.commit_edits()

## Tells the poller and the game of chunks whose liquid has changed.
func tell_changed(current: _State, keys: PackedInt64Array) -> void:
	if keys.is_empty():
		return
	if current.layers.polled and world.poll_budget > 0:
		current.poller.note_changed(keys)
	outbox.add_changed(world, keys)

## Passes on which chunks have been loaded and unloaded.
func take_chunk_events(current: _State) -> void:
	var events: PackedInt32Array = current.loader.events
	if events.is_empty():
		return
	current.rubble.wake()
	for at in range(0, events.size(), 3):
		var key: PackedInt64Array = PackedInt64Array([_Grid.key(events[at], events[at + 1])])
		if presenter != null:
			presenter.note_changed(key)
		# A load may have emptied it, which the simulation does not report.
		if events[at + 2] == 1:
			outbox.add_changed(world, key)
		else:
			current.poller.forget(key[0])
	outbox.add_chunk_events(events)
	events.clear()

## Makes `next`, already filled, the world's state. The one before must have been closed.
func adopt(next: _State) -> void:
	if state != null:
		self.take_chunk_events(state)
	state = next
	next.loader.before_generating = chunk_finder
	outbox.forget_changed()
	self._watch(next.mixture)
	if presenter != null:
		presenter.attach(next, stepper.wait)

## Done on entering the tree, where there is a display. A benchmark may ask for it where there is none.
func add_view() -> void:
	if presenter != null:
		return
	presenter = _Presenter.create(world)
	self.show_look()
	stepper.wait()
	if state != null:
		presenter.attach(state, stepper.wait)

func show_look() -> void:
	if presenter != null:
		presenter.view.style.set_look(world.look)

## Loads at once what the viewers see and, when `all`, the margin around it.
func load_views(current: _State, all: bool) -> void:
	if current.streamer == null:
		return
	_Viewers.update_camera(world)
	current.streamer.margin = world.load_margin
	current.streamer.fill(_Viewers.seen_by(world, current.layers.update_grid()), all)

## By the first frame the game has placed its camera and poured its own water, which it may not have when first built.
func start(current: _State) -> void:
	starting = false
	var settles: bool = world.start_settled and not resumed
	self.load_views(current, settles)
	if settles:
		self.settle(current)

## Grows automatic bounds to take in tiles placed since they were set. Returns the state, which may be a new one.
func grow_bounds(current: _State) -> _State:
	current.terrain.outgrown = false
	if current.terrain.streamed or world.bounds.has_area():
		return current
	if builder.bounds_around(current.layers) == builder.grown_bounds:
		return current
	self._rebuild()
	return state

func settle(current: _State) -> void:
	current.sim.work_budget = 0
	for _step in range(SETTLING_STEPS):
		if current.is_settled():
			return
		stepper.run(current.sim, current.rubble, 1)
		self.collect()

## Forgets all liquid, so that the next `open` starts from the paint.
func reset() -> void:
	self.release()
	state = null
	stale = true
	builder.grown_bounds = Rect2i()
	outbox = _Outbox.new()
	_painted = 0

func release() -> void:
	stepper.wait()
	if state != null:
		state.layers.release()

func _rebuild() -> void:
	var first: bool = state == null
	_building = true
	stale = false
	_layers = world.terrain_layers.duplicate()
	var next: _State = builder.build(state)
	self.adopt(next)
	self.load_views(next, first and world.start_settled)
	var paint: TileMapLayer = world.paint_layer if is_instance_valid(world.paint_layer) else null
	if paint != null and paint.get_instance_id() != _painted:
		_painted = paint.get_instance_id()
		if not Engine.is_editor_hint():
			paint.hide()
		_Paint.apply(next, paint)
	if first and world.start_settled and not Engine.is_editor_hint():
		self.settle(next)
	_building = false

# A new colour or tile needs no new simulation.
func _remix() -> void:
	mixture_stale = false
	if state == null or stale:
		return
	var mixture: _Mixture = builder.mixture()
	var before: _Mixture = state.mixture
	if mixture.physics != before.physics or mixture.liquids != before.liquids or mixture.problems != before.problems:
		stale = true
		return
	state.mixture = mixture
	self._watch(mixture)

func _watch(mixture: _Mixture) -> void:
	_liquids = world.liquids.duplicate()
	_reactions = world.reactions.duplicate()
	for liquid in mixture.liquids:
		self._listen_to(liquid)
	for reaction in _reactions:
		self._listen_to(reaction)

func _listen_to(resource: Resource) -> void:
	if resource != null and not resource.changed.is_connected(_on_resource_changed):
		resource.changed.connect(_on_resource_changed)

func _on_resource_changed() -> void:
	mixture_stale = true

func _collect_reactions(current: _State) -> void:
	var events: PackedInt32Array = current.sim.take_reactions()
	for at in range(0, events.size(), 3):
		var cell: Vector2i = Vector2i(events[at], events[at + 1])
		var reaction: WaterReaction = current.mixture.reactions[events[at + 2]]
		if current.mixture.table.products[events[at + 2]] == _Liquids.SOLID:
			current.place_stone(cell, reaction)
		if reaction.steam and presenter != null:
			presenter.view.steam(Vector2(cell.x + 0.5, cell.y + 0.5))
		outbox.add_reaction(cell, reaction)
