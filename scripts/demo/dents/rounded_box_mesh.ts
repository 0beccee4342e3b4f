/** A box with round edges and a top that can be narrower than its base, cut finely enough to dent. */
@tool
export class _RoundedBoxMesh extends PrimitiveMesh {
  // @gd.eval: @export
  size: Vector3 = gd.getset({
    value: Vector3.ONE,
    get: null,
    set: (value: Vector3): void => {
      this.size = value;
      this.request_update();
    },
  });
  /** The top's size along x and z, as a share of the base's. */
  // @gd.eval: @export
  top: Vector2 = gd.getset({
    value: Vector2.ONE,
    get: null,
    set: (value: Vector2): void => {
      this.top = value;
      this.request_update();
    },
  });

  _create_mesh_array(): unknown[] {
    const box: BoxMesh = new BoxMesh();
    box.size = this.size;
    box.subdivide_width = int(this.size.x / _RoundedBoxMesh.CELL);
    box.subdivide_height = int(this.size.y / _RoundedBoxMesh.CELL);
    box.subdivide_depth = int(this.size.z / _RoundedBoxMesh.CELL);
    const arrays: unknown[] = box.get_mesh_arrays();
    const vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array;
    const normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL] as PackedVector3Array;
    const radius: float = minf(minf(minf(this.size.x, this.size.y), this.size.z) * 0.45, _RoundedBoxMesh.RADIUS);
    const core: Vector3 = gd.ops.sub(gd.ops.mul(this.size, 0.5), Vector3(radius, radius, radius));
    const lean: Vector2 = gd.ops.div(gd.ops.sub(Vector2.ONE, this.top), this.size.y);
    for (const index of range(vertices.size())) {
      const inner: Vector3 = vertices[index].clamp(gd.ops.minus(core), core);
      const outward: Vector3 = inner.direction_to(vertices[index]);
      const rounded: Vector3 = gd.ops.add(inner, gd.ops.mul(outward, radius));
      const taper: Vector2 = Vector2.ONE.lerp(this.top, rounded.y / this.size.y + 0.5);
      const sideways: Vector2 = gd.ops.div(Vector2(outward.x, outward.z), taper);
      const rise: float = sideways.dot(gd.ops.mul(lean, Vector2(rounded.x, rounded.z)));
      vertices[index] = Vector3(rounded.x * taper.x, rounded.y, rounded.z * taper.y);
      normals[index] = Vector3(sideways.x, outward.y + rise, sideways.y).normalized();
    }
    return arrays;
  }
}

export namespace _RoundedBoxMesh {
  export const CELL: float = 0.05;
  export const RADIUS: float = 0.16;
}
