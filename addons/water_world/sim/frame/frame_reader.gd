# Generated from scripts/water_world/sim/frame/frame_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Tells a flow rule's liquid in a frame's terms. It never changes the simulation.

const _Strip = preload("res://addons/water_world/sim/frame/strip.gd")

## A parcel is an upright bar of liquid in the air. Its fields are the x and y of its middle, its speed along each in
## cells a step, its volume, its height, its liquid, its age in steps, and its trail. A stream is bars that each reach
## back along their way for `trail` steps. With no trail a parcel is a drop; or a block, if it is a whole cell wide.
const PARCEL_FIELDS: int = 9

## Whether neighbouring surfaces are one slope. If not, each column is flat.
var tilts: bool = false
## Whether the liquid moves continuously, so that it can be shown between two steps.
var glides: bool = false

## A count that rises whenever the terrain changes.
func edits() -> int:
	return 0

## What a parcel gains in downward speed in a step.
func gravity() -> float:
	return 0.0

## False only if a strip's terrain is what it was at its `listed_at`.
func is_edited(_strip: _Strip) -> bool:
	return false

## Lists the runs of a strip whose `solid` is up to date.
func list_runs(_strip: _Strip) -> void:
	pass

## Fills in the liquid of a strip whose runs are all dry and still.
func read_liquid(_strip: _Strip) -> void:
	pass

## The parcels in some strips that stand side by side, placed from the first one's corner.
func read_parcels(_strips: Array[_Strip]) -> PackedFloat32Array:
	return PackedFloat32Array()
