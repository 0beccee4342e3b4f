# Generated from scripts/testing/bench/bodies_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## What a swimmer and a floating body cost in a physics tick, in a world with three liquids.

const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")

func run() -> void:
	var world: WaterWorld = WaterWorld.new()
	world.bounds = Rect2i(0, 0, 32, 16)
	world.running = false
	var files: Array[String] = ["water", "oil", "lava"]
	for file in files:
		world.liquids.append(load("res://addons/water_world/liquids/" + str(file) + ".tres"))
	self.add_child(world)
	for index in range(32 * 8):
		world.add_liquid(Vector2i(index & 31, 8 + (index >> 5)), 1.0)
	await self._measure("a swimmer in water", CharacterBody2D.new(), WaterSwimmer.new(), 128.0, false)
	await self._measure("a body afloat", RigidBody2D.new(), WaterBuoyancy.new(), 128.0, false)
	await self._measure("a body afloat and asleep", RigidBody2D.new(), WaterBuoyancy.new(), 128.0, true)
	await self._measure("a body in the air", RigidBody2D.new(), WaterBuoyancy.new(), 20.0, false)

func _measure(label: String, body: PhysicsBody2D, part: Node, depth: float, asleep: bool) -> void:
	var collision: CollisionShape2D = CollisionShape2D.new()
	collision.shape = RectangleShape2D.new()
	body.position = Vector2(256.0, depth)
	body.add_child(collision)
	body.add_child(part)
	self.add_child(body)
	for _tick in range(3):
		await self.get_tree().physics_frame
	if asleep:
		body.set("sleeping", true)
	var samples: PackedFloat64Array = PackedFloat64Array()
	for _sample in range(101):
		var start: int = Time.get_ticks_usec()
		for _tick in range(8):
			part.notification(Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS)
		samples.append((Time.get_ticks_usec() - start) / 8.0)
	self.report(label, "" + str(snappedf(_Benchmark.median(samples), 0.1)) + " us a tick")
	body.free()
