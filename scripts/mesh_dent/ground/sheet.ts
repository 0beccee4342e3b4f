/** Makes the flat square meshes that the ground's shader lifts into shape. */
export class _Sheet extends RefCounted {
  /**
   * A mesh of `cells` by `cells` that starts at the origin. A skirt at y = -1 hides the cracks between sheets of
   * different detail. Its levels of detail leave out lines, down to one in `coarsest`.
   */
  static create(cells: int, cell: Vector2, coarsest: int): ArrayMesh {
    const vertices: PackedVector3Array = PackedVector3Array();
    const normals: PackedVector3Array = PackedVector3Array();
    // The outermost ring is the skirt: it lies below the ring within it.
    for (const z of range(-1, cells + 2)) {
      for (const x of range(-1, cells + 2)) {
        const inside: Vector2i = Vector2i(x, z).clampi(0, cells);
        const is_skirt: boolean = inside !== Vector2i(x, z);
        vertices.append(Vector3(inside.x * cell.x, is_skirt ? -1.0 : 0.0, inside.y * cell.y));
        normals.append(is_skirt ? Vector3(x - inside.x, 0.0, z - inside.y).normalized() : Vector3.UP);
      }
    }
    const arrays: unknown[] = [];
    arrays.resize(Mesh.ARRAY_MAX);
    arrays[Mesh.ARRAY_VERTEX] = vertices;
    arrays[Mesh.ARRAY_NORMAL] = normals;
    arrays[Mesh.ARRAY_INDEX] = _Sheet.triangles(cells, 1);
    const levels: Dictionary<float, PackedInt32Array> = Dictionary<float, PackedInt32Array>();
    for (const stride of PackedInt32Array([2, 4, 8])) {
      if (stride <= coarsest) levels.set(stride * cell.x * _Sheet.ERROR_PER_CELL, _Sheet.triangles(cells, stride));
    }
    const mesh: ArrayMesh = new ArrayMesh();
    mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], levels);
    return mesh;
  }

  private static triangles(cells: int, stride: int): PackedInt32Array {
    const lines: PackedInt32Array = PackedInt32Array([0]);
    lines.append_array(PackedInt32Array(range(1, cells + 2, stride)));
    lines.append(cells + 2);
    const indices: PackedInt32Array = PackedInt32Array();
    for (const z of range(lines.size() - 1)) {
      const near: int = lines[z] * (cells + 3);
      const far: int = lines[z + 1] * (cells + 3);
      for (const x of range(lines.size() - 1)) {
        const left: int = lines[x];
        const right: int = lines[x + 1];
        indices.append_array(
          PackedInt32Array([near + left, near + right, far + left, near + right, far + right, far + left]),
        );
      }
    }
    return indices;
  }
}

export namespace _Sheet {
  /** The error that a level of detail is said to have. It can be low, since normals and colour keep their detail. */
  export const ERROR_PER_CELL: float = 0.15;
}
