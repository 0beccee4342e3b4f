# Generated from scripts/water_world/sim/pressure/tuning.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The numbers that give PRESSURE its feel, in cells and steps. The flow speed scales time.

## Slower liquid would take minutes to level.
const MIN_SPEED: float = 0.1
## Above this, a wave or a fall would cross more than a cell in a step.
const MAX_SPEED: float = 1.25
## At 60 steps a second and 16 pixels a cell, 1,728 pixels a second squared: a brisk platformer fall.
const GRAVITY: float = 0.03
## The share of its flow that a pipe loses in a step uphill: a swing dies in a few passes.
const FRICTION: float = 0.04
## Much less, so that a wide lake swings level instead of creeping there. The way back uphill damps the swing.
const DOWNHILL_FRICTION: float = 0.003
## Damps ripples the size of a cell.
const SMOOTHING: float = 0.5
## The drag of an opening that is under the surface: a hole passes in proportion to its size and the root of the head.
const ORIFICE_DRAG: float = 1.0
## Added to the depth of an opening, so that shallow liquid does not take minutes to level.
const SHALLOW_BOOST: float = 2.0
## Deeper liquid feels no more gravity, so that no wave crosses a cell in a step.
const MAX_REACH: float = 9.0
const FIRST_FALL_SPEED: float = 0.12
const TOP_FALL_SPEED: float = 0.8
## A falling cell that holds less moves on whole, so that a fall has an end.
const FALL_TAIL: float = 1.0 / 256.0
## Liquid falls through cells when the surface it goes to is more than this below the sill.
const SPILL_HEIGHT: float = 0.5
## Liquid no deeper than this stops spreading. It is well under a film, so a drained floor reads as dry.
const SHEET: float = 1.0 / 64.0
## What a pipe leaves above its sill: under a sheet, so that draining ends in a finite time.
const CLING: float = 1.0 / 128.0
## A difference in level that starts no flow. It bounds the slope of a resting lake.
const STICK: float = 1.0 / 4096.0
## A flow under this stops when nothing drives it. Stopping a larger one makes a ripple that starts it again.
const STALL: float = 1.0 / 4096.0
## No smaller volume moves, so that rounding stays far below the margin in a pipe's share.
const LEAST_MOVE: float = 1.0 / 131072.0
## How far a head must pass a ceiling to flood the run or to let air in, so that it does not flicker.
const SEAL: float = 1.0 / 64.0

var gravity: float = GRAVITY
## One plus the share of its flow that a pipe loses in a step.
var friction: float = 1.0 + FRICTION
var downhill_friction: float = 1.0 + DOWNHILL_FRICTION
var smoothing: float = SMOOTHING
var first_fall_speed: float = FIRST_FALL_SPEED
var top_fall_speed: float = TOP_FALL_SPEED

func set_speed(speed: float) -> void:
	var scale: float = clampf(speed, MIN_SPEED, MAX_SPEED)
	gravity = GRAVITY * scale * scale
	friction = 1.0 + FRICTION * scale
	downhill_friction = 1.0 + DOWNHILL_FRICTION * scale
	smoothing = SMOOTHING / scale
	first_fall_speed = FIRST_FALL_SPEED * scale
	top_fall_speed = TOP_FALL_SPEED * scale
