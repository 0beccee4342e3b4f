# Generated from scripts/water_world/sim/pressure/state/slots.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Sizes the solver's flat arrays. Left to itself, Godot would keep up to half as much again in reserve.

## Keeps a small world from resizing its arrays at every edit.
const LEAST_SPARE: int = 64

## A count of slots, with some to spare.
static func ample(count: int) -> int:
	return count + (count >> 3) + LEAST_SPARE

## Resizes packed arrays in place, because readers hold them.
static func fit(arrays: Array, size: int) -> void:
	var copies: Array = []
	for index in range(arrays.size()):
		copies.append(arrays[index].slice(0, size))
		copies[index].resize(size)
		# Filled from empty, an array gets no more memory than it needs.
		arrays[index].clear()
		arrays[index].append_array(copies[index])

static func copy(original: PackedFloat64Array, into: PackedFloat64Array) -> void:
	into.clear()
	into.append_array(original)
