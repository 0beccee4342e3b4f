# Generated from scripts/water_world/sim/pressure/step/jets.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Throws a deep spill outwards. One column of falling cells carries less than a cell a step, so without this a breached
## lake would stand as a sheer wall over a thin fall. The deeper a row is under the lake's surface, the further it reaches.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Falls = preload("res://addons/water_world/sim/pressure/state/falls.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

## Each column further out starts this many rows lower.
const ROWS_A_COLUMN: int = 2
const MOST_COLUMNS: int = 3
const SHARE: float = 0.49
const LEAST_EXCESS: float = 1.0 / 32.0

var net: _Network = null
# The moves of this step, as a giving run, a taking run, a row and an amount each.
var _moves: PackedFloat64Array = PackedFloat64Array()

## Plans the jet of a pipe that has spilled. `direction` is 1 to the right and -1 to the left.
func plan(first_run: int, direction: int, sill: float, depth: float) -> void:
	var runs: _Runs = net.runs
	var row: int = int(sill)
	var giver: int = first_run
	var rows: int = floori(depth)
	for _column in range(MOST_COLUMNS):
		var taker: int = runs.at(runs.x[giver] + direction, row)
		if taker < 0 or runs.level[taker] >= sill - 1.0 or net.falls.state[giver] == _Falls.NONE:
			return
		rows = mini(rows - ROWS_A_COLUMN, int(runs.ceiling[taker]) - row)
		if rows <= 0:
			return
		self._plan_rows(giver, taker, row, rows)
		giver = taker

func apply() -> void:
	var runs: _Runs = net.runs
	var falls: _Falls = net.falls
	var taker: int = -1
	for at in range(0, _moves.size(), 4):
		if taker != int(_moves[at + 1]):
			taker = int(_moves[at + 1])
			falls.set_moving(taker)
			net.activity.keep_stirred(taker)
		var amount: float = minf(_moves[at + 3], runs.brim[taker] - runs.level[taker])
		if amount > 0.0:
			falls.pass_to(int(_moves[at]), taker, int(_moves[at + 2]), amount)
	_moves.clear()

# Under half the difference, so that jets from both sides can neither overdraw a cell nor overfill it.
func _plan_rows(giver: int, taker: int, first_row: int, rows: int) -> void:
	var falls: _Falls = net.falls
	var giver_base: int = int(net.runs.base[giver])
	var taker_base: int = int(net.runs.base[taker])
	for row in range(first_row, first_row + rows):
		var excess: float = falls.amount_at(giver, row - giver_base) - falls.amount_at(taker, row - taker_base)
		if excess < LEAST_EXCESS:
			continue
		_moves.append_array(PackedFloat64Array([giver, taker, row, _Amount.snap(excess * SHARE)]))
