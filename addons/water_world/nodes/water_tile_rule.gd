# Generated from scripts/water_world/nodes/water_tile_rule.ts by `npm run build`. Do not edit.
@icon("res://addons/water_world/icons/water_generator.svg")
class_name WaterTileRule
extends Resource
## Says where a [WaterGenerator] uses a tile: as the ground between two depths, or in veins of a mineral.
##
## List rules in [member WaterGenerator.tile_rules], ground first and minerals after.

const _Checks = preload("res://addons/water_world/world/checks.gd")

## The source ID of the tile in the layer's [TileSet].
@export
var tile_source: int = 0:
	set(value):
		if _Checks.whole("tile_source", value, -1, 65535):
			tile_source = value

## The atlas coordinates of the tile.
@export
var tile_atlas_coords: Vector2i = Vector2i(0, 0):
	set(value):
		if _Checks.atlas_coords("tile_atlas_coords", value):
			tile_atlas_coords = value

## How many look-alike tiles to choose from: this one and those to its right in the atlas.
@export_range(1, 16)
var variants: int = 1:
	set(value):
		if _Checks.whole("variants", value, 1, 2048):
			variants = value

## The highest row of cells in which it is found. The border wanders by a few cells.
@export
var from_depth: int = -16777216
## The row of cells at which it ends.
@export
var to_depth: int = 16777216

## Roughly what part of the ground between those depths it makes up.
@export_range(0, 1, 0.01)
var share: float = 1.0:
	set(value):
		if _Checks.within("share", value, 0.0, _Checks.LARGE):
			share = value

## About how many cells wide a vein is, when [member share] is below 1.
@export_range(1, 64, 0.5, "or_greater")
var vein_size: float = 6.0:
	set(value):
		if _Checks.within("vein_size", value, 0.01, _Checks.LARGE):
			vein_size = value
