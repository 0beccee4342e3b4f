# Generated from scripts/testing/bench/floating_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## What bodies that displace, and trapped air, cost. The baseline takes its steps in turn with them.

const _Scenes = preload("res://test/compiled/shared/scenes.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")
const _NoiseCaves = preload("res://test/compiled/bench/noise_caves.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _WorldBench = preload("res://test/compiled/bench/world_bench.gd")

const BODIES: int = 50
## Five seconds: the dam falls, and its wave goes to the far wall and back.
const TICKS: int = 300
## Bodies take turns, so a sample is the mean of this many frames.
const SAMPLE: int = 10

func run() -> void:
	await self._dam_with_bodies()
	self._trapped_air()

# A whole frame: the bodies' ticks, the step and the drawing. Only the physics engine's own time is left out.
func _dam_with_bodies() -> void:
	var screen: SubViewport = SubViewport.new()
	screen.size = Vector2i(1280, 720)
	var world: WaterWorld = WaterWorld.new()
	world.cell_size = Vector2i(8, 8)
	world.bounds = Rect2i(1, 1, 126, 62)
	screen.add_child(world)
	self.add_child(screen)
	world._world.add_view()
	world.set_process_internal(false)
	for index in range(32 * 48):
		world.add_liquid(Vector2i(1 + (index & 31), 62 - (index >> 5)), 1.0)
	self._add_walls(screen)
	var floaters: Array[WaterBuoyancy] = []
	for index in range(BODIES):
		floaters.append(self._add_crate(screen, index))
	var frames: PackedFloat64Array = PackedFloat64Array()
	var steps: PackedFloat64Array = PackedFloat64Array()
	var baseline: _Baseline = _Baseline.new()
	var wet: float = 0.0
	for tick in range(TICKS):
		await self.get_tree().physics_frame
		if tick % 100 == 0:
			baseline = _Baseline.create(_Scenes.dam())
		steps.append(baseline.time_steps(1))
		var start: int = Time.get_ticks_usec()
		for floater in floaters:
			floater.notification(Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS)
		world._loop.frame(1.0 / 60.0)
		_WorldBench.run_view(world._world.presenter.canvas)
		if tick % SAMPLE == 0:
			frames.append(0.0)
		frames[frames.size() - 1] += float(Time.get_ticks_usec() - start) / SAMPLE
		for floater in floaters:
			wet += float(floater.get_submersion() > 0.0) / TICKS
	var frame: float = _Benchmark.median(frames)
	var step: float = _Benchmark.median(steps)
	var detail: String = "" + str(frame) + " us against " + str(step) + "; " + str(roundi(wet)) + " wet on average"
	self.report_at_most("a frame of the dam with 50 bodies that displace", frame / step, 4.0, detail)
	screen.free()

static func _add_walls(parent: Node) -> void:
	var walls: StaticBody2D = StaticBody2D.new()
	var outline: CollisionPolygon2D = CollisionPolygon2D.new()
	var inside: Array[Vector2] = [Vector2(8, -999), Vector2(8, 504), Vector2(1016, 504), Vector2(1016, -999)]
	var outside: Array[Vector2] = [Vector2(1200, -999), Vector2(1200, 700), Vector2(-200, 700), Vector2(-200, -999)]
	inside.append_array(outside)
	outline.polygon = PackedVector2Array(inside)
	walls.add_child(outline)
	parent.add_child(walls)

static func _add_crate(parent: Node, index: int) -> WaterBuoyancy:
	var body: RigidBody2D = RigidBody2D.new()
	var collision: CollisionShape2D = CollisionShape2D.new()
	var shape: RectangleShape2D = RectangleShape2D.new()
	var floater: WaterBuoyancy = WaterBuoyancy.new()
	shape.size = Vector2(12.0, 12.0)
	collision.shape = shape
	floater.displaces = true
	# Each is afloat, rather than on a heap of others.
	body.collision_layer = 0
	body.position = Vector2(24.0 + index * 4.5, 120.0)
	body.add_child(collision)
	body.add_child(floater)
	parent.add_child(body)
	floater.set_physics_process_internal(false)
	return floater

func _trapped_air() -> void:
	var worlds: Array[_Simulation] = [_NoiseCaves.grid(5).build(), _NoiseCaves.grid(5).build()]
	var times: Array[PackedFloat64Array] = [PackedFloat64Array(), PackedFloat64Array()]
	worlds[1].set_trapped_air(true)
	for turn in range(600):
		var start: int = Time.get_ticks_usec()
		worlds[turn & 1].step()
		times[turn & 1].append(Time.get_ticks_usec() - start)
	var on: float = _Benchmark.median(times[1])
	var off: float = _Benchmark.median(times[0])
	self.report("a step of five caves with trapped air, to without", "" + str(snappedf(on / off, 0.01)) + "x  " + str(on) + " us against " + str(off))
