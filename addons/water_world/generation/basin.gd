# Generated from scripts/water_world/generation/basin.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The stretches of one row that are joined by open cells below them, and so share a water level.

var y: int = 0
## Pairs of first x and end x.
var spans: PackedInt32Array = PackedInt32Array()
var cells: int = 0
## The cells still to fill. It only falls once the basins below are full.
var room: int = 0
## Whether it is open to the outside of the piece, so that it holds nothing.
var drains: bool = false
## Liquid that waits for the row above.
var spare: int = 0
## The basins of the row below that it joins, and the one of the row above that joins it, or -1.
var below: PackedInt32Array = PackedInt32Array()
var above: int = -1
## The lowest cell under it, which decides what kind of lake it is.
var deepest_x: int = 0
var deepest_y: int = 0
