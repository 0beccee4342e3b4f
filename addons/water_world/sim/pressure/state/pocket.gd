# Generated from scripts/water_world/sim/pressure/state/pocket.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Air that cannot reach the open: runs that are not flooded, joined by pipes, and shut in by rock and flooded runs.

## The cells that its air would fill at the open air's pressure.
var air: float = 0.0
var members: Dictionary = Dictionary()
## The pipes to flooded runs, and the highest ceiling, as of when it was found.
var gates: PackedInt32Array = PackedInt32Array()
var top: float = -INF
## As of the start of the step `measured_in`: its room, its air, and its pressure above the open air's in cells of liquid.
var measured_in: int = -1
var room: float = 0.0
var measured_air: float = 0.0
var head: float = 0.0
## What the head will be after this step if the gates flow as in the last.
var coming_head: float = 0.0
## How much the head falls when each gate takes out one cell more.
var stiffness: float = 0.0
