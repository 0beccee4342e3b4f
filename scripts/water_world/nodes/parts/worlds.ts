import { WaterWorld } from '../water_world';
import { _Extent } from '../../terrain/extent';

/** Finds the WaterWorld that a node belongs to, and asks it about points that may lie in solid cells. */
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

  /** Whether a cell is in a world's bounds. It reads only settings, so as not to start a world that is still being set up. */
  static holds(world: WaterWorld, cell: Vector2i): boolean {
    if (world.bounds.has_area()) return world.bounds.has_point(cell);
    let tiles: Rect2i = Rect2i();
    for (const index of range(world.terrain_layers.size())) {
      if (!is_instance_valid(world.terrain_layers[index])) continue;
      tiles = _Extent.joined(tiles, world.terrain_layers[index].get_used_rect());
    }
    return (
      world.generator !== null ||
      world.manual_loading ||
      tiles.grow_individual(0, _Extent.HEADROOM, 0, 0).has_point(cell)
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

  /** The y of the surface at a point, which may be in a solid cell. INF when there is none. */
  static surface_at(world: WaterWorld, point: Vector2): float {
    const surface: float = world.get_surface_y(point);
    if (surface !== INF || !world.is_solid(world.point_to_cell(point))) return surface;
    return world.get_surface_y(_Worlds.wet_neighbour(world, point));
  }

  /** Makes the wave and droplets of a body that fills `rect` and meets the surface at `speed` pixels a second. */
  static splash(world: WaterWorld, rect: Rect2, surface_y: float, speed: float): void {
    const cell: Vector2 = world.get_cell_extent();
    const strength: float = minf(1.0, speed / cell.y / _Worlds.HARDEST_ENTRY);
    // A gentle entry makes none, or a body would bob on its own waves for ever.
    if (strength < 0.1 || surface_y < rect.position.y - cell.y * 2.0) return;
    world.splash(Vector2(rect.get_center().x, surface_y), rect.size.x * 0.5 + cell.x, strength);
  }

  /** The wettest cell beside a point: a body on a slope reaches into a solid cell. The far side may be behind a wall. */
  static wet_neighbour(world: WaterWorld, point: Vector2): Vector2 {
    const cell: Vector2i = world.point_to_cell(point);
    const near: Vector2i = Vector2i(gd.ops.sub(point, world.cell_to_point(cell)).sign());
    const sides: Vector2i[] = [Vector2i.UP, Vector2i(near.x, 0), Vector2i(0, near.y)];
    let best: Vector2i = cell;
    let most: float = 0.0;
    for (const side of sides) {
      const amount: float = world.get_amount(gd.ops.add(cell, side));
      if (amount > most) {
        best = gd.ops.add(cell, side);
        most = amount;
      }
    }
    return world.cell_to_point(best);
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
