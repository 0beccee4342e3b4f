# Generated from scripts/demo/dents/rounded_box_mesh.ts by `npm run build`. Do not edit.
@tool
extends PrimitiveMesh
## A box with round edges and a top that can be narrower than its base, cut finely enough to dent.

const CELL: float = 0.05
const RADIUS: float = 0.16

@export
var size: Vector3 = Vector3.ONE:
	set(value):
		size = value
		self.request_update()

## The top's size along x and z, as a share of the base's.
@export
var top: Vector2 = Vector2.ONE:
	set(value):
		top = value
		self.request_update()

func _create_mesh_array() -> Array:
	var box: BoxMesh = BoxMesh.new()
	box.size = size
	box.subdivide_width = int(size.x / CELL)
	box.subdivide_height = int(size.y / CELL)
	box.subdivide_depth = int(size.z / CELL)
	var arrays: Array = box.get_mesh_arrays()
	var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
	var radius: float = minf(minf(minf(size.x, size.y), size.z) * 0.45, RADIUS)
	var core: Vector3 = ((size * 0.5) - Vector3(radius, radius, radius))
	var lean: Vector2 = ((Vector2.ONE - top) / size.y)
	for index in range(vertices.size()):
		var inner: Vector3 = vertices[index].clamp(-core, core)
		var outward: Vector3 = inner.direction_to(vertices[index])
		var rounded: Vector3 = (inner + (outward * radius))
		var taper: Vector2 = Vector2.ONE.lerp(top, rounded.y / size.y + 0.5)
		var sideways: Vector2 = (Vector2(outward.x, outward.z) / taper)
		var rise: float = sideways.dot((lean * Vector2(rounded.x, rounded.z)))
		vertices[index] = Vector3(rounded.x * taper.x, rounded.y, rounded.z * taper.y)
		normals[index] = Vector3(sideways.x, outward.y + rise, sideways.y).normalized()
	return arrays
