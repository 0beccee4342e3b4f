# Generated from scripts/water_world/nodes/parts/strike.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid in flight that is passing through a body, as one mass with a centre and a velocity.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Hull = preload("res://addons/water_world/nodes/parts/hull.gd")
const _Sample = preload("res://addons/water_world/nodes/parts/sample.gd")

## The points of each parcel that are tried: about one for each step of its trail.
const POINTS: int = 4
## Steps of the golden ratio cover a length evenly, however few they are.
const GOLDEN: float = 0.618034
## How many columns beyond a body a stream's head may be while its trail is still in the body.
const REACH: int = 2
## In cells. Each of a body's columns may be searched in every tick.
const WIDEST: float = 4096.0

## As an area of water, in pixels.
var mass: float = 0.0
var center: Vector2 = Vector2.ZERO
var velocity: Vector2 = Vector2.ZERO
# Moves the points that are tried from tick to tick, so that a thin paddle cannot stay between them.
var _phase: float = 0.0

func find(sim: _Simulation, hull: _Hull, around: _Sample, steps_per_second: float) -> void:
	mass = 0.0
	var box: Rect2 = (around.to_cells * hull.rect)
	if box.size.x > WIDEST:
		return
	var first: int = floori(box.position.x) - REACH
	var flying: PackedFloat64Array = sim.flying_in(first, ceili(box.end.x) + REACH, box.position.y, box.end.y)
	if flying.is_empty():
		return
	var offset: Vector2 = Vector2.ZERO
	var momentum: Vector2 = Vector2.ZERO
	for at in range(0, flying.size(), _Simulation.FLYING_FIELDS):
		var speed: Vector2 = Vector2(flying[at + 4], flying[at + 5])
		var part: float = flying[at + 6] / POINTS
		for index in range(POINTS):
			_phase = fmod(_phase + GOLDEN, 1.0)
			var in_bar: Vector2 = Vector2(flying[at], flying[at + 1] - (flying[at + 2] * (index + 0.5)) / POINTS)
			var back: Vector2 = (speed * (flying[at + 3] * _phase))
			var point: Vector2 = (around.grid * (in_bar - back))
			if not hull.has_point(point):
				continue
			mass += part
			offset = (offset + ((point - hull.rect.position) * part))
			momentum = (momentum + (speed * part))
	if mass == 0.0:
		return
	center = (hull.rect.position + (offset / mass))
	velocity = (around.grid.basis_xform(momentum) * (steps_per_second / mass))
	mass *= absf(around.grid.determinant())
