# Generated from scripts/testing/bench/ground_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## Four cars on snow at 10 cm. A frame is the whole of one: the tracks, their uploads, and the physics of cars and ground.
## On the large ground they drive at about 10 m/s through snow that is always new, and on the small one in circles.

const _Scenes = preload("res://test/compiled/shared/scenes.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")

const WARM_UP: int = 40
const TICKS: int = 200

# The times of a drive's frames, and of the baseline step after each, which so meets the same cold caches.
var frames: PackedFloat64Array = PackedFloat64Array()
var steps: PackedFloat64Array = PackedFloat64Array()

func run() -> void:
	# Otherwise a late frame would hold several ticks.
	var most_ticks: int = Engine.max_physics_steps_per_frame
	Engine.max_physics_steps_per_frame = 1
	var small: float = await self.measure(10.0, null)
	var large: float = await self.measure(1000.0, null)
	var detail: String = "" + str(roundi(self.mean(frames))) + " us against " + str(roundi(self.mean(steps))) + " us"
	var rare: float = _Benchmark.percentile(frames, 0.99) / self.mean(steps)
	self.report_at_most("four cars on 1 km², to four on 100 m²", large / small, 2.0, "")
	self.report_at_most("four cars on 1 km², to the baseline's dam step", large, 2.0, detail)
	self.report("the same, its 99th-percentile frame", "" + str(snappedf(rare, 0.01)) + "x")
	var hills: ImageTexture = self.new_hills()
	self.report("the same, its mean on hills", "" + str(snappedf(await self.measure(1000.0, hills), 0.01)) + "x")
	Engine.max_physics_steps_per_frame = most_ticks
	self.measure_memory("flat", null)
	self.measure_memory("with a height map of 1024 by 1024", hills)

# The mean frame, in baseline steps.
func measure(side: float, hills: Texture2D) -> float:
	var ratios: PackedFloat64Array = PackedFloat64Array()
	for _round in range(3):
		await self.drive(side, hills)
		ratios.append(self.mean(frames) / self.mean(steps))
	return _Benchmark.median(ratios)

func drive(side: float, hills: Texture2D) -> void:
	var scene: Node3D = Node3D.new()
	self.add_child(scene)
	var ground: DentGround = self.new_ground(side, hills)
	scene.add_child(ground)
	var cars: Array[VehicleBody3D] = []
	for index in range(4):
		var car: VehicleBody3D = self.new_car()
		car.rotation = Vector3(0.0, index * PI * 0.5 + 0.4, 0.0)
		car.position = ((car.basis.x * -3.0) + Vector3(0.0, 0.5 if hills == null else 2.55, 0.0))
		scene.add_child(car)
		cars.append(car)
	frames.clear()
	steps.clear()
	var baseline: _Baseline = null
	for tick in range(-WARM_UP, TICKS):
		await self.get_tree().physics_frame
		var began: int = Time.get_ticks_usec()
		# A body has its mass only after its first tick.
		if tick > 1 - WARM_UP:
			for index in range(4):
				self.steer(cars[index], side, 8.5 + index)
		await self.get_tree().process_frame
		if tick < 0:
			continue
		frames.append(Time.get_ticks_usec() - began)
		# As in the step's benchmark, these are the dam's first 100 steps.
		if tick % 100 == 0:
			baseline = _Baseline.create(_Scenes.dam())
		steps.append(baseline.time_steps(1))
	for car in cars:
		var depth: float = ground.get_depth((car.get_child(1)).global_position)
		if car.linear_velocity.length() < 7.0 or depth < 0.05:
			push_error("A car did not drive in its track: it ends at " + str(car.position) + ", " + str(depth) + " m deep.")
	scene.free()

func measure_memory(kind: String, hills: Texture2D) -> void:
	var before: int = OS.get_static_memory_usage()
	var start: int = Time.get_ticks_usec()
	var ground: DentGround = self.new_ground(1000.0, hills)
	self.add_child(ground)
	var megabytes: float = (OS.get_static_memory_usage() - before) / 1000000.0
	var figure: String = "" + str(snappedf(megabytes, 0.1)) + " MB, made in " + str(roundi((Time.get_ticks_usec() - start) / 1000.0)) + " ms"
	# A release build does not count memory.
	if before > 0:
		self.report_at_most("1 km² untouched, " + str(kind) + ", to 16 MB", megabytes / 16.0, 1.0, figure)
	ground.free()

# Holds a car to its speed: straight on, or round the middle of the small ground.
static func steer(car: VehicleBody3D, side: float, speed: float) -> void:
	var ahead: Vector3 = car.basis.z.slide(Vector3.UP).normalized()
	var velocity: Vector3 = (ahead * speed)
	if side < 100.0:
		var place: Vector3 = car.position.slide(Vector3.UP)
		var round_it: Vector3 = place.cross(Vector3.DOWN).normalized()
		velocity = ((round_it * speed) + (place * ((3.0 - place.length()) * 4.0)))
		var turn: float = speed / 3.0 + ahead.signed_angle_to(round_it, Vector3.UP) * 10.0
		car.angular_velocity = Vector3(0.0, turn, 0.0)
	car.apply_central_impulse(((velocity - car.linear_velocity).slide(Vector3.UP).limit_length(1.0) * car.mass))

static func mean(samples: PackedFloat64Array) -> float:
	var sum: float = 0.0
	for sample in samples:
		sum += sample
	return sum / samples.size()

static func new_ground(side: float, hills: Texture2D) -> DentGround:
	var ground: DentGround = DentGround.new()
	ground.size = Vector2(side, side)
	ground.height_map = hills
	ground.height_scale = 4.0
	return ground

static func new_car() -> VehicleBody3D:
	var car: VehicleBody3D = VehicleBody3D.new()
	var chassis: CollisionShape3D = CollisionShape3D.new()
	var box: BoxShape3D = BoxShape3D.new()
	box.size = Vector3(1.6, 0.5, 3.6)
	chassis.shape = box
	car.add_child(chassis)
	car.mass = 1200.0
	# So that they pass each other on the small ground.
	car.collision_layer = 2
	for index in range(4):
		var wheel: VehicleWheel3D = VehicleWheel3D.new()
		wheel.position = Vector3((index & 1) * 1.6 - 0.8, -0.2, (index >> 1) * 2.6 - 1.3)
		wheel.wheel_radius = 0.35
		wheel.suspension_stiffness = 50.0
		wheel.suspension_max_force = 24000.0
		wheel.damping_compression = 1.0
		wheel.damping_relaxation = 1.2
		wheel.wheel_friction_slip = 0.2
		car.add_child(wheel)
	return car

static func new_hills() -> ImageTexture:
	var heights: PackedFloat32Array = PackedFloat32Array()
	for z in range(1024):
		for x in range(1024):
			heights.append(0.5 + 0.5 * sin((x - 512) * 0.05) * sin((z - 512) * 0.05))
	return ImageTexture.create_from_image(Image.create_from_data(1024, 1024, false, Image.FORMAT_RF, heights.to_byte_array()))
