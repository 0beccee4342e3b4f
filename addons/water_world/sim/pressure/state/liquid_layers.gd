# Generated from scripts/water_world/sim/pressure/state/liquid_layers.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What stands in the runs, liquid by liquid. Layers stack in the liquids' order.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

const OPENED: int = 1
const CHANGED: int = 2

var runs: _Runs = null:
	set(value):
		runs = value
		runs__base = value.base
		runs__drag = value.drag
		runs__kind = value.kind
		runs__level = value.level
var runs__base: PackedFloat64Array
var runs__drag: PackedFloat32Array
var runs__kind: PackedInt32Array
var runs__level: PackedFloat64Array
var liquids: _Liquids = null:
	set(value):
		liquids = value
		liquids__drag = value.drag
		liquids__order = value.order
var liquids__drag: PackedFloat64Array
var liquids__order: PackedInt32Array
## A run whose kind is negative has its volume of each liquid here, from -1 - kind on.
var volumes: PackedFloat64Array = PackedFloat64Array()
## False while liquid 0 has been the only one, so that a world of plain water does not pay for layers.
var has_held_others: bool = false
# By run, whether it is OPENED and CHANGED: which of the two lists below it is on.
var _marks: PackedByteArray = PackedByteArray()
var _opened: PackedInt32Array = PackedInt32Array()
var _changed: PackedInt32Array = PackedInt32Array()
var _free: PackedInt32Array = PackedInt32Array()

## By liquid, what stands in a run between two heights.
func parts_between(run: int, low: float, high: float) -> PackedFloat64Array:
	var parts: PackedFloat64Array = _Amount.zeros(liquids.count)
	var kind: int = runs__kind[run]
	var bottom: float = runs__base[run]
	if kind >= 0:
		parts[kind] = maxf(0.0, minf(high, runs__level[run]) - maxf(low, bottom))
		return parts
	for liquid in liquids__order:
		var top: float = bottom + volumes[liquid - 1 - kind]
		parts[liquid] = maxf(0.0, minf(high, top) - maxf(low, bottom))
		bottom = top
	return parts

## The liquid at a run's surface, or -1 when it is dry.
func top_of(run: int) -> int:
	var kind: int = runs__kind[run]
	if runs__level[run] == runs__base[run]:
		return -1
	var top: int = kind
	if kind >= 0:
		return top
	for liquid in liquids__order:
		if volumes[liquid - 1 - kind] > 0.0:
			top = liquid
	return top

func floats_on_top(run: int, liquid: int) -> bool:
	return liquids__order.find(liquid) >= liquids__order.find(self.top_of(run))

## Adds to the standing volume of one liquid, or takes from it. Call `close` afterwards.
func change(run: int, liquid: int, amount: float) -> void:
	if amount == 0.0:
		return
	if runs__kind[run] != liquid:
		var first: int = self.open(run)
		volumes[first + liquid] += amount
	runs__level[run] += amount

## Adds `parts` times `factor`, which is 1 or -1.
func change_all(run: int, parts: PackedFloat64Array, factor: float) -> void:
	for liquid in range(parts.size()):
		if parts[liquid] > 0.0:
			self.change(run, liquid, parts[liquid] * factor)

## Where a run's volumes start, for the caller to change along with its level. The run counts as layered until
## `close`, so a step that moves liquid in and out of it several times tidies it once.
func open(run: int) -> int:
	if runs__kind[run] >= 0:
		self._give_volumes(run)
	if (_marks[run] & OPENED) == 0:
		_marks[run] += OPENED
		_opened.append(run)
	return -1 - runs__kind[run]

## Gives each opened run the drag of its thickest layer, and its one kind back if it has no other.
func close() -> void:
	if _opened.is_empty():
		return
	var kind: PackedInt32Array = runs__kind
	var level: PackedFloat64Array = runs__level
	var base: PackedFloat64Array = runs__base
	var drag: PackedFloat32Array = runs__drag
	var drags: PackedFloat64Array = liquids__drag
	var count: int = liquids.count
	var held: PackedFloat64Array = volumes
	var listed: PackedByteArray = _marks
	var changed: PackedInt32Array = _changed
	for run in _opened:
		if listed[run] == OPENED:
			changed.append(run)
		listed[run] = CHANGED
		var first: int = -1 - kind[run]
		if first < 0:
			continue
		var thickest: int = first
		for at in range(first + 1, first + count):
			if held[at] > held[thickest]:
				thickest = at
		drag[run] = drags[thickest - first]
		if held[thickest] >= level[run] - base[run]:
			self.set_kind(run, thickest - first)
	_opened.clear()

## Flows change the layers of a run that has some without opening it, which saves a call each. But they stir it.
func close_step(awake: PackedInt32Array, run_state: PackedByteArray) -> void:
	for run in awake:
		if runs__kind[run] >= 0:
			continue
		if run_state[run] != _Activity.STIRRED or (_marks[run] & OPENED) != 0:
			continue
		_marks[run] += OPENED
		_opened.append(run)
	self.close()

## Makes whatever stands in a run one liquid.
func set_kind(run: int, liquid: int) -> void:
	if runs__kind[run] < 0:
		_free.append(-1 - runs__kind[run])
	runs__kind[run] = liquid

## The runs whose layers have changed since the last call.
func take_changed() -> PackedInt32Array:
	var changed: PackedInt32Array = _changed
	for run in changed:
		_marks[run] -= CHANGED
	_changed = PackedInt32Array()
	return changed

## Takes `amount` from between two heights, or from around them when they hold too little, and adds it to `into`, by
## liquid from `offset` on. Each layer gives in proportion; rounding the running total makes the parts add up exactly.
func withdraw(run: int, low: float, high: float, amount: float, into: PackedFloat64Array, offset: int) -> void:
	var kind: int = runs__kind[run]
	var surface: float = runs__level[run]
	runs__level[run] = surface - amount
	if kind >= 0:
		into[offset + kind] += amount
		return
	var first: int = -1 - kind
	var bottom: float = minf(low, surface - amount)
	var span: float = clampf(high, bottom + amount, surface) - bottom
	var reached: float = runs__base[run] - bottom
	var given: float = 0.0
	for liquid in liquids__order:
		var volume: float = volumes[first + liquid]
		if volume == 0.0:
			continue
		reached += volume
		if reached <= 0.0:
			continue
		var owed: float = amount if reached >= span else (reached / span) * amount + _Amount.ROUNDER - _Amount.ROUNDER
		volumes[first + liquid] = volume - (owed - given)
		into[offset + liquid] += owed - given
		if owed == amount:
			return
		given = owed

## Moves standing liquid to another run, as `withdraw` chooses it. Both are for a step, which ends with `close_step`.
func move(giver: int, taker: int, low: float, high: float, amount: float) -> void:
	var kind: int = runs__kind[taker]
	if runs__kind[giver] == kind:
		runs__level[giver] -= amount
	else:
		self.withdraw(giver, low, high, amount, volumes, -1 - kind if kind < 0 else self.open(taker))
	runs__level[taker] += amount

func _give_volumes(run: int) -> void:
	var held: PackedFloat64Array = volumes
	var kind: PackedInt32Array = runs__kind
	var first: int = held.size()
	if _free.is_empty():
		held.resize(first + liquids.count)
	else:
		first = _free[_free.size() - 1]
		_free.remove_at(_free.size() - 1)
		for at in range(first, first + liquids.count):
			held[at] = 0.0
	held[first + kind[run]] = runs__level[run] - runs__base[run]
	kind[run] = -1 - first
	_marks.resize(kind.size())
	has_held_others = true
