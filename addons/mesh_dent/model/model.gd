# Generated from scripts/mesh_dent/model/model.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## All the parts of one denter, changed as one. Its space is the denter's, without scale. A place is first dented and
## then bent, so dents are made and stored as if the model were straight.

const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")
const _Press = preload("res://addons/mesh_dent/geometry/press.gd")
const _SaveFormat = preload("res://addons/mesh_dent/geometry/save_format.gd")
const _SaveReader = preload("res://addons/mesh_dent/geometry/save_reader.gd")
const _Anchor = preload("res://addons/mesh_dent/model/anchor.gd")
const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Hit = preload("res://addons/mesh_dent/model/hit.gd")
const _Imprint = preload("res://addons/mesh_dent/model/imprint.gd")
const _Lattice = preload("res://addons/mesh_dent/model/lattice.gd")
const _Part = preload("res://addons/mesh_dent/model/part.gd")

const NOWHERE: AABB = AABB(Vector3(1e9, 1e9, 1e9), Vector3.ZERO)
const EVERYWHERE: AABB = AABB(Vector3(-1e9, -1e9, -1e9), Vector3(2e9, 2e9, 2e9))
## This many points of each part show the lattice how thick the model is.
const LATTICE_SAMPLE: float = 600.0

var parts: Array[_Part] = []
## Those that can take dents, as last seen in the tree.
var soft_parts: Array[_Part] = []
## Meshes that are still being prepared, and are not parts yet.
var awaited: Array[MeshInstance3D] = []
var lattice: _Lattice = _Lattice.new()
## From the model's space to the world.
var space: Transform3D = Transform3D.IDENTITY
var max_depth: float = 0.25
## The hits that have been pressed in, for the denter to announce.
var finished: Array[_Hit] = []
## Boxes around the places at rest whose lasting offsets have changed, for the denter to pass on.
var changes: Array[AABB] = []
## A box around all such places. It is far off while there is no dent.
var dented_box: AABB = NOWHERE
var waiting: Array[_Hit] = []
var imprint: _Imprint = null
var spring_time_left: float = 0.0

## Takes other parts. A hit that is under way is dropped, since it may have found points of one that has gone.
func set_parts(wanted: Array[_Part]) -> void:
	if imprint != null:
		self.mark_imprint()
	imprint = null
	parts = wanted
	if wanted.is_empty():
		lattice.repair(1.0)
	if wanted.is_empty():
		waiting = []

## Looks where the denter and its parts are now.
func locate(denter: Transform3D) -> void:
	soft_parts = []
	if not (absf(denter.basis.determinant()) > _Part.FLAT):
		return
	space = denter.orthonormalized()
	var inverse: Transform3D = space.affine_inverse()
	for part in parts:
		if part.instance.is_inside_tree():
			part.to_model = (inverse * part.instance.global_transform)
		if part.takes_dents():
			soft_parts.append(part)

func is_current() -> bool:
	for part in parts:
		if not part.is_current():
			return false
	return not parts.is_empty()

func is_dented() -> bool:
	for part in parts:
		if part.is_dented():
			return true
	return false

func count_vertices() -> int:
	var count: int = 0
	for part in soft_parts:
		count += part.source.positions.size()
	return count

func count_dented() -> int:
	var count: int = 0
	for part in parts:
		count += part.field.dented.size()
	return count

## A box around the parts that dent, as they are at rest, in a space that `into` leads to from the model's.
func bounds(into: Transform3D) -> AABB:
	var whole: AABB = AABB()
	for part in soft_parts:
		var box: AABB = ((into * part.to_model) * part.bounds())
		whole = box if part == soft_parts[0] else whole.merge(box)
	return whole

## How far any dent may reach.
func deepest() -> float:
	var most: float = 0.0
	for part in soft_parts:
		var scale: Vector3 = part.to_model.basis.get_scale().abs()
		most = maxf(most, part.field.deepest * maxf(maxf(scale.x, scale.y), scale.z))
	return most

## Whether there may be a dent in a box.
func has_dent_in(box: AABB) -> bool:
	for part in soft_parts:
		var local: AABB = (part.to_model.affine_inverse() * box)
		if part.field.topology.tree.has_moved(local.position, local.end, part.field.slack):
			return true
	return false

