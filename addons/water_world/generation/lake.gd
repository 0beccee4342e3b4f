# Generated from scripts/water_world/generation/lake.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A basin filled to a flat level, closed on every side but the top.

var top: int = 0
var deepest_x: int = 0
var deepest_y: int = 0
## Triples of y, first x and end x.
var rows: PackedInt32Array = PackedInt32Array()
