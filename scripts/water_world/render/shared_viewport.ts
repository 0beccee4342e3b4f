import { _Frame } from '../sim/frame/frame';
import { _FrameReader } from '../sim/frame/frame_reader';
import { _ChunkMeshes } from './chunk_meshes';
import { _DryMasks } from './dry_masks';
import { _Materials } from './materials';
import { _Panel } from './panel';
import { _Quads } from './quads';
import { _TileMasks } from './tile_masks';

/**
 * The viewport that all liquid is drawn into, between two that serve it. Before it, the parcels add up their densities,
 * so that those which touch are one stream. After it, a small one works out depth, shadow, foam and glow, once a cell.
 * Each is the child of the next, because Godot draws children first.
 */
export class _SharedViewport extends Node {
  /** Drawn first, so that a droplet disappears as it falls back in. */
  droplets: Node2D = new Node2D();
  meshes: _ChunkMeshes = new _ChunkMeshes();
  masks: _TileMasks = new _TileMasks();
  dry: _DryMasks = new _DryMasks();

  private _density: SubViewport = new SubViewport();
  private _shapes: SubViewport = new SubViewport();
  private _field: SubViewport = new SubViewport();
  // Each has a quad for every parcel.
  private _parcels: _Quads[] = [];
  private _parcel_room: int = 0;
  private _any_parcels: boolean = false;
  private _gap_fill!: _Panel;
  private _field_panel!: _Panel;

  static create(materials: _Materials): _SharedViewport {
    const shared: _SharedViewport = new _SharedViewport();
    _SharedViewport._prepare(shared._field, shared);
    _SharedViewport._prepare(shared._shapes, shared._field);
    _SharedViewport._prepare(shared._density, shared._shapes);
    shared.meshes.material = materials.chunk;
    shared.masks.material = materials.mask;
    shared._parcels.append(_Quads.create(shared._density, materials.density));
    shared._shapes.add_child(shared.droplets);
    shared._parcels.append(_Quads.create(shared._shapes, materials.stream));
    shared._parcels.append(_Quads.create(shared._shapes, materials.spray));
    shared._shapes.add_child(shared.meshes);
    shared._shapes.add_child(shared.masks);
    shared._gap_fill = _Panel.create(shared._shapes, materials.gap_fill);
    shared.dry.material = materials.dry;
    shared._shapes.add_child(shared.dry);
    shared._field_panel = _Panel.create(shared._field, materials.field);
    materials.stream.set_shader_parameter('density', shared._density.get_texture());
    materials.field.set_shader_parameter('shapes', shared._shapes.get_texture());
    for (const reader of materials.on_screen) {
      reader.set_shader_parameter('shapes', shared._shapes.get_texture());
      reader.set_shader_parameter('field', shared._field.get_texture());
    }
    shared.update_gap_fill();
    return shared;
  }

  cover(cells: Rect2i, texels_per_cell: Vector2i): void {
    const texels: Vector2 = Vector2(texels_per_cell);
    const corner: Vector2 = gd.ops.mul(Vector2(gd.ops.minus(cells.position)), texels);
    this._shapes.size = gd.ops.mul(cells.size, texels_per_cell);
    this._shapes.canvas_transform = Transform2D(0.0, texels, 0.0, corner);
    this._density.size = this._shapes.size;
    this._density.canvas_transform = this._shapes.canvas_transform;
    this._gap_fill.cover([Rect2(cells)]);
    this._field.size = Vector2i(cells.size.x * 2, cells.size.y);
    this._field_panel.cover([Rect2(Vector2.ZERO, Vector2(this._field.size))]);
  }

  show_parcels(frame: _Frame): void {
    const count: int = roundi(float(frame.parcels.size()) / _FrameReader.PARCEL_FIELDS);
    const grows: boolean = count > this._parcel_room;
    if (grows) this._parcel_room = nearest_po2(maxi(count, _SharedViewport.LEAST_PARCEL_ROOM));
    this._any_parcels = count > 0;
    for (const quads of this._parcels) {
      if (grows) quads.set_count(this._parcel_room);
      quads.position = Vector2(frame.x, frame.y);
      quads.visible = this._any_parcels;
    }
  }

  set_active(active: boolean): void {
    this._field.render_target_update_mode = active ? SubViewport.UPDATE_ALWAYS : SubViewport.UPDATE_DISABLED;
    this._shapes.render_target_update_mode = this._field.render_target_update_mode;
    this._density.render_target_update_mode =
      active && this._any_parcels ? SubViewport.UPDATE_ALWAYS : SubViewport.UPDATE_DISABLED;
  }

  /** Has these viewports drawn before `viewport`, and so before all that are no deeper in the tree. */
  draw_before(viewport: Viewport): void {
    RenderingServer.viewport_set_parent_viewport(this._field.get_viewport_rid(), viewport.get_viewport_rid());
  }

  /** Call after the masks change: filling behind tiles costs a pass, which most terrain does not need. */
  update_gap_fill(): void {
    this._gap_fill.visible = this.masks.get_child_count() > 0;
  }

  private static _prepare(viewport: SubViewport, parent: Node): void {
    viewport.transparent_bg = true;
    viewport.disable_3d = true;
    viewport.gui_disable_input = true;
    viewport.size = Vector2i(64, 64);
    viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED;
    parent.add_child(viewport);
  }
}

export namespace _SharedViewport {
  /** Enough for a few streams, so that the meshes do not grow as each begins. */
  export const LEAST_PARCEL_ROOM: int = 64;
}
