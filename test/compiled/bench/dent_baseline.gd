# Generated from scripts/testing/bench/dent_baseline.ts by `npm run build`. Do not edit.
extends RefCounted
## The usual method: each hit visits every vertex through MeshDataTool, recomputes every normal and rebuilds a hull.

static func deform(mesh: ArrayMesh, point: Vector3, push: Vector3, radius: float) -> void:
	var data: MeshDataTool = MeshDataTool.new()
	data.create_from_surface(mesh, 0)
	for vertex in range(data.get_vertex_count()):
		var distance: float = data.get_vertex(vertex).distance_to(point)
		if distance < radius:
			var weight: float = 1.0 - distance / radius
			data.set_vertex(vertex, (data.get_vertex(vertex) + (push * weight)))
		data.set_vertex_normal(vertex, Vector3.ZERO)
	for face in range(data.get_face_count()):
		var corners: Array[int] = [data.get_face_vertex(face, 0), data.get_face_vertex(face, 1), data.get_face_vertex(face, 2)]
		var normal: Vector3 = Plane(data.get_vertex(corners[0]), data.get_vertex(corners[1]), data.get_vertex(corners[2])).normal
		for vertex in corners:
			data.set_vertex_normal(vertex, (data.get_vertex_normal(vertex) + normal))
	mesh.clear_surfaces()
	data.commit_to_surface(mesh)

static func collide(mesh: ArrayMesh) -> ConvexPolygonShape3D:
	return mesh.create_convex_shape()
