# Generated from scripts/water_world/sim/chunk.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A square of cells, stored row by row.

var cx: int = 0
var cy: int = 0
var key: int = 0
## 1 where liquid cannot be, which includes the cells outside the bounds.
var solid: PackedByteArray = PackedByteArray()
## The liquid in each cell under the simple rules; empty while there has been none, and under PRESSURE.
var amounts: PackedFloat64Array = PackedFloat64Array()
