# Generated from scripts/testing/bench/wobble_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## A frame of jelly that swings, on a small mesh and on a large one: its step, and what it hands to the renderer.

const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")

func run() -> void:
	await self.get_tree().process_frame
	var swings: Array[Node] = [self.add_swinging(16), self.add_swinging(224)]
	var small: PackedFloat64Array = PackedFloat64Array()
	var large: PackedFloat64Array = PackedFloat64Array()
	for _round in range(50):
		small.append(self.frame_time(swings[0]))
		large.append(self.frame_time(swings[1]))
	var time: float = _Benchmark.median(large)
	self.report_at_most("a frame of 100,000 vertices, to one of 600", time / _Benchmark.median(small), 1.2, "" + str(snappedf(time, 0.1)) + " us")

# Returns the denter's internal node that does the swinging.
func add_swinging(rings: int) -> Node:
	var sphere: SphereMesh = SphereMesh.new()
	sphere.rings = rings
	sphere.radial_segments = rings * 2
	var instance: MeshInstance3D = MeshInstance3D.new()
	instance.mesh = sphere
	var denter: MeshDenter = MeshDenter.new()
	denter.material = load("res://addons/mesh_dent/materials/jelly.tres")
	var holder: Node3D = Node3D.new()
	holder.add_child(instance)
	holder.add_child(denter)
	self.add_child(holder)
	denter.shoot(Vector3(-2.0, 0.2, 0.1), Vector3.RIGHT, 0.2, 0.2)
	return denter.get("_wobble")

static func frame_time(wobble: Node) -> float:
	var start: int = Time.get_ticks_usec()
	for _frame in range(20):
		wobble.call("_advance", 0.0001)
		wobble.call("_before_frame")
	return (Time.get_ticks_usec() - start) / 20.0
