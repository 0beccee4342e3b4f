# Generated from scripts/water_world/sim/pressure/state/counterflows.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The momentum of layers that slide past each other in pipes: the heavier one's flow at each boundary between liquids.

## How many boundaries a pipe has.
var boundaries: int = 0
## The pipes that have any.
var pipes: PackedInt32Array = PackedInt32Array()
## By pipe, where its flows start, or -1.
var start: PackedInt32Array = PackedInt32Array()
var flows: PackedFloat64Array = PackedFloat64Array()

## Takes the flows of a step, which are in the order of their pipes.
func replace(sliding: PackedInt32Array, new_flows: PackedFloat64Array) -> void:
	for pipe in pipes:
		start[pipe] = -1
	for place in range(sliding.size()):
		start[sliding[place]] = place * boundaries
	pipes = sliding
	flows = new_flows

func set_flow(pipe: int, boundary: int, flow: float) -> void:
	if start[pipe] < 0:
		pipes.append(pipe)
		start[pipe] = flows.size()
		flows.resize(flows.size() + boundaries)
	flows[start[pipe] + boundary] = flow

func forget(pipe: int) -> void:
	if start[pipe] >= 0:
		pipes.erase(pipe)
	start[pipe] = -1
