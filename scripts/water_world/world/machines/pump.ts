import { _Simulation } from '../../sim/simulation';
import { _Drain } from './drain';

/** A drain that takes only what it has found room for at its outlet. */
export class _Pump extends _Drain {
  outlet: Vector2i = Vector2i.ZERO;
  /** Whether the outlet had no room for what it last tried to move. */
  stalled: boolean = false;

  // Pouring comes first, so that a stalled pump disturbs nothing and the liquid can sleep.
  take_from(sim: _Simulation, x: int, y: int, amount: float): float {
    let chosen: int = this.liquid < 0 ? sim.liquid_at(x, y) : this.liquid;
    if (chosen < 0 && sim.gases !== null) chosen = sim.gases.gas_at(x, y);
    if (chosen < 0) return 0.0;
    const wanted: float = minf(amount, sim.amount_at(x, y, chosen));
    if (wanted < maxf(this.unit, _Drain.TRACE)) return 0.0;
    const poured: float = sim.pour(this.outlet.x, this.outlet.y, wanted, chosen);
    this.stalled = poured === 0.0;
    this.blocked = this.stalled;
    if (poured === 0.0) return 0.0;
    const taken: float = sim.take(x, y, poured, chosen);
    // Pouring above a falling intake can shift what its cell holds.
    if (taken < poured) sim.take(this.outlet.x, this.outlet.y, poured - taken, chosen);
    // It has neither entered the world nor left it.
    sim.ledger.added[chosen] -= poured;
    sim.ledger.removed[chosen] -= poured;
    return taken;
  }
}
