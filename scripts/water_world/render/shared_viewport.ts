import { _ChunkMeshes } from './chunk_meshes';
import { _Materials } from './materials';
import { _Panel } from './panel';
import { _TileMasks } from './tile_masks';

/**
 * The viewport that every chunk's mesh draws into, and a small one that works out depth, shadow, foam and glow from it,
 * once a cell. The first is the second's child, because Godot draws children first.
 */
export class _SharedViewport extends Node {
  /** Drawn first, so that a droplet disappears as it falls back in. */
  droplets: Node2D = new Node2D();
  meshes: _ChunkMeshes = new _ChunkMeshes();
  masks: _TileMasks = new _TileMasks();

  private _shapes: SubViewport = new SubViewport();
  private _field: SubViewport = new SubViewport();
  private _gap_fill: _Panel | null = null;
  private _field_panel: _Panel | null = null;

  static create(materials: _Materials): _SharedViewport {
    const shared: _SharedViewport = new _SharedViewport();
    shared._assemble(materials);
    return shared;
  }

  cover(cells: Rect2i, texels_per_cell: Vector2i): void {
    const texels: Vector2 = Vector2(texels_per_cell);
    this._shapes.size = gd.ops.mul(cells.size, texels_per_cell);
    this._shapes.canvas_transform = Transform2D(
      0.0,
      texels,
      0.0,
      gd.ops.mul(Vector2(gd.ops.minus(cells.position)), texels),
    );
    this._gap_fill!.cover(Rect2(cells));
    this._field.size = Vector2i(cells.size.x * 2, cells.size.y);
    this._field_panel!.cover(Rect2(Vector2.ZERO, Vector2(this._field.size)));
  }

  set_active(active: boolean): void {
    this._field.render_target_update_mode = active ? SubViewport.UPDATE_ALWAYS : SubViewport.UPDATE_DISABLED;
    this._shapes.render_target_update_mode = this._field.render_target_update_mode;
  }

  /** Call after the masks change: filling behind tiles costs a pass, which most terrain does not need. */
  update_gap_fill(): void {
    this._gap_fill!.visible = this.masks.get_child_count() > 0;
  }

  private _assemble(materials: _Materials): void {
    this.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;
    this._prepare(this._field, this);
    this._prepare(this._shapes, this._field);
    this.meshes.material = materials.chunk;
    this.masks.material = materials.mask;
    this._shapes.add_child(this.droplets);
    this._shapes.add_child(this.meshes);
    this._shapes.add_child(this.masks);
    this._gap_fill = _Panel.create(this._shapes, materials.gap_fill);
    this._field_panel = _Panel.create(this._field, materials.field);
    const readers: ShaderMaterial[] = [materials.field, materials.behind, materials.water];
    for (const reader of readers) {
      reader.set_shader_parameter('shapes', this._shapes.get_texture());
    }
    materials.behind.set_shader_parameter('field', this._field.get_texture());
    materials.water.set_shader_parameter('field', this._field.get_texture());
    this.update_gap_fill();
  }

  private _prepare(viewport: SubViewport, parent: Node): void {
    viewport.transparent_bg = true;
    viewport.disable_3d = true;
    viewport.gui_disable_input = true;
    viewport.size = Vector2i(64, 64);
    viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED;
    parent.add_child(viewport);
  }
}
