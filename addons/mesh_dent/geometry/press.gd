# Generated from scripts/mesh_dent/geometry/press.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One dent. Its vectors are in a mesh's own space and its lengths are in the world's, which `basis` leads to.

var center: Vector3 = Vector3.ZERO
var push: Vector3 = Vector3.ZERO
var basis: Basis = Basis.IDENTITY
var radius: float = 0.0
var max_depth: float = 0.0
var falloff: float = 1.0
var spring_back: float = 0.0
var crumple: float = 0.0
## Sampled in radii from the centre, so that all parts of a model crumple alike.
var noise: Noise = null

## The share of the push that is left at `away` from the centre, in the world. Needs `noise`.
func crumple_at(away: Vector3) -> float:
	var place: Vector3 = (away / radius)
	# The absolute value folds the noise into creases. They fade towards the middle, where the hit presses the surface smooth.
	return 1.0 - crumple * minf(place.length() * 3.0, 1.0) * absf(noise.get_noise_3dv(place))

## Half the size of the box, in the mesh's space, that holds a ball of radius `distance` in the world.
func reach(distance: float) -> Vector3:
	var rows: Basis = basis.inverse().transposed()
	return (Vector3(rows.x.length(), rows.y.length(), rows.z.length()) * distance)
