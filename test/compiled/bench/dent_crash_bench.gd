# Generated from scripts/testing/bench/dent_crash_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## Whole frames, physics included: of dented crates, of a car's crash and repair, and while a big mesh is prepared.

const _Scenes = preload("res://test/compiled/shared/scenes.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")

var clock: int = 0

func run() -> void:
	# Without a window the engine sleeps in every frame.
	var sleep: int = OS.low_processor_usage_mode_sleep_usec
	OS.low_processor_usage_mode_sleep_usec = 0
	await self.measure_crates()
	await self.measure_crashes("wall", Vector3(0.0, 0.0, 20.0), Vector3(8.0, 4.0, 1.0))
	await self.measure_crashes("pole", Vector3(0.0, 0.0, 20.0), Vector3(0.3, 4.0, 0.3))
	await self.measure_crashes("wall, side on", Vector3(15.0, 0.0, 0.0), Vector3(1.0, 4.0, 8.0))
	await self.measure_preparation()
	OS.low_processor_usage_mode_sleep_usec = sleep

func measure_crates() -> void:
	var ground: StaticBody3D = self.add_block(Vector3(0.0, -0.5, 0.0), Vector3(40.0, 1.0, 40.0))
	var mesh: BoxMesh = self.box_mesh(Vector3.ONE, 0.07)
	var denters: Array[MeshDenter] = []
	for index in range(30):
		var crate: RigidBody3D = RigidBody3D.new()
		crate.can_sleep = false
		crate.position = Vector3((index % 6) * 1.5, 0.5, floori(index / 6.0) * 1.5)
		denters.append(self.add_target(crate, mesh))
	var whole: float = await self.time_ticks()
	for depth in PackedFloat64Array([0.08, 0.2]):
		for denter in denters:
			denter.repair()
			for side in PackedVector3Array([Vector3.UP, Vector3.RIGHT, Vector3.BACK]):
				denter.dent(denter.to_global((side * 0.5)), ((denter.global_basis * side) * -depth), 0.35)
		var dented: float = await self.time_ticks()
		var measure: String = "30 crates, each with three dents of " + str(roundi(depth * 100.0)) + " cm, to whole ones"
		self.report_at_most(measure, dented / whole, 4.0, "" + str(roundi(dented)) + " us against " + str(roundi(whole)))
	for denter in denters:
		denter.get_parent().free()
	ground.free()

func measure_crashes(title: String, velocity: Vector3, obstacle: Vector3) -> void:
	var mesh: BoxMesh = self.box_mesh(Vector3(1.8, 1.2, 4.2), 0.067)
	var block: StaticBody3D = self.add_block((velocity.normalized() * 4.0), obstacle)
	var crashes: PackedFloat64Array = PackedFloat64Array()
	var repairs: PackedFloat64Array = PackedFloat64Array()
	var steps: PackedFloat64Array = PackedFloat64Array()
	for _round in range(7):
		var car: RigidBody3D = RigidBody3D.new()
		car.mass = 1200.0
		car.gravity_scale = 0.0
		var denter: MeshDenter = self.add_target(car, mesh)
		denter.material = load("res://addons/mesh_dent/materials/car_body.tres")
		denter.max_depth = 0.8
		steps.append(_Baseline.step_time(_Scenes.dam()))
		await self.longest_frame(3, null)
		car.linear_velocity = velocity
		crashes.append(await self.longest_frame(20, null))
		if denter.get_damage() == 0.0:
			push_error("The car was not dented.")
		repairs.append(await self.longest_frame(8, denter))
		car.free()
	block.free()
	# The same frames come in every round, and other programs can only lengthen them, so the best round counts.
	var step: float = _Benchmark.percentile(steps, 0.0)
	var vertices: int = (mesh.get_mesh_arrays()[Mesh.ARRAY_VERTEX]).size()
	self.report_frame("" + str(vertices) + " vertices into a " + str(title) + ": longest frame", _Benchmark.percentile(crashes, 0.0), step)
	self.report_frame("the same, of a gradual repair", _Benchmark.percentile(repairs, 0.0), step)

func measure_preparation() -> void:
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, self.box_mesh(Vector3.ONE, 0.0078).get_mesh_arrays())
	await self.longest_frame(2, null)
	var body: StaticBody3D = StaticBody3D.new()
	var start: int = Time.get_ticks_usec()
	self.add_target(body, mesh)
	var added: int = Time.get_ticks_usec() - start
	var longest: float = maxf(added, await self.longest_frame(240, null))
	self.report("100000 vertices: longest frame while it is prepared", "" + str(snappedf(longest / 1000.0, 0.1)) + " ms")
	body.free()

func report_frame(measure: String, frame: float, step: float) -> void:
	self.report_at_most("" + str(measure) + ", to a dam step", frame / step, 5.0, "" + str(roundi(frame)) + " us against " + str(roundi(step)))

# The median of the frames that have a physics tick, once things have settled.
func time_ticks() -> float:
	await self.longest_frame(45, null)
	var times: PackedFloat64Array = PackedFloat64Array()
	while times.size() < 45:
		var tick: int = Engine.get_physics_frames()
		var time: float = await self.time_frame()
		if Engine.get_physics_frames() == tick + 1:
			times.append(time)
	return _Benchmark.median(times)

func longest_frame(ticks: int, repaired: MeshDenter) -> float:
	var end: int = Engine.get_physics_frames() + ticks
	var longest: float = 0.0
	await self.time_frame()
	while Engine.get_physics_frames() < end:
		if repaired != null:
			repaired.repair(0.02)
		var time: float = await self.time_frame()
		longest = maxf(longest, time)
	return longest

# Microseconds since the last call ended.
func time_frame() -> float:
	await self.get_tree().process_frame
	var start: int = clock
	clock = Time.get_ticks_usec()
	return float(clock - start)

func add_target(body: PhysicsBody3D, mesh: Mesh) -> MeshDenter:
	var instance: MeshInstance3D = MeshInstance3D.new()
	var denter: MeshDenter = MeshDenter.new()
	instance.mesh = mesh
	self.add_box(body, mesh.get_aabb().size)
	body.add_child(instance)
	body.add_child(denter)
	self.add_child(body)
	return denter

func add_block(at: Vector3, size: Vector3) -> StaticBody3D:
	var block: StaticBody3D = StaticBody3D.new()
	block.position = at
	self.add_box(block, size)
	self.add_child(block)
	return block

static func add_box(body: PhysicsBody3D, size: Vector3) -> void:
	var box: BoxShape3D = BoxShape3D.new()
	var collider: CollisionShape3D = CollisionShape3D.new()
	box.size = size
	collider.shape = box
	body.add_child(collider)

static func box_mesh(size: Vector3, edge: float) -> BoxMesh:
	var mesh: BoxMesh = BoxMesh.new()
	mesh.size = size
	mesh.subdivide_width = int(size.x / edge)
	mesh.subdivide_height = int(size.y / edge)
	mesh.subdivide_depth = int(size.z / edge)
	return mesh
