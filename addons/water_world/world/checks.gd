# Generated from scripts/water_world/world/checks.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Checks of what callers pass. Each reports what was wrong, in release builds too, and returns whether all is well.
## It imports nothing, so that a resource which uses it does not load the simulation.

## Stands in for "any finite number": past anything a game needs, and still safe to multiply.
const HUGE: float = 1e15
## The same for a factor that reaches physics or a shader, which multiply in 32 bits.
const LARGE: float = 1000000.0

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

static func velocity(value: Vector2) -> bool:
	return value.is_finite() or fail("A velocity must be finite, but is " + str(value) + ".")

static func within(setting: String, value: float, low: float, high: float) -> bool:
	return ((value >= low and value <= high) or fail("" + str(setting) + " must be from " + str(low) + " to " + str(high) + ", but is " + str(value) + "."))

## For a setting that takes the nearest value in its range, and keeps the `old` one for what is no number.
static func clamped(setting: String, value: float, low: float, high: float, old: float) -> float:
	within(setting, value, low, high)
	return clampf(value, low, high) if is_finite(value) else old

static func color(setting: String, value: Color) -> bool:
	return (is_finite(value.r + value.g + value.b + value.a) or fail("" + str(setting) + " must be finite, but is " + str(value) + "."))

static func whole(setting: String, value: int, low: int, high: int) -> bool:
	return ((value >= low and value <= high) or fail("" + str(setting) + " must be from " + str(low) + " to " + str(high) + ", but is " + str(value) + "."))

## A tile's number has 11 bits for each.
static func atlas_coords(setting: String, coords: Vector2i) -> bool:
	return whole(setting, coords.x, -1, 2047) and whole(setting, coords.y, -1, 2047)

static func chunk_size(size: int) -> bool:
	return size == 8 or size == 16 or size == 32 or fail("chunk_size must be 8, 16 or 32, but is " + str(size) + ".")