## Where a place at rest is now, if it shares the dent at `anchor`.
func moved(place: Vector3, anchor: _Anchor) -> Vector3:
	return lattice.moved((place + anchor.offset()))

## Makes a round dent at a point of the world. Returns the number of vertices moved.
func press(dent: _Press, point: Vector3, push: Vector3) -> int:
	var unbend: Transform3D = self.unbending_at(point)
	var vertices: int = 0
	dent.max_depth = max_depth
	for part in soft_parts:
		part.aim(dent, (unbend * point), (unbend.basis * push))
		var points: PackedInt32Array = part.field.press(dent)
		vertices += self.vertices_at(part, points)
		part.mark(points)
	if vertices > 0:
		self.note_change((unbend * point), dent.radius)
	return vertices

## Smooths the dents around a point of the world.
func hammer(area: _Press, point: Vector3, share: float) -> void:
	var center: Vector3 = (self.unbending_at(point) * point)
	self.note_change(center, area.radius)
	for part in soft_parts:
		part.aim(area, center, Vector3.ZERO)
		part.mark(part.field.hammer(area, share))

## Adds a stamp to those that `press_hits` presses in.
func add_hit(hit: _Hit) -> void:
	waiting.append(hit)

func has_hits() -> bool:
	return imprint != null or not waiting.is_empty()

func press_hits(budget: _Budget) -> void:
	while self.has_hits() and budget.has_room():
		if imprint == null:
			imprint = _Imprint.create(waiting.pop_front(), soft_parts)
		imprint.advance(budget, max_depth)
		if not imprint.is_done:
			return
		self.finish_hit()

func place_vertices(budget: _Budget) -> void:
	for part in parts:
		part.place(budget)

func shade(budget: _Budget) -> void:
	for part in parts:
		part.shade(budget, max_depth)

func show() -> void:
	for part in parts:
		part.show()

func is_torn() -> bool:
	for part in parts:
		if part.is_torn():
			return true
	return false

func is_placed() -> bool:
	for part in parts:
		if part.needs_placing():
			return false
	return true

func is_shown() -> bool:
	for part in parts:
		if part.needs_placing() or part.needs_shading():
			return false
	return true

func is_springing() -> bool:
	return spring_time_left > 0.0

func relax(delta: float) -> void:
	# What remains goes with the square of the time left: quick at first, then easing in.
	var left: float = maxf(1.0 - delta / spring_time_left, 0.0)
	spring_time_left *= left
	for part in parts:
		if not part.field.is_springing:
			continue
		var points: PackedInt32Array = part.field.relax(1.0 - left * left)
		if part.field.is_springing:
			part.mark_all()
		else:
			part.mark(points)

func repair(share: float) -> void:
	if not self.is_dented():
		return
	var was_bent: bool = lattice.is_bent
	lattice.repair(share)
	for part in parts:
		var points: PackedInt32Array = part.field.repair(share)
		if was_bent and not lattice.is_bent and not part.is_rigid:
			part.mark(part.field.topology.tree.order)
		elif part.field.dented.is_empty():
			part.mark(points)
		part.mark_all()
	if not self.is_dented():
		dented_box = NOWHERE
	self.note_change_everywhere()

func limit() -> void:
	for part in parts:
		# The damage that shaders read is a share of the limit, so it changes for all.
		var points: PackedInt32Array = part.field.dented.slice(0)
		part.field.limit(part.to_model.basis, max_depth)
		part.mark(points)
	self.note_change_everywhere()

func save() -> PackedByteArray:
	return _SaveFormat.write(self.fields(), lattice.save())

func fields() -> Array[_DentField]:
	var all: Array[_DentField] = []
	for part in parts:
		all.append(part.field)
	return all

func replace(saved: _SaveReader) -> void:
	self.repair(1.0)
	dented_box = EVERYWHERE
	if not saved.bend.is_empty():
		self.lay_out(_Lattice.saved_layout(saved.bend))
		lattice.load_turns(saved.bend)
	for index in range(parts.size()):
		var part: _Part = parts[index]
		var points: PackedInt32Array = part.field.replace(saved.meshes[index].points, saved.meshes[index].offsets)
		part.field.limit(part.to_model.basis, max_depth)
		part.mark(part.field.topology.tree.order if part.is_bent() else points)
	self.note_change_everywhere()

