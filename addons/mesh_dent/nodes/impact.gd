# Generated from scripts/mesh_dent/nodes/impact.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Works out the hit that a touch or a blast makes on a model of some material.

const _Anchor = preload("res://addons/mesh_dent/model/anchor.gd")
const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Hit = preload("res://addons/mesh_dent/model/hit.gd")
const _Lattice = preload("res://addons/mesh_dent/model/lattice.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Pose = preload("res://addons/mesh_dent/model/pose.gd")
const _Mould = preload("res://addons/mesh_dent/physics/mould.gd")
const _Neighbours = preload("res://addons/mesh_dent/physics/neighbours.gd")
const _Touch = preload("res://addons/mesh_dent/physics/touch.gd")

## In metres: the least that steady force presses in at a time, and the depth that a hit needs before it bends.
const LEAST_STEP: float = 0.005
const ELASTIC_BEND: float = 0.02
## The deepest dent in something that bends, as a share of its thickness.
const SLENDER_DENT: float = 0.15
## A blast is smooth, so a map this coarse shows no facets.
const BLAST_SIDE: int = 21

var model: _Model = _Model.new()
var material: DentMaterial = null
var body: PhysicsBody3D = null
var static_mass: float = 0.0
var character_mass: float = 0.0

## How deep a touch dents now. `other_stiffness` is INF unless the other body dents too.
func depth_of(touch: _Touch, other: Node3D, other_stiffness: float) -> float:
	if touch.speed > 0.0:
		# Two springs in a row bear one force, so each takes up a share of the energy, and the softer one more.
		var share: float = 1.0 / (1.0 + material.stiffness / other_stiffness)
		return material._depth_of(touch.speed, self.reduced_mass(other) * share)
	if touch.advance >= LEAST_STEP:
		var advance: float = touch.advance
		touch.advance = 0.0
		return advance
	# Force and rubbing each have a depth that they reach and do not pass, however long they go on.
	var wanted: float = minf(maxf(self.depth_under_load(touch, other), self.depth_of_scrape(touch, other)), model.max_depth)
	if touch.slide > material.min_radius * 0.5:
		touch.pressed = 0.0
	if wanted - touch.pressed < LEAST_STEP or material.spring_back == 1.0:
		return 0.0
	var step: float = wanted - maxf(touch.pressed, self.depth_at(touch))
	touch.pressed = wanted
	return 0.0 if step < LEAST_STEP else step

## The hit of a touch, in the shape of the other body, which is at `pose`. It must be called in a physics tick.
func of_touch(touch: _Touch, pose: Transform3D, depth: float, budget: _Budget) -> _Hit:
	var hit: _Hit = self.begin(_Hit.Kind.IMPACT, touch.point, touch.direction, pose.basis, depth)
	hit.other_id = touch.other_id
	hit.is_strike = touch.speed > 0.0
	# A press comes in small steps, which must crush and fold the same metal as one large step would.
	if not hit.is_strike:
		hit.zone = _Hit.ZONE * minf(model.max_depth, self.depth_at(touch) + depth * 2.0)
	hit.zone = maxf(hit.zone, hit.push.length() * _Hit.ZONE)
	if not hit.is_strike:
		hit.folds_seed = 0
	# What is held from behind cannot give way.
	if touch.is_squeezed:
		hit.bend = 0.0
	var to_map: Transform3D = ((model.space * hit.pose) * hit.frame()).affine_inverse()
	_Mould.take(hit, touch, (to_map * pose), to_map, self.outline(hit), body.get_world_3d(), budget)
	return hit

## The hit of a blast, or null if it is out of reach.
func of_blast(center: Vector3, depth: float, radius: float) -> _Hit:
	var place: Vector3 = (model.space.affine_inverse() * center)
	var at_rest: Vector3 = (model.lattice.motion_to(place).affine_inverse() * place)
	var anchor: _Anchor = _Anchor.nearest(at_rest, model.soft_parts, radius)
	if anchor.part == null:
		return null
	var point: Vector3 = (model.space * model.moved(anchor.place(), anchor))
	var middle: Vector3 = (model.space * model.bounds(Transform3D.IDENTITY).get_center())
	var direction: Vector3 = center.direction_to(point if center.distance_to(point) > 0.01 else middle)
	var distance: float = anchor.distance
	var deepest: float = depth * self.blast_share(distance, radius)
	if minf(deepest, model.max_depth) < _Hit.SHORTEST or direction == Vector3.ZERO:
		return null
	var hit: _Hit = self.begin(_Hit.Kind.BLAST, point, direction, model.space.basis, deepest)
	var reach: float = maxf(sqrt(radius * radius - distance * distance), _Hit.SHORTEST)
	var whole: AABB = model.bounds(hit.frame().affine_inverse())
	hit.area = self.outline(hit).expand(Vector2.ZERO).grow(_Hit.SHORTEST).intersection(Rect2(-reach, -reach, 2.0 * reach, 2.0 * reach))
	hit.radius = minf(reach, hit.area.size.length() * 0.25)
	# Deep enough for the flanks of a round body, and never so deep that the far side moves.
	hit.zone = maxf(hit.zone, minf(whole.size.z * 0.45, reach))
	for cell in range(BLAST_SIDE * BLAST_SIDE):
		var at: Vector2 = (Vector2(cell % BLAST_SIDE, floori(float(cell) / BLAST_SIDE)) / (BLAST_SIDE - 1.0))
		var aside: float = (hit.area.position + (at * hit.area.size)).length()
		var share: float = (depth * self.blast_share(Vector2(distance, aside).length(), radius)) / deepest
		hit.heights.append(roundi((1.0 - minf(share, 1.0)) * 0.5 * _Hit.MISS) if share > 0.0 else _Hit.MISS)
	return hit

## The wobble's share of a hit that is `depth` deep, or null if it has none. `point` and `direction` are in the world.
func of_swing(point: Vector3, direction: Vector3, depth: float) -> _Hit:
	var swing: float = minf(depth, model.max_depth) * material.wobble
	if not (swing >= _Hit.SHORTEST):
		return null
	var hit: _Hit = _Hit.new()
	var inverse: Transform3D = model.space.affine_inverse()
	hit.kind = _Hit.Kind.SWING
	hit.point = (inverse * point)
	hit.push = ((inverse.basis * direction) * swing)
	hit.radius = material._radius_of(swing)
	return hit

static func blast_share(distance: float, radius: float) -> float:
	var left: float = maxf(1.0 - distance / radius, 0.0)
	return left * left

# All of a hit but its map. `point` and `direction` are in the world, and the map is squared up with `axes`.
func begin(kind: int, point: Vector3, direction: Vector3, axes: Basis, depth: float) -> _Hit:
	var hit: _Hit = _Hit.new()
	var inverse: Transform3D = model.space.affine_inverse()
	var posing: Transform3D = _Pose.at(point, model.soft_parts).to_bind_pose.affine_inverse()
	var bending: Transform3D = model.lattice.motion_to((inverse * point))
	hit.pose = (((inverse * posing) * model.space) * bending)
	var to_rest: Transform3D = (hit.pose.affine_inverse() * inverse)
	var along: Vector3 = (to_rest.basis * direction).normalized()
	var side: Vector3 = axes.x if absf(axes.x.normalized().dot(direction)) < 0.7 else axes.y
	var other_side: Vector3 = side if absf(side.normalized().dot(direction)) < 0.8 else axes.z
	hit.kind = kind
	hit.point = (to_rest * point)
	hit.across = (to_rest.basis * other_side).slide(along).normalized()
	var dent: float = maxf(self.share_with_bend(hit, along, depth), _Hit.SHORTEST)
	hit.push = (along * dent)
	hit.zone = dent * _Hit.ZONE
	hit.radius = material._radius_of(dent)
	hit.falloff = material.falloff
	hit.crumple = material.crumple
	hit.spring_back = material.spring_back
	hit.spring_time = material.spring_time
	hit.folds_seed = hash(hit.point) & 0xffff
	return hit

# Sets how far the hit bends, and returns the depth that is left for its dent.
func share_with_bend(hit: _Hit, along: Vector3, depth: float) -> float:
	var dent: float = minf(depth, model.max_depth)
	var bend: float = material.bend
	if bend == 0.0:
		return dent
	var up: Vector3 = (model.space.basis.transposed() * Vector3.UP)
	var is_fixed: bool = not _Neighbours.is_dynamic(body) and not (body is CharacterBody3D)
	model.lay_out(_Lattice.layout_for(model.bounds(Transform3D.IDENTITY).size, up, is_fixed))
	hit.layout = model.lattice.layout
	hit.bend = bend * maxf(depth - ELASTIC_BEND, 0.0) * (1.0 - material.spring_back)
	# What is slender gives way as a whole before it is crushed.
	var thickness: float = model.lattice.thickness(hit.point, along)
	return lerpf(dent, minf(dent, thickness * SLENDER_DENT), minf(bend * 4.0, 1.0))

# What the model covers of the hit's map.
func outline(hit: _Hit) -> Rect2:
	var box: AABB = model.bounds(hit.frame().affine_inverse())
	box = box.grow(box.get_longest_axis_size() * 0.01 + model.deepest() * 0.25)
	return Rect2(box.position.x, box.position.y, box.size.x, box.size.y)

func mass_of(of: Node) -> float:
	if of is RigidBody3D and not of.freeze:
		return of.mass
	if of is PhysicalBone3D:
		return of.mass
	return character_mass if of is CharacterBody3D else static_mass

# The mass that one body would need to hit an immovable one just as hard.
func reduced_mass(other: Node) -> float:
	var own: float = self.mass_of(body)
	return (own * self.mass_of(other)) / maxf(own + self.mass_of(other), 0.000001)

# The part along `direction` of a body's weight.
func weight_of(of: Node, direction: Vector3) -> float:
	if not (of is RigidBody3D) or of.freeze:
		return 0.0
	return of.get_gravity().dot(direction) * of.mass

static func drive_of(of: Node, direction: Vector3) -> float:
	return of.constant_force.dot(direction) if of is RigidBody3D and not of.freeze else 0.0

func depth_under_load(touch: _Touch, other: Node3D) -> float:
	if touch.least_gain < 0.0 or touch.is_squeezed:
		return 0.0
	var direction: Vector3 = touch.direction
	# Gravity pulls two bodies alike, so a load's weight does not show as a gain. A body bears its own.
	var borne: float = self.weight_of(other, direction) + self.drive_of(other, direction)
	var measured: float = touch.least_gain * self.reduced_mass(other) + minf(self.weight_of(body, direction), 0.0)
	var force: float = maxf(maxf(borne, measured), -self.drive_of(body, direction))
	return material._depth_under(force, self.mass_of(body))

# A body that slides on its own weight is not scraped: only the force beyond that counts.
func depth_of_scrape(touch: _Touch, other: Node3D) -> float:
	if touch.slide <= material.threshold * touch.spell or touch.is_squeezed:
		return 0.0
	var weight: float = maxf(maxf(self.weight_of(other, touch.direction), -self.weight_of(body, touch.direction)), 0.0)
	if absf(touch.direction.y) > 0.7 and weight > 0.0:
		return 0.0
	var force: float = touch.mean_gain * self.reduced_mass(other)
	return material._depth_of_rubbing(maxf(force - 2.0 * weight, 0.0) * touch.slide)

# How deep the model is already pushed in where it is touched.
func depth_at(touch: _Touch) -> float:
	if not model.is_dented():
		return 0.0
	var inverse: Transform3D = model.space.affine_inverse()
	var direction: Vector3 = (inverse.basis * touch.direction)
	var point: Vector3 = (inverse * touch.point)
	var anchor: _Anchor = _Anchor.along((point - (direction * 0.25)), direction, model.soft_parts)
	if anchor.distance > 0.75:
		anchor = _Anchor.nearest(point, model.soft_parts, INF)
	if anchor.part == null:
		return 0.0
	var move: Vector3 = (model.moved(anchor.place(), anchor) - anchor.place())
	return move.length() if move.normalized().dot(direction) > 0.5 else 0.0
