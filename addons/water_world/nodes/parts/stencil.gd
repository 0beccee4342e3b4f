# Generated from scripts/water_world/nodes/parts/stencil.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The cells whose centres lie in some convex outlines. A part thinner than a cell still gets an unbroken line of them.

const _Hollow = preload("res://addons/water_world/terrain/hollow.gd")
const _Stencil = preload("res://addons/water_world/nodes/parts/stencil.gd")

## 512 by 512. Every move of a cell costs a pass over them.
const MAX_CELLS: float = 262144.0

var cells: Rect2i = Rect2i()
## Row by row, 1 for those cells.
var mask: PackedByteArray = PackedByteArray()

## The outlines are in cells. The stencil is empty if there are none, and null if they cover more than MAX_CELLS.
static func create(outlines: Array[PackedVector2Array]) -> _Stencil:
	var stencil: _Stencil = _Stencil.new()
	if outlines.is_empty():
		return stencil
	var box: Rect2 = _Hollow.box_of(outlines[0])
	for outline in outlines:
		box = box.merge(_Hollow.box_of(outline))
	if not ((box.size.x + 1.0) * (box.size.y + 1.0) <= MAX_CELLS):
		return null
	var corner: Vector2 = box.position.floor()
	var end: Vector2 = (box.end.floor() + Vector2.ONE)
	stencil.cells = Rect2i(Vector2i(corner), Vector2i((end - corner)))
	stencil.mask.resize(stencil.cells.get_area())
	var to_corner: Transform2D = Transform2D(0.0, -corner)
	var mirror: Transform2D = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	for outline in outlines:
		var near: PackedVector2Array = (to_corner * outline)
		stencil._scan(near, 1, stencil.cells.size.x, stencil.cells.size.x)
		stencil._scan((mirror * near), stencil.cells.size.x, 1, stencil.cells.size.y)
	return stencil

## Each row's stretches of cells.
func stretches() -> Array[Rect2i]:
	var found: Array[Rect2i] = []
	var width: int = cells.size.x
	for y in range(cells.size.y):
		var row: PackedByteArray = mask.slice(y * width, (y + 1) * width)
		row.append(0)
		var first: int = row.find(1)
		while first >= 0:
			var end: int = row.find(0, first)
			found.append(Rect2i(cells.position.x + first, cells.position.y + y, end - first, 1))
			first = row.find(1, end)
	return found

# Marks the outline along the middle of each row. The strides say how rows lie in the mask, so columns are done alike.
func _scan(outline: PackedVector2Array, along: int, across: int, length: int) -> void:
	var box: Rect2 = _Hollow.box_of(outline)
	for row in range(ceili(box.position.y - 0.5), ceili(box.end.y - 0.5)):
		var middle: float = row + 0.5
		var low: float = INF
		var high: float = -INF
		var previous: Vector2 = outline[outline.size() - 1]
		for point in outline:
			if (point.y - middle) * (previous.y - middle) <= 0.0 and point.y != previous.y:
				var x: float = lerpf(previous.x, point.x, (middle - previous.y) / (point.y - previous.y))
				low = minf(low, x)
				high = maxf(high, x)
			previous = point
		if low > high:
			continue
		var first: int = ceili(low - 0.5)
		var end: int = ceili(high - 0.5)
		if end <= first:
			first = clampi(floori((low + high) * 0.5), 0, length - 1)
			end = first + 1
		for cell in range(first, end):
			mask[row * across + cell * along] = 1
