# Generated from scripts/water_world/sim/chance.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Chance that repeats: in a replay, after a load, and in Node as in Godot.

## Its square is below 2^53.
const PRIME: int = 67108859

## From 0 to under 1, for a cell at a time.
static func at(x: int, y: int, time: int) -> float:
	var mixed: int = posmod(x * 7919 + y * 104729 + (time % PRIME) * 15485863, PRIME)
	var squared: int = (mixed * mixed + 12345) % PRIME
	return float((squared * squared + mixed) % PRIME) / PRIME

## True in a `share` of the ticks, evenly apart. Each cell has its own phase, so a wall does not go all at once.
static func is_due(x: int, y: int, tick: int, share: float) -> bool:
	var phase: float = at(x, y, 0)
	return floorf((tick + 1) * share + phase) > floorf(tick * share + phase)
