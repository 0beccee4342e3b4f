# Generated from scripts/mesh_dent/ground/tile.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A square of the ground in the picture and in physics: one chunk with tracks, or an untouched block of them.
## A sole is a tile with no picture.
##
## Each is a physics body of its own, since both engines go through all of a body's shapes when one of them changes.

var instance: MeshInstance3D = null
var body: RID = RID()
var shape: RID = RID()
## For a chunk with tracks: its own material, and its heights in cells, untouched and now.
var material: ShaderMaterial = null
var base: PackedFloat32Array = PackedFloat32Array()
var surface: PackedFloat32Array = PackedFloat32Array()
## For a box. Only a sole keeps its place here.
var box_size: Vector3 = Vector3.ZERO
var box_place: Transform3D = Transform3D.IDENTITY
var texture: ImageTexture = null

## Hands the shader a chunk's offsets, which have `row` points on a side.
func paint(offsets: PackedFloat32Array, row: int) -> void:
	var image: Image = Image.create_from_data(row, row, false, Image.FORMAT_RF, offsets.to_byte_array())
	if texture != null:
		texture.update(image)
		return
	texture = ImageTexture.create_from_image(image)
	material.set_shader_parameter("tracks", texture)

## `heights` has `row` points on a side, and goes from `low` to `high`.
func set_heights(heights: PackedFloat32Array, row: int, low: float, high: float) -> void:
	if not shape.is_valid():
		shape = PhysicsServer3D.heightmap_shape_create()
	PhysicsServer3D.shape_set_data(shape, {
		"width": row,
		"depth": row,
		"heights": heights,
		"min_height": low,
		"max_height": high,
	})

func set_box(size: Vector3) -> void:
	box_size = size
	if not shape.is_valid():
		shape = PhysicsServer3D.box_shape_create()
	PhysicsServer3D.shape_set_data(shape, (size * 0.5))

## Gives the shape a body, which rays and contacts report as `ground`.
func add_body(ground: Node, place: Transform3D) -> void:
	body = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_attach_object_instance_id(body, ground.get_instance_id())
	PhysicsServer3D.body_add_shape(body, shape, place)

func remove() -> void:
	PhysicsServer3D.free_rid(body)
	PhysicsServer3D.free_rid(shape)
	if is_instance_valid(instance):
		instance.free()
	body = RID()
