# Generated from scripts/water_world/sim/ledger.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Everything that has entered or left the loaded world, by liquid. Flowing changes none of it.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")

var added: PackedFloat64Array = PackedFloat64Array()
var removed: PackedFloat64Array = PackedFloat64Array()
## Over the edge of the bounds.
var drained: PackedFloat64Array = PackedFloat64Array()
## Under a new solid, with nowhere to go.
var crushed: PackedFloat64Array = PackedFloat64Array()
## The traces that CLASSIC deletes, and what a simple rule's coarse levels cannot hold of a loaded chunk.
var evaporated: PackedFloat64Array = PackedFloat64Array()
var reacted: PackedFloat64Array = PackedFloat64Array()
var produced: PackedFloat64Array = PackedFloat64Array()
var loaded: PackedFloat64Array = PackedFloat64Array()
var unloaded: PackedFloat64Array = PackedFloat64Array()

static func create(count: int) -> _Ledger:
	var ledger: _Ledger = _Ledger.new()
	ledger.added = _Amount.zeros(count)
	ledger.removed = _Amount.zeros(count)
	ledger.drained = _Amount.zeros(count)
	ledger.crushed = _Amount.zeros(count)
	ledger.evaporated = _Amount.zeros(count)
	ledger.reacted = _Amount.zeros(count)
	ledger.produced = _Amount.zeros(count)
	ledger.loaded = _Amount.zeros(count)
	ledger.unloaded = _Amount.zeros(count)
	return ledger

## Adds `parts`, by liquid, to one of the accounts, and returns their sum.
static func record(account: PackedFloat64Array, parts: PackedFloat64Array) -> float:
	for liquid in range(parts.size()):
		account[liquid] += parts[liquid]
	return _Amount.sum(parts)

## What the accounts say the loaded world holds. The tests hold it equal to the sum of the cells.
func balance(liquid: int) -> float:
	var streamed: float = loaded[liquid] - unloaded[liquid]
	var edited: float = added[liquid] - removed[liquid]
	var lost: float = drained[liquid] + crushed[liquid] + evaporated[liquid]
	return streamed + edited - lost + (produced[liquid] - reacted[liquid])