## The mean lasting depth over the surface that began within `radius` of a place; over all of it if that is INF.
func mean_depth(place: Vector3, radius: float) -> float:
	var sum: float = 0.0
	var total_area: float = 0.0
	for part in parts:
		if part.is_rigid:
			continue
		var scale: float = pow(absf(part.to_model.basis.determinant()), 2.0 / 3.0)
		var points: PackedInt32Array = part.field.dented if radius == INF else self.within(part, place, radius)
		sum += scale * part.field.weighted_depth(points, part.to_model.basis)
		if radius == INF:
			total_area += scale * part.field.topology.total_area
		else:
			for point in points:
				total_area += scale * part.field.topology.areas[point]
	return sum / total_area if sum > 0.0 else 0.0

## Gives a straight model a lattice. A bent one keeps its own.
func lay_out(layout: int) -> void:
	if lattice.is_bent or lattice.layout == layout:
		return
	var sample: PackedVector3Array = PackedVector3Array()
	for part in soft_parts:
		var order: PackedInt32Array = part.field.topology.tree.order
		for index in range(0, order.size(), ceili(order.size() / LATTICE_SAMPLE)):
			sample.append((part.to_model * part.field.topology.points[order[index]]))
	lattice.lay_out(layout, self.bounds(Transform3D.IDENTITY), sample)

# In the world: from the bent model around a point to the straight one.
func unbending_at(point: Vector3) -> Transform3D:
	if not lattice.is_bent:
		return Transform3D.IDENTITY
	var inverse: Transform3D = space.affine_inverse()
	var motion: Transform3D = lattice.motion_to((inverse * point))
	return ((space * motion.affine_inverse()) * inverse)

func finish_hit() -> void:
	var hit: _Hit = imprint.hit
	self.mark_imprint()
	imprint = null
	finished.append(hit)
	if hit.spring_back > 0.0:
		spring_time_left = maxf(hit.spring_time, 0.001)
	if not (hit.bend > 0.0) or soft_parts.is_empty():
		return
	self.lay_out(hit.layout)
	if not lattice.yield_to(hit.point, (hit.push.normalized() * hit.bend)):
		return
	hit.moved = 0
	for part in soft_parts:
		part.mark_all()
		hit.moved += part.field.topology.point_of_vertex.size()
	self.note_change_everywhere()

func mark_imprint() -> void:
	var hit: _Hit = imprint.hit
	for index in range(imprint.moved.size()):
		imprint.parts[index].mark(imprint.moved[index])
		hit.moved += imprint.moved[index].size()
	if hit.moved == 0 or hit.spring_back == 1.0:
		return
	var corner: Vector3 = Vector3(hit.area.position.x, hit.area.position.y, hit.found_at - hit.zone)
	var box: AABB = AABB(corner, Vector3(hit.area.size.x, hit.area.size.y, hit.zone * 2.0))
	self.note_dent((hit.frame() * box))

func note_change(point: Vector3, radius: float) -> void:
	self.note_dent(AABB((space.affine_inverse() * point), Vector3.ZERO).grow(radius))

# The box is around places as they are now, which may have begun outside it.
func note_dent(box: AABB) -> void:
	var at_rest: AABB = box.grow(self.deepest())
	changes.append(at_rest)
	dented_box = at_rest if dented_box == NOWHERE else dented_box.merge(at_rest)

func note_change_everywhere() -> void:
	changes = [EVERYWHERE]

static func vertices_at(part: _Part, points: PackedInt32Array) -> int:
	var counts: PackedInt32Array = part.field.topology.vertex_counts
	var vertices: int = 0
	for point in points:
		vertices += counts[point]
	return vertices

static func within(part: _Part, place: Vector3, radius: float) -> PackedInt32Array:
	var points: PackedInt32Array = PackedInt32Array()
	if not part.takes_dents():
		return points
	var box: AABB = (part.to_model.affine_inverse() * AABB(place, Vector3.ZERO).grow(radius))
	for point in part.field.near(box.get_center(), (box.size * 0.5)):
		if (part.to_model * part.field.topology.points[point]).distance_to(place) <= radius:
			points.append(point)
	return points
