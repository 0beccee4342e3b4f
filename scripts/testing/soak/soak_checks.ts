import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Simulation } from '../../water_world/sim/simulation';
import { _Audit } from '../shared/audit';

/** The soak's invariants. */
export class _SoakChecks extends RefCounted {
  world!: WaterWorld;
  /** What the soak's own calls say they did, since the last load. */
  added: float = 0.0;
  removed: float = 0.0;

  restart_accounts(): void {
    this.added = 0.0;
    this.removed = 0.0;
  }

  /** The first broken invariant, or an empty string. */
  problem(): string {
    const cells: string = _Audit.problem(this._simulation());
    if (cells !== '') return cells;
    const stats: Dictionary = this.world.get_stats();
    if (stats.get('added') !== this.added || stats.get('removed') !== this.removed) {
      return `the calls added ${this.added} and removed ${this.removed}, but the accounts are ${stats}`;
    }
    let balance: float = 0.0;
    for (const gain of ['generated', 'restored', 'added', 'produced']) balance += float(stats.get(gain) as number);
    for (const loss of ['removed', 'drained', 'crushed', 'evaporated', 'reacted'])
      balance -= float(stats.get(loss) as number);
    // Cell by cell, in loaded and stored chunks alike.
    const counted: float = this.world.get_amount_in(Rect2i(-160, -96, 320, 192));
    if (balance !== counted || counted !== this.world.get_total_amount()) {
      return `the accounts give ${balance}, the cells ${counted} and the total ${this.world.get_total_amount()}`;
    }
    return this._solid_problem();
  }

  private _simulation(): _Simulation {
    return this.world._world.open()!.sim;
  }

  private _solid_problem(): string {
    for (const chunk of this.world.get_loaded_chunks()) {
      const area: Rect2i = this.world.get_chunk_rect(chunk);
      for (const y of range(area.position.y, area.end.y)) {
        for (const x of range(area.position.x, area.end.x)) {
          const solid: boolean = this.world.is_solid(Vector2i(x, y));
          if (solid !== this._simulation().grid.is_solid(x, y))
            return `the terrain and the water disagree on cell ${x}, ${y}`;
        }
      }
    }
    return '';
  }
}
