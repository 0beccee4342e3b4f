/** The usual method: each hit visits every vertex through MeshDataTool, recomputes every normal and rebuilds a hull. */
export class _DentBaseline extends RefCounted {
  static deform(mesh: ArrayMesh, point: Vector3, push: Vector3, radius: float): void {
    const data: MeshDataTool = new MeshDataTool();
    data.create_from_surface(mesh, 0);
    for (const vertex of range(data.get_vertex_count())) {
      const distance: float = data.get_vertex(vertex).distance_to(point);
      if (distance < radius) {
        const weight: float = 1.0 - distance / radius;
        data.set_vertex(vertex, gd.ops.add(data.get_vertex(vertex), gd.ops.mul(push, weight)));
      }
      data.set_vertex_normal(vertex, Vector3.ZERO);
    }
    for (const face of range(data.get_face_count())) {
      const corners: int[] = [
        data.get_face_vertex(face, 0),
        data.get_face_vertex(face, 1),
        data.get_face_vertex(face, 2),
      ];
      const normal: Vector3 = Plane(
        data.get_vertex(corners[0]),
        data.get_vertex(corners[1]),
        data.get_vertex(corners[2]),
      ).normal;
      for (const vertex of corners) data.set_vertex_normal(vertex, gd.ops.add(data.get_vertex_normal(vertex), normal));
    }
    mesh.clear_surfaces();
    data.commit_to_surface(mesh);
  }

  static collide(mesh: ArrayMesh): ConvexPolygonShape3D {
    return mesh.create_convex_shape()!;
  }
}
