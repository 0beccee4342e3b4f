import { _Hit } from './hit';

/** A hit's map of heights, unpacked. The metal around the hitter is pulled in with it, so it gets a skirt. */
export class _Stamp extends RefCounted {
  side: int = 0;
  /** For each place, how deep a flat surface is pushed there, and the hitter's height. */
  cells: PackedVector2Array = PackedVector2Array();
  /** The least of those depths. */
  shallowest: float = INF;
  // The skirt falls off with the square of the distance, so its root falls evenly. Each cell keeps the place under the
  // hitter that pulls it deepest, with that place's root as z.
  private pulls: PackedVector3Array = PackedVector3Array();
  private roots: PackedFloat32Array = PackedFloat32Array();

  /** How far beyond the hitter the skirt reaches. */
  static skirt_of(hit: _Hit): float {
    return hit.kind === _Hit.Kind.IMPACT ? hit.radius * (0.3 + (0.25 * minf(hit.falloff, 2.0)) / 1.5) : 0.0;
  }

  static create(hit: _Hit): _Stamp {
    const stamp: _Stamp = new _Stamp();
    const depth: float = hit.push.length();
    const skirt: float = maxf(_Stamp.skirt_of(hit), _Hit.SHORTEST);
    stamp.side = hit.side();
    const step: Vector2 = gd.ops.div(hit.area.size, (stamp.side - 1) * skirt);
    for (const row of range(stamp.side)) {
      for (const column of range(stamp.side)) {
        const root: float = sqrt(maxf(1.0 - (2.0 * hit.heights[row * stamp.side + column]) / _Hit.MISS, 0.0));
        stamp.roots.append(root);
        stamp.pulls.append(Vector3(column * step.x, row * step.y, root));
      }
    }
    stamp.spread(step, 1);
    stamp.spread(step, -1);
    if (stamp.side > 2) stamp.soften();
    for (const cell of range(hit.heights.size())) {
      const pushed: float = depth * stamp.roots[cell] * stamp.roots[cell];
      stamp.cells.append(Vector2(pushed, (2.0 * depth * hit.heights[cell]) / _Hit.MISS));
      stamp.shallowest = minf(stamp.shallowest, pushed);
    }
    return stamp;
  }

  // Rounds off the steps that the grid leaves along a curved rim. It only ever deepens, so the hitter still fits.
  private soften(): void {
    const sharp: PackedFloat32Array = this.roots.duplicate();
    const row: int = this.side;
    for (const y of range(1, row - 1)) {
      for (const cell of range(y * row + 1, y * row + row - 1)) {
        const around: float = (sharp[cell - 1] + sharp[cell + 1] + sharp[cell - row] + sharp[cell + row]) * 0.25;
        this.roots[cell] = maxf(sharp[cell], around);
      }
    }
  }

  // One sweep of a distance transform: each cell tries the pulls of the neighbours that came before it.
  private spread(step: Vector2, way: int): void {
    const from: PackedVector3Array = this.pulls;
    const best: PackedFloat32Array = this.roots;
    const count: int = from.size();
    const behind: PackedInt32Array = PackedInt32Array([
      way,
      (this.side - 1) * way,
      this.side * way,
      (this.side + 1) * way,
    ]);
    for (const turn of range(count)) {
      const cell: int = way > 0 ? turn : count - 1 - turn;
      const here: Vector2 = gd.ops.mul(Vector2(cell % this.side, floori(float(cell) / this.side)), step);
      for (const back of behind) {
        const other: int = cell - back;
        if (other < 0 || other >= count || best[other] <= best[cell]) continue;
        const pull: Vector3 = from[other];
        const root: float = pull.z - here.distance_to(Vector2(pull.x, pull.y));
        if (root <= best[cell]) continue;
        best[cell] = root;
        from[cell] = pull;
      }
    }
  }
}

export namespace _Stamp {
  /** For each cell of the map. */
  export const CELL_COST: float = 3.5;
}
