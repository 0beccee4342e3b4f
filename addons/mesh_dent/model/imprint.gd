# Generated from scripts/mesh_dent/model/imprint.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Presses one hit's stamp into a model, a slice of the work at a time. It first finds the points under the stamp and
## where the stamp meets the foremost of them, since a collision shape only roughly matches the meshes. It then pushes
## each by the stamp's depth there, fading as t² through the crushed zone behind, and folds that zone.
##
## Every move depends on a point's place alone, never on its normal, so panels that lie close stay in their order.

const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Hit = preload("res://addons/mesh_dent/model/hit.gd")
const _Part = preload("res://addons/mesh_dent/model/part.gd")
const _Stamp = preload("res://addons/mesh_dent/model/stamp.gd")
const _Imprint = preload("res://addons/mesh_dent/model/imprint.gd")

## In metres: how far the meshes may stick out of their collision shape, and lie within it, and still be hit.
const PROTRUSION: float = 0.25
const RECESS: float = 0.5
## In metres: the thickest panel that keeps its thickness.
const SKIN: float = 0.03
## The share of its length that metal loses at the hitter, which is the slope of t² there.
const CRUSH: float = 0.77
## As shares of the zone, of the hit's radius, and of the stamp's depth.
const FOLD_LENGTH: float = 0.45
const CREASE_LENGTH: float = 0.85
const FOLD_HEIGHT: float = 0.8
## For each hit, and then for each point that is looked at, kept and moved.
const START_COST: float = 400.0
const SEARCH_COST: float = 0.7
const KEEP_COST: float = 0.9
const PUSH_COST: float = 2.2

var hit: _Hit = _Hit.new()
var is_done: bool = false
## For each of `parts`, the points that have moved.
var moved: Array[PackedInt32Array] = []
var parts: Array[_Part] = []
var stamp: _Stamp = null
var noise: FastNoiseLite = FastNoiseLite.new()
var is_pushing: bool = false
var part_index: int = 0
var cursor: int = 0
var candidates: PackedInt32Array = PackedInt32Array()
# The points under the stamp, part after part: each with its place in the map's space and the stamp's cell there.
var points: PackedInt32Array = PackedInt32Array()
var places: PackedVector3Array = PackedVector3Array()
var cells: PackedVector2Array = PackedVector2Array()
var part_ends: PackedInt32Array = PackedInt32Array()
# The z at which the hitter first touches a point, and the least and greatest z of any.
var first_touch: float = INF
var nearest: float = INF
var furthest: float = -INF
var slide: float = 0.0

static func create(of: _Hit, all_parts: Array[_Part]) -> _Imprint:
	var imprint: _Imprint = _Imprint.new()
	imprint.hit = of
	imprint.parts = all_parts
	imprint.noise.fractal_octaves = 1
	imprint.noise.noise_type = FastNoiseLite.TYPE_SIMPLEX
	imprint.noise.frequency = 1.0
	imprint.noise.seed = of.folds_seed
	if of.kind == _Hit.Kind.BLAST:
		imprint.first_touch = 0.0
	imprint.is_done = all_parts.is_empty()
	return imprint

func advance(budget: _Budget, max_depth: float) -> void:
	while not is_done and budget.has_room():
		if stamp == null:
			if not budget.fits(hit.heights.size() * _Stamp.CELL_COST):
				return
			stamp = _Stamp.create(hit)
			budget.spend(stamp.cells.size() * _Stamp.CELL_COST + START_COST)
			self.gather()
		elif is_pushing:
			self.push_some(budget, max_depth)
		else:
			self.search_some(budget)

func to_map(part: _Part) -> Transform3D:
	return (hit.frame().affine_inverse() * part.to_model)

func gather() -> void:
	var part: _Part = parts[part_index]
	var area: Rect2 = hit.area
	var front: float = PROTRUSION + hit.push.length() * 2.0
	var length: float = front + maxf(RECESS, hit.radius) + hit.zone
	var box: AABB = (self.to_map(part).affine_inverse() * AABB(Vector3(area.position.x, area.position.y, -front), Vector3(area.size.x, area.size.y, length)))
	candidates = part.field.near(box.get_center(), (box.size * 0.5))
	cursor = 0

func search_some(budget: _Budget) -> void:
	var end: int = mini(cursor + budget.allows(SEARCH_COST + KEEP_COST), candidates.size())
	var kept: int = points.size()
	self.search(parts[part_index], candidates.slice(cursor, end))
	budget.spend((end - cursor) * SEARCH_COST + (points.size() - kept) * KEEP_COST)
	cursor = end
	if end < candidates.size():
		return
	part_ends.append(points.size())
	moved.append(PackedInt32Array())
	part_index += 1
	if part_index < parts.size():
		self.gather()
	else:
		self.begin_pushing()

