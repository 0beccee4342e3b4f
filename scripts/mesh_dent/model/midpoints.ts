/** Gives the vertices that subdivision adds their attributes. */
export class _Midpoints extends RefCounted {
  /** Appends to a surface's arrays a vertex midway between each pair of `parents`. */
  static add(arrays: unknown[], parents: PackedInt32Array): void {
    const count: int = (arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array).size();
    for (const slot of range(Mesh.ARRAY_BONES)) {
      if (arrays[slot] === null) continue;
      if (arrays[slot] instanceof PackedFloat32Array)
        _Midpoints.add_floats(arrays[slot] as PackedFloat32Array, count, parents);
      else if (arrays[slot] instanceof PackedByteArray)
        _Midpoints.add_bytes(arrays[slot] as PackedByteArray, count, parents);
      else _Midpoints.add_vectors(arrays, slot, parents);
    }
    if (arrays[Mesh.ARRAY_BONES] === null) return;
    _Midpoints.add_skin(
      arrays[Mesh.ARRAY_BONES] as PackedInt32Array,
      arrays[Mesh.ARRAY_WEIGHTS] as PackedFloat32Array,
      count,
      parents,
    );
  }

  // Serves Vector2, Vector3 and Color alike.
  private static add_vectors(arrays: unknown[], slot: int, parents: PackedInt32Array): void {
    for (const pair of range(0, parents.size(), 2)) {
      (arrays[slot] as PackedVector3Array).append(
        gd.ops.mul(
          gd.ops.add(
            (arrays[slot] as PackedVector3Array)[parents[pair]],
            (arrays[slot] as PackedVector3Array)[parents[pair + 1]],
          ),
          0.5,
        ),
      );
    }
  }

  private static add_floats(values: PackedFloat32Array, count: int, parents: PackedInt32Array): void {
    const stride: int = roundi(float(values.size()) / count);
    for (const pair of range(0, parents.size(), 2)) {
      for (const part of range(stride)) {
        values.append((values[parents[pair] * stride + part] + values[parents[pair + 1] * stride + part]) * 0.5);
      }
    }
  }

  // A custom channel packed in bytes may hold anything, so it is copied, not blended.
  private static add_bytes(values: PackedByteArray, count: int, parents: PackedInt32Array): void {
    const stride: int = roundi(float(values.size()) / count);
    for (const pair of range(0, parents.size(), 2)) {
      values.append_array(values.slice(parents[pair] * stride, (parents[pair] + 1) * stride));
    }
  }

  // Keeps the heaviest of both parents' bones. Ties go by the bone's number, so both sides of a seam agree.
  private static add_skin(
    bones: PackedInt32Array,
    weights: PackedFloat32Array,
    count: int,
    parents: PackedInt32Array,
  ): void {
    const stride: int = roundi(float(bones.size()) / count);
    for (const pair of range(0, parents.size(), 2)) {
      const sums: Dictionary<int, float> = Dictionary<int, float>();
      for (const parent of parents.slice(pair, pair + 2)) {
        for (const at of range(parent * stride, (parent + 1) * stride))
          sums.set(bones[at], sums.get(bones[at], 0.0) + weights[at]);
      }
      const ranked: PackedVector2Array = PackedVector2Array();
      for (const bone of sums.keys()) ranked.append(Vector2(sums.get(bone), bone));
      ranked.sort();
      ranked.reverse();
      while (ranked.size() < stride) ranked.append(Vector2.ZERO);
      let total: float = 0.0;
      for (const rank of range(stride)) total += ranked[rank].x;
      for (const rank of range(stride)) {
        bones.append(int(ranked[rank].y));
        weights.append(ranked[rank].x / maxf(total, 0.000001));
      }
    }
  }
}
