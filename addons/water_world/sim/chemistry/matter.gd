# Generated from scripts/water_world/sim/chemistry/matter.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds, uses up and makes a substance at a cell, be it standing, flying or a gas, and enters that in the ledger.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")
const _Gases = preload("res://addons/water_world/sim/gas/gases.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Pouring = preload("res://addons/water_world/sim/pressure/edit/pouring.gd")
const _AirColumn = preload("res://addons/water_world/sim/pressure/state/air_column.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")

## A change that makes gas stops when so many cells around it are full: a fire chokes on its smoke.
const GAS_REACH: int = 32

var rule: _FlowRule = null
var net: _Network = null:
	set(value):
		net = value
		net__layers = value.layers
		net__layers__volumes = value.layers.volumes
		net__runs = value.runs
		net__runs__base = value.runs.base
		net__runs__ceiling = value.runs.ceiling
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
var net__layers: _LiquidLayers
var net__layers__volumes: PackedFloat64Array
var net__runs: _Runs
var net__runs__base: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var liquids: _Liquids = null
var ledger: _Ledger = null
var gases: _Gases = null
var pouring: _Pouring = _Pouring.new()

## How much of a liquid stands in a run.
func layer(run: int, liquid: int) -> float:
	var kind: int = net__runs__kind[run]
	if kind < 0:
		return net__layers__volumes[liquid - 1 - kind]
	return net__runs__level[run] - net__runs__base[run] if kind == liquid else 0.0

## Whether `use` would find `amount` within so many runs, or cells of gas.
func has(x: int, y: int, liquid: int, amount: float, reach: int) -> bool:
	if liquids.is_gas(liquid):
		return gases.within_reach(x, y, amount, liquid, reach) >= amount
	var found: float = 0.0
	for run in pouring.body_of(net__runs.at(x, -1 - y), reach):
		found += self.layer(run, liquid)
	return found >= amount

## Takes up to `amount` from what stands nearest, and then from what flies in the cell's run. Returns how much.
func use(x: int, y: int, liquid: int, amount: float, reach: int) -> float:
	var used: float = 0.0
	if liquids.is_gas(liquid):
		used = gases.take(x, y, amount, liquid, reach)[liquid]
	else:
		var run: int = net__runs.at(x, -1 - y)
		for each in pouring.body_of(run, 1 if self.layer(run, liquid) >= amount else reach):
			var part: float = minf(self.layer(each, liquid), amount - used)
			if part == 0.0:
				continue
			net__layers.change(each, liquid, -part)
			net.touch(each)
			used += part
		if used < amount:
			var air: _AirColumn = net.air_in(run)
			for row in range(air.first, air.first + air.held.size()):
				if used < amount:
					used += pouring.catch_flying(run, row, amount - used, liquid)[liquid]
	ledger.reacted[liquid] += used
	return used

## Takes an amount that flies in the cell.
func use_flying(x: int, y: int, liquid: int, amount: float) -> void:
	ledger.reacted[liquid] += pouring.catch_flying(net__runs.at(x, -1 - y), -1 - y, amount, liquid)[liquid]

## How much of `amount` of gas there is room for near a cell.
func room_for_gas(x: int, y: int, amount: float) -> float:
	return gases.pour(x, y, amount, -1, GAS_REACH)

## Makes as much of `amount` as there is room for, and returns that. A liquid that `stands` does not fall from the cell.
func make(x: int, y: int, liquid: int, amount: float, stands: bool) -> float:
	var made: float = amount
	if liquids.is_gas(liquid):
		made = gases.pour(x, y, amount, liquid)
	else:
		var runs: _Runs = net__runs
		var parts: PackedFloat64Array = _Amount.zeros(liquids.count)
		parts[liquid] = amount
		pouring.spread(PackedInt32Array([x, int(net__runs__base[runs.at(x, -1 - y)]) if stands else -1 - y]), parts)
		made -= parts[liquid]
	ledger.produced[liquid] += made
	return made

## The y of the cell at a run's surface, where gas that comes off it appears.
func surface_y(run: int) -> int:
	return -1 - floori(minf(net__runs__level[run], net__runs__ceiling[run] - 1.0))
