import { WaterLiquid } from '../water_liquid';
import { WaterRegion } from '../water_region';
import { WaterWorld } from '../water_world';
import { _Worlds } from './worlds';

/** What a region shows to the game's maker: its cells, its warnings and its choice of liquids. */
export class _RegionGuide extends RefCounted {
  private drawn: int = 0;
  private warned: PackedStringArray = PackedStringArray();
  private next_check: int = 0;

  static is_shown(region: WaterRegion): boolean {
    return Engine.is_editor_hint() || region.get_tree().debug_collisions_hint;
  }

  /** Has the picture and the warnings renewed if they differ. Tiles and the world's settings change with no signal. */
  update(region: WaterRegion): void {
    const look: int = hash([region._global_rect(), region.get_cells(), region.enabled]);
    if (look !== this.drawn) region.queue_redraw();
    this.drawn = look;
    if (!Engine.is_editor_hint() || Time.get_ticks_msec() < this.next_check) return;
    // Each notice puts off the scene dock's update, so few are sent.
    this.next_check = Time.get_ticks_msec() + 500;
    const now: PackedStringArray = region._get_configuration_warnings();
    if (now !== this.warned) region.update_configuration_warnings();
    this.warned = now;
  }

  static draw(region: WaterRegion): void {
    if (!_RegionGuide.is_shown(region)) return;
    const color: Color = region.enabled ? region._tint() : Color.GRAY;
    region.draw_rect(Rect2(gd.ops.mul(region.size, -0.5), region.size), color, false);
    const water: WaterWorld | null = region._joined();
    const covered: Rect2 = water === null ? region._global_rect() : region._rect_of(water, region.get_cells());
    region.draw_set_transform_matrix(region.global_transform.affine_inverse());
    region.draw_rect(covered, Color(color, 0.3));
    region.draw_set_transform_matrix(Transform2D.IDENTITY);
  }

  static warnings(region: WaterRegion): PackedStringArray {
    const found: PackedStringArray = PackedStringArray();
    const water: WaterWorld | null = region._joined();
    if (water === null) {
      // A scene of its own, such as a door, meets its world when it is placed in a level.
      if (region.owner !== null && !region.owner.find_children('*', 'TileMapLayer').is_empty())
        found.append('There is no WaterWorld in this scene. Add one.');
    } else if (!_Worlds.holds(water, region.get_cells().get_center())) {
      found.append('This is outside the WaterWorld. Move it, or enlarge "Bounds" on the WaterWorld.');
    } else if (region._needs_open_cells() && _RegionGuide.is_buried(water, region.get_cells())) {
      found.append('This covers only solid cells. Move it into the open, or raise "Size".');
    }
    if (region._problem(water) !== '') found.append(region._problem(water));
    if (region._advice() !== '') found.append(region._advice());
    if (!is_zero_approx(sin(region.global_rotation * 2.0))) {
      found.append('Cells cannot be turned, so the upright box around this is used. Set "Rotation" to 0.');
    }
    return found;
  }

  /** Makes an index `property` a list of the world's liquids by name. */
  static offer_liquids(region: WaterRegion, property: Dictionary): void {
    const water: WaterWorld | null = region._joined();
    if (water === null) return;
    const choices: PackedStringArray = PackedStringArray();
    if (region._takes_any_liquid()) choices.append('Any:-1');
    for (const index of range(maxi(1, water.liquids.size()))) {
      const kind: WaterLiquid | null = water.get_liquid_resource(index);
      const label: string = kind === null ? '' : kind.liquid_name.validate_node_name().replace(',', '');
      choices.append(`${label} (${index}):${index}`);
    }
    property.set('hint', PropertyHint.PROPERTY_HINT_ENUM);
    property.set('hint_string', ','.join(choices));
  }

  private static is_buried(water: WaterWorld, cells: Rect2i): boolean {
    for (const y of range(cells.position.y, cells.end.y)) {
      for (const x of range(cells.position.x, cells.end.x)) {
        if (!water.is_solid(Vector2i(x, y))) return false;
      }
    }
    return true;
  }
}
