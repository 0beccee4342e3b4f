# Generated from scripts/water_world/sim/pressure/step/downpipes.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The leg of a siphon that hangs in the air. It is one run with the space under its mouth, so it is never flooded, and
## its liquid falls as parcels. While there is enough of that, it keeps the air out and pulls as a full tube would.

const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

## In cells. Air gets past the liquid in a wider one.
const WIDEST: int = 8
## The share of it that must be liquid. A siphon's flow fills about twice this, and a trickle far less.
const PRIMED: float = 0.2

## How far under a gate's middle the mouth of such a leg is; 0 if the gate leads into none, or that has drawn air.
static func drop_at(net: _Network, gate: int, outer: int) -> float:
	var runs: _Runs = net.runs
	var pipes: _Pipes = net.pipes
	var sill: float = pipes.sill[gate]
	if net.parcels.count == 0 or runs.head[outer] >= sill or net.pockets.of.has(outer):
		return 0.0
	var mouth: float = -INF
	var flying: float = 0.0
	var room: float = 0.0
	var run: int = outer
	var entry: int = gate
	for _column in range(WIDEST):
		if runs.ceiling[run] > pipes.lintel(gate) or net.groups.flooded[run] != 0:
			return 0.0
		flying += runs.ceiling[run] - runs.brim[run]
		room += sill - runs.head[run]
		var onward: int = -1
		for pipe in pipes.pipes_of(run):
			if pipe == entry:
				continue
			if pipes.lintel(pipe) < sill:
				mouth = maxf(mouth, pipes.lintel(pipe))
			elif onward < 0:
				onward = pipe
			else:
				return 0.0
		if onward < 0:
			var hangs: bool = mouth > -INF and flying >= room * PRIMED
			return sill + pipes.height[gate] * 0.5 - maxf(mouth, runs.head[outer]) if hangs else 0.0
		entry = onward
		run = pipes.other_end(onward, run)
	return 0.0
