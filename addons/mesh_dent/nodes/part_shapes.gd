# Generated from scripts/mesh_dent/nodes/part_shapes.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The collision shapes of one part, one for each of its pieces, in the body's space.

const _Partition = preload("res://addons/mesh_dent/geometry/partition.gd")
const _Part = preload("res://addons/mesh_dent/nodes/part.gd")
const _PartShapes = preload("res://addons/mesh_dent/nodes/part_shapes.gd")

const THICKNESS: float = 0.002

var part: _Part = _Part.new()
var body: PhysicsBody3D = null
var partition: _Partition = _Partition.new()
var convex: bool = false
var owners: PackedInt64Array = PackedInt64Array()
var shapes: Array[Shape3D] = []
var outdated: PackedByteArray = PackedByteArray()
var to_body: Transform3D = Transform3D.IDENTITY

## Hulls about `hull_size` across, or triangles if that is zero. The shapes start disabled.
static func create(of: _Part, on: PhysicsBody3D, owner: Node, hull_size: float) -> _PartShapes:
	var made: _PartShapes = _PartShapes.new()
	made.part = of
	made.body = on
	made.convex = hull_size > 0.0
	made.to_body = placement(of, on)
	var size: Vector3 = (of.bounds().size * made.to_body.basis.get_scale().abs())
	made.partition = of.source.partition((size / hull_size).round().maxf(1.0) if made.convex else Vector3.ZERO)
	made.outdated.resize(made.partition.pieces.size())
	for piece in range(made.partition.pieces.size()):
		if made.convex:
			made.shapes.append(ConvexPolygonShape3D.new())
		else:
			made.shapes.append(ConcavePolygonShape3D.new())
		made.owners.append(on.create_shape_owner(owner))
		made.rebuild(piece)
		on.shape_owner_set_disabled(made.owners[piece], true)
		on.shape_owner_add_shape(made.owners[piece], made.shapes[piece])
	made.warm_up()
	return made

static func placement(of: _Part, on: PhysicsBody3D) -> Transform3D:
	return (on.global_transform.affine_inverse() * of.world_transform())

func mark(moved: PackedInt32Array) -> void:
	partition.mark(moved, outdated)

func update() -> void:
	var now: Transform3D = self.placement(part, body)
	if self.has_moved(now):
		to_body = now
		outdated.fill(1)
	var piece: int = outdated.find(1)
	while piece >= 0:
		self.rebuild(piece)
		piece = outdated.find(1, piece + 1)
	outdated.fill(0)

func set_enabled(enabled: bool) -> void:
	for owner in owners:
		body.shape_owner_set_disabled(owner, not enabled)

func remove() -> void:
	owners.reverse()
	for owner in owners:
		body.remove_shape_owner(owner)

# Jolt builds a shape only once it is enabled in a space, which would otherwise be on the first hit.
func warm_up() -> void:
	var carrier: RID = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(carrier, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_collision_layer(carrier, 0)
	PhysicsServer3D.body_set_collision_mask(carrier, 0)
	for shape in shapes:
		PhysicsServer3D.body_add_shape(carrier, shape.get_rid())
	PhysicsServer3D.body_set_space(carrier, body.get_world_3d().space)
	PhysicsServer3D.free_rid(carrier)

func has_moved(now: Transform3D) -> bool:
	var box: AABB = part.bounds()
	for corner in range(8):
		var place: Vector3 = box.get_endpoint(corner)
		if (now * place).distance_to((to_body * place)) > THICKNESS:
			return true
	return false

func rebuild(piece: int) -> void:
	var local: PackedVector3Array = partition.pieces[piece].places(part.field.topology, part.field.kept)
	var places: PackedVector3Array = (to_body * local)
	if convex:
		self.rebuild_hull(piece, places)
		return
	# A mirror turns triangles inside out.
	if to_body.basis.determinant() < 0.0:
		places.reverse()
	(shapes[piece]).set_faces(places)

# A wedge from the patch to the middle of the part, so that together the hulls are solid.
func rebuild_hull(piece: int, places: PackedVector3Array) -> void:
	var center: Vector3 = Vector3.ZERO
	for place in places:
		center = (center + place)
	center = (center / places.size())
	var middle: Vector3 = (to_body * part.bounds().get_center())
	# Its tip is a small tetrahedron, which gives even a flat part's hulls a volume.
	for tip in PackedVector3Array([Vector3(1.0, 1.0, 1.0), Vector3(1.0, -1.0, -1.0), Vector3(-1.0, 1.0, -1.0), Vector3(-1.0, -1.0, 1.0)]):
		places.append((middle + (tip * THICKNESS)))
	# Godot Physics takes a shape's origin for its centre of mass.
	var origin: Vector3 = center.lerp(middle, 0.25)
	var hull: ConvexPolygonShape3D = shapes[piece]
	hull.margin = THICKNESS
	hull.points = (Transform3D(Basis.IDENTITY, -origin) * places)
	body.shape_owner_set_transform(owners[piece], Transform3D(Basis.IDENTITY, origin))
