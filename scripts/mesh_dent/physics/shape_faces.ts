import { _Hull } from './hull';

/** The surface of a collision shape, as three points to a triangle, wound as a mesh's are. */
export class _ShapeFaces extends RefCounted {
  /** A ray, and endless ground, have no surface that a mesh could match. */
  static is_known(shape: Shape3D): boolean {
    return !(shape instanceof SeparationRayShape3D || shape instanceof WorldBoundaryShape3D);
  }

  /** A round shape gets `segments` sides. */
  static of(shape: Shape3D, segments: int): PackedVector3Array {
    if (shape instanceof ConcavePolygonShape3D) return shape.get_faces();
    if (shape instanceof ConvexPolygonShape3D) return _ShapeFaces.of_hull(shape.points);
    if (shape instanceof HeightMapShape3D) return _ShapeFaces.of_heights(shape);
    const arrays: unknown[] = _ShapeFaces.mesh_of(shape, segments).get_mesh_arrays();
    const vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array;
    const faces: PackedVector3Array = PackedVector3Array();
    const indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX] as PackedInt32Array;
    for (const index of indices) faces.append(vertices[index]);
    return faces;
  }

  static box_of(places: PackedVector3Array): AABB {
    let box: AABB = places.is_empty() ? AABB() : AABB(places[0], Vector3.ZERO);
    for (const place of places) box = box.expand(place);
    return box;
  }

  /** A box around a shape, or around a sample of a large one. */
  static rough_box(shape: Shape3D): AABB {
    if (shape instanceof ConvexPolygonShape3D) return _ShapeFaces.box_of(shape.points);
    const faces: PackedVector3Array = _ShapeFaces.of(shape, 8);
    const sample: PackedVector3Array = PackedVector3Array();
    for (const index of range(0, faces.size(), (faces.size() >> 11) + 1)) sample.append(faces[index]);
    return _ShapeFaces.box_of(sample);
  }

  static area_of(faces: PackedVector3Array): float {
    let area: float = 0.0;
    for (const first of range(0, faces.size(), 3))
      area +=
        gd.ops
          .sub(faces[first + 1], faces[first])
          .cross(gd.ops.sub(faces[first + 2], faces[first]))
          .length() * 0.5;
    return area;
  }

  private static mesh_of(shape: Shape3D, segments: int): PrimitiveMesh {
    if (shape instanceof BoxShape3D) {
      const box: BoxMesh = new BoxMesh();
      box.size = shape.size;
      return box;
    }
    const radius: float = shape.get('radius') as number;
    if (shape instanceof CylinderShape3D) {
      const cylinder: CylinderMesh = new CylinderMesh();
      cylinder.top_radius = radius;
      cylinder.bottom_radius = radius;
      cylinder.height = shape.height;
      cylinder.radial_segments = segments;
      cylinder.rings = 0;
      return cylinder;
    }
    const capsule: CapsuleMesh = new CapsuleMesh();
    capsule.radius = radius;
    capsule.height = shape instanceof CapsuleShape3D ? shape.height : radius * 2.0;
    capsule.radial_segments = segments;
    capsule.rings = (segments >> 2) - 1;
    return capsule;
  }

  private static of_hull(points: PackedVector3Array): PackedVector3Array {
    const slack: float = _ShapeFaces.box_of(points).size.length() * 0.0005;
    return _Hull.create(points, PackedInt32Array(range(points.size())), slack, 64).triangles();
  }

  private static of_heights(shape: HeightMapShape3D): PackedVector3Array {
    const heights: PackedFloat32Array = shape.map_data;
    const width: int = shape.map_width;
    const corner: Vector3 = Vector3((1.0 - width) * 0.5, 0.0, (1.0 - shape.map_depth) * 0.5);
    const steps: Vector2i[] = [
      Vector2i(0, 0),
      Vector2i(1, 0),
      Vector2i(0, 1),
      Vector2i(1, 0),
      Vector2i(1, 1),
      Vector2i(0, 1),
    ];
    const faces: PackedVector3Array = PackedVector3Array();
    for (const z of range(shape.map_depth - 1)) {
      for (const x of range(width - 1)) {
        for (const step of steps)
          faces.append(gd.ops.add(corner, Vector3(x + step.x, heights[(z + step.y) * width + x + step.x], z + step.y)));
      }
    }
    return faces;
  }
}
