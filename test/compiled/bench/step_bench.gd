# Generated from scripts/testing/bench/step_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## The cost of the simulation's step. Each figure is the median of several rounds that alternate the two sides.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Scenes = preload("res://test/compiled/shared/scenes.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")
const _NoiseCaves = preload("res://test/compiled/bench/noise_caves.gd")

func run() -> void:
	self._against_baseline("step, dam", _Scenes.dam(), 0.25, 7)
	self._until_asleep("step, dam, from the start until it sleeps", _Scenes.dam())
	self._against_baseline("step, big dam", _Scenes.big_dam(), 0.12, 3)
	self._against_baseline("step, still lake", _Scenes.lake(), 0.01, 3)
	self._against_baseline("step, 5 caves", _NoiseCaves.grid(5), 1.3, 3)
	self._compare("a drip in one of 100 ponds, to one in 1", _Scenes.ponds(100), _Scenes.ponds(1), 2.0, true)
	self._compare("dam with oil and lava declared, to without", _Scenes.dam().with_three_liquids(), _Scenes.dam(), 1.1, false)
	self._compare("ten dams, to one", self._dams(10, 10), self._dams(1, 1), 12.0, false)
	self._compare("one dam in ten times the world, to alone", self._dams(10, 1), self._dams(1, 1), 12.0, false)
	self._compare("5 caves of three liquids, to water", _NoiseCaves.grid(5, true), _NoiseCaves.grid(5), 3.0, false)
	await self.get_tree().process_frame

static func _dams(tanks: int, filled: int) -> _Scene:
	var scene: _Scene = _Scene.box(128 * tanks, 64)
	for tank in range(1, tanks):
		scene.wall(tank * 128 - 1, 0, 2, 64)
	for tank in range(filled):
		scene.fill(tank * 128 + 1, 15, 32, 48)
	return scene

static func _ready_simulation(scene: _Scene) -> _Simulation:
	var simulation: _Simulation = scene.build()
	# Joining the pipes belongs to loading.
	simulation.is_settled()
	return simulation

static func _time_steps(simulation: _Simulation, count: int, drips: bool) -> float:
	var start: int = Time.get_ticks_usec()
	for _index in range(count):
		if drips and simulation.steps % 10 == 0:
			simulation.add(8, 2, 0.2, 0)
		simulation.step()
	return float(Time.get_ticks_usec() - start)

func _against_baseline(measure: String, scene: _Scene, mark: float, rounds: int) -> void:
	var ours: PackedFloat64Array = PackedFloat64Array()
	var theirs: PackedFloat64Array = PackedFloat64Array()
	for _round in range(rounds):
		var simulation: _Simulation = self._ready_simulation(scene)
		var baseline: _Baseline = _Baseline.create(scene)
		var our_time: float = 0.0
		var their_time: float = 0.0
		for _slice in range(10):
			our_time += self._time_steps(simulation, 10, false)
			their_time += baseline.time_steps(10)
		ours.append(our_time / 100.0)
		theirs.append(their_time / 100.0)
	self._report_times(measure, ours, theirs, mark)

# The first steps flatter us: the water is still narrow, and the baseline pays for its volume.
func _until_asleep(measure: String, scene: _Scene) -> void:
	var simulation: _Simulation = self._ready_simulation(scene)
	var baseline: _Baseline = _Baseline.create(scene)
	var our_time: float = 0.0
	var their_time: float = 0.0
	while not simulation.is_settled():
		our_time += self._time_steps(simulation, 10, false)
		their_time += baseline.time_steps(10)
	self.report(measure, "" + str(snappedf(our_time / their_time, 0.01)) + "x  " + str(simulation.steps) + " steps")

func _compare(measure: String, scene: _Scene, other: _Scene, mark: float, drips: bool) -> void:
	var ours: PackedFloat64Array = PackedFloat64Array()
	var theirs: PackedFloat64Array = PackedFloat64Array()
	for _round in range(5):
		var first: _Simulation = self._ready_simulation(scene)
		var second: _Simulation = self._ready_simulation(other)
		# The first step finds out which of the loaded water is at rest.
		first.step()
		second.step()
		ours.append(self._time_steps(first, 100, drips) / 100.0)
		theirs.append(self._time_steps(second, 100, drips) / 100.0)
	self._report_times(measure, ours, theirs, mark)

func _report_times(measure: String, ours: PackedFloat64Array, theirs: PackedFloat64Array, mark: float) -> void:
	var our_time: float = _Benchmark.median(ours)
	var their_time: float = _Benchmark.median(theirs)
	var detail: String = "" + str(snappedf(our_time, 0.1)) + " us against " + str(snappedf(their_time, 0.1))
	if mark > 0.0:
		self.report_at_most(measure, our_time / their_time, mark, detail)
	else:
		self.report(measure, "" + str(snappedf(our_time / their_time, 0.01)) + "x  " + str(detail))
