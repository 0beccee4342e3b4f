# Generated from scripts/mesh_dent/geometry/saved_dents.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The dents that a save holds for one mesh.

var points: PackedInt32Array = PackedInt32Array()
var offsets: PackedVector3Array = PackedVector3Array()
