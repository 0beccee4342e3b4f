# Generated from scripts/water_world/nodes/world/mixture.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A world's liquids and reactions as they were at one moment, made fit for the simulation.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Mixture = preload("res://addons/water_world/nodes/world/mixture.gd")

## At least one, and no nulls.
var liquids: Array[WaterLiquid] = []
## How many of them the flow rule can hold.
var held: int = 1
## Those that can happen, in the simulation's order.
var reactions: Array[WaterReaction] = []
var table: _Liquids = _Liquids.new()
## Equal for two mixtures that the simulation cannot tell apart.
var physics: int = 0
var problems: PackedStringArray = PackedStringArray()

static func of(world: WaterWorld, plain_water: WaterLiquid) -> _Mixture:
	var mixture: _Mixture = _Mixture.new()
	for liquid in world.liquids:
		if mixture.liquids.size() < _Liquids.MAX_COUNT:
			mixture.liquids.append(plain_water if liquid == null else liquid)
	if world.liquids.is_empty():
		mixture.liquids.append(plain_water)
	if world.liquids.size() > _Liquids.MAX_COUNT:
		mixture.problems.append("Liquids has " + str(world.liquids.size()) + " entries. Only the first " + str(_Liquids.MAX_COUNT) + " are used.")
	if world.flow_rule == WaterWorld.FlowRule.PRESSURE:
		mixture.held = mixture.liquids.size()
	var densities: PackedFloat64Array = PackedFloat64Array()
	var viscosities: PackedFloat64Array = PackedFloat64Array()
	for index in range(mixture.held):
		densities.append(mixture.liquids[index].density if is_finite(mixture.liquids[index].density) else 1.0)
		viscosities.append(mixture.liquids[index].viscosity if is_finite(mixture.liquids[index].viscosity) else 0.0)
	mixture.table = _Liquids.create(densities, viscosities)
	mixture.physics = hash([densities, viscosities])
	for order in range(world.reactions.size()):
		if world.reactions[order] != null:
			mixture._add_reaction(world.reactions[order], order)
	return mixture

func names() -> Array[PackedByteArray]:
	var found: Array[PackedByteArray] = []
	for index in range(held):
		found.append(liquids[index].liquid_name.to_utf8_buffer())
	return found

## For each saved name, the index of the liquid that has it, or -1. Namesakes pair up in their order.
func numbers_for(saved: Array[PackedByteArray]) -> PackedInt32Array:
	var own: Array[PackedByteArray] = self.names()
	var numbers: PackedInt32Array = PackedInt32Array()
	for saved_name in saved:
		var index: int = own.find(saved_name)
		while index >= 0 and numbers.has(index):
			index = own.find(saved_name, index + 1)
		numbers.append(index)
	return numbers

## For each liquid of `before`, its index now: the same resource, else a namesake, else a newcomer in its place.
func numbers_after(before: _Mixture) -> PackedInt32Array:
	var numbers: PackedInt32Array = self.numbers_for(before.names())
	for index in range(numbers.size()):
		var same: int = index if index < held and liquids[index] == before.liquids[index] else liquids.find(before.liquids[index])
		if same >= 0:
			numbers[index] = same if same < held else -1
		elif numbers[index] < 0 and index < held and not before.liquids.has(liquids[index]):
			numbers[index] = index
	return numbers

func _add_reaction(reaction: WaterReaction, order: int) -> void:
	var first: int = liquids.find(reaction.first)
	var second: int = liquids.find(reaction.second)
	var product: int = _Liquids.SOLID if reaction.result == WaterReaction.Result.SOLID else _Liquids.NOTHING
	if reaction.result == WaterReaction.Result.LIQUID:
		product = liquids.find(reaction.product)
	if first < 0 or second < 0 or (reaction.result == WaterReaction.Result.LIQUID and product < 0):
		problems.append("Reaction " + str(order) + " never happens: it names a liquid that is not in Liquids. Add it there.")
	elif first == second:
		problems.append("Reaction " + str(order) + " never happens: its First and Second are the same liquid.")
	elif held > 1:
		table.add_reaction(first, second, product)
		reactions.append(reaction)
		physics = hash([physics, first, second, product])
