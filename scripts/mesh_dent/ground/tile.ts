/**
 * A square of the ground in the picture and in physics: one chunk with tracks, or an untouched block of them.
 * A sole is a tile with no picture.
 *
 * Each is a physics body of its own, since both engines go through all of a body's shapes when one of them changes.
 */
export class _Tile extends RefCounted {
  instance: MeshInstance3D | null = null;
  body: RID = RID();
  shape: RID = RID();
  /** For a chunk with tracks: its own material, and its heights in cells, untouched and now. */
  material: ShaderMaterial | null = null;
  base: PackedFloat32Array = PackedFloat32Array();
  surface: PackedFloat32Array = PackedFloat32Array();
  /** For a box. Only a sole keeps its place here. */
  box_size: Vector3 = Vector3.ZERO;
  box_place: Transform3D = Transform3D.IDENTITY;
  private texture: ImageTexture | null = null;

  /** Hands the shader a chunk's offsets, which have `row` points on a side. */
  paint(offsets: PackedFloat32Array, row: int): void {
    const image: Image = Image.create_from_data(row, row, false, Image.FORMAT_RF, offsets.to_byte_array())!;
    if (this.texture !== null) {
      this.texture.update(image);
      return;
    }
    this.texture = ImageTexture.create_from_image(image);
    this.material!.set_shader_parameter('tracks', this.texture);
  }

  /** `heights` has `row` points on a side, and goes from `low` to `high`. */
  set_heights(heights: PackedFloat32Array, row: int, low: float, high: float): void {
    if (!this.shape.is_valid()) this.shape = PhysicsServer3D.heightmap_shape_create();
    PhysicsServer3D.shape_set_data(this.shape, {
      width: row,
      depth: row,
      heights: heights,
      min_height: low,
      max_height: high,
    });
  }

  set_box(size: Vector3): void {
    this.box_size = size;
    if (!this.shape.is_valid()) this.shape = PhysicsServer3D.box_shape_create();
    PhysicsServer3D.shape_set_data(this.shape, gd.ops.mul(size, 0.5));
  }

  /** Gives the shape a body, which rays and contacts report as `ground`. */
  add_body(ground: Node, place: Transform3D): void {
    this.body = PhysicsServer3D.body_create();
    PhysicsServer3D.body_set_mode(this.body, PhysicsServer3D.BODY_MODE_STATIC);
    PhysicsServer3D.body_attach_object_instance_id(this.body, ground.get_instance_id());
    PhysicsServer3D.body_add_shape(this.body, this.shape, place);
  }

  remove(): void {
    PhysicsServer3D.free_rid(this.body);
    PhysicsServer3D.free_rid(this.shape);
    if (is_instance_valid(this.instance)) this.instance!.free();
    this.body = RID();
  }
}
