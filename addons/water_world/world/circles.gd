# Generated from scripts/water_world/world/circles.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the circles of decays and reactions that never end. Only tiles can make matter: all else keeps its volume.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Reaction = preload("res://addons/water_world/sim/reaction.gd")

## The liquids of the first circle of decays, in order; none if there is no such circle.
static func of_decays(table: _Liquids) -> PackedInt32Array:
	for start in range(table.count):
		var path: PackedInt32Array = PackedInt32Array()
		var liquid: int = start
		while liquid >= 0 and table.lifetimes[liquid] > 0.0 and not path.has(liquid):
			path.append(liquid)
			liquid = table.remains[liquid]
		if liquid == start and not path.is_empty():
			return path
	return PackedInt32Array()

## The number of a reaction that makes a whole tile of a film, when that tile melts into something that comes back to
## it; or -1. `marks` has, by reaction, the marks of the tile that it places.
static func that_make_matter(table: _Liquids, marks: PackedInt32Array) -> int:
	for number in range(table.reactions.size()):
		var reaction: _Reaction = table.reactions[number]
		var exact: bool = reaction.second_product >= 0 or table.is_gas(reaction.first) or table.is_gas(reaction.second)
		if reaction.product != _Reaction.SOLID or reaction.first == _Reaction.TILES or exact:
			continue
		var reached: int = _made_from(table, marks, marks[number])
		if (reached & ((1 << reaction.first) | (1 << reaction.second))) != 0:
			return number
	return -1

# A bit for each liquid that tiles with these marks can end up as.
static func _made_from(table: _Liquids, marks: PackedInt32Array, first_marks: int) -> int:
	var tiles: int = first_marks
	var liquids: int = 0
	for _round in range(table.count + table.reactions.size()):
		for liquid in range(table.count):
			if (liquids & (1 << liquid)) != 0 and table.lifetimes[liquid] > 0.0 and table.remains[liquid] >= 0:
				liquids = liquids | (1 << table.remains[liquid])
		for number in range(table.reactions.size()):
			var reaction: _Reaction = table.reactions[number]
			var from_tiles: bool = reaction.first == _Reaction.TILES
			var has_first: bool = (tiles & reaction.mark) != 0 if from_tiles else (liquids & (1 << reaction.first)) != 0
			for product in PackedInt32Array([reaction.product if has_first else _Reaction.NOTHING, reaction.second_becomes() if (liquids & (1 << reaction.second)) != 0 else _Reaction.NOTHING]):
				if product >= 0:
					liquids = liquids | (1 << product)
				elif product == _Reaction.SOLID:
					tiles = tiles | marks[number]
	return liquids
