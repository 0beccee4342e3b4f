extends "res://test/harness/suite.gd"
# What the dent suites share: things to dent, and ways to look at a mesh from outside.

const FRONT = Vector3(0, 0, 0.5)
const INWARD = Vector3(0, 0, -0.1)
const SHOT = Vector3(0, 0, -10)
var lanes = 0


func cube(cuts = 15):
	var mesh = BoxMesh.new()
	mesh.subdivide_width = cuts
	mesh.subdivide_height = cuts
	mesh.subdivide_depth = cuts
	return mesh


func array_mesh(arrays, flags = 0, primitive = Mesh.PRIMITIVE_TRIANGLES):
	var mesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(primitive, arrays, [], {}, flags)
	return mesh


func add_mesh(parent, mesh):
	var instance = MeshInstance3D.new()
	instance.mesh = mesh
	parent.add_child(instance)
	return instance


func add_shape(body, shape = BoxShape3D.new()):
	var node = CollisionShape3D.new()
	node.shape = shape
	body.add_child(node)
	return node


# A body in the tree with a mesh, a unit box to collide with and a denter. `dents` lists its signals.
func target(mesh = cube(), body = StaticBody3D.new(), settings = {}):
	var made = {"body": body, "instance": add_mesh(body, mesh), "denter": MeshDenter.new(), "dents": []}
	made.shape = add_shape(body)
	for key in settings:
		made.denter.set(key, settings[key])
	var dents = made.dents
	made.denter.dented.connect(
		func(point, push, radius, by): dents.append({"point": point, "push": push, "radius": radius, "by": by})
	)
	body.add_child(made.denter)
	add_child(body)
	return made


func ball(from, velocity, mass = 5.0, gravity = 0.0):
	var body = RigidBody3D.new()
	var sphere = SphereShape3D.new()
	sphere.radius = 0.2
	add_shape(body, sphere)
	body.position = from
	body.linear_velocity = velocity
	body.mass = mass
	body.gravity_scale = gravity
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	add_child(body)
	return body


# A target far from the others, so that many cases run at once.
func lane(body = StaticBody3D.new(), settings = {}, mesh = cube()):
	body.position.x = lanes * 20
	lanes += 1
	if body is RigidBody3D:
		body.gravity_scale = 0
		body.mass = 50
	return target(mesh, body, settings)


func shoot(box, velocity = SHOT, mass = 5.0):
	return ball(box.body.position - velocity.normalized() * 2.5, velocity, mass)


func box_mesh(size, edge):
	var mesh = BoxMesh.new()
	mesh.size = size
	mesh.subdivide_width = maxi(roundi(size.x / edge) - 1, 0)
	mesh.subdivide_height = maxi(roundi(size.y / edge) - 1, 0)
	mesh.subdivide_depth = maxi(roundi(size.z / edge) - 1, 0)
	return mesh


func box_shape(size):
	var shape = BoxShape3D.new()
	shape.size = size
	return shape


# A body with a shape and nothing else. A Vector3 stands for a box.
func block(at, shape, body = StaticBody3D.new()):
	add_shape(body, box_shape(shape) if shape is Vector3 else shape)
	body.position = at
	add_child(body)
	return body


# A lane's target whose mesh and shape are a box of one size. `rest` has its vertices.
func slab(size, edge, body = StaticBody3D.new(), settings = {}):
	var made = lane(body, settings, box_mesh(size, edge))
	made.shape.shape = box_shape(size)
	made.rest = attribute(made.instance, Mesh.ARRAY_VERTEX)
	return made


# The lowest and highest z of the vertices whose place at rest passes `where`.
func z_range(thing, where):
	var now = attribute(thing.instance, Mesh.ARRAY_VERTEX)
	var found = range(now.size()).filter(func(i): return where.call(thing.rest[i])).map(func(i): return now[i].z)
	return Vector2(found.min(), found.max())


func material(settings):
	var made = DentMaterial.new()
	for key in settings:
		made.set(key, settings[key])
	return made


# One of the mesh's arrays, over all its surfaces.
func attribute(instance, slot):
	var all = []
	for surface in instance.mesh.get_surface_count():
		var values = instance.mesh.surface_get_arrays(surface)[slot]
		if values != null:
			all.append_array(Array(values))
	return all


# The vertices in world space.
func places(instance):
	return instance.global_transform * PackedVector3Array(attribute(instance, Mesh.ARRAY_VERTEX))


func longest_move(before, after):
	var longest = Vector3.ZERO
	for i in before.size():
		if before[i].distance_to(after[i]) > longest.length():
			longest = after[i] - before[i]
	return longest


func count_moved(before, after):
	return range(before.size()).filter(func(i): return before[i] != after[i]).size()


# The widest gap between vertices that were at one place.
func widest_tear(before, after):
	var first_at = {}
	var widest = 0.0
	for i in before.size():
		var other = first_at.get_or_add(before[i].snappedf(0.00001), i)
		widest = maxf(widest, after[i].distance_to(after[other]))
	return widest


func ray(from, to):
	return get_viewport().world_3d.direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(from, to))


func enabled_shapes(body):
	var found = []
	for id in Array(body.get_shape_owners()).filter(func(id): return not body.is_shape_owner_disabled(id)):
		found.append_array(range(body.shape_owner_get_shape_count(id)).map(func(i): return body.shape_owner_get_shape(id, i)))
	return found


# A cube whose one blend shape is twice as wide.
func morphing_cube(mode = Mesh.BLEND_SHAPE_MODE_NORMALIZED):
	var arrays = cube().get_mesh_arrays()
	var wide = []
	wide.resize(Mesh.ARRAY_MAX)
	var stretch = Vector3(2, 1, 1) if mode == Mesh.BLEND_SHAPE_MODE_NORMALIZED else Vector3(1, 0, 0)
	wide[Mesh.ARRAY_VERTEX] = PackedVector3Array(Array(arrays[Mesh.ARRAY_VERTEX]).map(func(v): return v * stretch))
	wide[Mesh.ARRAY_NORMAL] = arrays[Mesh.ARRAY_NORMAL]
	wide[Mesh.ARRAY_TANGENT] = arrays[Mesh.ARRAY_TANGENT]
	var mesh = ArrayMesh.new()
	mesh.blend_shape_mode = mode
	mesh.add_blend_shape("wide")
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [wide])
	return mesh


# A character whose cube hangs on two bones: the lower half on the first, the upper half on the second.
func skinned_target(cuts = 15, settings = {}):
	var arrays = cube(cuts).get_mesh_arrays()
	arrays[Mesh.ARRAY_BONES] = PackedInt32Array()
	arrays[Mesh.ARRAY_WEIGHTS] = PackedFloat32Array()
	for vertex in arrays[Mesh.ARRAY_VERTEX]:
		arrays[Mesh.ARRAY_BONES].append_array([1 if vertex.y > 0 else 0, 0, 0, 0])
		arrays[Mesh.ARRAY_WEIGHTS].append_array([1, 0, 0, 0])
	var body = CharacterBody3D.new()
	var skeleton = Skeleton3D.new()
	skeleton.add_bone("low")
	skeleton.add_bone("high")
	body.add_child(skeleton)
	var made = target(null, body, settings)
	made.instance.mesh = array_mesh(arrays)
	made.instance.skeleton = made.instance.get_path_to(skeleton)
	made.skeleton = skeleton
	return made
