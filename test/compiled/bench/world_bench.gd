# Generated from scripts/testing/bench/world_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## What the WaterWorld node costs a game: its frames at 60 Hz, and its memory.

const _WaterCanvas = preload("res://addons/water_world/render/water_canvas.gd")
const _PlainLayer = preload("res://test/compiled/plain_layer.gd")
const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Scenes = preload("res://test/compiled/shared/scenes.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")
const _NoiseCaves = preload("res://test/compiled/bench/noise_caves.gd")

func run() -> void:
	Engine.max_fps = 60
	self._still_lake()
	await self._at_rest()
	await self._threads(false)
	await self._threads(true)
	Engine.max_fps = 0
	# A release build does not count its allocations.
	if OS.get_static_memory_usage() > 0:
		self._memory()

func _still_lake() -> void:
	var world: WaterWorld = self.world_of(self, _Scenes.lake(), false)
	world.step(10)
	var baseline: float = _Baseline.step_time(_Scenes.lake())
	var start: int = Time.get_ticks_usec()
	for _step in range(2000):
		world.step()
		world.is_settled()
	var usec: float = (Time.get_ticks_usec() - start) / 2000.0
	self.report_at_most("step() and is_settled() on a still lake", usec / baseline, 0.01, "" + str(usec) + " us against " + str(baseline))
	world.free()

func _at_rest() -> void:
	var world: WaterWorld = self.world_of(self, _Scene.box(2002, 512).fill(1, 11, 2000, 500), true)
	world.step(2)
	await self._frame_times(world, 30)
	var rebuilt: int = world.get_stats().get("meshes_rebuilt")
	var paced: float = _Benchmark.median(await self._frame_times(world, 120))
	var frame: float = self._warm_frame_time(world)
	var baseline: float = _Baseline.step_time(_Scenes.dam())
	var meshes: int = (world.get_stats().get("meshes_rebuilt")) - rebuilt
	var detail: String = "" + str(frame) + " us against " + str(baseline) + "; " + str(meshes) + " meshes rebuilt"
	self.report_at_most("a frame of a million wet cells at rest", frame / baseline, 0.01, detail)
	self.report("the same, paced at 60 Hz", "" + str(snappedf(paced / baseline, 0.001)) + "x  " + str(paced) + " us")
	var layer: _PlainLayer = _PlainLayer.new()
	layer.tile_set = _PlainLayer.make_tile_set(8)
	world.add_child(layer)
	world.terrain_layers = [layer]
	world.step(2)
	await self._frame_times(world, 30)
	var polled: float = self._warm_frame_time(world)
	self.report("the same, polling a layer that has a script", "" + str(snappedf(polled / baseline, 0.01)) + "x  " + str(polled) + " us")
	world.free()

func _threads(drawn: bool) -> void:
	var scene: _Scene = _NoiseCaves.grid(20)
	var times: PackedFloat64Array = PackedFloat64Array([0.0, 0.0])
	for turn in range(4):
		var world: WaterWorld = self.world_of(self, scene, drawn)
		world.threaded = turn % 2 == 1
		await self._frame_times(world, 5)
		var frames: PackedFloat64Array = await self._frame_times(world, 200)
		for time in frames:
			times[turn % 2] += time / 400.0
		world.free()
	var detail: String = "" + str(roundi(times[1])) + " us against " + str(roundi(times[0]))
	var measure: String = "threaded main thread, 20 caves, " + str("six on screen" if drawn else "none drawn")
	self.report_at_most(measure, times[1] / times[0], 0.5, detail)

func _memory() -> void:
	var small: float = self._bytes_for(_NoiseCaves.grid(5), "")
	var large: float = self._bytes_for(_NoiseCaves.grid(50), "50 caves collapsing")
	self._bytes_for(_NoiseCaves.grid(50, true), "the same, of three liquids")
	self._bytes_for(_Scenes.big_dam(), "big dam")
	var detail: String = "" + str(int(large) >> 10) + " KiB against " + str(int(small) >> 10)
	self.report_at_most("memory, 50 caves, to 5", large / small, 12.0, detail)

# The most after any of a scene's first steps.
func _bytes_for(scene: _Scene, measure: String) -> float:
	var before: int = OS.get_static_memory_usage()
	var world: WaterWorld = self.world_of(self, scene, false)
	var used: float = 0.0
	for _step in range(200):
		world.step()
		used = maxf(used, OS.get_static_memory_usage() - before)
	var each: float = used / (world.get_loaded_chunks().size() * world.chunk_size * world.chunk_size)
	world.free()
	var figure: String = "" + str(str(snappedf(each, 0.1)).rpad(9)) + " " + str("met" if each < 32.0 else "MISSED") + " (under 32)"
	if measure != "":
		self.report("most bytes a loaded cell, " + str(measure), figure)
	return used

# Back to back, as the baseline's steps are. A frame that follows a sleep also pays for cold caches.
static func _warm_frame_time(world: WaterWorld) -> float:
	var view: _WaterCanvas = world._world.presenter.canvas
	var start: int = Time.get_ticks_usec()
	for _frame in range(1000):
		world._loop.frame(1.0 / 60.0)
		run_view(view)
	return (Time.get_ticks_usec() - start) / 1000.0

## What the engine calls on the view in each frame that it draws.
static func run_view(view: _WaterCanvas) -> void:
	if view.is_processing():
		view._process(0.0)
	view.call("_before_drawing")

# The water's own time in each frame. Asking through get_stats() would itself wait for the worker thread.
func _frame_times(world: WaterWorld, count: int) -> PackedFloat64Array:
	var times: PackedFloat64Array = PackedFloat64Array()
	for _frame in range(count):
		await self.get_tree().process_frame
		# A headless engine never asks the view to draw.
		if world._world.presenter != null:
			self.run_view(world._world.presenter.canvas)
		times.append(world._loop.frame_usec)
	return times

## A world of the scene, on a screen of its own under `parent`.
static func world_of(parent: Node, scene: _Scene, drawn: bool) -> WaterWorld:
	var screen: SubViewport = SubViewport.new()
	screen.size = Vector2i(1280, 720)
	var world: WaterWorld = WaterWorld.new()
	world.cell_size = Vector2i(8, 8)
	world.bounds = Rect2i(0, 0, scene.width, scene.height)
	if scene.liquids.count > 1:
		for kind: String in ["water", "oil", "lava"]:
			world.liquids.append(load("res://addons/water_world/liquids/" + str(kind) + ".tres"))
	world.tree_exited.connect(screen.queue_free)
	screen.add_child(world)
	parent.add_child(screen)
	if drawn:
		world._world.add_view()
	for y in range(scene.height):
		for x in range(scene.width):
			if scene.solid[y * scene.width + x] != 0:
				world.set_solid(Vector2i(x, y), true)
	for liquid in scene.cells.present():
		world.set_amounts(world.bounds, PackedFloat32Array(Array(scene.cells.plane(liquid))), liquid)
	return world
