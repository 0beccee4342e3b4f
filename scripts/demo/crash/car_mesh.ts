/** The body or the cabin of the demo's car, cut finely enough to fold. Its UVs hold each vertex's place, for the paint. */
@tool
export class _CarMesh extends PrimitiveMesh {
  // @gd.eval: @export
  is_cabin: boolean = gd.getset({
    value: false,
    get: null,
    set: (value: boolean): void => {
      this.is_cabin = value;
      this.request_update();
    },
  });

  _create_mesh_array(): unknown[] {
    const box: BoxMesh = new BoxMesh();
    box.size = this.is_cabin ? _CarMesh.CABIN : _CarMesh.BODY;
    box.subdivide_width = int(box.size.x / _CarMesh.CELL);
    box.subdivide_height = int((box.size.y * 1.3) / _CarMesh.CELL);
    box.subdivide_depth = int(box.size.z / _CarMesh.CELL);
    const arrays: unknown[] = box.get_mesh_arrays();
    const vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array;
    const normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL] as PackedVector3Array;
    const sides: PackedVector2Array = PackedVector2Array();
    const widths: PackedVector2Array = PackedVector2Array();
    const core: Vector3 = gd.ops.mul(box.size, 0.5);
    const inner_limit: Vector3 = gd.ops.sub(core, gd.ops.mul(Vector3.ONE, _CarMesh.ROUNDING));
    for (const index of range(vertices.size())) {
      const inner: Vector3 = vertices[index].clamp(gd.ops.minus(inner_limit), inner_limit);
      const outward: Vector3 = inner.direction_to(vertices[index]);
      const rounded: Vector3 = gd.ops.add(inner, gd.ops.mul(outward, _CarMesh.ROUNDING));
      const place: Vector3 = this.styled(rounded);
      const along: Vector3 = outward.cross(Vector3(0.3, 0.5, 0.7)).normalized();
      const normal: Vector3 = this.slope(rounded, along)
        .cross(this.slope(rounded, outward.cross(along)))
        .normalized();
      vertices[index] = place;
      normals[index] = normal;
      sides.append(Vector2(place.z, place.y));
      widths.append(Vector2(place.x, outward.x));
    }
    arrays[Mesh.ARRAY_TEX_UV] = sides;
    arrays[Mesh.ARRAY_TEX_UV2] = widths;
    return arrays;
  }

  private slope(at: Vector3, way: Vector3): Vector3 {
    const step: Vector3 = gd.ops.mul(way, 0.02);
    return gd.ops.sub(this.styled(gd.ops.add(at, step)), this.styled(gd.ops.sub(at, step)));
  }

  // From a place on the rounded box to its place on the car, which faces along z and stands on y = 0.
  private styled(at: Vector3): Vector3 {
    if (this.is_cabin) {
      const height: float = at.y / _CarMesh.CABIN.y + 0.5;
      const crown: float = 0.05 * at.x * at.x + 0.03 * at.z * at.z;
      const length: float = at.z * lerpf(1.0, 0.52, height) * (1.0 - 0.06 * at.x * at.x);
      return Vector3(at.x * lerpf(1.0, 0.8, height), lerpf(0.74, 1.44 - crown, height), length - 0.3 - 0.08 * height);
    }
    const up: float = at.y / _CarMesh.BODY.y + 0.5;
    const nose: float = maxf(at.z - 0.7, 0.0);
    const top: float = 0.94 - 0.075 * nose * nose - 0.05 * at.x * at.x;
    const from_axle: float = absf(absf(at.z) - _CarMesh.AXLE);
    const arch: float = 0.44 * sqrt(maxf(1.0 - (from_axle * from_axle) / 0.2, 0.0)) * smoothstep(0.45, 0.6, absf(at.x));
    const y: float = lerpf(0.24 + arch, top, up);
    const width: float = 1.0 - 0.004 * pow(at.z, 4.0) - 0.25 * (y - 0.6) * (y - 0.6);
    return Vector3(at.x * width, y, at.z * (1.0 - 0.06 * at.x * at.x));
  }
}

export namespace _CarMesh {
  export const BODY: Vector3 = Vector3(1.8, 0.66, 4.2);
  export const CABIN: Vector3 = Vector3(1.68, 0.64, 2.8);
  export const AXLE: float = 1.27;
  export const CELL: float = 0.085;
  export const ROUNDING: float = 0.13;
}
