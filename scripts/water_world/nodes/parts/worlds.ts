import { WaterWorld } from '../water_world';
import { _Extent } from '../../terrain/extent';

/** Finds the WaterWorld that a node belongs to, and asks it about the node's place. */
export class _Worlds extends RefCounted {
  /** `chosen` if there is one. Otherwise a world that holds the node's position, and of those the closest relative. */
  static find(node: Node2D, chosen: WaterWorld | null): WaterWorld | null {
    if (!node.is_inside_tree()) return null;
    if (chosen !== null) return chosen.is_inside_tree() ? chosen : null;
    const all: Node[] = node.get_tree().get_nodes_in_group('_water_worlds');
    let best: WaterWorld | null = null;
    let best_score: int = -1;
    for (const member of all) {
      const world: WaterWorld = gd.as(member, WaterWorld) as WaterWorld;
      if (world.get_world_2d() !== node.get_world_2d()) continue;
      const score: int = all.size() > 1 ? _Worlds._score(node, world) : 0;
      if (score > best_score) {
        best = world;
        best_score = score;
      }
    }
    return best;
  }

  /** A quick test that `find` could give `world`. */
  static may_hold(world: WaterWorld, node: Node2D, chosen: WaterWorld | null): boolean {
    return chosen === null ? world.get_world_2d() === node.get_world_2d() : chosen === world;
  }

  /** Whether a cell is in a world's bounds. It reads only settings, so as not to start a world that is still being set up. */
  static holds(world: WaterWorld, cell: Vector2i): boolean {
    if (world.bounds.has_area()) return world.bounds.has_point(cell);
    let tiles: Rect2i = Rect2i();
    for (const index of range(world.terrain_layers.size())) {
      if (!is_instance_valid(world.terrain_layers[index])) continue;
      tiles = _Extent.joined(tiles, world.terrain_layers[index].get_used_rect());
    }
    const place: Vector2i = Vector2i(gd.ops.div(Vector2(cell), world.cells_per_tile).floor());
    return (
      world.generator !== null ||
      world.manual_loading ||
      tiles.grow_individual(0, _Extent.HEADROOM, 0, 0).has_point(place)
    );
  }

  static is_buried(world: WaterWorld, cells: Rect2i): boolean {
    for (const y of range(cells.position.y, cells.end.y)) {
      for (const x of range(cells.position.x, cells.end.x)) {
        if (!world.is_solid(Vector2i(x, y))) return false;
      }
    }
    return true;
  }

  /** Makes the wave and droplets of a body that fills `rect` and meets the surface at `speed` pixels a second. */
  static splash(world: WaterWorld, rect: Rect2, surface_y: float, speed: float): void {
    const cell: Vector2 = world.get_cell_extent();
    const strength: float = minf(1.0, speed / cell.y / _Worlds.HARDEST_ENTRY);
    // A gentle entry makes none, or a body would bob on its own waves for ever.
    if (strength < 0.1 || surface_y < rect.position.y - cell.y * 2.0) return;
    world.splash(Vector2(rect.get_center().x, surface_y), rect.size.x * 0.5 + cell.x, strength);
  }

  /** The warning for a body that is drawn after the water, if it is. */
  static order_warnings(body: Node2D, world: WaterWorld): PackedStringArray {
    if (body.get_canvas() !== world.get_canvas()) return PackedStringArray();
    const above: int = _Worlds._z_of(body) - _Worlds._z_of(world);
    if (above < 0 || (above === 0 && !body.is_greater_than(world))) return PackedStringArray();
    const cause: string = `"${body.name}" is drawn over the water, so it will look dry when it is under`;
    return PackedStringArray([`${cause}. Set "Z Index" on the WaterWorld to ${world.z_index + above + 1} or more.`]);
  }

  private static _z_of(item: CanvasItem): int {
    const parent: CanvasItem | null = gd.as(item.get_parent(), CanvasItem);
    return item.z_index + (item.z_as_relative && !item.top_level && parent !== null ? _Worlds._z_of(parent) : 0);
  }

  private static _score(node: Node2D, world: WaterWorld): int {
    let relative: Node = world;
    while (relative !== node && !relative.is_ancestor_of(node)) relative = relative.get_parent() as Node;
    const depth: int = relative.get_path().get_name_count();
    return _Worlds.holds(world, world.point_to_cell(node.global_position)) ? depth + 10000 : depth;
  }
}

export namespace _Worlds {
  /** The speed, in cells a second, that makes the largest wave. */
  export const HARDEST_ENTRY: float = 40.0;
}
