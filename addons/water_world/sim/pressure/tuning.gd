# Generated from scripts/water_world/sim/pressure/tuning.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The numbers that give PRESSURE its feel, in cells and steps. The flow speed scales time.

const _Amount = preload("res://addons/water_world/sim/amount.gd")

## Slower liquid would take minutes to level.
const MIN_SPEED: float = 0.1
## Above this, too much of the liquid would be held to the top speed.
const MAX_SPEED: float = 1.25
## At 60 steps a second and 16 pixels a cell, 1,728 pixels a second squared: a brisk platformer's fall.
const GRAVITY: float = 0.03
## Of standing liquid. Nearer to a cell a step, a tall dam's front breaks into spikes.
const TOP_SPEED: float = 0.8
## Of liquid in the air, along each axis. A fall gains it in 67 cells, so it rarely shows.
const TOP_AIR_SPEED: float = 2.0
## Deeper liquid feels less gravity, so that no wave crosses a cell in a step.
const MAX_REACH: float = 12.0
## Faster liquid feels less too, as a wave rides on it: this times (1 - speed) squared. It is 0.9 over gravity.
const FAST_REACH: float = 30.0
## The share of its speed that liquid loses in a step downhill: little, so that a wide lake swings level instead of creeping.
const DOWNHILL_FRICTION: float = 0.002
## And uphill, which ends the swing in a few passes.
const UPHILL_FRICTION: float = 0.07
## Uphill friction spares a surface steeper than this, so that a crest travels. A whole lake's swing is gentler.
const CREST_SLOPE: float = 0.012
## And the slope that it spares grows with the speed, or a tall swing would be spared too.
const CREST_SPEED: float = 0.12
## The most that a slope speeds liquid up, as a share of gravity: it must fall before it can run. With no limit a dam's front is 40% early.
const MOST_GAIN: float = 0.8
## Over the depth, the floor's drag. It blunts a thin front, as the laboratory's dam break shows.
const FLOOR_DRAG: float = 0.004
## Damps ripples the size of a cell. It fades out towards SMOOTHED_SPEED, above which it would feed them.
const SMOOTHING: float = 0.5
## The speed from which FAST_REACH binds instead.
const SMOOTHED_SPEED: float = 0.36
## Slow liquid is pulled as if it were this much deeper, so that a puddle does not take minutes to level.
const SHALLOW_BOOST: float = 2.0
## The speed at which that help ends. It would make a surge's thin front run early.
const CREEP: float = 0.06
## The share of a sharp-edged hole that its jet fills, as measured in water.
const CONTRACTION: float = 0.62
## Liquid takes to the air when the surface it goes to is more than this below the sill. A step of one tile is a slope.
const SPILL_HEIGHT: float = 1.1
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

var pace: float = 1.0
## A whole number of quanta, so that an arc is exact anywhere in the world.
var gravity: float = _Amount.snap(GRAVITY)
## Above the normal pace, deep liquid must feel less of gravity still.
var reach_scale: float = 1.0
var throw_scale: float = 1.0

func set_speed(speed: float) -> void:
	pace = clampf(speed, MIN_SPEED, MAX_SPEED)
	gravity = _Amount.snap(GRAVITY * pace * pace)
	reach_scale = minf(1.0, 1.0 / (pace * pace))

## Torricelli's law: as fast as if it had fallen that far.
func speed_from(height: float) -> float:
	return sqrt(2.0 * gravity * maxf(height, 0.0))
