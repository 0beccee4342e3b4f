# Generated from scripts/water_world/render/shared_viewport.ts by `npm run build`. Do not edit.
@tool
extends Node
## The viewport that all liquid is drawn into, between two that serve it. Before it, the parcels add up their densities,
## so that those which touch are one stream. After it, a small one works out depth, shadow, foam and glow, once a cell.
## Each is the child of the next, because Godot draws children first.

const _Frame = preload("res://addons/water_world/sim/frame/frame.gd")
const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _ChunkMeshes = preload("res://addons/water_world/render/chunk_meshes.gd")
const _DryMasks = preload("res://addons/water_world/render/dry_masks.gd")
const _Materials = preload("res://addons/water_world/render/materials.gd")
const _Panel = preload("res://addons/water_world/render/panel.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")
const _TileMasks = preload("res://addons/water_world/render/tile_masks.gd")
const _SharedViewport = preload("res://addons/water_world/render/shared_viewport.gd")

## Enough for a few streams, so that the meshes do not grow as each begins.
const LEAST_PARCEL_ROOM: int = 64

## Drawn first, so that a droplet disappears as it falls back in.
var droplets: Node2D = Node2D.new()
var meshes: _ChunkMeshes = _ChunkMeshes.new()
var masks: _TileMasks = _TileMasks.new()
var dry: _DryMasks = _DryMasks.new()
var _density: SubViewport = SubViewport.new()
var _shapes: SubViewport = SubViewport.new()
var _field: SubViewport = SubViewport.new()
# Each has a quad for every parcel.
var _parcels: Array[_Quads] = []
var _parcel_room: int = 0
var _any_parcels: bool = false
var _gap_fill: _Panel
var _field_panel: _Panel

static func create(materials: _Materials) -> _SharedViewport:
	var shared: _SharedViewport = _SharedViewport.new()
	_prepare(shared._field, shared)
	_prepare(shared._shapes, shared._field)
	_prepare(shared._density, shared._shapes)
	shared.meshes.material = materials.chunk
	shared.masks.material = materials.mask
	shared._parcels.append(_Quads.create(shared._density, materials.density))
	shared._shapes.add_child(shared.droplets)
	shared._parcels.append(_Quads.create(shared._shapes, materials.stream))
	shared._parcels.append(_Quads.create(shared._shapes, materials.spray))
	shared._shapes.add_child(shared.meshes)
	shared._shapes.add_child(shared.masks)
	shared._gap_fill = _Panel.create(shared._shapes, materials.gap_fill)
	shared.dry.material = materials.dry
	shared._shapes.add_child(shared.dry)
	shared._field_panel = _Panel.create(shared._field, materials.field)
	materials.stream.set_shader_parameter("density", shared._density.get_texture())
	materials.field.set_shader_parameter("shapes", shared._shapes.get_texture())
	for reader in materials.on_screen:
		reader.set_shader_parameter("shapes", shared._shapes.get_texture())
		reader.set_shader_parameter("field", shared._field.get_texture())
	shared.update_gap_fill()
	return shared

func cover(cells: Rect2i, texels_per_cell: Vector2i) -> void:
	var texels: Vector2 = Vector2(texels_per_cell)
	var corner: Vector2 = (Vector2(-cells.position) * texels)
	_shapes.size = (cells.size * texels_per_cell)
	_shapes.canvas_transform = Transform2D(0.0, texels, 0.0, corner)
	_density.size = _shapes.size
	_density.canvas_transform = _shapes.canvas_transform
	_gap_fill.cover([Rect2(cells)])
	_field.size = Vector2i(cells.size.x * 2, cells.size.y)
	_field_panel.cover([Rect2(Vector2.ZERO, Vector2(_field.size))])

func show_parcels(frame: _Frame) -> void:
	var count: int = roundi(float(frame.parcels.size()) / _FrameReader.PARCEL_FIELDS)
	var grows: bool = count > _parcel_room
	if grows:
		_parcel_room = nearest_po2(maxi(count, LEAST_PARCEL_ROOM))
	_any_parcels = count > 0
	for quads in _parcels:
		if grows:
			quads.set_count(_parcel_room)
		quads.position = Vector2(frame.x, frame.y)
		quads.visible = _any_parcels

func set_active(active: bool) -> void:
	_field.render_target_update_mode = SubViewport.UPDATE_ALWAYS if active else SubViewport.UPDATE_DISABLED
	_shapes.render_target_update_mode = _field.render_target_update_mode
	_density.render_target_update_mode = SubViewport.UPDATE_ALWAYS if active and _any_parcels else SubViewport.UPDATE_DISABLED

## Has these viewports drawn before `viewport`, and so before all that are no deeper in the tree.
func draw_before(viewport: Viewport) -> void:
	RenderingServer.viewport_set_parent_viewport(_field.get_viewport_rid(), viewport.get_viewport_rid())

## Call after the masks change: filling behind tiles costs a pass, which most terrain does not need.
func update_gap_fill() -> void:
	_gap_fill.visible = masks.get_child_count() > 0

static func _prepare(viewport: SubViewport, parent: Node) -> void:
	viewport.transparent_bg = true
	viewport.disable_3d = true
	viewport.gui_disable_input = true
	viewport.size = Vector2i(64, 64)
	viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	parent.add_child(viewport)
