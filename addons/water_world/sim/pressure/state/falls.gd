# Generated from scripts/water_world/sim/pressure/state/falls.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid in mid-air. A run has at most one fall, and the arrays here are by run; cell 0 is on the run's floor.
## Between steps every cell that holds some is wholly above the standing liquid.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _FallCells = preload("res://addons/water_world/sim/pressure/state/fall_cells.gd")
const _FallMixtures = preload("res://addons/water_world/sim/pressure/state/fall_mixtures.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

const NONE: int = 0
const MOVING: int = 1
const WAITING: int = 2
## No liquid has this number.
const MIXED: int = 255
const NO_CELL: int = 1073741824

var runs: _Runs = null
var layers: _LiquidLayers = null
var activity: _Activity = null
var tuning: _Tuning = null
var cells: _FallCells = _FallCells.new()
var mixtures: _FallMixtures = _FallMixtures.new()
## NONE, MOVING, or WAITING for the work budget.
var state: PackedByteArray = PackedByteArray()
## The one liquid that falls, or MIXED.
var kind: PackedByteArray = PackedByteArray()
## The first and the last cell that may hold liquid.
var low: PackedInt32Array = PackedInt32Array()
var high: PackedInt32Array = PackedInt32Array()
## The cells held since the last report of changed chunks.
var reported_low: PackedInt32Array = PackedInt32Array()
var reported_high: PackedInt32Array = PackedInt32Array()
## The runs whose falls are MOVING.
var moving: PackedInt32Array = PackedInt32Array()
## How many falls there are, moving or not.
var count: int = 0

## Makes room for this many runs.
func fit(size: int) -> void:
	_Slots.fit([state, kind, low, high, reported_low, reported_high], size)
	_Slots.fit([cells.start, cells.count], size)

func clear_span(run: int) -> void:
	low[run] = 0
	high[run] = -1
	reported_low[run] = NO_CELL
	reported_high[run] = -1

## Makes a run's fall if need be, and ends its wait. Call it before adding liquid.
func set_moving(run: int) -> void:
	if state[run] == MOVING:
		return
	if state[run] == NONE:
		count += 1
	state[run] = MOVING
	moving.append(run)

func resume(run: int) -> void:
	if state[run] == WAITING:
		self.set_moving(run)

func suspend(run: int) -> void:
	if state[run] != MOVING:
		return
	self.report(run)
	state[run] = WAITING
	moving.erase(run)

func forget(run: int) -> void:
	if state[run] == NONE:
		return
	self.report(run)
	if state[run] == MOVING:
		moving.erase(run)
	state[run] = NONE
	count -= 1
	self.clear_span(run)
	cells.release(run)
	mixtures.forget(run)

## Marks the chunks that a fall has been in since it was last reported.
func report(run: int) -> void:
	var base: float = runs.base[run]
	var first: int = maxi(0, mini(low[run], reported_low[run]) - 1)
	var last: int = maxi(high[run], reported_high[run])
	if first <= last:
		activity.report_span(runs.x[run], base + first, base + last + 1.0)
	reported_low[run] = low[run]
	reported_high[run] = high[run]

func cell_of(run: int, row: int) -> int:
	return row - int(runs.base[run])

func amount_at(run: int, cell: int) -> float:
	return 0.0 if cell < low[run] or cell > high[run] else cells.amounts[cells.start[run] + cell]

func speed_at(run: int, cell: int) -> float:
	return 0.0 if self.amount_at(run, cell) == 0.0 else cells.speeds[cells.start[run] + cell]

func parts_at(run: int, cell: int) -> PackedFloat64Array:
	var amount: float = self.amount_at(run, cell)
	if amount > 0.0 and kind[run] == MIXED:
		return mixtures.parts_at(run, cell)
	var parts: PackedFloat64Array = _Amount.zeros(mixtures.liquid_count)
	if amount > 0.0:
		parts[kind[run]] = amount
	return parts

## What one pipe may spill into the rows below `top`: half their room, since the other side may spill too.
func spill_room(run: int, sill: float, top: float) -> float:
	var rows: int = ceili(top - sill)
	var room: float = float(rows)
	var first: int = int(sill - runs.base[run])
	var start: int = cells.start[run]
	for at in range(start + first, start + mini(first + rows, high[run] + 1)):
		room -= cells.amounts[at]
	return room * 0.5

## The cell must have room.
func add(run: int, cell: int, liquid: int, amount: float, speed: float) -> void:
	if high[run] < low[run]:
		low[run] = cell
		high[run] = cell
		kind[run] = liquid
	elif cell > high[run]:
		high[run] = cell
	elif cell < low[run]:
		low[run] = cell
	if cell < reported_low[run]:
		reported_low[run] = cell
	if cell > reported_high[run]:
		reported_high[run] = cell
	if cell >= cells.count[run]:
		cells.reserve(run, cell + 1, int(runs.ceiling[run] - runs.base[run]))
	if kind[run] != liquid:
		self._mix_in(run, cell, liquid, amount)
	var amounts: PackedFloat64Array = cells.amounts
	var speeds: PackedFloat64Array = cells.speeds
	var brim: PackedFloat64Array = runs.brim
	var at: int = cells.start[run] + cell
	var held: float = amounts[at]
	speeds[at] = (speeds[at] * held + speed * amount) / (held + amount)
	amounts[at] = held + amount
	brim[run] -= amount

## Fills the cells from `row` up to the ceiling, as far as the amount lasts. Returns what is left of it.
func fill(run: int, row: int, liquid: int, amount: float) -> float:
	if state[run] != MOVING:
		self.set_moving(run)
	var base: int = int(runs.base[run])
	var left: float = amount
	for cell in range(row - base, int(runs.ceiling[run]) - base):
		var fits: float = minf(left, 1.0 - self.amount_at(run, cell))
		if fits > 0.0:
			self.add(run, cell, liquid, fits, tuning.first_fall_speed)
		left -= fits
		if left <= 0.0:
			break
	return left

## Adds liquid that fills the heights from `bottom` to `top` above the run's floor.
func add_span(run: int, bottom: float, top: float, liquid: int, speed: float) -> void:
	self.set_moving(run)
	var first: int = floori(bottom)
	var last: int = ceili(top) - 1
	self.add(run, last, liquid, top - maxf(bottom, last), speed)
	if first == last:
		return
	self.add(run, first, liquid, first + 1.0 - bottom, speed)
	# The cells between are empty, and may be a whole lake deep.
	var start: int = cells.start[run]
	runs.brim[run] -= last - first - 1
	for cell in range(first + 1, last):
		cells.amounts[start + cell] = 1.0
		cells.speeds[start + cell] = speed
		if kind[run] == MIXED:
			mixtures.change(run, cell, liquid, 1.0)

## Moves some of a cell's liquid to the same row of another run's fall, which must have room.
func pass_to(giver: int, taker: int, row: int, amount: float) -> void:
	var cell: int = self.cell_of(giver, row)
	var speed: float = self.speed_at(giver, cell)
	if kind[giver] == MIXED:
		var parts: PackedFloat64Array = _Amount.zeros(mixtures.liquid_count)
		mixtures.pass_on(giver, cell, amount, self.amount_at(giver, cell), parts, 0)
		for liquid in range(parts.size()):
			if parts[liquid] > 0.0:
				self.add(taker, self.cell_of(taker, row), liquid, parts[liquid], speed)
	else:
		self.add(taker, self.cell_of(taker, row), kind[giver], amount, speed)
	self._deduct(giver, cell, amount)

## Takes parts that the cell holds.
func remove(run: int, cell: int, parts: PackedFloat64Array) -> void:
	var amount: float = _Amount.sum(parts)
	if amount == 0.0:
		return
	self._deduct(run, cell, amount)
	if kind[run] == MIXED:
		for liquid in range(parts.size()):
			mixtures.change(run, cell, liquid, -parts[liquid])
	self._trim(run)

## Moves some of a cell's liquid into what stands in the run.
func land(run: int, cell: int, amount: float) -> void:
	if kind[run] == MIXED:
		mixtures.pass_on(run, cell, amount, self.amount_at(run, cell), layers.volumes, layers.open(run))
		runs.level[run] += amount
	else:
		layers.change(run, kind[run], amount)
	self._deduct(run, cell, amount)

## Lands the cells that the standing liquid has reached. Returns whether any liquid is still in the air.
func absorb(run: int) -> bool:
	self._trim(run)
	while low[run] <= high[run]:
		if low[run] > runs.level[run] - runs.base[run]:
			return true
		self.land(run, low[run], self.amount_at(run, low[run]))
		self._trim(run)
	return false

func _deduct(run: int, cell: int, amount: float) -> void:
	cells.amounts[cells.start[run] + cell] -= amount
	runs.brim[run] += amount

func _trim(run: int) -> void:
	var amounts: PackedFloat64Array = cells.amounts
	var start: int = cells.start[run]
	var first: int = low[run]
	var last: int = high[run]
	while first <= last and amounts[start + first] == 0.0:
		first += 1
	while first <= last and amounts[start + last] == 0.0:
		last -= 1
	low[run] = first
	high[run] = last

func _mix_in(run: int, cell: int, liquid: int, amount: float) -> void:
	if kind[run] != MIXED:
		for held in range(high[run], low[run] - 1, -1):
			mixtures.change(run, held, kind[run], self.amount_at(run, held))
		kind[run] = MIXED
	mixtures.change(run, cell, liquid, amount)