func search(part: _Part, some: PackedInt32Array) -> void:
	var rest: PackedVector3Array = part.field.topology.points
	var offsets: PackedVector3Array = part.field.kept
	var map: PackedVector2Array = stamp.cells
	var side: int = stamp.side
	var last: float = side - 1.0
	var into_map: Transform3D = self.to_map(part)
	var corner: Vector2 = hit.area.position
	var density: Vector2 = (Vector2(last, last) / hit.area.size)
	var reach: float = hit.zone + SKIN
	var miss: float = 0.0 if hit.kind == _Hit.Kind.BLAST else hit.push.length() * 1.99
	var touch: float = first_touch
	for point in some:
		var place: Vector3 = (into_map * (rest[point] + offsets[point]))
		if place.z > touch + reach:
			continue
		var x: float = (place.x - corner.x) * density.x
		var y: float = (place.y - corner.y) * density.y
		if x < 0.0 or y < 0.0 or x >= last or y >= last:
			continue
		var at: int = int(y) * side + int(x)
		var across: float = x - int(x)
		var cell: Vector2 = map[at].lerp(map[at + 1], across).lerp(map[at + side].lerp(map[at + side + 1], across), y - int(y))
		if cell.y < miss:
			var gap: float = place.z + cell.y
			if gap < touch and gap > -PROTRUSION:
				touch = gap
		elif cell.x <= 0.0:
			continue
		if place.z > furthest:
			furthest = place.z
		if absf(place.z) < absf(nearest):
			nearest = place.z
		points.append(point)
		places.append(place)
		cells.append(cell)
	first_touch = touch

func begin_pushing() -> void:
	is_pushing = true
	part_index = 0
	cursor = 0
	# A small hitter can land between the vertices of a coarse mesh.
	if first_touch == INF:
		first_touch = nearest
	is_done = not (first_touch <= maxf(RECESS, hit.radius))
	if is_done:
		return
	hit.found_at = first_touch
	var all: int = 0
	for part in parts:
		all += part.field.kept.size()
	# A model thinner than the zone would slide away whole, so what all its points would move is taken off.
	var t: float = clampf(1.0 - (furthest - first_touch - self.skin()) / hit.zone, 0.0, 1.0)
	if points.size() == all:
		slide = stamp.shallowest * t * t

# A panel's two faces move as one, unless a flat hitter presses all that it meets into its plane.
func skin() -> float:
	return minf(hit.push.length() * 0.3, SKIN) if stamp.side > 2 else 0.0

func push_some(budget: _Budget, max_depth: float) -> void:
	var part: _Part = parts[part_index]
	var end: int = mini(cursor + budget.allows(PUSH_COST), part_ends[part_index])
	var pushed: PackedInt32Array = PackedInt32Array()
	var steps: PackedVector3Array = PackedVector3Array()
	self.find_steps(part, end, pushed, steps)
	var from_map: Transform3D = Transform3D(self.to_map(part).basis.inverse(), Vector3.ZERO)
	moved[part_index].append_array(part.field.push(pushed, (from_map * steps), part.to_model.basis, max_depth, hit.spring_back))
	budget.spend(pushed.size() * PUSH_COST + (end - cursor) * SEARCH_COST * 0.3)
	cursor = end
	if end == part_ends[part_index]:
		part_index += 1
	is_done = part_index == parts.size()

func find_steps(part: _Part, end: int, pushed: PackedInt32Array, steps: PackedVector3Array) -> void:
	var depth: float = hit.push.length()
	var zone: float = hit.zone
	var rigid_depth: float = self.skin()
	var is_solid: bool = hit.kind == _Hit.Kind.IMPACT
	var crumple: float = hit.crumple
	var middle: Vector2 = hit.area.get_center()
	var width: Vector2 = hit.area.size
	# Folds lie across the push. The mesh needs a few vertices to each, or they come out as spikes.
	var edge: float = part.field.topology.typical_edge * pow(absf(part.to_model.basis.determinant()), 1.0 / 3.0)
	var fold: float = maxf(zone * FOLD_LENGTH, edge * 2.5)
	var creases: float = 1.0 / maxf(hit.radius * CREASE_LENGTH, edge * 3.0)
	var frequency: Vector3 = Vector3(creases * 0.6, creases * 0.6, 1.0 / fold)
	for index in range(cursor, end):
		var place: Vector3 = places[index]
		var cell: Vector2 = cells[index]
		var z: float = place.z - first_touch
		var t: float = minf(1.0 - (absf(z) - rigid_depth) / zone, 1.0)
		var move: float = cell.x * t * t if t > 0.0 else 0.0
		if z < 0.0 and is_solid and cell.y < depth * 1.99:
			# The surface rises to meet the hitter's flank here. What lies beyond the hitter is left alone.
			var flank: float = depth - cell.y - z * CRUSH
			move = maxf(move, flank) * clampf(1.0 + (z + cell.y) / PROTRUSION, 0.0, 1.0)
		if move <= slide:
			continue
		var step: Vector3 = Vector3(0.0, 0.0, move - slide)
		if crumple > 0.0:
			# The absolute value folds the noise into creases. They fade where the hitter presses the surface smooth, and
			# are the same at every z, or one panel could be pushed past the next.
			var loose: float = minf(((cell.y + cell.x - depth) / depth) * 3.0, 1.0) if is_solid else 1.0 - cell.x / depth
			if loose > 0.02:
				step = (step * (1.0 - crumple * loose * absf(noise.get_noise_2d(place.x * creases, place.y * creases))))
			# Folds rise away from the stamp's middle, behind the surface that it touches.
			var height: float = crumple * cell.x * FOLD_HEIGHT * clampf(minf(5.0 - 5.0 * t, 2.0 * t), 0.0, 1.0)
			if height > 0.0:
				var outward: Vector2 = ((Vector2(place.x, place.y) - middle) / width)
				var ridge: float = 0.42 - absf(noise.get_noise_3dv((place * frequency)))
				var bulge: float = (height * ridge) / (outward.length() + 0.05)
				step = Vector3(outward.x * bulge, outward.y * bulge, step.z)
		pushed.append(points[index])
		steps.append(step)
