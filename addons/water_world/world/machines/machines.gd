# Generated from scripts/water_world/world/machines/machines.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A world's machines. They act in the order in which they joined.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Hollow = preload("res://addons/water_world/terrain/hollow.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _Machine = preload("res://addons/water_world/world/machines/machine.gd")

## Bodies take turns, so that about this many look at the liquid in a tick. A late nudge from a wave is lost in a crowd.
const LOOKS: float = 8.0
## In ticks.
const LONGEST_TURN: int = 6

## No step is running, and the next are about to. Each node brings its machine up to date.
signal preparing
## Whether a body's hull has changed since the simulation was told.
var has_news: bool = false
## In cells, of all the hulls that it was told of.
var hulls_width: float = 0.0
## The dry zones that are at work.
var hollows: Array[_Hollow] = []
## By the id of a WaterCurrent, its cells and its global velocity.
var current_cells: Dictionary = Dictionary()
var current_velocities: Dictionary = Dictionary()
# By body, what `_Simulation.set_hulls` takes of it; and the simulation that was last told.
var _hulls: Dictionary = Dictionary()
var _told_sim: int = 0
var _untold_frames: int = 0
var _all: Array[_Machine] = []
var _none: Array[_Machine] = []

## In how many ticks each of so many bodies looks at the liquid once, while nothing surprises it.
static func turn_among(bodies: int) -> int:
	return clampi(ceili(bodies / LOOKS), 2, LONGEST_TURN)

func add(machine: _Machine) -> void:
	_all.append(machine)

func remove(machine: _Machine) -> void:
	_all.erase(machine)

## An empty rectangle removes the current.
func set_current(id: int, cells: Rect2i, velocity: Vector2) -> void:
	if cells.has_area():
		current_cells.set(id, cells)
		current_velocities.set(id, velocity)
	else:
		current_cells.erase(id)
		current_velocities.erase(id)

## No fields remove the body.
func set_hull(id: int, fields: PackedFloat64Array) -> void:
	if fields.is_empty():
		_hulls.erase(id)
	else:
		_hulls.set(id, fields)
	has_news = true

func any_exist() -> bool:
	return not _all.is_empty()

## The machines that have work in the next steps; none unless `wanted`.
func prepare(terrain: _Terrain, wanted: bool) -> Array[_Machine]:
	# There is no more news than once in each body's turn.
	_untold_frames += 1
	var due: bool = has_news and _untold_frames >= self.turn_among(_hulls.size())
	if due or _told_sim != terrain.sim.get_instance_id():
		self._tell_hulls(terrain.sim)
	if not wanted or _all.is_empty():
		return _none
	preparing.emit()
	var working: Array[_Machine] = []
	for machine in _all:
		if machine.active and machine.fit_to(terrain):
			working.append(machine)
	return working

func _tell_hulls(sim: _Simulation) -> void:
	var fields: PackedFloat64Array = PackedFloat64Array()
	hulls_width = 0.0
	for hull: PackedFloat64Array in _hulls.values():
		fields.append_array(hull)
		hulls_width += hull[1] - hull[0]
	sim.set_hulls(fields)
	has_news = false
	_untold_frames = 0
	_told_sim = sim.get_instance_id()
