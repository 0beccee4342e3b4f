# Generated from scripts/water_world/nodes/water_reaction.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_reaction.svg")
class_name WaterReaction
extends Resource
## What happens where two liquids touch, or a liquid and marked tiles.
##
## List reactions in [member WaterWorld.reactions], and their liquids in [member WaterWorld.liquids].
## [signal WaterWorld.reacted] reports each cell that reacts.

const _Checks = preload("res://addons/water_world/world/checks.gd")

## What two liquids turn into.
enum Result {
	## A solid cell, with a tile.
	SOLID,
	## The liquid in [member product].
	LIQUID,
	## Both disappear.
	NOTHING,
}

## One of the two liquids.
@export
var first: WaterLiquid = null:
	set(value):
		first = value
		self.emit_changed()

## The name of a bool custom data layer. If it is set, the tiles for which it is true take the place of [member first].
@export
var first_data: String = "":
	set(value):
		first_data = value
		self.notify_property_list_changed()
		self.emit_changed()

## The other liquid.
@export
var second: WaterLiquid = null:
	set(value):
		second = value
		self.emit_changed()

## What they turn into.
@export
var result: Result = WaterReaction.Result.SOLID:
	set(value):
		if not _Checks.whole("result", value, 0, WaterReaction.Result.NOTHING):
			return
		result = value
		self.emit_changed()
		self.notify_property_list_changed()

## The liquid made, when [member result] is [constant LIQUID].
@export
var product: WaterLiquid = null:
	set(value):
		product = value
		self.emit_changed()

## What [member second] turns into, volume for volume, in place of [member result]. Name [member second] to leave it as it is.
@export
var second_product: WaterLiquid = null:
	set(value):
		second_product = value
		self.emit_changed()

## The cells of each liquid, or the tiles, that react in a second at each place. 0 is at once.
@export_range(0, 15, 0.01, "or_greater", "suffix:cells/s")
var rate: float = 0.0:
	set(value):
		if _Checks.within("rate", value, 0.0, _Checks.LARGE):
			rate = value
		self.emit_changed()

## Nothing happens where there is less than this of either liquid. With [member first_data], it is what a tile uses up.
@export_range(0, 1, 0.001, "or_greater", "suffix:cells")
var min_amount: float = 0.0:
	set(value):
		if _Checks.within("min_amount", value, 0.0, _Checks.LARGE):
			min_amount = value
		self.emit_changed()

## Whether puffs of steam are drawn at a cell that reacts. They are only a picture.
@export
var steam: bool = true

@export_group("Tile", "tile_")
## The source ID of the tile placed, when [member result] is [constant SOLID]. Pick a tile that blocks water.
@export
var tile_source: int = 0:
	set(value):
		if _Checks.whole("tile_source", value, -1, 65535):
			tile_source = value
		self.emit_changed()

## The atlas coordinates of the tile placed.
@export
var tile_atlas_coords: Vector2i = Vector2i(0, 0):
	set(value):
		if _Checks.atlas_coords("tile_atlas_coords", value):
			tile_atlas_coords = value
		self.emit_changed()

## The alternative ID of the tile placed.
@export
var tile_alternative: int = 0:
	set(value):
		if _Checks.whole("tile_alternative", value, 0, 32767):
			tile_alternative = value
		self.emit_changed()

func _validate_property(property: Dictionary) -> void:
	var key: String = str(property.get("name"))
	var unused_tile: bool = key.begins_with("tile_") and result != WaterReaction.Result.SOLID
	var unused_product: bool = key == "product" and result != WaterReaction.Result.LIQUID
	if unused_tile or unused_product or (key == "first" and first_data != ""):
		property.set("usage", PropertyUsageFlags.PROPERTY_USAGE_STORAGE)
