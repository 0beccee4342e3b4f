# Generated from scripts/mesh_dent/nodes/impact.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What a hit does to a material.

const _Press = preload("res://addons/mesh_dent/geometry/press.gd")
const _Checks = preload("res://addons/mesh_dent/nodes/checks.gd")

const FOLDS_PER_RADIUS: float = 1.05

## The mass that one body would need to hit an immovable one just as hard.
static func reduced_mass(own: float, other: float) -> float:
	return (own * other) / (own + other)

static func mass_of(body: Node, static_mass: float, character_mass: float) -> float:
	if body is RigidBody3D and not body.freeze:
		return body.mass
	if body is PhysicalBone3D:
		return body.mass
	return character_mass if body is CharacterBody3D else static_mass

## A smooth dent that stays.
static func plain(material: DentMaterial, radius: float, max_depth: float) -> _Press:
	var dent: _Press = _Press.new()
	dent.radius = minf(radius, _Checks.MAX_LENGTH)
	dent.max_depth = max_depth
	dent.falloff = material.falloff
	return dent

## The dent of a hit at `point`, which seeds its crumple, so that a replay dents the same.
static func crumpled(material: DentMaterial, depth: float, max_depth: float, point: Vector3) -> _Press:
	var dent: _Press = plain(material, material._radius_of(depth), max_depth)
	dent.spring_back = material.spring_back
	dent.crumple = material.crumple
	if dent.crumple == 0.0:
		return dent
	var noise: FastNoiseLite = FastNoiseLite.new()
	noise.fractal_octaves = 1
	noise.frequency = FOLDS_PER_RADIUS
	noise.seed = hash(point) & 0xffff
	dent.noise = noise
	return dent
