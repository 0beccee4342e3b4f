# Generated from scripts/water_world/render/shared_viewport.ts by `npm run build`. Do not edit.
@tool
extends Node
## The viewport that every chunk's mesh draws into, and a small one that works out depth, shadow, foam and glow from it,
## once a cell. The first is the second's child, because Godot draws children first.

const _ChunkMeshes = preload("res://addons/water_world/render/chunk_meshes.gd")
const _Materials = preload("res://addons/water_world/render/materials.gd")
const _Panel = preload("res://addons/water_world/render/panel.gd")
const _TileMasks = preload("res://addons/water_world/render/tile_masks.gd")
const _SharedViewport = preload("res://addons/water_world/render/shared_viewport.gd")

## Drawn first, so that a droplet disappears as it falls back in.
var droplets: Node2D = Node2D.new()
var meshes: _ChunkMeshes = _ChunkMeshes.new()
var masks: _TileMasks = _TileMasks.new()
var _shapes: SubViewport = SubViewport.new()
var _field: SubViewport = SubViewport.new()
var _gap_fill: _Panel = null
var _field_panel: _Panel = null

static func create(materials: _Materials) -> _SharedViewport:
	var shared: _SharedViewport = _SharedViewport.new()
	shared._assemble(materials)
	return shared

func cover(cells: Rect2i, texels_per_cell: Vector2i) -> void:
	var texels: Vector2 = Vector2(texels_per_cell)
	_shapes.size = (cells.size * texels_per_cell)
	_shapes.canvas_transform = Transform2D(0.0, texels, 0.0, (Vector2(-cells.position) * texels))
	_gap_fill.cover(Rect2(cells))
	_field.size = Vector2i(cells.size.x * 2, cells.size.y)
	_field_panel.cover(Rect2(Vector2.ZERO, Vector2(_field.size)))

func set_active(active: bool) -> void:
	_field.render_target_update_mode = SubViewport.UPDATE_ALWAYS if active else SubViewport.UPDATE_DISABLED
	_shapes.render_target_update_mode = _field.render_target_update_mode

## Call after the masks change: filling behind tiles costs a pass, which most terrain does not need.
func update_gap_fill() -> void:
	_gap_fill.visible = masks.get_child_count() > 0

func _assemble(materials: _Materials) -> void:
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	self._prepare(_field, self)
	self._prepare(_shapes, _field)
	meshes.material = materials.chunk
	masks.material = materials.mask
	_shapes.add_child(droplets)
	_shapes.add_child(meshes)
	_shapes.add_child(masks)
	_gap_fill = _Panel.create(_shapes, materials.gap_fill)
	_field_panel = _Panel.create(_field, materials.field)
	var readers: Array[ShaderMaterial] = [materials.field, materials.behind, materials.water]
	for reader in readers:
		reader.set_shader_parameter("shapes", _shapes.get_texture())
	materials.behind.set_shader_parameter("field", _field.get_texture())
	materials.water.set_shader_parameter("field", _field.get_texture())
	self.update_gap_fill()

func _prepare(viewport: SubViewport, parent: Node) -> void:
	viewport.transparent_bg = true
	viewport.disable_3d = true
	viewport.gui_disable_input = true
	viewport.size = Vector2i(64, 64)
	viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	parent.add_child(viewport)
