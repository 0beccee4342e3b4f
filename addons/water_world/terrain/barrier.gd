# Generated from scripts/water_world/terrain/barrier.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The cells that one WaterBarrier blocks.

const _Barrier = preload("res://addons/water_world/terrain/barrier.gd")

var cells: Rect2i = Rect2i()
## Row by row, 1 for the cells of the rectangle that it blocks. Empty when it blocks them all.
var mask: PackedByteArray = PackedByteArray()

static func create(around: Rect2i, blocked: PackedByteArray) -> _Barrier:
	var barrier: _Barrier = _Barrier.new()
	barrier.cells = around
	barrier.mask = blocked
	return barrier

func has_point(cell: Vector2i) -> bool:
	if not cells.has_point(cell):
		return false
	var corner: Vector2i = cells.position
	return mask.is_empty() or mask[(cell.y - corner.y) * cells.size.x + cell.x - corner.x] != 0
