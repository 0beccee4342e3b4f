# Generated from scripts/mesh_dent/model/midpoints.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Gives the vertices that subdivision adds their attributes.

## Appends to a surface's arrays a vertex midway between each pair of `parents`.
static func add(arrays: Array, parents: PackedInt32Array) -> void:
	var count: int = (arrays[Mesh.ARRAY_VERTEX]).size()
	for slot in range(Mesh.ARRAY_BONES):
		if arrays[slot] == null:
			continue
		if arrays.get(slot) is PackedFloat32Array:
			add_floats(arrays[slot], count, parents)
		elif arrays.get(slot) is PackedByteArray:
			add_bytes(arrays[slot], count, parents)
		else:
			add_vectors(arrays, slot, parents)
	if arrays[Mesh.ARRAY_BONES] == null:
		return
	add_skin(arrays[Mesh.ARRAY_BONES], arrays[Mesh.ARRAY_WEIGHTS], count, parents)

# Serves Vector2, Vector3 and Color alike.
static func add_vectors(arrays: Array, slot: int, parents: PackedInt32Array) -> void:
	for pair in range(0, parents.size(), 2):
		(arrays[slot]).append((((arrays[slot])[parents[pair]] + (arrays[slot])[parents[pair + 1]]) * 0.5))

static func add_floats(values: PackedFloat32Array, count: int, parents: PackedInt32Array) -> void:
	var stride: int = roundi(float(values.size()) / count)
	for pair in range(0, parents.size(), 2):
		for part in range(stride):
			values.append((values[parents[pair] * stride + part] + values[parents[pair + 1] * stride + part]) * 0.5)

# A custom channel packed in bytes may hold anything, so it is copied, not blended.
static func add_bytes(values: PackedByteArray, count: int, parents: PackedInt32Array) -> void:
	var stride: int = roundi(float(values.size()) / count)
	for pair in range(0, parents.size(), 2):
		values.append_array(values.slice(parents[pair] * stride, (parents[pair] + 1) * stride))

# Keeps the heaviest of both parents' bones. Ties go by the bone's number, so both sides of a seam agree.
static func add_skin(bones: PackedInt32Array, weights: PackedFloat32Array, count: int, parents: PackedInt32Array) -> void:
	var stride: int = roundi(float(bones.size()) / count)
	for pair in range(0, parents.size(), 2):
		var sums: Dictionary = Dictionary()
		for parent in parents.slice(pair, pair + 2):
			for at in range(parent * stride, (parent + 1) * stride):
				sums.set(bones[at], sums.get(bones[at], 0.0) + weights[at])
		var ranked: PackedVector2Array = PackedVector2Array()
		for bone: int in sums.keys():
			ranked.append(Vector2(sums.get(bone), bone))
		ranked.sort()
		ranked.reverse()
		while ranked.size() < stride:
			ranked.append(Vector2.ZERO)
		var total: float = 0.0
		for rank in range(stride):
			total += ranked[rank].x
		for rank in range(stride):
			bones.append(int(ranked[rank].y))
			weights.append(ranked[rank].x / maxf(total, 0.000001))
