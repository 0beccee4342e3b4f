# Generated from scripts/mesh_dent/ground/sheet.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Makes the flat square meshes that the ground's shader lifts into shape.

## The error that a level of detail is said to have. It can be low, since normals and colour keep their detail.
const ERROR_PER_CELL: float = 0.15

## A mesh of `cells` by `cells` that starts at the origin. A skirt at y = -1 hides the cracks between sheets of
## different detail. Its levels of detail leave out lines, down to one in `coarsest`.
static func create(cells: int, cell: Vector2, coarsest: int) -> ArrayMesh:
	var vertices: PackedVector3Array = PackedVector3Array()
	var normals: PackedVector3Array = PackedVector3Array()
	# The outermost ring is the skirt: it lies below the ring within it.
	for z in range(-1, cells + 2):
		for x in range(-1, cells + 2):
			var inside: Vector2i = Vector2i(x, z).clampi(0, cells)
			var is_skirt: bool = inside != Vector2i(x, z)
			vertices.append(Vector3(inside.x * cell.x, -1.0 if is_skirt else 0.0, inside.y * cell.y))
			normals.append(Vector3(x - inside.x, 0.0, z - inside.y).normalized() if is_skirt else Vector3.UP)
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_NORMAL] = normals
	arrays[Mesh.ARRAY_INDEX] = triangles(cells, 1)
	var levels: Dictionary = Dictionary()
	for stride in PackedInt32Array([2, 4, 8]):
		if stride <= coarsest:
			levels.set(stride * cell.x * ERROR_PER_CELL, triangles(cells, stride))
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], levels)
	return mesh

static func triangles(cells: int, stride: int) -> PackedInt32Array:
	var lines: PackedInt32Array = PackedInt32Array([0])
	lines.append_array(PackedInt32Array(range(1, cells + 2, stride)))
	lines.append(cells + 2)
	var indices: PackedInt32Array = PackedInt32Array()
	for z in range(lines.size() - 1):
		var near: int = lines[z] * (cells + 3)
		var far: int = lines[z + 1] * (cells + 3)
		for x in range(lines.size() - 1):
			var left: int = lines[x]
			var right: int = lines[x + 1]
			indices.append_array(PackedInt32Array([near + left, near + right, far + left, near + right, far + right, far + left]))
	return indices
