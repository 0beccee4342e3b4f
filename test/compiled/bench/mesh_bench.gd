# Generated from scripts/testing/bench/mesh_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## The script time of stepping and drawing together, with the whole scene in view. `--draw` adds the real uploads.

const _WaterView = preload("res://addons/water_world/render/water_view.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Scenes = preload("res://test/compiled/shared/scenes.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")
const _NoiseCaves = preload("res://test/compiled/bench/noise_caves.gd")

const ROUNDS: int = 7

func run() -> void:
	await self._measure("step and meshes, dam", _Scenes.dam(), 16, 1.0)
	await self._measure("step and meshes, dam, chunks of 8", _Scenes.dam(), 8, 0.0)
	await self._measure("step and meshes, dam, chunks of 32", _Scenes.dam(), 32, 0.0)
	await self._measure("step and meshes, 5 caves", _NoiseCaves.grid(5), 16, 0.0)
	await self._measure("step and meshes, still lake", _Scenes.lake(), 16, 0.01)

func _measure(measure: String, scene: _Scene, chunk_size: int, mark: float) -> void:
	var ours: PackedFloat64Array = PackedFloat64Array()
	var theirs: PackedFloat64Array = PackedFloat64Array()
	var rebuilt: int = 0
	for _round in range(ROUNDS):
		var simulation: _Simulation = scene.build(_Simulation.PRESSURE, chunk_size)
		var baseline: _Baseline = _Baseline.create(scene)
		var view: _WaterView = self._show(simulation, scene)
		rebuilt = -view.meshes_rebuilt
		var our_time: float = 0.0
		var their_time: float = 0.0
		for _slice in range(10):
			our_time += self._time_frames(simulation, view, 10)
			their_time += baseline.time_steps(10)
		ours.append(our_time / 100.0)
		theirs.append(their_time / 100.0)
		rebuilt += view.meshes_rebuilt
		view.get_parent().queue_free()
		await self.get_tree().process_frame
	var time: float = _Benchmark.median(ours)
	var baseline_time: float = _Benchmark.median(theirs)
	var detail: String = "" + str(snappedf(time, 0.1)) + " us against " + str(snappedf(baseline_time, 0.1)) + "; " + str(rebuilt / 100.0) + " meshes a step"
	if mark > 0.0:
		self.report_at_most(measure, time / baseline_time, mark, detail)
	else:
		self.report(measure, "" + str(snappedf(time / baseline_time, 0.01)) + "x  " + str(detail))

func _show(simulation: _Simulation, scene: _Scene) -> _WaterView:
	var screen: SubViewport = SubViewport.new()
	screen.size = Vector2i(scene.width, scene.height)
	self.add_child(screen)
	var view: _WaterView = _WaterView.new()
	screen.add_child(view)
	view.attach(simulation, Callable())
	view.style.set_liquids([WaterLiquid.new()])
	view.follow_camera()
	# The first step finds out which of the loaded water is at rest, and belongs to loading.
	simulation.step()
	view.sync(simulation.take_changed(), 1)
	return view

static func _time_frames(simulation: _Simulation, view: _WaterView, count: int) -> float:
	var start: int = Time.get_ticks_usec()
	for _index in range(count):
		simulation.step()
		view.sync(simulation.take_changed(), 1)
		view.follow_camera()
	return float(Time.get_ticks_usec() - start)
