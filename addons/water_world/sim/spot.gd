# Generated from scripts/water_world/sim/spot.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What a body feels in one cell. Its owner has it filled again in every tick.

## -1 for none.
var liquid: int = -1
## In cells a step.
var flow_x: float = 0.0
var flow_y: float = 0.0
