# Generated from scripts/water_world/terrain/extent.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Arithmetic on rectangles of cells that cannot overflow, whatever a caller passes.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")

## A thin world takes whole chunks all along its length, so its cells do not tell its cost.
const MAX_SIDE: int = 65536
## The rows above the tiles that automatic bounds include, for pouring from.
const HEADROOM: int = 32

static func everywhere() -> Rect2i:
	return Rect2i(Vector2i.ZERO, Vector2i.ONE).grow(_Grid.MAX_COORDINATE)

## Whether a rectangle has no negative size and lies within the coordinate limit.
static func is_valid(cells: Rect2i) -> bool:
	var limit: int = _Grid.MAX_COORDINATE
	if cells.size.x < 0 or cells.size.y < 0 or cells.position.x < -limit or cells.position.y < -limit:
		return false
	return cells.position.x + cells.size.x <= limit + 1 and cells.position.y + cells.size.y <= limit + 1

static func is_too_large(cells: Rect2i) -> bool:
	return (cells.size.x * cells.size.y > _Snapshot.MAX_LOADED_CELLS or maxi(cells.size.x, cells.size.y) > MAX_SIDE)

## Where liquid can be: at draining edges it lies just outside the sides and the bottom until the next step.
static func with_gutter(area: Rect2i, drains: bool) -> Rect2i:
	return area.grow_individual(1, 0, 1, 1) if drains and area.has_area() else area

## What a rectangle has outside one that it encloses, as up to four strips.
static func between(outer: Rect2i, inner: Rect2i) -> Array[Rect2i]:
	var sides: Array[Rect2i] = [Rect2i(outer.position.x, outer.position.y, outer.size.x, inner.position.y - outer.position.y), Rect2i(outer.position.x, inner.end.y, outer.size.x, outer.end.y - inner.end.y), Rect2i(outer.position.x, inner.position.y, inner.position.x - outer.position.x, inner.size.y), Rect2i(inner.end.x, inner.position.y, outer.end.x - inner.end.x, inner.size.y)]
	var strips: Array[Rect2i] = []
	for side in sides:
		if side.has_area():
			strips.append(side)
	return strips

static func scaled(rect: Rect2i, factor: int) -> Rect2i:
	return Rect2i(rect.position.x * factor, rect.position.y * factor, rect.size.x * factor, rect.size.y * factor)

static func joined(first: Rect2i, second: Rect2i) -> Rect2i:
	if not first.has_area():
		return second
	return first.merge(second) if second.has_area() else first

## The cells that a rectangle of cell space touches, within the coordinate limit.
static func cells_under(left: float, top: float, right: float, bottom: float) -> Rect2i:
	var x: int = coordinate(left)
	var y: int = coordinate(top)
	return Rect2i(x, y, coordinate(right) - x + 1, coordinate(bottom) - y + 1)

## The cell that holds a position, or the one just past the limit.
static func coordinate(position: float) -> int:
	return floori(clampf(position, -_Grid.MAX_COORDINATE - 1.0, _Grid.MAX_COORDINATE + 1.0))

static func within(cells: Rect2i, area: Rect2i) -> Rect2i:
	var right: float = cells.position.x + cells.size.x - 1
	var bottom: float = cells.position.y + cells.size.y - 1
	return cells_under(cells.position.x, cells.position.y, right, bottom).intersection(area) if cells.has_area() else Rect2i()
