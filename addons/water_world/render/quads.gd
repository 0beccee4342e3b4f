# Generated from scripts/water_world/render/quads.ts by `npm run build`. Do not edit.
@tool
extends MeshInstance2D
## An ArrayMesh of quads that a shader places. It finds a corner from VERTEX_ID, and a quad's name in VERTEX.

const _Quads = preload("res://addons/water_world/render/quads.gd")

## More than the largest window.
const ANYWHERE: Rect2 = Rect2(-4096.0, -4096.0, 8192.0, 8192.0)

static var _indices: PackedInt32Array = PackedInt32Array()

static func create(parent: Node, shaping: Material) -> _Quads:
	var quads: _Quads = _Quads.new()
	quads.mesh = ArrayMesh.new()
	quads.material = shaping
	quads.use_parent_material = shaping == null
	parent.add_child(quads)
	return quads

## `names` has each quad's name four times. `reach` is where they may be drawn.
func set_names(names: PackedVector2Array, reach: Rect2) -> void:
	var quads: ArrayMesh = mesh
	var index_count: int = (names.size() >> 2) * 6
	for at in range(roundi(_indices.size() / 1.5), names.size(), 4):
		_indices.append_array(PackedInt32Array([at, at + 1, at + 2, at + 2, at + 1, at + 3]))
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = names
	arrays[Mesh.ARRAY_INDEX] = _indices.slice(0, index_count)
	quads.clear_surfaces()
	if index_count > 0:
		quads.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	RenderingServer.canvas_item_set_custom_rect(self.get_canvas_item(), true, reach)
	self._draw()

## For quads that are known by their number alone, and may be anywhere in view.
func set_count(count: int) -> void:
	var names: PackedVector2Array = PackedVector2Array()
	names.resize(count * 4)
	self.set_names(names, ANYWHERE)

# The node may not redraw until the next frame, and when it does, it adds to what was drawn here.
func _draw() -> void:
	RenderingServer.canvas_item_clear(self.get_canvas_item())
	RenderingServer.canvas_item_add_mesh(self.get_canvas_item(), mesh.get_rid())
