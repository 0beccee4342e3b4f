# Generated from scripts/testing/soak/soak_checks.ts by `npm run build`. Do not edit.
extends RefCounted
## The soak's invariants.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Audit = preload("res://test/compiled/shared/audit.gd")

var world: WaterWorld
## What the soak's own calls say they did, since the last load.
var added: float = 0.0
var removed: float = 0.0

func restart_accounts() -> void:
	added = 0.0
	removed = 0.0

## The first broken invariant, or an empty string.
func problem() -> String:
	var cells: String = _Audit.problem(self._simulation())
	if cells != "":
		return cells
	var stats: Dictionary = world.get_stats()
	if stats.get("added") != added or stats.get("removed") != removed:
		return "the calls added " + str(added) + " and removed " + str(removed) + ", but the accounts are " + str(stats)
	var balance: float = 0.0
	for gain: String in ["generated", "restored", "added", "produced"]:
		balance += float(stats.get(gain))
	for loss: String in ["removed", "drained", "crushed", "evaporated", "reacted"]:
		balance -= float(stats.get(loss))
	# Cell by cell, in loaded and stored chunks alike.
	var counted: float = world.get_amount_in(Rect2i(-160, -96, 320, 192))
	if balance != counted or counted != world.get_total_amount():
		return "the accounts give " + str(balance) + ", the cells " + str(counted) + " and the total " + str(world.get_total_amount())
	return self._solid_problem()

func _simulation() -> _Simulation:
	return world._world.open().sim

func _solid_problem() -> String:
	for chunk in world.get_loaded_chunks():
		var area: Rect2i = world.get_chunk_rect(chunk)
		for y in range(area.position.y, area.end.y):
			for x in range(area.position.x, area.end.x):
				var solid: bool = world.is_solid(Vector2i(x, y))
				if solid != self._simulation().grid.is_solid(x, y):
					return "the terrain and the water disagree on cell " + str(x) + ", " + str(y)
	return ""
