# Generated from scripts/testing/shared/standard_runs.ts by `npm run build`. Do not edit.
extends RefCounted
## The runs that must come out the same in Node and in Godot. The cave is given as 64 by 40 of `#`, `~` and space.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Rubble = preload("res://addons/water_world/terrain/destruction/rubble.gd")
const _Audit = preload("res://test/compiled/shared/audit.gd")
const _MaterialScenes = preload("res://test/compiled/shared/material_scenes.gd")
const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Scenes = preload("res://test/compiled/shared/scenes.gd")

static func names() -> Array[String]:
	var caves: Array[String] = ["cave", "cave, three liquids", "cave, CLASSIC", "cave, STEPPED", "cave, BINARY"]
	var all: Array[String] = ["dam", "big dam", "basin", "U-tube", "hole 1", "hole 8", "pour", "lake", "oil"]
	all.append_array(caves)
	all.append_array(["cave, SOURCE_BLOCKS", "materials"])
	all.append("cave, air and bodies")
	return all

## The hash after 50 steps, then the step at which it sleeps or is stopped, and the hash there.
static func outcome(name: String, cave: String) -> String:
	if name == "materials":
		return _outcome_of_materials()
	var rule: int = _rule_of(name)
	var simulation: _Simulation = scene(name, cave).build(rule, 16, -21, -13)
	var last_step: int = 4000 if rule == _Simulation.PRESSURE and name != "big dam" else 150
	var furnished: bool = name == "cave, air and bodies"
	simulation.set_trapped_air(furnished)
	if furnished:
		simulation.set_hulls(PackedFloat64Array([-9.3, -4.1, 22, 18.5, 6.7, 0.3, 20.6, 27.2, 23, 19.1, 9.9, 0]))
	for _step in range(50):
		if furnished:
			simulation.drive(-15, 0, 40, 26, 0.13)
		simulation.step()
	var early: int = _Audit.state_hash(simulation)
	while not simulation.is_settled() and simulation.steps < last_step:
		simulation.step()
	return "" + str(early) + " " + str(simulation.steps) + " " + str(_Audit.state_hash(simulation))

static func scene(name: String, cave: String) -> _Scene:
	if name == "dam":
		return _Scenes.dam()
	if name == "big dam":
		return _Scenes.big_dam()
	if name == "basin":
		return _Scenes.basin()
	if name == "U-tube":
		return _Scenes.u_tube()
	if name == "hole 1":
		return _Scenes.hole(1)
	if name == "hole 8":
		return _Scenes.hole(8)
	if name == "pour":
		return _Scenes.pour()
	if name == "lake":
		return _Scenes.lake()
	if name == "oil":
		return _Scenes.oil_beside_water()
	var noise: PackedFloat64Array = PackedFloat64Array()
	noise.resize(64 * 40)
	for index in range(noise.size()):
		if cave[index] != " ":
			noise[index] = 1.0 if cave[index] == "#" else -1.0
	var found: _Scene = _Scenes.cave(noise)
	if name != "cave, three liquids":
		return found
	found.with_three_liquids().liquids.add_reaction(0, 2, _Liquids.SOLID)
	return found.fill(1, 25, 30, 3, 1).fill(20, 33, 30, 4, 2)

static func _outcome_of_materials() -> String:
	var simulation: _Simulation = _MaterialScenes.everything()
	var rubble: _Rubble = _Rubble.new()
	for _step in range(200):
		_MaterialScenes.step(simulation, rubble)
	var early: int = _Audit.state_hash(simulation)
	var busy: bool = true
	while busy and simulation.steps < 4000:
		busy = _MaterialScenes.step(simulation, rubble)
	return "" + str(early) + " " + str(simulation.steps) + " " + str(_Audit.state_hash(simulation))

static func _rule_of(name: String) -> int:
	if name == "cave, SOURCE_BLOCKS":
		return _Simulation.SOURCE_BLOCKS
	if name == "cave, CLASSIC":
		return _Simulation.CLASSIC
	if name == "cave, STEPPED":
		return _Simulation.STEPPED
	return _Simulation.BINARY if name == "cave, BINARY" else _Simulation.PRESSURE
