# Generated from scripts/mesh_dent/physics/triangle_collider.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/mesh_dent/physics/collider.gd"
## A shape of a static body, or a concave one. It becomes patches of triangles, and a dent rebuilds those under it.

const _Collider = preload("res://addons/mesh_dent/physics/collider.gd")
const _Patch = preload("res://addons/mesh_dent/physics/patch.gd")
const _Patchwork = preload("res://addons/mesh_dent/physics/patchwork.gd")
const _ShapeFaces = preload("res://addons/mesh_dent/physics/shape_faces.gd")

## A shape with more corners than this is cut on another thread.
const MOST_AT_ONCE: int = 30000
## In metres. Finer triangles would stop nothing that these do not.
const FINEST_EDGE: float = 0.05
const LOOK_COST: float = 15.0

var patchwork: _Patchwork = null
var task: int = -1
var changes: Array[AABB] = []
var is_working: bool = false
# How far from a dent the shape may lie, in the model's space.
var gap: float = 0.0
# Those of the patches that are on the body.
var shapes: Array[Shape3D] = []

func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and task >= 0:
		WorkerThreadPool.wait_for_task_completion(task)

func mark(box: AABB) -> void:
	changes.append(box)

func is_busy() -> bool:
	return is_working or not changes.is_empty() or slots.is_changing()

func advance(model: _Model, budget: _Budget) -> void:
	if patchwork == null and not model.lattice.is_bent and model.deepest() <= _Shell.UNMOVED:
		changes = []
	if not self.is_busy() or not self.has_patches(model, budget):
		return
	# One round at a time, or a gradual repair would never get past the first patches.
	if not is_working:
		self.begin_round()
	var has_moved: bool = false
	for patch in patchwork.patches:
		if patch.is_outdated and not self.update(patch, model, budget):
			return
		has_moved = has_moved or patch.has_moved
	if has_moved:
		self.add_shapes(budget)
	elif not shapes.is_empty():
		slots.keep_only([])
	if not has_moved:
		shapes = []
	is_working = has_moved and shapes.size() < patchwork.patches.size()

func has_patches(model: _Model, budget: _Budget) -> bool:
	if patchwork == null:
		self.plan(model, budget)
	if task >= 0 and WorkerThreadPool.is_task_completed(task):
		WorkerThreadPool.wait_for_task_completion(task)
		task = -1
	return task < 0

func plan(model: _Model, budget: _Budget) -> void:
	var work: _Patchwork = _Patchwork.new()
	patchwork = work
	work.faces = _ShapeFaces.of(slots.authored, 32)
	work.edge = INF
	for part in model.soft_parts:
		var scale: float = pow(absf(part.to_model.basis.determinant() / to_model.basis.determinant()), 1.0 / 3.0)
		work.edge = minf(work.edge, part.field.topology.typical_edge * scale * 1.1)
	gap = _Shell.reach_in(model)
	# A concave shape was made to be as fine as the mesh.
	if not (slots.authored is ConcavePolygonShape3D):
		work.edge = maxf(work.edge, minf(FINEST_EDGE, gap * 0.1))
	if work.faces.size() > MOST_AT_ONCE:
		# So large a shape was made from the mesh.
		gap *= 0.05
		task = WorkerThreadPool.add_task(work.cut, true)
		return
	gap = self.gap_to(model, _ShapeFaces.box_of(work.faces))
	budget.spend(work.faces.size() * _Shell.CUT_COST)
	work.cut()

func begin_round() -> void:
	for change in changes:
		var box: AABB = (to_model.affine_inverse() * change.grow(gap))
		for patch in patchwork.patches:
			if not patch.box.grow(0.001).intersects(box):
				continue
			patch.change = change.grow(gap).merge(patch.change if patch.is_outdated else change)
			patch.is_outdated = true
	changes = []
	is_working = true

# Returns false if the budget did not last.
func update(patch: _Patch, model: _Model, budget: _Budget) -> bool:
	if not budget.has_room():
		return false
	if patch.shell == null:
		budget.spend(LOOK_COST)
		patch.is_outdated = model.lattice.is_bent or model.has_dent_in((to_model * patch.box).grow(gap))
		if not patch.is_outdated:
			return true
		patch.shell = _Shell.create(patch.faces, patchwork.edge, to_model)
	if not patch.shell.follow(patch.change, gap, model, budget):
		return false
	patch.is_outdated = false
	var stir: _Stir = patch.take_over(budget)
	if stir == null:
		return true
	stir.box = (to_body * stir.box)
	stir.from = (to_body * stir.from)
	stir.rise = (to_body.basis * stir.rise)
	stirs.append(stir)
	return true

func add_shapes(budget: _Budget) -> void:
	var patches: Array[_Patch] = patchwork.patches
	if shapes.size() == patches.size():
		return
	# A repair was just about to take the last ones off.
	if shapes.is_empty():
		slots.restore()
	while shapes.size() < patches.size() and budget.has_room():
		var patch: _Patch = patches[shapes.size()]
		patch.make_shape(slots.authored.get("backface_collision") == true, budget)
		slots.add(patch.shape)
		shapes.append(patch.shape)
	if shapes.size() == patches.size():
		slots.keep_only(shapes)
