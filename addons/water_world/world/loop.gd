# Generated from scripts/water_world/world/loop.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Advances a world. Play, `step()`, settling and the editor's preview are four paces of `_advance`.

const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Events = preload("res://addons/water_world/world/events.gd")
const _Machine = preload("res://addons/water_world/world/machines/machine.gd")
const _OpenPlaces = preload("res://addons/water_world/world/open_places.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Viewers = preload("res://addons/water_world/world/viewers.gd")
const _World = preload("res://addons/water_world/world/world.gd")
const _Machines = preload("res://addons/water_world/world/machines/machines.gd")
const _Worker = preload("res://addons/water_world/world/worker.gd")
const _Loop = preload("res://addons/water_world/world/loop.gd")

## The steps that are due, within the work budget, on a worker if the world is threaded.
const PLAY: int = 0
## One whole step.
const STEP: int = 1
## One whole step before the game starts: no machine acts, and the signals wait.
const SETTLE: int = 2
## No step: only edits and drawing.
const LOOK: int = 3
## Two days of play: more is a mistake that would hang the game.
const MAX_STEPS: int = 10000000
## Settling gives up after this many steps, as BINARY never rests.
const SETTLING_STEPS: int = 4000
## The most steps in a frame at the default rate: full speed down to 15 frames a second.
const CATCH_UP: int = 4
## Lists changed in place, and tiles past the bounds, are noticed within a quarter of a second.
const CHECK_FRAMES: int = 15
## The view needs this many idle steps to finish drawing the last move.
const CALM_STEPS: int = 2
## Up to this many cells, a pass over a layer's tiles takes under a millisecond.
const SMALL_WORLD: int = 65536

## The main thread's time from the start of the frame before to the start of this one, without the game's handlers.
var frame_usec: int = 0
var _world: _World = null:
	set(value):
		_world = value
		_world__events = value.events
		_world__machines = value.machines
		_world__worker = value.worker
var _world__events: _Events
var _world__machines: _Machines
var _world__worker: _Worker
var _spent_usec: int = 0
var _frames: int = 0
# The part of a step that has built up. It starts half way, so that jitter at one frame a step doubles none.
var _fraction: float = 0.5
# The steps for which there has been nothing to do.
var _calm: int = 0
# What the viewers see in this frame, if the world is streamed or polled.
var _views: Array[Rect2i] = []
var _has_played: bool = false
# Once the game has stepped or loaded, the first frame must not settle the water.
var _resumed: bool = false

static func create(world: _World) -> _Loop:
	var loop: _Loop = _Loop.new()
	loop._world = world
	world.first_built.connect(loop._on_first_built)
	return loop

## A frame of play. A world at rest only counts steps, and looks itself over every CHECK_FRAMES.
func frame(delta: float) -> void:
	var start: int = Time.get_ticks_usec()
	frame_usec = self.close_frame()
	_frames += 1
	var calm: bool = _calm > CALM_STEPS and _frames % CHECK_FRAMES != 0
	if calm and _world__events.stepped.has_connections() and self._is_undisturbed():
		self._deliver()
	if calm and self._is_undisturbed():
		var count: int = self._steps_due(delta)
		_world__events.steps = count
		_world.state.sim.steps += count
	else:
		self._advance(PLAY, delta)
	# A wait inside the frame is already part of its time.
	_spent_usec += Time.get_ticks_usec() - start - _world__worker.waited_usec

## Returns the main thread's time since it was last called: in frames, before drawing, and waiting for the worker.
func close_frame() -> int:
	var drawing: int = 0 if _world.presenter == null else _world.presenter.take_view_usec()
	var usec: int = _spent_usec + _world__worker.waited_usec + drawing
	_spent_usec = 0
	_world__worker.waited_usec = 0
	return usec

func step(count: int) -> void:
	var world: _World = _world
	if not _Checks.whole("The count of steps", count, 0, MAX_STEPS) or not world.is_own():
		return
	if world.events.delivering:
		_Checks.fail("step() cannot be called from a signal that stepping emits. Use step.call_deferred().")
		return
	_resumed = true
	if self._has_nothing_to_do():
		world.state.sim.steps += count
		return
	var left: int = count
	while left > 0 and self._advance(STEP, 0.0):
		left -= 1
	if count == 0:
		self._advance(LOOK, 0.0)
	if world.state == null:
		return
	# Steps in which nothing moves, and to which nobody listens, need not be run.
	world.state.sim.steps += left
	if world.events.chunks_changed.has_connections():
		world.take_changes()
	if world.events.has_news:
		world.events.deliver()

func settle() -> void:
	var left: int = SETTLING_STEPS
	while left > 0 and self._advance(SETTLE, 0.0):
		left -= 1

## Draws the state as it is.
func look() -> void:
	self._advance(LOOK, 0.0)

## A game that is paused has no frame in which to see what it has loaded.
func note_load() -> void:
	_resumed = true
	_world__events.steps = 0
	if _world.node.is_inside_tree() and not _world.node.can_process():
		self.look()

# One frame, in order. Returns whether it ran any step.
func _advance(pace: int, delta: float) -> bool:
	var world: _World = _world
	var playing: bool = pace == PLAY
	var in_game: bool = playing or pace == STEP
	# 1. Edits. Opening the world also collects the steps that a worker ran while the last frame was drawn.
	if not self._take_edits(pace, delta):
		return false
	# 2. The events of those steps. In play they always wait until here, so a thread changes nothing about the order.
	if in_game and (world.events.has_news or world.events.steps > 0):
		self._deliver()
		if playing and not world.node.is_inside_tree():
			return false
		if world.is_disturbed():
			world.open()
	# 3. Machines take their settings from their nodes.
	var state: _State = world.state
	var late_fraction: float = _fraction
	var count: int = self._steps_due(delta) if playing else int(pace != LOOK)
	if playing:
		world.advancing.emit(delta, count)
	var machines: Array[_Machine] = world.machines.prepare(state.terrain, in_game and count > 0)
	state.marks.refresh()
	if count > 0:
		_OpenPlaces.renew(state, world.node, world.settings.keep_open)
	var idle: bool = state.is_settled() and machines.is_empty()
	if playing:
		self._count_calm(state, idle, count)
	elif idle and (pace == SETTLE or (in_game and not world.events.stepped.has_connections())):
		return false
	if in_game:
		world.events.steps += count
	# 4. A worker's steps run while the frame is drawn, so its picture is a frame late: the last one is drawn now.
	var stepping: bool = count > 0 and not idle
	var threaded: bool = stepping and playing and world.settings.threaded
	world.worker.reports_flight = world.needs_flight()
	var unread: bool = world.touched or not stepping or state.layers.polled
	if pace == LOOK or (playing and unread):
		world.take_changes(not stepping or world.worker.reports_flight)
	if threaded:
		self._draw(late_fraction, true)
	# 5. Steps, with the machines in each. This alone runs on the worker.
	if world.presenter != null:
		world.presenter.steps += count
	if stepping:
		state.sim.work_budget = world.settings.work_budget if playing else 0
		if state.sim.work_budget > 0:
			_Viewers.tell(state.sim, _views if self._is_watching(state) else world.views())
		world.worker.launch(state, machines, count, playing, threaded)
		# Play takes the changes of its own steps. Those of other steps are left for the next frame.
		world.touched = not playing
		if threaded:
			return true
		world.collect()
	else:
		state.sim.steps += count
		if idle:
			world.worker.step_usec = 0
	# 6. Drawing. `step()` leaves it to the next frame, and emits its events at once.
	if pace == STEP:
		world.events.deliver()
	elif pace == LOOK or (playing and not world.settings.running):
		self._draw(1.0, false)
	elif playing:
		self._draw(late_fraction if world.settings.threaded else _fraction, false)
	return count > 0

func _draw(step_fraction: float, before_worker: bool) -> void:
	_world.drawing.emit()
	if _world.presenter == null:
		_world.state.terrain.retiled.clear()
	else:
		_world.presenter.show(step_fraction, before_worker)

# Brings the state up to date with the settings, the tiles and the viewers. Returns false inside a generator.
func _take_edits(pace: int, delta: float) -> bool:
	var world: _World = _world
	var playing: bool = pace == PLAY
	var edited: bool = not playing or world.is_disturbed()
	# A layer reports its edits at the end of the frame, which is too late for `step()`.
	if pace == STEP:
		world.flush_layers()
	var state: _State = world.open_fully()
	if state == null:
		return false
	if self._may_have_grown(state) if playing else state.terrain.outgrown:
		state = world.grow_bounds()
	if playing and not _has_played:
		self._start()
	var polls: bool = state.layers.polled and world.settings.poll_budget > 0
	if playing and self._is_watching(state):
		_views = world.views()
		if state.streamer != null:
			state.streamer.advance(_views)
		if polls:
			state.poller.poll(world.settings.poll_budget, delta / maxf(Engine.time_scale, 0.01), _views)
	if polls and pace == STEP:
		world.take_changes()
	if polls and (playing or pace == STEP):
		state.poller.follow()
	world.touched = edited or not state.terrain.retiled.is_empty() or not state.loader.events.is_empty()
	world.take_chunk_events()
	return true

# By the first frame the game has placed its camera and poured its own water, which it may not have at the first build.
func _start() -> void:
	_has_played = true
	var settles: bool = _world.settings.start_settled and not _resumed
	_world.load_views(settles)
	if settles:
		self.settle()

func _on_first_built() -> void:
	if _world.settings.start_settled and not Engine.is_editor_hint():
		self.settle()

# What a slow frame cannot do is dropped, not owed.
func _steps_due(delta: float) -> int:
	if not _world.settings.running:
		return 0
	var rate: float = _world.settings.steps_per_second
	_fraction += delta * rate * _world.pace
	var count: int = int(_fraction)
	_fraction -= count
	if count <= CATCH_UP:
		return count
	return mini(count, ceili(CATCH_UP * maxf(1.0, (rate * Engine.time_scale) / 60.0)))

func _deliver() -> void:
	var start: int = Time.get_ticks_usec()
	_world__events.deliver()
	_spent_usec -= Time.get_ticks_usec() - start

# A quick way to what `_advance` would find for `step()` in a world at rest.
func _has_nothing_to_do() -> bool:
	# A body may have left a place that was kept open for it.
	if _world.state != null and not _world.state.sim.tiles.kept_open.is_empty():
		return false
	var world: _World = _world
	var state: _State = world.state
	var events: _Events = world.events
	if state == null or world.worker.busy or events.has_news or world.machines.any_exist():
		return false
	if events.stepped.has_connections() or events.chunks_changed.has_connections():
		return false
	if not state.layers.links.is_empty() and not (world.flush_layers() and state.layers.is_still()):
		return false
	if state.terrain.has_waiting or state.terrain.outgrown or state.loader.asking:
		return false
	return world.is_current() and not world.lists_changed() and state.loader.events.is_empty() and state.is_settled()

func _is_undisturbed() -> bool:
	return not _world.is_disturbed() and not _world__machines.has_news and _world.state.layers.is_still()

func _is_watching(state: _State) -> bool:
	return state.streamer != null or (state.layers.polled and _world.settings.poll_budget > 0)

func _count_calm(state: _State, idle: bool, count: int) -> void:
	var world: _World = _world
	var quiet: bool = idle and not world.touched and not world.events.has_news and not world.machines.any_exist()
	var calm: bool = quiet and not world.stays_awake and not self._is_watching(state) and state.terrain.area.has_area()
	_calm = _calm + (count if world.settings.running else 1) if calm else 0
	world.stays_awake = false

# A polled layer cannot say that it has grown, and asking it costs a pass over all its tiles.
func _may_have_grown(state: _State) -> bool:
	var area: Rect2i = state.terrain.area
	if area.has_area() and _frames % CHECK_FRAMES != 0:
		return false
	var polls: bool = state.layers.polled and _world.settings.poll_budget > 0
	return state.terrain.outgrown or (polls and area.size.x * area.size.y <= SMALL_WORLD)
