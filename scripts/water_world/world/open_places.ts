import { _Extent } from '../terrain/extent';
import { _State } from './state';

/** Tells the simulation where no solid may form: where the game says so, and inside swimmers and floaters. */
export class _OpenPlaces extends RefCounted {
  /** Bodies are asked only while something could close on them. */
  static renew(state: _State, node: Node2D, chosen: Rect2i[]): void {
    if (!state.liquid_set.makes_solids && !state.rubble.has_work(state.sim)) return;
    const areas: Rect2i[] = chosen.duplicate();
    if (node.is_inside_tree() && state.layers.grid.determinant() !== 0.0) {
      const to_cells: Transform2D = state.layers.grid.affine_inverse();
      const bodies: Node[] = node.get_tree().get_nodes_in_group(_OpenPlaces.BODIES);
      for (const body of bodies) {
        const rect: Rect2 = body.call('_room_in', node) as Rect2;
        if (!rect.has_area()) continue;
        const box: Rect2 = gd.ops.mul(to_cells, rect).grow(-_OpenPlaces.GRAZE);
        areas.append(_Extent.cells_under(box.position.x, box.position.y, box.end.x, box.end.y));
      }
    }
    const numbers: PackedInt32Array = PackedInt32Array();
    for (const area of areas) {
      const part: Rect2i = _Extent.within(area, state.terrain.area);
      if (part.has_area())
        numbers.append_array(PackedInt32Array([part.position.x, part.position.y, part.size.x, part.size.y]));
    }
    if (numbers !== state.sim.tiles.kept_open) state.sim.keep_open(numbers);
  }
}

export namespace _OpenPlaces {
  /** The group of the nodes that have `_room_in(world)`, which gives a global rectangle. */
  export const BODIES: string = '_water_bodies';
  /** A body that reaches less far into a cell only leans on it. */
  export const GRAZE: float = 0.02;
}
