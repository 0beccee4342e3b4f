# Generated from scripts/demo/crash/car_mesh.ts by `npm run build`. Do not edit.
@tool
extends PrimitiveMesh
## The body or the cabin of the demo's car, cut finely enough to fold. Its UVs hold each vertex's place, for the paint.

const BODY: Vector3 = Vector3(1.8, 0.66, 4.2)
const CABIN: Vector3 = Vector3(1.68, 0.64, 2.8)
const AXLE: float = 1.27
const CELL: float = 0.085
const ROUNDING: float = 0.13

@export
var is_cabin: bool = false:
	set(value):
		is_cabin = value
		self.request_update()

func _create_mesh_array() -> Array:
	var box: BoxMesh = BoxMesh.new()
	box.size = CABIN if is_cabin else BODY
	box.subdivide_width = int(box.size.x / CELL)
	box.subdivide_height = int((box.size.y * 1.3) / CELL)
	box.subdivide_depth = int(box.size.z / CELL)
	var arrays: Array = box.get_mesh_arrays()
	var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
	var sides: PackedVector2Array = PackedVector2Array()
	var widths: PackedVector2Array = PackedVector2Array()
	var core: Vector3 = (box.size * 0.5)
	var inner_limit: Vector3 = (core - (Vector3.ONE * ROUNDING))
	for index in range(vertices.size()):
		var inner: Vector3 = vertices[index].clamp(-inner_limit, inner_limit)
		var outward: Vector3 = inner.direction_to(vertices[index])
		var rounded: Vector3 = (inner + (outward * ROUNDING))
		var place: Vector3 = self.styled(rounded)
		var along: Vector3 = outward.cross(Vector3(0.3, 0.5, 0.7)).normalized()
		var normal: Vector3 = self.slope(rounded, along).cross(self.slope(rounded, outward.cross(along))).normalized()
		vertices[index] = place
		normals[index] = normal
		sides.append(Vector2(place.z, place.y))
		widths.append(Vector2(place.x, outward.x))
	arrays[Mesh.ARRAY_TEX_UV] = sides
	arrays[Mesh.ARRAY_TEX_UV2] = widths
	return arrays

func slope(at: Vector3, way: Vector3) -> Vector3:
	var step: Vector3 = (way * 0.02)
	return (self.styled((at + step)) - self.styled((at - step)))

# From a place on the rounded box to its place on the car, which faces along z and stands on y = 0.
func styled(at: Vector3) -> Vector3:
	if is_cabin:
		var height: float = at.y / CABIN.y + 0.5
		var crown: float = 0.05 * at.x * at.x + 0.03 * at.z * at.z
		var length: float = at.z * lerpf(1.0, 0.52, height) * (1.0 - 0.06 * at.x * at.x)
		return Vector3(at.x * lerpf(1.0, 0.8, height), lerpf(0.74, 1.44 - crown, height), length - 0.3 - 0.08 * height)
	var up: float = at.y / BODY.y + 0.5
	var nose: float = maxf(at.z - 0.7, 0.0)
	var top: float = 0.94 - 0.075 * nose * nose - 0.05 * at.x * at.x
	var from_axle: float = absf(absf(at.z) - AXLE)
	var arch: float = 0.44 * sqrt(maxf(1.0 - (from_axle * from_axle) / 0.2, 0.0)) * smoothstep(0.45, 0.6, absf(at.x))
	var y: float = lerpf(0.24 + arch, top, up)
	var width: float = 1.0 - 0.004 * pow(at.z, 4.0) - 0.25 * (y - 0.6) * (y - 0.6)
	return Vector3(at.x * width, y, at.z * (1.0 - 0.06 * at.x * at.x))
