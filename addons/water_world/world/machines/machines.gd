# Generated from scripts/water_world/world/machines/machines.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A world's machines. They act in the order in which they joined.

const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _Machine = preload("res://addons/water_world/world/machines/machine.gd")

## No step is running, and the next are about to. Each node brings its machine up to date.
signal preparing
var _all: Array[_Machine] = []
var _none: Array[_Machine] = []

func add(machine: _Machine) -> void:
	_all.append(machine)

func remove(machine: _Machine) -> void:
	_all.erase(machine)

func any_exist() -> bool:
	return not _all.is_empty()

## The machines that have work in the next steps; none unless `wanted`.
func prepare(terrain: _Terrain, wanted: bool) -> Array[_Machine]:
	if not wanted or _all.is_empty():
		return _none
	preparing.emit()
	var working: Array[_Machine] = []
	for machine in _all:
		if machine.active and machine.fit_to(terrain):
			working.append(machine)
	return working
