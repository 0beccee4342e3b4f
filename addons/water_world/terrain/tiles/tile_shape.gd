# Generated from scripts/water_world/terrain/tiles/tile_shape.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What one tile of a TileSet means to the water.

## False for a tile that the TileSet lacks.
var exists: bool = false
## Null for a scene tile.
var data: TileData = null
## The cells it blocks, relative to its own.
var blocked: Array[Vector2i] = []
## The part that blocks, in cells from the top left corner of its own.
var outlines: Array[PackedVector2Array] = []
var indestructible: bool = false
