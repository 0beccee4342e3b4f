# Generated from scripts/water_world/net/client/pacer.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Decides how fast a client plays. Running dry makes it wait, and it then stays that much further behind, so the next
## late packet does not show. It hurries only to give up what no packet has needed for some seconds.

## In seconds. A late packet is remembered for one or two spells.
const SPELL: float = 4.0
## The time that it keeps in hand on a perfect link, for the frames at both ends.
const CUSHION: float = 0.05

# The fewest steps that were in hand when a packet came, in this spell and the one before.
var _least: float = 0.0
var _least_before: float = 0.0
var _seconds: float = 0.0

func note_arrival(steps_in_hand: int) -> void:
	_least = minf(_least, steps_in_hand)

## Returns the speed of play for the next frame, 1 being the server's.
func pace(delta: float, steps_per_second: float) -> float:
	_seconds += delta
	if _seconds > SPELL:
		_seconds = 0.0
		_least_before = _least
		_least = INF
	var spare: float = minf(_least, _least_before) / steps_per_second - CUSHION
	if spare <= 0.0 or spare == INF:
		return 1.0
	var hurry: float = clampf(spare * 0.5, 0.05, 0.5)
	_least -= hurry * delta * steps_per_second
	_least_before -= hurry * delta * steps_per_second
	return 1.0 + hurry
