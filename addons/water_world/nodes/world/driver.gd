# Generated from scripts/water_world/nodes/world/driver.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Advances a world, by frames or on request. A frame's steps come last in it and their signals first in the next, with
## or without a worker thread, so edits and steps interleave in the same order either way.

const _LayerLink = preload("res://addons/water_world/terrain/layer_link.gd")
const _Checks = preload("res://addons/water_world/nodes/world/checks.gd")
const _Host = preload("res://addons/water_world/nodes/world/host.gd")
const _State = preload("res://addons/water_world/nodes/world/state.gd")
const _Viewers = preload("res://addons/water_world/nodes/world/viewers.gd")
const _Driver = preload("res://addons/water_world/nodes/world/driver.gd")

const MAX_STEPS: int = 10000000
## The frames between looks at whether the bounds must grow, which rebuilds the world.
const CHECK_FRAMES: int = 15
## The view needs this many idle steps to finish drawing the last move.
const CALM_STEPS: int = 2
const SMALL_WORLD: int = 65536

## The main thread's time in the last frame.
var frame_usec: int = 0
var _host: _Host
var _frames: int = 0
var _views: Array[Rect2i] = []
# The steps for which there has been nothing to do.
var _calm: int = 0

static func create(host: _Host) -> _Driver:
	var driver: _Driver = _Driver.new()
	driver._host = host
	return driver

func frame(delta: float) -> void:
	var start: int = Time.get_ticks_usec()
	var host: _Host = _host
	_frames += 1
	# A world at rest only counts steps, and looks itself over now and then for arrays changed in place.
	var resting: bool = _calm > CALM_STEPS and _frames % CHECK_FRAMES != 0
	var handlers_usec: int = 0
	if not resting or host.touched or host.stale or host.mixture_stale or not host.state.layers.is_still():
		handlers_usec = self._work(delta)
	else:
		if host.outbox.steps > 0 and host.world.stepped.has_connections():
			handlers_usec = self._deliver()
		if host.touched or host.stale or host.mixture_stale:
			handlers_usec += self._work(delta)
		else:
			host.outbox.steps = host.stepper.due(delta, host.world.steps_per_second) if host.world.running else 0
			host.state.sim.steps += host.outbox.steps
	frame_usec = Time.get_ticks_usec() - start - handlers_usec

# Returns the time that the game's handlers took.
func _deliver() -> int:
	var start: int = Time.get_ticks_usec()
	_host.outbox.deliver(_host.world)
	return Time.get_ticks_usec() - start

func _work(delta: float) -> int:
	var host: _Host = _host
	var world: WaterWorld = host.world
	var edited: bool = host.touched or host.stale or host.mixture_stale
	var state: _State = host.open_fully()
	if state == null:
		return 0
	if _frames % CHECK_FRAMES == 0 or not state.terrain.area.has_area():
		state = self._grown(state)
	var watching: bool = state.streamer != null or (state.layers.polled and world.poll_budget > 0)
	if host.starting:
		host.start(state)
	if watching:
		self._follow_viewers(state, delta)
	host.touched = edited or not state.terrain.retiled.is_empty() or not state.loader.events.is_empty()
	host.take_chunk_events(state)
	var handlers_usec: int = self._deliver() if host.outbox.has_news or host.outbox.steps > 0 else 0
	if not world.is_inside_tree():
		return handlers_usec
	if host.touched or host.stale or host.mixture_stale:
		state = host.open()
	if watching and state.layers.polled:
		state.poller.follow()
	self._advance(state, delta, watching)
	return handlers_usec

func _advance(state: _State, delta: float, watching: bool) -> void:
	var host: _Host = _host
	var world: WaterWorld = host.world
	var fraction_before: float = host.stepper.fraction
	var count: int = host.stepper.due(delta, world.steps_per_second) if world.running else 0
	# A worker's steps are shown a frame late, and so is the time between them.
	var fraction: float = fraction_before if world.threaded else host.stepper.fraction
	host.outbox.steps += count
	var idle: bool = state.is_settled()
	var calm: bool = idle and not watching and not host.touched and not host.outbox.has_news and state.terrain.area.has_area()
	_calm = _calm + (count if world.running else 1) if calm else 0
	if host.presenter == null:
		state.terrain.retiled.clear()
	if count > 0 and not idle:
		state.sim.work_budget = world.work_budget
		if world.work_budget > 0:
			state.sim.viewers = _Viewers.centers(_views if watching else _Viewers.seen_by(world, state.layers.grid))
		self._launch(state, count, fraction)
		return
	state.sim.steps += count
	if idle:
		host.stepper.step_usec = 0
	if host.touched or watching:
		self._take_changes(state)
	if host.presenter == null:
		return
	host.presenter.steps += count
	host.presenter.show(state, fraction if world.running else 1.0)

