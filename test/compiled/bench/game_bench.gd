# Generated from scripts/testing/bench/game_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## The demo game, paced in real time. A frame's time is its work on the main thread, without drawing or waiting.

const _Scenes = preload("res://test/compiled/shared/scenes.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")
const _GameFlight = preload("res://test/compiled/bench/game_flight.gd")

const LONG_SECONDS: int = 60
## The frame times are all taken over this first part of the route.
const SHORT_SECONDS: int = 10

var _baseline_usec: PackedFloat64Array = PackedFloat64Array()
var _targets: PackedVector2Array = PackedVector2Array()

func run() -> void:
	# A headless engine sleeps this long in each frame, which would hold it under 144 frames a second.
	var sleep: int = OS.low_processor_usage_mode_sleep_usec
	OS.low_processor_usage_mode_sleep_usec = 1
	self.get_window().size = Vector2i(1280, 720)
	var flight: _GameFlight = await self._fly(true, 60, LONG_SECONDS)
	self._report_water(flight)
	self._report_frames("60 a second, with water", flight.game_usec.slice(0, SHORT_SECONDS * 60))
	flight.free()
	await self._compare(false, 60)
	await self._compare(true, 144)
	await self._compare(false, 144)
	Engine.max_fps = 0
	OS.low_processor_usage_mode_sleep_usec = sleep

func _compare(with_water: bool, rate: int) -> void:
	var flight: _GameFlight = await self._fly(with_water, rate, SHORT_SECONDS)
	self._report_frames("" + str(rate) + " a second, " + str("with" if with_water else "without") + " water", flight.game_usec)
	flight.free()

func _fly(with_water: bool, rate: int, seconds: int) -> _GameFlight:
	Engine.max_fps = rate
	var flight: _GameFlight = _GameFlight.new()
	flight.targets = _targets
	self.add_child(flight)
	flight.take_off(with_water)
	# The first frames hold the loading of the scene.
	for _frame in range(5):
		await flight.measured
	flight.clear()
	while flight.seconds < seconds:
		# One step of the baseline after each frame, so that both meet the same machine and the same cold caches.
		var baseline: _Baseline = _Baseline.create(_Scenes.dam())
		var usec: float = 0.0
		for _frame in range(100):
			await flight.measured
			usec += baseline.time_steps(1)
		_baseline_usec.append(usec / 100.0)
	await self.get_tree().process_frame
	return flight

func _report_water(flight: _GameFlight) -> void:
	var baseline: float = _Benchmark.median(_baseline_usec)
	var worst: float = _Benchmark.percentile(flight.water_usec, 0.99)
	var detail: String = "" + str(roundi(worst)) + " us against " + str(roundi(baseline)) + " us; " + str(flight.lakes_bombed) + " bombs in lakes"
	self.report_at_most("the game for 60 s: the water's 99th-percentile frame", worst / baseline, 3.0, detail)
	self._report_part("on the main thread", flight.water_usec)
	self._report_part("  WaterWorld: streaming, meshes, waiting for the step", flight.world_usec)
	self._report_part("  the TileMapLayer's update", flight.tiles_usec)
	self._report_part("  explode()", flight.blast_usec)
	self._report_part("on the worker thread: a step", flight.step_usec)

func _report_part(part: String, usec: PackedFloat64Array) -> void:
	var usual: int = roundi(_Benchmark.median(usec))
	var rare: int = roundi(_Benchmark.percentile(usec, 0.99))
	self.report("  " + str(part), "median " + str(usual) + ", 99th " + str(rare) + ", worst " + str(roundi(_Benchmark.percentile(usec, 1.0))) + " us")

func _report_frames(setting: String, usec: PackedFloat64Array) -> void:
	var sum: float = 0.0
	var squares: float = 0.0
	for sample in usec:
		sum += sample
		squares += sample * sample
	var mean: float = sum / usec.size()
	var spread: int = roundi(sqrt(squares / usec.size() - mean * mean))
	var figure: String = "mean " + str(roundi(mean)) + ", median " + str(roundi(_Benchmark.median(usec))) + ", deviation " + str(spread) + " us"
	self.report("the game's frame, " + str(setting), figure)
