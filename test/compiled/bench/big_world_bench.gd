# Generated from scripts/testing/bench/big_world_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## A world of noise caves under a sea: a tenth of Terraria's size, and all of it.

const _PlainLayer = preload("res://test/compiled/plain_layer.gd")
const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")

## A figure is the median of so many worlds.
const ROUNDS: int = 3
const SMALL: Vector2i = Vector2i(1328, 380)
const LARGE: Vector2i = Vector2i(4200, 1200)

# By measure, the microseconds that the smaller world took.
var _small: Dictionary = Dictionary()
# By measure, those of each round at the present size, and its mark.
var _times: Dictionary = Dictionary()
var _marks: Dictionary = Dictionary()
var _units: PackedFloat64Array = PackedFloat64Array()

func run() -> void:
	# The frames are timed from one to the next, so the engine must not sleep between them.
	var sleep: int = OS.low_processor_usage_mode_sleep_usec
	OS.low_processor_usage_mode_sleep_usec = 1
	for size: Vector2i in [SMALL, LARGE]:
		for turn in range(ROUNDS):
			await self._painted(size, turn == 0)
			self._generated(size)
		self._report_size()
	OS.low_processor_usage_mode_sleep_usec = sleep

func _painted(size: Vector2i, in_full: bool) -> void:
	var shore: int = roundi(size.y * 0.316)
	var sea: Rect2i = Rect2i(1, shore - roundi(size.y * 0.263), size.x - 2, roundi(size.y * 0.263))
	var layer: TileMapLayer = self._caves(size, sea)
	await self._worst_frame(2)
	var memory: int = OS.get_static_memory_usage()
	var world: WaterWorld = WaterWorld.new()
	world.terrain_layers = [layer]
	var adding: float = self._time(add_child.bind(world))
	self._judge("set-up and the worst early frame", adding + (await self._worst_frame(20)), 4.0)
	var full: PackedFloat32Array = PackedFloat32Array()
	full.resize(sea.get_area())
	full.fill(1.0)
	self._judge("filling its sea", self._time(world.set_amounts.bind(sea, full)), 0.4)
	full.clear()
	world.step(100)
	self._judge("its first save", self._time(world.save_state), 4.0)
	world.destroy_terrain(world.cell_to_point(Vector2i(300, size.y - 100)), 40.0)
	self._judge("a save after one dig", self._time(world.save_state), 0.5)
	var saved: PackedByteArray = world.save_state()
	self._judge("loading it", self._time(world.load_state.bind(saved)), 6.0)
	await self._worst_frame(20)
	if in_full:
		await self._autosave(world, size)
	var each: float = float(OS.get_static_memory_usage() - memory) / (size.x * size.y)
	# A release build does not count its allocations.
	if memory > 0 and in_full:
		self.report_at_most("" + str(size.x) + " x " + str(size.y) + ": bytes a cell, to 32", each / 32.0, 1.0, "" + str(snappedf(each, 0.1)) + " bytes")
	layer.set_cell(Vector2i(size.x, size.y >> 1), 0, Vector2i.ZERO)
	self._judge("the worst frame after building past the bounds", await self._worst_frame(60), 0.3)
	world.free()
	layer.free()

# Just after a load, so that no chunk has a record.
func _autosave(world: WaterWorld, size: Vector2i) -> void:
	var folder: DirAccess = DirAccess.create_temp("water")
	var path: String = folder.get_current_dir().path_join("auto.water")
	var worst: float = self._time(world.save_in_background.bind(path))
	var frames: int = 0
	while not FileAccess.file_exists(path):
		worst = maxf(worst, await self._worst_frame(1))
		frames += 1
	await self._worst_frame(2)
	var bytes: int = FileAccess.get_size(path)
	self.report("" + str(size.x) + " x " + str(size.y) + ": saving in the background", "" + str(frames) + " frames, the worst " + str(roundi(worst)) + " us; " + str(bytes >> 10) + " KiB")

func _generated(size: Vector2i) -> void:
	var world: WaterWorld = WaterWorld.new()
	world.generator = WaterGenerator.new()
	world.manual_loading = true
	world.bounds = Rect2i(Vector2i.ZERO, size)
	self.add_child(world)
	var start: int = Time.get_ticks_usec()
	for x in range(ceili(float(size.x) / world.chunk_size)):
		for y in range(ceili(float(size.y) / world.chunk_size)):
			world.load_chunk(Vector2i(x, y))
	self._judge("with a generator, loading every chunk", Time.get_ticks_usec() - start, 0.0)
	self._judge("with a generator, its first save", self._time(world.save_state), 0.0)
	var saved: PackedByteArray = world.save_state()
	self._judge("with a generator, loading it", self._time(world.load_state.bind(saved)), 0.0)
	world.free()

# `mark` is in steps of the baseline, or 0 for none.
func _judge(measure: String, usec: float, mark: float) -> void:
	var times: PackedFloat64Array = _times.get_or_add(measure, PackedFloat64Array())
	times.append(usec)
	_marks.set(measure, mark)

# The smaller world is held to its marks, and the larger to the smaller.
func _report_size() -> void:
	var unit: float = _Benchmark.median(_units)
	for measure: String in _times.keys():
		var usec: float = _Benchmark.median(_times.get(measure))
		var time: String = "" + str(snappedf(usec / 1000.0, 0.1)) + " ms"
		var mark: float = _marks.get(measure)
		if _small.has(measure):
			self.report_at_most("ten times the world: " + str(measure), usec / _small.get(measure), 12.0, time)
		elif mark > 0.0:
			self.report_at_most("big world: " + str(measure), usec / unit, mark, time)
		else:
			self.report("big world: " + str(measure), "" + str(snappedf(usec / unit, 0.1)) + "x  " + str(time))
		_small.get_or_add(measure, usec)
	_times.clear()

# It also times the baseline on the smaller world.
func _caves(size: Vector2i, sea: Rect2i) -> TileMapLayer:
	var layer: TileMapLayer = TileMapLayer.new()
	layer.tile_set = _PlainLayer.make_tile_set(16)
	layer.collision_enabled = false
	var noise: FastNoiseLite = FastNoiseLite.new()
	noise.frequency = 0.04
	var scene: _Scene = _Scene.box(size.x, size.y).wall(0, sea.end.y, size.x, 1)
	for y in range(size.y):
		for x in range(size.x):
			if y > sea.end.y and noise.get_noise_2d(x, y) < 0.2:
				scene.solid[y * size.x + x] = 1
			if scene.solid[y * size.x + x] != 0:
				layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	self.add_child(layer)
	if size == SMALL:
		_units.append(_Baseline.create(scene.fill(sea.position.x, sea.position.y, sea.size.x, sea.size.y)).time_steps(5) / 5.0)
	return layer

func _worst_frame(count: int) -> float:
	var worst: float = 0.0
	for _frame in range(count):
		var start: int = Time.get_ticks_usec()
		await self.get_tree().process_frame
		worst = maxf(worst, Time.get_ticks_usec() - start)
	return worst

static func _time(work: Callable) -> float:
	var start: int = Time.get_ticks_usec()
	work.call()
	return float(Time.get_ticks_usec() - start)