# The steps are read into meshes where they run, with the edits before them. Only the upload is left for this thread.
func _launch(state: _State, count: int, fraction: float) -> void:
	var host: _Host = _host
	var threaded: bool = host.world.threaded
	if threaded and host.presenter != null:
		host.presenter.show_built(state, fraction)
	var draw: Callable = Callable() if host.presenter == null else host.presenter.lend(threaded)
	host.stepper.launch(state.sim, state.rubble, count, draw, threaded)
	# Collecting may change cells, which the next frame must look for.
	host.touched = true
	if threaded:
		return
	host.collect()
	if host.presenter != null:
		host.presenter.show_built(state, fraction)

func step(count: int) -> void:
	var host: _Host = _host
	var world: WaterWorld = host.world
	if not _Checks.whole("The count of steps", count, 0, MAX_STEPS):
		return
	if host.outbox.delivering:
		_Checks.fail("step() cannot be called from a signal that stepping emits. Use step.call_deferred().")
		return
	if host.outbox.has_news or host.outbox.steps > 0:
		if host.open() != null:
			host.outbox.deliver(world)
	if host.state != null and not host.state.loader.asking:
		var links: Array[_LayerLink] = host.state.layers.links
		for link in links:
			if link.watched:
				link.flush()
	var state: _State = host.open_fully()
	if state == null:
		return
	if state.terrain.outgrown:
		state = host.grow_bounds(state)
	host.resumed = true
	host.take_chunk_events(state)
	var left: int = count
	while left > 0:
		# Steps in which nothing moves and to which nobody listens need not be run.
		if state.is_settled() and not world.stepped.has_connections():
			break
		if state.layers.polled:
			self._take_changes(state)
			state.poller.follow()
		state.sim.work_budget = 0
		host.stepper.run(state.sim, state.rubble, 1)
		host.collect()
		if host.presenter != null:
			host.presenter.steps += 1
		left -= 1
		host.outbox.steps += 1
		host.outbox.deliver(world)
		state = host.open()
	state.sim.steps += left
	if world.chunks_changed.has_connections():
		self._take_changes(state)
	if host.outbox.has_news:
		host.outbox.deliver(world)

## Draws the state as it is, for the editor and for a load while the game is paused.
func show_now(state: _State) -> void:
	_host.take_chunk_events(state)
	self._take_changes(state)
	if _host.presenter != null:
		_host.presenter.show(state, 1.0)

func shown_if_ok(result: Error) -> Error:
	if result == Error.OK and _host.world.is_inside_tree() and not _host.world.can_process():
		self.show_now(_host.state)
	return result

func _take_changes(state: _State) -> void:
	var host: _Host = _host
	var changed: PackedInt64Array = state.sim.take_changed()
	host.touched = false
	host.tell_changed(state, changed)
	if host.presenter != null:
		host.presenter.note_changed(changed)

func _follow_viewers(state: _State, delta: float) -> void:
	var world: WaterWorld = _host.world
	var views: Array[Rect2i] = _Viewers.seen_by(world, state.layers.grid)
	_views = views
	if state.streamer != null:
		state.streamer.margin = world.load_margin
		state.streamer.budget = world.load_budget
		state.streamer.advance(views)
	if state.layers.polled and world.poll_budget > 0:
		state.poller.poll(world.poll_budget, delta / maxf(Engine.time_scale, 0.01), views)

# A polled layer cannot say that it has grown, and asking it costs a pass over all its tiles.
func _grown(state: _State) -> _State:
	var small: bool = state.terrain.area.size.x * state.terrain.area.size.y <= SMALL_WORLD
	var ask: bool = state.layers.polled and small and _host.world.poll_budget > 0
	return _host.grow_bounds(state) if state.terrain.outgrown or ask else state
