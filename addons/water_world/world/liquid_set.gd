# Generated from scripts/water_world/world/liquid_set.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A world's WaterLiquids and WaterReactions as they were at one moment, and the table that the simulation gets of them.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Reaction = preload("res://addons/water_world/sim/reaction.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")
const _CustomData = preload("res://addons/water_world/terrain/tiles/custom_data.gd")
const _Circles = preload("res://addons/water_world/world/circles.gd")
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
## Whether any reaction can close a cell.
var makes_solids: bool = false
## Equal for two sets that the simulation cannot tell apart.
var physics: int = 0
## By bit of `_Tiles.marks`, the name of its custom data layer. The first is for loose tiles, and may be empty.
var marks: PackedStringArray = PackedStringArray()
## What is left out, and what works but is likely a mistake.
var problems: PackedStringArray = PackedStringArray()
var doubts: PackedStringArray = PackedStringArray()
var _reacts: bool = false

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
	made._reacts = settings.flow_rule == _Simulation.PRESSURE
	if made._reacts:
		made.held = made.liquids.size()
	var densities: PackedFloat64Array = made._values("density")
	var viscosities: PackedFloat64Array = made._values("viscosity")
	made.table = _Liquids.create(densities, viscosities)
	made.marks.append(settings.loose_data.strip_edges())
	for index in range(made.held if made._reacts else 0):
		made._add_changes(index)
	for order in range(settings.reactions.size()):
		if settings.reactions[order] != null:
			made._add_reaction(settings.reactions.get(order), order)
	made.physics = hash([densities, made.table.as_numbers(), made.marks])
	made._doubt_circles(settings)
	made._doubt_marks(settings)
	return made

## Gives a table of the same physics the tiles that the reactions now place.
func give_tiles(to_table: _Liquids) -> void:
	for number in range(reactions.size()):
		to_table.reactions[number].tile = self.tile_of(reactions[number])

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

func _name_of(index: int) -> String:
	return str(liquids[index].get("liquid_name"))

func _add_changes(index: int) -> void:
	var liquid: Resource = liquids[index]
	if liquid.get("is_gas") == true:
		table.set_gas(index)
	if liquid.get("lifetime") == 0.0:
		return
	var remains: int = liquids.find(liquid.get("decays_to"))
	if remains < 0 and liquid.get("decays_to") != null:
		problems.append("\"" + str(self._name_of(index)) + "\" never decays: its Decays To is not in Liquids. Add it there.")
	elif remains == index:
		problems.append("\"" + str(self._name_of(index)) + "\" never decays: its Decays To is itself, a circle with no end.")
	else:
		table.set_decay(index, liquid.get("lifetime"), remains)

func _add_reaction(reaction: Resource, order: int) -> void:
	var data: String = str(reaction.get("first_data")).strip_edges()
	var first: int = liquids.find(reaction.get("first")) if data == "" else _Reaction.TILES
	var second: int = liquids.find(reaction.get("second"))
	var second_product: int = liquids.find(reaction.get("second_product"))
	var result: int = reaction.get("result")
	var product: int = _Liquids.SOLID if result == MAKES_SOLID else _Liquids.NOTHING
	if result == MAKES_LIQUID:
		product = liquids.find(reaction.get("product"))
	var lacks_product: bool = (result == MAKES_LIQUID and product < 0) or (second_product < 0 and reaction.get("second_product") != null)
	var is_new_mark: bool = data != "" and marks.find(data, 1) < 0
	if first == -1 or second < 0 or lacks_product:
		problems.append("Reaction " + str(order) + " never happens: it names a liquid that is not in Liquids. Add it there.")
	elif first == second:
		problems.append("Reaction " + str(order) + " never happens: its First and Second are the same liquid.")
	elif product == _Liquids.SOLID and self._makes_solid_of_gas(first, second, second_product):
		problems.append("Reaction " + str(order) + " never happens: a solid cannot be made of a gas. Make First a liquid.")
	elif is_new_mark and marks.size() > _Tiles.MOST_MARKS:
		problems.append("Reaction " + str(order) + " never happens: only " + str(_Tiles.MOST_MARKS) + " names of First Data are used.")
	elif _reacts:
		if is_new_mark:
			marks.append(data)
		var added: _Reaction = table.add_reaction(first, second, product)
		added.second_product = second_product
		added.rate = reaction.get("rate")
		added.min_amount = reaction.get("min_amount")
		added.mark = 0 if data == "" else 1 << marks.find(data, 1)
		reactions.append(reaction)
		if product == _Liquids.SOLID and data == "":
			makes_solids = true

func _makes_solid_of_gas(first: int, second: int, second_product: int) -> bool:
	return held > 1 and table.is_gas(first) and (second_product >= 0 or table.is_gas(second))

func _doubt_circles(settings: _Settings) -> void:
	var circle: PackedStringArray = PackedStringArray()
	for index in _Circles.of_decays(table):
		circle.append("\"" + str(self._name_of(index)) + "\"")
	if not circle.is_empty():
		var listed: String = ", ".join(circle)
		doubts.append("" + str(listed) + " decay into each other in a circle, so they never rest. Clear one Decays To.")
	if marks.size() == 1:
		return
	var placed: PackedInt32Array = PackedInt32Array()
	for reaction in reactions:
		placed.append(self._marks_of_tile(settings, reaction))
	var number: int = _Circles.that_make_matter(table, placed)
	if number < 0:
		return
	doubts.append("Reaction " + str(settings.reactions.find(reactions[number])) + " is part of a circle that makes matter without end: it makes a tile of less than a cell, and the tile melts into a whole one. Give it a Second Product.")

# The marks of the tile that a reaction places.
func _marks_of_tile(settings: _Settings, reaction: Resource) -> int:
	var layer: TileMapLayer = settings.placement()
	var source_id: int = reaction.get("tile_source")
	if layer == null or layer.tile_set == null or source_id < 0 or not layer.tile_set.has_source(source_id):
		return 0
	var atlas: TileSetAtlasSource = layer.tile_set.get_source(source_id) as TileSetAtlasSource
	var coords: Vector2i = reaction.get("tile_atlas_coords")
	var alternative: int = int(reaction.get("tile_alternative")) & 0xfff
	if atlas == null or not atlas.has_tile(coords) or not atlas.has_alternative_tile(coords, alternative):
		return 0
	return _CustomData.flags(layer.tile_set, atlas.get_tile_data(coords, alternative), marks)

func _doubt_marks(settings: _Settings) -> void:
	var placement: TileMapLayer = settings.placement()
	for bit in range(marks.size()):
		if marks[bit] == "":
			continue
		var found: bool = false
		for index in range(settings.terrain_layers.size()):
			if not is_instance_valid(settings.terrain_layers[index]):
				continue
			var layer: TileMapLayer = settings.terrain_layers[index]
			if layer.tile_set == null or _CustomData.find(layer.tile_set, marks[bit]) < 0:
				continue
			found = true
			doubts.append_array(_CustomData.problems(layer, marks.slice(bit, bit + 1), _CustomData.FLAG))
			if bit == 0 and layer.tile_set != placement.tile_set:
				doubts.append("The loose tiles of \"" + str(layer.name) + "\" will not fall. Give it the Placement Layer's TileSet.")
		var user: String = "Loose Data" if bit == 0 else "A reaction's First Data"
		if not found and not settings.terrain_layers.is_empty():
			doubts.append("" + str(user) + " is \"" + str(marks[bit]) + "\", but no TileSet has such a custom data layer. Add a bool one.")
