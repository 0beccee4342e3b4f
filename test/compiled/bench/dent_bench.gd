# Generated from scripts/testing/bench/dent_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## A dent of about 200 vertices in a ball of 10,000 and of 100,000, interleaved with the baseline.

const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")
const _DentBaseline = preload("res://test/compiled/bench/dent_baseline.gd")

const HITS: int = 50

var deforms: PackedFloat64Array = PackedFloat64Array()
var hulls: PackedFloat64Array = PackedFloat64Array()
var dents: PackedFloat64Array = PackedFloat64Array()
var updates: PackedFloat64Array = PackedFloat64Array()
var clock: int = 0

func run() -> void:
	await self.measure(10000, 30.0)
	await self.measure(100000, 300.0)

func measure(vertices: int, mark: float) -> void:
	var sphere: SphereMesh = SphereMesh.new()
	sphere.rings = roundi(sqrt(vertices / 2.0)) - 2
	sphere.radial_segments = roundi(sqrt(vertices * 2.0))
	# At the equator there are 2 n / π² vertices to a square metre.
	var radius: float = sqrt((100.0 * PI) / vertices)
	for body in self.bodies():
		var kind: String = "" + str(vertices) + " vertices, " + str("static" if body is StaticBody3D else "rigid")
		var mesh: ArrayMesh = self.copy_of(sphere)
		var memory: int = OS.get_static_memory_usage()
		self.lap()
		var denter: MeshDenter = self.add_target(body, mesh)
		# Which waits for it.
		denter.refresh()
		self.report("" + str(kind) + ": preparation", "" + str(roundi(self.lap())) + " ms")
		var first_bytes: int = OS.get_static_memory_usage() - memory
		var moved: int = await self.hit_in_turn(denter, self.copy_of(sphere) if body is StaticBody3D else null, radius)
		if body is StaticBody3D:
			self.report_dents("" + str(vertices) + " vertices", moved, mark)
		self.report("" + str(kind) + ": collision update", "" + str(self.ms(_Benchmark.median(updates))) + ", the first " + str(self.ms(updates[0])))
		var before_second: int = OS.get_static_memory_usage()
		var second: PhysicsBody3D = ClassDB.instantiate(body.get_class())
		second.position = Vector3(10.0, 0.0, 0.0)
		self.lap()
		self.add_target(second, mesh)
		self.report("" + str(kind) + ": preparation of a further instance", "" + str(roundi(self.lap())) + " ms")
		# A release build does not count memory.
		if first_bytes > 0:
			var further: float = float(OS.get_static_memory_usage() - before_second) / vertices
			self.report("" + str(kind) + ": memory", "" + str(roundi(float(first_bytes) / vertices)) + " bytes a vertex, " + str(roundi(further)) + " for a further instance")
		body.free()
		second.free()

# Returns the mean number of vertices moved.
func hit_in_turn(denter: MeshDenter, baseline: ArrayMesh, radius: float) -> int:
	deforms.clear()
	hulls.clear()
	dents.clear()
	updates.clear()
	var moved: int = 0
	for hit in range(HITS):
		await self.get_tree().physics_frame
		var point: Vector3 = Vector3(0.5, 0.0, 0.0).rotated(Vector3.UP, hit * 2.4)
		var push: Vector3 = (point * -0.02)
		if baseline != null and hit % 10 == 5:
			self.lap()
			_DentBaseline.deform(baseline, point, push, radius)
			deforms.append(self.lap())
			_DentBaseline.collide(baseline)
			hulls.append(self.lap())
		self.lap()
		moved += denter.dent(point, push, radius)
		dents.append(self.lap())
		(denter.get("_upkeep")).call("settle")
		# An engine may put work off until it is asked.
		denter.get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create((point * 2.0), Vector3.ZERO))
		updates.append(self.lap())
	return roundi(float(moved) / HITS)

func report_dents(size: String, moved: int, mark: float) -> void:
	var dent: float = _Benchmark.median(dents)
	var deform: float = _Benchmark.median(deforms)
	var whole: float = deform + _Benchmark.median(hulls)
	var detail: String = "" + str(self.ms(dent)) + " (the first " + str(self.ms(dents[0])) + ") against " + str(self.ms(whole))
	self.report_at_least("" + str(size) + ": a dent of " + str(moved) + " with its upload, speed-up", whole / dent, mark, detail)
	self.report("" + str(size) + ": the same, against the baseline without its hull", "" + str(roundi(deform / dent)) + "x")

func bodies() -> Array[PhysicsBody3D]:
	return [StaticBody3D.new(), RigidBody3D.new()]

func add_target(body: PhysicsBody3D, mesh: Mesh) -> MeshDenter:
	var instance: MeshInstance3D = MeshInstance3D.new()
	var denter: MeshDenter = MeshDenter.new()
	instance.mesh = mesh
	if body is RigidBody3D:
		body.gravity_scale = 0.0
	var collider: CollisionShape3D = CollisionShape3D.new()
	collider.shape = SphereShape3D.new()
	body.add_child(collider)
	body.add_child(instance)
	body.add_child(denter)
	self.add_child(body)
	return denter

# Milliseconds since the last call.
func lap() -> float:
	var start: int = clock
	clock = Time.get_ticks_usec()
	return (clock - start) / 1000.0

static func copy_of(sphere: SphereMesh) -> ArrayMesh:
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, sphere.get_mesh_arrays())
	return mesh

static func ms(time: float) -> String:
	return "" + str(snappedf(time, 0.01)) + " ms"
