# Generated from scripts/water_world/world/liquid_set.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A world's WaterLiquids and WaterReactions as they were at one moment, and the table that the simulation gets of them.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Settings = preload("res://addons/water_world/world/settings.gd")
const _LiquidSet = preload("res://addons/water_world/world/liquid_set.gd")

## Of WaterReaction.Result.
const MAKES_SOLID: int = 0
const MAKES_LIQUID: int = 1

## At least one, and no nulls.
var liquids: Array[Resource] = []
## How many of them the flow rule can hold.
var held: int = 1
## Those that can happen, in the simulation's order.
var reactions: Array[Resource] = []
var table: _Liquids
## Equal for two sets that the simulation cannot tell apart.
var physics: int = 0
var problems: PackedStringArray = PackedStringArray()

static func create(settings: _Settings) -> _LiquidSet:
	var made: _LiquidSet = _LiquidSet.new()
	made.liquids.assign(settings.liquids.slice(0, _Liquids.MAX_COUNT))
	while made.liquids.has(null):
		made.liquids[made.liquids.find(null)] = settings.plain_water
	if made.liquids.is_empty():
		made.liquids.append(settings.plain_water)
	if settings.liquids.size() > _Liquids.MAX_COUNT:
		var count: int = settings.liquids.size()
		made.problems.append("Liquids has " + str(count) + " entries. Only the first " + str(_Liquids.MAX_COUNT) + " are used.")
	if settings.flow_rule == _Simulation.PRESSURE:
		made.held = made.liquids.size()
	var densities: PackedFloat64Array = made._values("density")
	var viscosities: PackedFloat64Array = made._values("viscosity")
	made.table = _Liquids.create(densities, viscosities)
	made.physics = hash([densities, viscosities])
	for order in range(settings.reactions.size()):
		if settings.reactions[order] != null:
			made._add_reaction(settings.reactions.get(order), order)
	return made

## The tile that a reaction places.
static func tile_of(reaction: Resource) -> int:
	var coords: Vector2i = reaction.get("tile_atlas_coords")
	var alternative: int = int(reaction.get("tile_alternative")) & 0x7fff
	return _TileNumber.of(int(reaction.get("tile_source")), coords.x, coords.y, alternative)

## In UTF-8, as saves hold them.
func names() -> Array[PackedByteArray]:
	var found: Array[PackedByteArray] = []
	for index in range(held):
		found.append(str(liquids[index].get("liquid_name")).to_utf8_buffer())
	return found

## For each saved name, the index of the liquid that has it, or -1. Exact matches pair up first, in their order, and
## then those in another letter case.
func numbers_for(saved: Array[PackedByteArray]) -> PackedInt32Array:
	var own: Array[PackedByteArray] = self.names()
	var numbers: PackedInt32Array = PackedInt32Array()
	numbers.resize(saved.size())
	numbers.fill(-1)
	for exact: Variant in [true, false]:
		for each in range(saved.size()):
			for index in range(own.size()):
				if numbers[each] >= 0 or numbers.has(index):
					continue
				if own[index] == saved[each] if exact else self._alike(own[index], saved[each]):
					numbers[each] = index
	return numbers

## For each liquid of `before`, its index now: the same resource, else a namesake, else a newcomer in its place.
func numbers_after(before: _LiquidSet) -> PackedInt32Array:
	var numbers: PackedInt32Array = self.numbers_for(before.names())
	for index in range(numbers.size()):
		var stayed: bool = index < held and liquids[index] == before.liquids[index]
		var same: int = index if stayed else liquids.find(before.liquids[index])
		if same >= 0:
			numbers[index] = same if same < held else -1
		elif numbers[index] < 0 and index < held and not before.liquids.has(liquids[index]):
			numbers[index] = index
	return numbers

static func _alike(first: PackedByteArray, second: PackedByteArray) -> bool:
	return first.get_string_from_utf8().nocasecmp_to(second.get_string_from_utf8()) == 0

func _values(property: String) -> PackedFloat64Array:
	var values: PackedFloat64Array = PackedFloat64Array()
	for index in range(held):
		values.append(liquids[index].get(property))
	return values

func _add_reaction(reaction: Resource, order: int) -> void:
	var first: int = liquids.find(reaction.get("first"))
	var second: int = liquids.find(reaction.get("second"))
	var result: int = reaction.get("result")
	var product: int = _Liquids.SOLID if result == MAKES_SOLID else _Liquids.NOTHING
	if result == MAKES_LIQUID:
		product = liquids.find(reaction.get("product"))
	if first < 0 or second < 0 or (result == MAKES_LIQUID and product < 0):
		problems.append("Reaction " + str(order) + " never happens: it names a liquid that is not in Liquids. Add it there.")
	elif first == second:
		problems.append("Reaction " + str(order) + " never happens: its First and Second are the same liquid.")
	elif held > 1:
		table.add_reaction(first, second, product)
		reactions.append(reaction)
		physics = hash([physics, first, second, product])
