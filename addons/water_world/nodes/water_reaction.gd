# Generated from scripts/water_world/nodes/water_reaction.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_reaction.svg")
class_name WaterReaction
extends Resource
## What happens where two liquids touch.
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

## Whether steam rises from a cell that reacts.
@export
var steam: bool = true

@export_group("Tile", "tile_")
## The source ID of the tile placed, when [member result] is [constant SOLID]. Pick a tile that blocks water.
@export
var tile_source: int = 0:
	set(value):
		if _Checks.whole("tile_source", value, -1, 65535):
			tile_source = value

## The atlas coordinates of the tile placed.
@export
var tile_atlas_coords: Vector2i = Vector2i(0, 0):
	set(value):
		if _Checks.atlas_coords("tile_atlas_coords", value):
			tile_atlas_coords = value

## The alternative ID of the tile placed.
@export
var tile_alternative: int = 0:
	set(value):
		if _Checks.whole("tile_alternative", value, 0, 32767):
			tile_alternative = value

func _validate_property(property: Dictionary) -> void:
	var key: String = str(property.get("name"))
	var unused_tile: bool = key.begins_with("tile_") and result != WaterReaction.Result.SOLID
	var unused_product: bool = key == "product" and result != WaterReaction.Result.LIQUID
	if unused_tile or unused_product:
		property.set("usage", PropertyUsageFlags.PROPERTY_USAGE_STORAGE)
