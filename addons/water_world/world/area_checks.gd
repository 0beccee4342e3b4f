# Generated from scripts/water_world/world/area_checks.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## As `_Checks`, for rectangles of cells.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")

static func rectangle(what: String, cells: Rect2i) -> bool:
	if _Extent.is_valid(cells):
		return true
	return _Checks.fail("" + str(what) + " must have no negative size and lie within the limit of ±" + str(_Grid.MAX_COORDINATE) + " cells, but is " + str(cells) + ".")

## A rectangle that is read or written whole.
static func area(cells: Rect2i) -> bool:
	if not rectangle("A rectangle", cells):
		return false
	return (not _Extent.is_too_large(cells) or _Checks.fail("The rectangle " + str(cells) + " is too large: " + str(_size_limit()) + "."))

static func too_large(bounds: Rect2i) -> String:
	return "The bounds " + str(bounds) + " are too large: " + str(_size_limit()) + ". Set smaller Bounds, or turn on Manual Loading."

static func outside(what: String, bounds: Rect2i, streamed: bool) -> bool:
	if bounds.has_area():
		return _Checks.fail("" + str(what) + " is out of bounds: the bounds are " + str(bounds) + ".")
	if streamed:
		return _Checks.fail("" + str(what) + " is out of bounds: the limit is ±" + str(_Grid.MAX_COORDINATE) + " cells.")
	return _Checks.fail("" + str(what) + " is out of bounds: the world has no cells. Set terrain_layers, bounds or a generator.")

static func _size_limit() -> String:
	return "the limit is " + str(_Snapshot.MAX_LOADED_CELLS) + " cells, and " + str(_Extent.MAX_SIDE) + " along a side"
