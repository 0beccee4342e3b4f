# Generated from scripts/mesh_dent/geometry/press.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One round dent. Its vectors are in a mesh's own space and its lengths are in the world's, which `basis` leads to.

var center: Vector3 = Vector3.ZERO
var push: Vector3 = Vector3.ZERO
var basis: Basis = Basis.IDENTITY
var radius: float = 0.0
var max_depth: float = 0.0
var falloff: float = 1.0

## Half the size of the box, in the mesh's space, that holds the dent.
func reach() -> Vector3:
	var rows: Basis = basis.inverse().transposed()
	return (Vector3(rows.x.length(), rows.y.length(), rows.z.length()) * radius)
