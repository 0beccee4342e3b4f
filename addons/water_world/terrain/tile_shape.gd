# Generated from scripts/water_world/terrain/tile_shape.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What one tile of a TileSet means to the water.

## False for a tile that the TileSet lacks.
var exists: bool = false
## Null for a scene tile.
var data: TileData = null
## The cells it blocks, relative to its own.
var blocked: Array[Vector2i] = []
var indestructible: bool = false
