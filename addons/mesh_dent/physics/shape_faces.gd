# Generated from scripts/mesh_dent/physics/shape_faces.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The surface of a collision shape, as three points to a triangle, wound as a mesh's are.

const _Hull = preload("res://addons/mesh_dent/physics/hull.gd")

## A ray, and endless ground, have no surface that a mesh could match.
static func is_known(shape: Shape3D) -> bool:
	return not (shape is SeparationRayShape3D or shape is WorldBoundaryShape3D)

## A round shape gets `segments` sides.
static func of(shape: Shape3D, segments: int) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		return shape.get_faces()
	if shape is ConvexPolygonShape3D:
		return of_hull(shape.points)
	if shape is HeightMapShape3D:
		return of_heights(shape)
	var arrays: Array = mesh_of(shape, segments).get_mesh_arrays()
	var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var faces: PackedVector3Array = PackedVector3Array()
	var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
	for index in indices:
		faces.append(vertices[index])
	return faces

static func box_of(places: PackedVector3Array) -> AABB:
	var box: AABB = AABB() if places.is_empty() else AABB(places[0], Vector3.ZERO)
	for place in places:
		box = box.expand(place)
	return box

## A box around a shape, or around a sample of a large one.
static func rough_box(shape: Shape3D) -> AABB:
	if shape is ConvexPolygonShape3D:
		return box_of(shape.points)
	var faces: PackedVector3Array = of(shape, 8)
	var sample: PackedVector3Array = PackedVector3Array()
	for index in range(0, faces.size(), (faces.size() >> 11) + 1):
		sample.append(faces[index])
	return box_of(sample)

static func area_of(faces: PackedVector3Array) -> float:
	var area: float = 0.0
	for first in range(0, faces.size(), 3):
		area += (faces[first + 1] - faces[first]).cross((faces[first + 2] - faces[first])).length() * 0.5
	return area

static func mesh_of(shape: Shape3D, segments: int) -> PrimitiveMesh:
	if shape is BoxShape3D:
		var box: BoxMesh = BoxMesh.new()
		box.size = shape.size
		return box
	var radius: float = shape.get("radius")
	if shape is CylinderShape3D:
		var cylinder: CylinderMesh = CylinderMesh.new()
		cylinder.top_radius = radius
		cylinder.bottom_radius = radius
		cylinder.height = shape.height
		cylinder.radial_segments = segments
		cylinder.rings = 0
		return cylinder
	var capsule: CapsuleMesh = CapsuleMesh.new()
	capsule.radius = radius
	capsule.height = shape.height if shape is CapsuleShape3D else radius * 2.0
	capsule.radial_segments = segments
	capsule.rings = (segments >> 2) - 1
	return capsule

static func of_hull(points: PackedVector3Array) -> PackedVector3Array:
	var slack: float = box_of(points).size.length() * 0.0005
	return _Hull.create(points, PackedInt32Array(range(points.size())), slack, 64).triangles()

static func of_heights(shape: HeightMapShape3D) -> PackedVector3Array:
	var heights: PackedFloat32Array = shape.map_data
	var width: int = shape.map_width
	var corner: Vector3 = Vector3((1.0 - width) * 0.5, 0.0, (1.0 - shape.map_depth) * 0.5)
	var steps: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1)]
	var faces: PackedVector3Array = PackedVector3Array()
	for z in range(shape.map_depth - 1):
		for x in range(width - 1):
			for step in steps:
				faces.append((corner + Vector3(x + step.x, heights[(z + step.y) * width + x + step.x], z + step.y)))
	return faces
