# Generated from scripts/water_world/world/checks.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Checks of what callers pass. Each reports what was wrong, in release builds too, and returns whether all is well.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")

## Stands in for "any finite number": past anything a game needs, and still safe to multiply.
const HUGE: float = 1e15

static func fail(problem: String) -> bool:
	push_error("WaterWorld: " + str(problem))
	return false

## Returns `code`.
static func refuse_save(code: Error, cause: String) -> Error:
	fail("The save was not loaded because " + str(cause) + ".")
	return code

static func amount(value: float) -> bool:
	return ((is_finite(value) and value >= 0.0) or fail("An amount must be finite and not negative, but is " + str(value) + "."))

## `lowest` is -1 where that stands for every liquid.
static func liquid(index: int, count: int, lowest: int) -> bool:
	return ((index >= lowest and index < count) or fail("There is no liquid " + str(index) + ": the liquids are 0 to " + str(count - 1) + "."))

static func point(at: Vector2) -> bool:
	return at.is_finite() or fail("A point must be finite, but is " + str(at) + ".")

static func within(setting: String, value: float, low: float, high: float) -> bool:
	return ((value >= low and value <= high) or fail("" + str(setting) + " must be from " + str(low) + " to " + str(high) + ", but is " + str(value) + "."))

static func whole(setting: String, value: int, low: int, high: int) -> bool:
	return ((value >= low and value <= high) or fail("" + str(setting) + " must be from " + str(low) + " to " + str(high) + ", but is " + str(value) + "."))

## A tile's number has 11 bits for each.
static func atlas_coords(setting: String, coords: Vector2i) -> bool:
	return whole(setting, coords.x, -1, 2047) and whole(setting, coords.y, -1, 2047)

static func chunk_size(size: int) -> bool:
	return size == 8 or size == 16 or size == 32 or fail("chunk_size must be 8, 16 or 32, but is " + str(size) + ".")

static func rectangle(what: String, cells: Rect2i) -> bool:
	if _Extent.is_valid(cells):
		return true
	return fail("" + str(what) + " must have no negative size and lie within the limit of ±" + str(_Grid.MAX_COORDINATE) + " cells, but is " + str(cells) + ".")

## A rectangle that is read or written whole.
static func area(cells: Rect2i) -> bool:
	if not rectangle("A rectangle", cells):
		return false
	return (not _Extent.is_too_large(cells) or fail("The rectangle " + str(cells) + " is too large: " + str(_size_limit()) + "."))

static func too_large(bounds: Rect2i) -> String:
	return "The bounds " + str(bounds) + " are too large: " + str(_size_limit()) + ". Set smaller Bounds, or turn on Manual Loading."

static func outside(what: String, bounds: Rect2i, streamed: bool) -> bool:
	if bounds.has_area():
		return fail("" + str(what) + " is out of bounds: the bounds are " + str(bounds) + ".")
	if streamed:
		return fail("" + str(what) + " is out of bounds: the limit is ±" + str(_Grid.MAX_COORDINATE) + " cells.")
	return fail("" + str(what) + " is out of bounds: the world has no cells. Set terrain_layers, bounds or a generator.")

static func _size_limit() -> String:
	return "the limit is " + str(_Snapshot.MAX_LOADED_CELLS) + " cells, and " + str(_Extent.MAX_SIDE) + " along a side"
