# Generated from scripts/testing/bench/mesh_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## A whole drawn frame on one thread, with all the scene on the screen: the step, the node, the meshes and the uploads.
## Headless, an upload stops short of the driver; `--draw` includes that.

const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Scenes = preload("res://test/compiled/shared/scenes.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")
const _NoiseCaves = preload("res://test/compiled/bench/noise_caves.gd")
const _WorldBench = preload("res://test/compiled/bench/world_bench.gd")

const ROUNDS: int = 3
const FRAMES: int = 100

func run() -> void:
	await self._measure("a drawn frame, dam", _Scenes.dam(), 0.5)
	await self._measure("a drawn frame, collapsing caves", _NoiseCaves.screenful(), 2.0)
	await self._measure("a drawn frame, five small caves", _NoiseCaves.grid(5), 2.0)
	await self._measure("the same, of three liquids", _NoiseCaves.grid(5, true), 0.0)

func _measure(measure: String, scene: _Scene, mark: float) -> void:
	var frames: PackedFloat64Array = PackedFloat64Array()
	var drawing: PackedFloat64Array = PackedFloat64Array()
	for _round in range(ROUNDS):
		var world: WaterWorld = _WorldBench.world_of(self, scene, true)
		(world.get_viewport()).size = Vector2i(scene.width * 8, scene.height * 8)
		world.work_budget = 0
		var baseline: _Baseline = _Baseline.create(scene)
		self._time_frame(world)
		for _frame in range(FRAMES):
			var ours: float = self._time_frame(world)
			var theirs: float = baseline.time_steps(1)
			frames.append(ours / theirs)
			drawing.append((ours - world._world.worker.step_usec) / theirs)
		world.free()
		await self.get_tree().process_frame
	var ratio: float = _Benchmark.median(frames)
	var detail: String = "all but the step: " + str(snappedf(_Benchmark.median(drawing), 0.01)) + "x"
	if mark > 0.0:
		self.report_at_most(measure, ratio, mark, detail)
	else:
		self.report(measure, "" + str(snappedf(ratio, 0.01)) + "x  " + str(detail))

static func _time_frame(world: WaterWorld) -> float:
	var start: int = Time.get_ticks_usec()
	world._loop.frame(1.0 / 60.0)
	_WorldBench.run_view(world._world.presenter.canvas)
	return float(Time.get_ticks_usec() - start)
