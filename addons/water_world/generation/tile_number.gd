# Generated from scripts/water_world/generation/tile_number.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A tile as one number below 2^53: its atlas x and y (11 bits each), source (16) and alternative with its flips (15),
## counted from FIRST. Saves hold these numbers, so the layout is fixed.

## Not a tile: whatever the layer holds stays.
const KEEP: int = 0
const EMPTY: int = 1
const FIRST: int = 2
## Source -1: stands for the first tile of the TileSet that blocks water.
const ANY_SOLID: int = 274873712642

static func of(source: int, x: int, y: int, alternative: int) -> int:
	return FIRST + (x & 2047) + 2048 * (y & 2047) + 4194304 * ((source & 65535) + 65536 * alternative)

static func atlas_x(tile: int) -> int:
	return (tile - FIRST) % 2048

static func atlas_y(tile: int) -> int:
	return floori((tile - FIRST) / 2048.0) % 2048

static func source_id(tile: int) -> int:
	return floori((tile - FIRST) / 4194304.0) % 65536

static func alternative_id(tile: int) -> int:
	return floori((tile - FIRST) / (4194304.0 * 65536.0))
