# Generated from scripts/mesh_dent/nodes/dent_material.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/mesh_dent/icons/dent_material.svg")
class_name DentMaterial
extends Resource
## How a [MeshDenter] answers a hit.
##
## The defaults are sheet metal. The addon's [code]materials[/code] folder has presets for sheet metal, clay, rubber,
## a car's body and jelly.

const _Checks = preload("res://addons/mesh_dent/nodes/checks.gd")

## Hits that are slower than this along the surface's normal leave no dent.
@export_range(0.0, 20.0, 0.1, "or_greater", "suffix:m/s")
var threshold: float = 2.0:
	set(value):
		if _Checks.in_range("DentMaterial: threshold", value, 0.0):
			threshold = value

## The force it takes to push the surface in by a metre. Four times the stiffness halves a dent's depth.
@export_range(100.0, 10000000.0, 1.0, "exp", "or_greater", "suffix:N/m")
var stiffness: float = 60000.0:
	set(value):
		if _Checks.in_range("DentMaterial: stiffness", value, 1.0):
			stiffness = value

@export_group("Shape")
## The radius of the shallowest dent. Keep it above the length of the mesh's edges.
@export_range(0.01, 2.0, 0.01, "or_greater", "suffix:m")
var min_radius: float = 0.15:
	set(value):
		if _Checks.in_range("DentMaterial: min_radius", value, 0.0):
			min_radius = value

## How much the radius grows for each metre of depth.
@export_range(0.0, 10.0, 0.1, "or_greater")
var spread: float = 2.5:
	set(value):
		if _Checks.in_range("DentMaterial: spread", value, 0.0):
			spread = value

## The dent's profile: 1 is a smooth bell, more is pointed, less is flat-bottomed. [method MeshDenter.dent] uses it too.
@export_range(0.1, 10.0, 0.05, "exp")
var falloff: float = 1.5:
	set(value):
		if _Checks.in_range("DentMaterial: falloff", value, 0.01, 100.0):
			falloff = value

## How much the metal around and behind a dent creases and folds. At 0 it stays smooth.
@export_range(0.0, 1.0, 0.01)
var crumple: float = 0.6:
	set(value):
		if _Checks.in_range("DentMaterial: crumple", value, 0.0, 1.0):
			crumple = value

## How much a hard hit bends the whole object: about 1 for a post or a rail, and 0.1 for a chassis. Bending is not
## limited by [member MeshDenter.max_depth].
@export_range(0.0, 1.0, 0.01, "or_greater")
var bend: float = 0.0:
	set(value):
		if _Checks.in_range("DentMaterial: bend", value, 0.0, 1000000.0):
			bend = value

@export_group("Spring", "spring_")
## The share of a dent that comes back out by itself.
@export_range(0.0, 1.0, 0.01)
var spring_back: float = 0.0:
	set(value):
		if _Checks.in_range("DentMaterial: spring_back", value, 0.0, 1.0):
			spring_back = value

## How long springing back takes.
@export_range(0.0, 5.0, 0.01, "or_greater", "suffix:s")
var spring_time: float = 0.3:
	set(value):
		if _Checks.in_range("DentMaterial: spring_time", value, 0.0):
			spring_time = value

@export_group("Wobble")
## The share of a hit that sets the whole body swinging, as jelly does. The rest dents. Only the picture swings.
@export_range(0.0, 1.0, 0.01)
var wobble: float = 0.0:
	set(value):
		if _Checks.in_range("DentMaterial: wobble", value, 0.0, 1.0):
			wobble = value

## How many times a second the body squashes. It sways more slowly.
@export_range(0.1, 60.0, 0.1, "exp", "suffix:Hz")
var wobble_frequency: float = 4.0:
	set(value):
		if _Checks.in_range("DentMaterial: wobble_frequency", value, 0.1, 60.0):
			wobble_frequency = value

## How long a swing takes to all but stop.
@export_range(0.01, 60.0, 0.01, "exp", "suffix:s")
var wobble_time: float = 1.5:
	set(value):
		if _Checks.in_range("DentMaterial: wobble_time", value, 0.01, 60.0):
			wobble_time = value

# The surface is a spring that takes up the energy above the threshold: k d² / 2 = m (v² - t²) / 2.
func _depth_of(speed: float, reduced_mass: float) -> float:
	return sqrt((reduced_mass * maxf(speed * speed - threshold * threshold, 0.0)) / stiffness)

# It yields a little above the force that a hit at the threshold peaks at, so that what is heavy also bears more.
func _depth_under(force: float, own_mass: float) -> float:
	return maxf(force - threshold * sqrt(1.5 * stiffness * own_mass), 0.0) / stiffness

# A twentieth of the work of rubbing goes into the spring.
func _depth_of_rubbing(work: float) -> float:
	return sqrt((0.1 * work) / stiffness)

func _radius_of(depth: float) -> float:
	return minf(min_radius + spread * depth, _Checks.MAX_LENGTH)
