# Generated from scripts/water_world/sim/pressure/falls.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid in mid-air, by run.

const _Activity = preload("res://addons/water_world/sim/pressure/activity.gd")
const _Fall = preload("res://addons/water_world/sim/pressure/fall.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var runs: _Runs = null
var activity: _Activity = null
var tuning: _Tuning = null
var by_run: Dictionary = Dictionary()
## All of them, less those that wait for the work budget.
var moving: Dictionary = Dictionary()

## The amount falling through a cell of a run.
func amount_at(run: int, row: int) -> float:
	var fall: _Fall = by_run.get(run)
	return 0.0 if fall == null else fall.amount_at(row - int(runs.base[run]))

## A run's fall, made if need be, for adding liquid to.
func of_run(run: int) -> _Fall:
	if not by_run.has(run):
		by_run.set(run, _Fall.create(runs, run))
	var fall: _Fall = by_run.get(run)
	moving.set(run, fall)
	return fall

## Fills the cells from `row` up to below `end_row`, as far as the amount lasts. Returns what is left of it.
func fill(run: int, row: int, end_row: int, liquid: int, amount: float) -> float:
	var fall: _Fall = self.of_run(run)
	var base: int = int(runs.base[run])
	var left: float = amount
	var cell: int = row - base
	while left > 0.0 and cell < end_row - base:
		var fits: float = minf(left, 1.0 - fall.amount_at(cell))
		if fits > 0.0:
			fall.add(cell, liquid, fits, tuning.first_fall_speed)
		left -= fits
		cell += 1
	return left

## What one pipe may spill into the rows below `top`: half their room, since the other side may spill too.
func spill_room(run: int, sill: float, top: float) -> float:
	var rows: int = ceili(top - sill)
	var room: float = float(rows)
	var fall: _Fall = by_run.get(run)
	if fall != null:
		var first: int = int(sill - runs.base[run])
		var amounts: PackedFloat64Array = fall.amounts
		for cell in range(first, mini(first + rows, fall.high + 1)):
			room -= amounts[cell]
	return room * 0.5

func advance() -> void:
	for fall: _Fall in moving.values():
		var run: int = fall.run
		fall.advance(tuning)
		runs.head[run] = runs.level[run]
		activity.keep_stirred(run)

## Lands what the rising liquid has reached, and forgets the falls that have ended.
func absorb_all() -> void:
	if by_run.size() > moving.size():
		# A waiting fall moves again as soon as a neighbour can change the level under it.
		for run in activity.awake_runs:
			if by_run.has(run):
				moving.set(run, by_run.get(run))
	for fall: _Fall in moving.values():
		self._absorb(fall)

func absorb(run: int) -> void:
	if by_run.has(run):
		self._absorb(by_run.get(run))

func forget(run: int) -> void:
	var fall: _Fall = by_run.get(run)
	if fall == null:
		return
	self.report(fall)
	by_run.erase(run)
	moving.erase(run)

## Marks the chunks that a fall has been in since it was last reported.
func report(fall: _Fall) -> void:
	var base: float = runs.base[fall.run]
	var low: int = maxi(0, mini(fall.low, fall.reported_low) - 1)
	var high: int = maxi(fall.high, fall.reported_high)
	if low <= high:
		activity.report_span(runs.x[fall.run], base + low, base + high + 1.0)
	fall.reported_low = fall.low
	fall.reported_high = fall.high

func _absorb(fall: _Fall) -> void:
	fall.absorb()
	if fall.is_empty():
		self.forget(fall.run)
