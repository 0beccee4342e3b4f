# Generated from scripts/mesh_dent/nodes/model.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## All the parts of one denter, changed as one. Each change reaches the picture at once and marks the collision.

const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")
const _Press = preload("res://addons/mesh_dent/geometry/press.gd")
const _SavedDents = preload("res://addons/mesh_dent/geometry/saved_dents.gd")
const _Collision = preload("res://addons/mesh_dent/nodes/collision.gd")
const _LiveMesh = preload("res://addons/mesh_dent/nodes/live_mesh.gd")
const _Part = preload("res://addons/mesh_dent/nodes/part.gd")
const _Pose = preload("res://addons/mesh_dent/nodes/pose.gd")
const _Source = preload("res://addons/mesh_dent/nodes/source.gd")
const _Touch = preload("res://addons/mesh_dent/nodes/touch.gd")

var parts: Array[_Part] = []
var collision: _Collision = null
## The last press came within a mesh's box, but had no vertex within its radius.
var missed: bool = false
var spring_time_left: float = 0.0
# Kept, so that each is prepared and warned about only once.
var refused: Array[_Source] = []

## Keeps the parts that are still right, with their dents, and prepares the others. Returns whether any changed.
func set_instances(instances: Array[MeshInstance3D], max_edge: float) -> bool:
	var known: Dictionary = Dictionary()
	for part in parts:
		if part.is_current() and instances.has(part.instance):
			known.set(part.instance, part)
		else:
			part.restore()
	var wanted: Array[_Part] = []
	for instance in instances:
		var part: _Part = known.get(instance) if known.has(instance) else self.prepare(instance, max_edge)
		if part != null:
			wanted.append(part)
	var changed: bool = wanted != parts
	parts = wanted
	return changed

func is_current() -> bool:
	for part in parts:
		if not part.is_current():
			return false
	return not parts.is_empty()

func fields() -> Array[_DentField]:
	var all: Array[_DentField] = []
	for part in parts:
		all.append(part.field)
	return all

func bounds_in(space: Transform3D) -> AABB:
	var whole: AABB = AABB()
	for part in parts:
		var box: AABB = ((space.affine_inverse() * part.world_transform()) * part.bounds())
		whole = box if part == parts[0] else whole.merge(box)
	return whole

## Returns the number of vertices moved.
func press(dent: _Press, point: Vector3, push: Vector3) -> int:
	var vertices: int = 0
	var aimed: bool = false
	var reached: int = 0
	for part in parts:
		if not part.aim(dent, point, push, dent.radius):
			continue
		var moved: PackedInt32Array = part.field.press(dent)
		var counts: PackedInt32Array = part.field.topology.vertex_counts
		for index in moved:
			vertices += counts[index]
		aimed = true
		reached += part.field.points_reached
		self.apply(part, moved)
	missed = aimed and reached == 0
	return vertices

## Presses a hit in, and moves its point to where that was. Returns the number of vertices moved.
func take_hit(dent: _Press, hit: _Touch, depth: float, spring_time: float) -> int:
	var unpose: Transform3D = _Pose.at(hit.point, parts).to_bind_pose
	var direction: Vector3 = (unpose.basis * hit.direction).normalized()
	var point: Vector3 = self.onto_surface((unpose * hit.point), direction, dent.radius)
	hit.point = (unpose.affine_inverse() * point)
	if dent.spring_back > 0.0:
		spring_time_left = maxf(spring_time, 0.001)
	return self.press(dent, point, (direction * depth))

## Advances the spring-back, and returns whether there is more to come.
func relax(delta: float) -> bool:
	if spring_time_left <= 0.0:
		return false
	# What remains goes with the square of the time left: quick at first, then easing in.
	var left: float = maxf(1.0 - delta / spring_time_left, 0.0)
	spring_time_left *= left
	for part in parts:
		if part.is_current() and part.field.is_springing():
			part.show(part.field.relax(1.0 - left * left))
	return left > 0.0

func repair(share: float) -> void:
	for part in parts:
		self.apply(part, part.field.repair(share))

func limit(max_depth: float) -> void:
	for part in parts:
		self.apply(part, part.field.limit(part.world_transform().basis, max_depth))

func replace(saved: Array[_SavedDents], max_depth: float) -> void:
	for index in range(parts.size()):
		var part: _Part = parts[index]
		var moved: PackedInt32Array = part.field.replace(saved[index].points, saved[index].offsets)
		part.field.limit(part.world_transform().basis, max_depth)
		self.apply(part, moved)

## The mean lasting depth over the surface of all parts.
func mean_depth() -> float:
	var sum: float = 0.0
	var total_area: float = 0.0
	for part in parts:
		var basis: Basis = part.world_transform().basis
		var area: float = part.field.topology.total_area * pow(absf(basis.determinant()), 2.0 / 3.0)
		sum += area * part.field.mean_depth(basis)
		total_area += area
	return sum / total_area if sum > 0.0 else 0.0

func remove_collision() -> void:
	if collision != null:
		collision.remove()
	collision = null

## Gives every instance its original mesh back, and the body its shapes.
func release() -> void:
	self.remove_collision()
	for part in parts:
		part.restore()
	parts = []

# Slides a contact point along `direction` to the meshes, since a collision shape only roughly matches them.
func onto_surface(point: Vector3, direction: Vector3, radius: float) -> Vector3:
	var probe: _Press = _Press.new()
	for distance in PackedFloat64Array([radius * 0.3, radius, radius * 3.0]):
		var nearest: Vector3 = Vector3.INF
		for part in parts:
			if not part.aim(probe, point, direction, distance):
				continue
			var way: Vector3 = part.field.way_to_nearest(probe, distance)
			if way.length() < nearest.length():
				nearest = way
		if nearest.is_finite():
			return (point + nearest.project(direction))
	return point

func apply(part: _Part, moved: PackedInt32Array) -> void:
	if moved.is_empty():
		return
	part.show(moved)
	if collision != null:
		collision.mark(part, moved)

func prepare(instance: MeshInstance3D, max_edge: float) -> _Part:
	if instance.mesh == null or not instance.is_inside_tree():
		return null
	if instance is SoftBody3D:
		return null
	var original: Mesh = _LiveMesh.original_of(instance.mesh)
	if instance.mesh != original:
		instance.mesh = original
	var source: _Source = _Source.of(original, instance.global_basis.get_scale(), max_edge)
	if refused.has(source):
		return null
	for warning in source.warnings:
		push_warning("MeshDenter: " + str(instance.get_path()) + " " + str(warning))
	if source.topology != null:
		return _Part.create(instance, source)
	refused.append(source)
	return null
