# Generated from scripts/testing/bench/materials_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## What materials cost, in whole drawn frames. Gas moves in one step of four, so a figure is a mean, not a median.

const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")
const _NoiseCaves = preload("res://test/compiled/bench/noise_caves.gd")
const _WorldBench = preload("res://test/compiled/bench/world_bench.gd")

const LIQUIDS: Array[String] = ["water", "oil", "lava", "steam", "fire", "smoke", "acid", "frost", "mist"]
const REACTIONS: Array[String] = ["lava_boils_water", "oil_burns", "lava_lights_oil", "water_douses_fire", "frost_freezes_water"]

func run() -> void:
	var caves: _Scene = _NoiseCaves.screenful()
	var fire: PackedFloat64Array = PackedFloat64Array()
	var worst: PackedFloat64Array = PackedFloat64Array()
	var declared: PackedFloat64Array = PackedFloat64Array()
	var detail: String = ""
	for _round in range(3):
		var worlds: Array[WaterWorld] = [self._world_of(caves), self._burning_oil(), self._world_of(caves)]
		self._declare(worlds[2])
		var sums: PackedFloat64Array = PackedFloat64Array([0.0, 0.0, 0.0])
		var ticks: PackedFloat64Array = PackedFloat64Array([0.0, 0.0, 0.0, 0.0])
		for world in worlds:
			self._time_frame(world)
		for frame in range(100):
			for index in range(worlds.size()):
				var time: float = self._time_frame(worlds[index])
				sums[index] += time
				if index == 1:
					ticks[frame % 4] += time * 4.0
		ticks.sort()
		fire.append(sums[1] / sums[0])
		worst.append(ticks[3] / sums[0])
		declared.append(sums[2] / sums[0])
		var gas: int = worlds[1]._world.open().sim.gases.cells.awake.size()
		detail = "" + str(roundi(sums[1] / 100.0)) + " us against " + str(roundi(sums[0] / 100.0)) + "; " + str(gas) + " cells of gas"
		for world in worlds:
			world.free()
		await self.get_tree().process_frame
	self.report_at_most("a screen of burning oil, to collapsing caves", _Benchmark.median(fire), 2.0, detail)
	self.report("the same, in the frames that move the gas", "" + str(snappedf(_Benchmark.median(worst), 0.01)) + "x")
	self.report_at_most("caves with every material declared, to without", _Benchmark.median(declared), 1.05, "")

func _world_of(scene: _Scene) -> WaterWorld:
	var world: WaterWorld = _WorldBench.world_of(self, scene, true)
	(world.get_viewport()).size = Vector2i(scene.width * 8, scene.height * 8)
	world.work_budget = 0
	return world

# As large as the caves: a lake of oil that burns from shore to shore, long enough for its smoke to be at its fullest.
func _burning_oil() -> WaterWorld:
	var world: WaterWorld = self._world_of(_Scene.box(192, 100))
	self._declare(world)
	for x in range(1, 191):
		world.pour(Vector2i(x, 98), 12.0, 1)
		world.add_liquid(Vector2i(x, 86), 0.1, LIQUIDS.find("fire"))
	world.step(360)
	return world

static func _declare(world: WaterWorld) -> void:
	var folder: String = "res://addons/water_world/liquids"
	for each in LIQUIDS:
		world.liquids.append(load("" + str(folder) + "/" + str(each) + ".tres"))
	for each in REACTIONS:
		world.reactions.append(load("" + str(folder) + "/" + str(each) + ".tres"))

static func _time_frame(world: WaterWorld) -> float:
	var start: int = Time.get_ticks_usec()
	world._loop.frame(1.0 / 60.0)
	_WorldBench.run_view(world._world.presenter.canvas)
	return float(Time.get_ticks_usec() - start)
