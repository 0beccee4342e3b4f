# Generated from scripts/water_world/world/machines/latch.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## An on/off state that ripples cannot make flicker: it changes only once the case for it has held for a while.

## Seconds that outlast a ripple.
const PAUSE: float = 0.2

var on: bool = false
var _held: float = 0.0

## `change` says whether the other state applies now. Returns whether the state has just changed.
func update(change: bool, seconds: float, delta: float) -> bool:
	_held = _held + delta if change else 0.0
	if not change or _held < seconds:
		return false
	on = not on
	_held = 0.0
	return true

## Follows whether a body is in the liquid. `depth` is how far it reaches under the surface (-INF with no surface).
## It enters at `enter_depth` at once, and leaves at a third of that after a pause, or at once when well clear.
func update_wet(depth: float, enter_depth: float, clearance: float, delta: float) -> bool:
	if not on:
		return self.update(depth >= enter_depth, 0.0, delta)
	var clear: bool = is_finite(depth) and depth < -clearance
	return self.update(depth < enter_depth / 3.0, 0.0 if clear else PAUSE, delta)
