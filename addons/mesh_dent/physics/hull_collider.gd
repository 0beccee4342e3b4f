# Generated from scripts/mesh_dent/physics/hull_collider.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/mesh_dent/physics/collider.gd"
## A convex shape of a moving body. It becomes the hull of its dented shell, which is cut up only where a deep hollow
## calls for it: every further hull makes the body cost as much again to simulate.

const _Collider = preload("res://addons/mesh_dent/physics/collider.gd")
const _Lump = preload("res://addons/mesh_dent/physics/lump.gd")
const _ShapeFaces = preload("res://addons/mesh_dent/physics/shape_faces.gd")

## Four hold one round dent. The shell has about eight squares along each side of a cube.
const MOST_HULLS: int = 6
const SHELL_TRIANGLES: float = 700.0
## A hull may cut off this share of the shape's diagonal, and bridge this share of its middle side.
const SLACK: float = 0.005
const HOLLOW: float = 0.11
## For each shape that is made, and the most that wrapping or halving a lump takes.
const SHAPE_COST: float = 200.0
const STEP_COST: float = 1600.0

var shell: _Shell = null
var box: AABB = AABB()
var is_outdated: bool = false
var is_following: bool = false
# The pieces of the rebuild that is under way.
var lumps: Array[_Lump] = []
var greatest_move: float = 0.0

func mark(_box: AABB) -> void:
	is_outdated = true

func is_busy() -> bool:
	return is_outdated or is_following or not lumps.is_empty() or slots.is_changing()

func advance(model: _Model, budget: _Budget) -> void:
	if is_outdated and not model.lattice.is_bent and model.deepest() <= _Shell.UNMOVED:
		is_outdated = false
		is_following = false
		lumps = []
		if slots.is_replaced():
			self.show([])
	if is_outdated and lumps.is_empty() and not is_following:
		is_outdated = false
		is_following = true
	if is_following and self.shell_has_followed(model, budget):
		self.begin(model, budget)
	while not lumps.is_empty() and budget.fits(STEP_COST):
		if self.refine(budget):
			continue
		if not slots.is_changing():
			self.finish(budget)
		return

func shell_has_followed(model: _Model, budget: _Budget) -> bool:
	if shell == null:
		if not budget.fits(STEP_COST):
			return false
		var faces: PackedVector3Array = _ShapeFaces.of(slots.authored, 16)
		var edge: float = sqrt((4.0 * _ShapeFaces.area_of(faces)) / SHELL_TRIANGLES)
		shell = _Shell.create(faces, maxf(edge, 0.001), to_model)
		box = _ShapeFaces.box_of(faces)
		budget.spend(faces.size() * _Shell.CUT_COST)
	return shell.follow(_Model.EVERYWHERE, self.gap_to(model, box), model, budget)

func slack() -> float:
	return maxf(box.size.length() * SLACK, _Shell.UNMOVED)

func allowed_hollow() -> float:
	var size: Vector3 = box.size
	var middle_side: float = size.x + size.y + size.z - box.get_longest_axis_size() - box.get_shortest_axis_size()
	return maxf(middle_side * HOLLOW, self.slack() * 2.0)

func begin(model: _Model, budget: _Budget) -> void:
	var lump: _Lump = _Lump.new()
	var rest: PackedVector3Array = shell.rest
	var now: PackedVector3Array = shell.dented()
	var fold: float = 0.0 if model.lattice.is_bent else self.allowed_hollow() * 0.5
	var low: Vector3 = box.position
	var high: Vector3 = box.end
	greatest_move = 0.0
	for vertex in range(now.size()):
		# Folds that stick out would each cost a corner, and make the body rock.
		var within: Vector3 = now[vertex].clamp(low, high)
		if within.distance_to(now[vertex]) < fold:
			now[vertex] = within
		var move: float = now[vertex].distance_to(rest[vertex])
		if move > greatest_move:
			greatest_move = move
		lump.has_moved.append(int(move > _Shell.UNMOVED))
	lump.places = now
	lump.points = PackedInt32Array(range(now.size()))
	lump.triangles = shell.indices
	lumps = [lump]
	is_following = false
	budget.spend(now.size())

# Wraps one lump or cuts one in two. Returns false when there is nothing left to do.
func refine(budget: _Budget) -> bool:
	var worst: _Lump = lumps[0]
	for lump in lumps:
		if lump.hull == null:
			lump.wrap(self.slack(), self.allowed_hollow())
			budget.spend(lump.points.size() * _Lump.WRAP_COST)
			return true
		if lump.hollow > worst.hollow:
			worst = lump
	if worst.hollow == 0.0 or lumps.size() >= MOST_HULLS:
		return false
	lumps.erase(worst)
	lumps.append_array(worst.halves())
	budget.spend((worst.triangles.size() / 3.0) * _Lump.HALVE_COST)
	return true

func finish(budget: _Budget) -> void:
	var shapes: Array[Shape3D] = []
	for lump: _Lump in [] if self.is_as_authored() else lumps:
		if lump.hull.corners.is_empty():
			continue
		var shape: ConvexPolygonShape3D = ConvexPolygonShape3D.new()
		shape.margin = _Shell.UNMOVED
		shape.points = lump.hull.corners
		shapes.append(shape)
	budget.spend(shapes.size() * SHAPE_COST)
	lumps = []
	if not shapes.is_empty() or slots.is_replaced():
		self.show(shapes)

# Whether one hull would be no truer than the user's shape, which is cheaper, and round if it should be.
func is_as_authored() -> bool:
	var lump: _Lump = lumps[0]
	if lumps.size() > 1:
		return false
	if greatest_move <= maxf(lump.hull.error * 2.0, self.slack()):
		return true
	if lump.has_moved.slice(0, shell.own_vertices).has(1):
		return false
	for corner in lump.hull.corners:
		if lump.has_moved[lump.places.find(corner)] == 1 and not box.grow(self.slack()).has_point(corner):
			return false
	return true

func show(shapes: Array[Shape3D]) -> void:
	for shape in shapes:
		slots.add(shape)
	slots.keep_only(shapes)
