# Generated from scripts/water_world/sim/pressure/fall.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid in mid-air in one run, cell by cell: index 0 is the cell on the run's floor.
## Between steps every cell that holds some is wholly above the standing liquid.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Fall = preload("res://addons/water_world/sim/pressure/fall.gd")

const MIXED: int = -1
const NO_CELL: int = 1073741824

var runs: _Runs = null
var run: int = 0
var amounts: PackedFloat64Array = PackedFloat64Array()
## In cells a step.
var speeds: PackedFloat64Array = PackedFloat64Array()
## The first and the last cell that may hold liquid.
var low: int = 0
var high: int = -1
## The cells that it has held since the last report of changed chunks.
var reported_low: int = NO_CELL
var reported_high: int = -1
## The one liquid that falls here, or MIXED.
var kind: int = 0
# When MIXED: by cell, the amount of each of the `_count` liquids.
var _mixtures: PackedFloat64Array = PackedFloat64Array()
var _count: int = 0

static func create(all_runs: _Runs, in_run: int) -> _Fall:
	var fall: _Fall = _Fall.new()
	fall.runs = all_runs
	fall.run = in_run
	fall._count = all_runs.liquids.count
	return fall

func is_empty() -> bool:
	return high < low

func amount_at(cell: int) -> float:
	return 0.0 if cell < low or cell > high else amounts[cell]

func parts_at(cell: int) -> PackedFloat64Array:
	if kind == MIXED and self.amount_at(cell) > 0.0:
		return _mixtures.slice(cell * _count, (cell + 1) * _count)
	var parts: PackedFloat64Array = _Amount.zeros(_count)
	if kind != MIXED:
		parts[kind] = self.amount_at(cell)
	return parts

## The cell must have room.
func add(cell: int, liquid: int, amount: float, speed: float) -> void:
	if self.is_empty():
		low = cell
		high = cell
		kind = liquid
	if kind != liquid and kind != MIXED:
		self._become_mixed()
	if cell >= amounts.size():
		amounts.resize(cell + 1)
		speeds.resize(cell + 1)
		if kind == MIXED:
			_mixtures.resize((cell + 1) * _count)
	low = mini(low, cell)
	high = maxi(high, cell)
	reported_low = mini(reported_low, cell)
	reported_high = maxi(reported_high, cell)
	var held: float = amounts[cell]
	speeds[cell] = (speeds[cell] * held + speed * amount) / (held + amount)
	amounts[cell] = held + amount
	runs.brim[run] -= amount
	if kind == MIXED:
		_mixtures[cell * _count + liquid] += amount

## Adds liquid that fills the heights from `bottom` to `top` above the run's floor.
func add_span(bottom: float, top: float, liquid: int, speed: float) -> void:
	var first: int = floori(bottom)
	var last: int = ceili(top) - 1
	self.add(last, liquid, top - maxf(bottom, last), speed)
	if first == last:
		return
	self.add(first, liquid, first + 1.0 - bottom, speed)
	runs.brim[run] -= last - first - 1
	for cell in range(first + 1, last):
		amounts[cell] = 1.0
		speeds[cell] = speed
		if kind == MIXED:
			_mixtures[cell * _count + liquid] = 1.0

## Moves some of a cell's liquid into a cell of another fall, which must have room.
func pass_to(cell: int, other: _Fall, other_cell: int, amount: float) -> void:
	if kind == MIXED:
		var parts: PackedFloat64Array = _Amount.zeros(_count)
		self._pass_mixture(cell, amount, parts, 0)
		for liquid in range(_count):
			if parts[liquid] > 0.0:
				other.add(other_cell, liquid, parts[liquid], speeds[cell])
	else:
		other.add(other_cell, kind, amount, speeds[cell])
	amounts[cell] -= amount
	runs.brim[run] += amount

## Takes parts that the cell holds.
func remove(cell: int, parts: PackedFloat64Array) -> void:
	var amount: float = _Amount.sum(parts)
	if amount == 0.0:
		return
	amounts[cell] -= amount
	runs.brim[run] += amount
	if kind == MIXED:
		for liquid in range(_count):
			_mixtures[cell * _count + liquid] -= parts[liquid]
	self._trim()

## Each cell passes on the share of its liquid that its speed carries out, which keeps a stream unbroken.
func advance(tuning: _Tuning) -> void:
	var gravity: float = tuning.gravity
	var top_speed: float = tuning.top_fall_speed
	var depth: float = runs.level[run] - runs.base[run]
	for cell in range(low, high + 1):
		var amount: float = amounts[cell]
		if amount == 0.0:
			continue
		var speed: float = speeds[cell] + gravity
		if speed > top_speed:
			speed = top_speed
		speeds[cell] = speed
		var leaving: float = amount if amount < _Tuning.FALL_TAIL else amount * speed + _Amount.ROUNDER - _Amount.ROUNDER
		if cell - 1 <= depth:
			self._land(cell, leaving)
			continue
		var below: float = amounts[cell - 1]
		if leaving > 1.0 - below:
			leaving = 1.0 - below
		if kind == MIXED:
			self._pass_mixture(cell, leaving, _mixtures, (cell - 1) * _count)
		amounts[cell] = amount - leaving
		amounts[cell - 1] = below + leaving
		speeds[cell - 1] = (speeds[cell - 1] * below + speed * leaving) / (below + leaving)
	low = maxi(0, low - 1)
	self.absorb()

## Lands the cells that the standing liquid has reached.
func absorb() -> void:
	self._trim()
	while low <= high and low <= runs.level[run] - runs.base[run]:
		self._land(low, amounts[low])
		self._trim()

func _land(cell: int, amount: float) -> void:
	if kind == MIXED:
		self._pass_mixture(cell, amount, runs.open_layers(run), 0)
		runs.level[run] += amount
	else:
		runs.change(run, kind, amount)
	amounts[cell] -= amount
	runs.brim[run] += amount

func _trim() -> void:
	while low <= high and amounts[low] == 0.0:
		low += 1
	while low <= high and amounts[high] == 0.0:
		high -= 1

func _become_mixed() -> void:
	_mixtures.resize(amounts.size() * _count)
	for cell in range(low, high + 1):
		_mixtures[cell * _count + kind] = amounts[cell]
	kind = MIXED

# Moves a share of each of a cell's liquids to `into`, from `offset` on. The caller changes the cell's amount after.
func _pass_mixture(cell: int, amount: float, into: PackedFloat64Array, offset: int) -> void:
	var whole: float = amounts[cell]
	var first: int = cell * _count
	var running: float = 0.0
	var given: float = 0.0
	for liquid in range(_count):
		running += _mixtures[first + liquid]
		var owed: float = (running / whole) * amount + _Amount.ROUNDER - _Amount.ROUNDER
		_mixtures[first + liquid] -= owed - given
		into[offset + liquid] += owed - given
		given = owed
