# Generated from scripts/water_world/sim/conduction.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds bodies of standing liquid, a column's wet stretch at a time. Films and falling liquid join nothing.

const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")

## No cell has this key.
const NO_GOAL: int = 4503599627370496

## The body that a cell is in, as the x, the first y and the last y of each stretch. It stops once `goal` is found.
static func body_at(rule: _FlowRule, x: int, y: int, goal: int = NO_GOAL) -> PackedInt32Array:
	var body: PackedInt32Array = rule.wet_stretches(x, y, y)
	var seen: Dictionary = Dictionary()
	if not body.is_empty():
		seen.set(_Grid.key(x, body[2]), true)
	var at: int = 0
	while at < body.size() and not seen.has(goal):
		for side in range(body[at] - 1, body[at] + 2, 2):
			var beside: PackedInt32Array = rule.wet_stretches(side, body[at + 1], body[at + 2])
			for each in range(0, beside.size(), 3):
				var key: int = side * _Grid.KEY_STRIDE + beside[each + 2]
				if seen.has(key):
					continue
				seen.set(key, true)
				body.append_array(beside.slice(each, each + 3))
		at += 3
	return body

static func are_connected(rule: _FlowRule, x: int, y: int, other_x: int, other_y: int) -> bool:
	var goal: PackedInt32Array = rule.wet_stretches(other_x, other_y, other_y)
	if goal.is_empty():
		return false
	var body: PackedInt32Array = body_at(rule, x, y, _Grid.key(other_x, goal[2]))
	for at in range(body.size() - 3, -1, -3):
		if body[at] == other_x and body[at + 2] == goal[2]:
			return true
	return false
