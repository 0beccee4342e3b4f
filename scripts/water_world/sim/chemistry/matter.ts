import { _Amount } from '../amount';
import { _FlowRule } from '../flow_rule';
import { _Gases } from '../gas/gases';
import { _Ledger } from '../ledger';
import { _Liquids } from '../liquids';
import { _Pouring } from '../pressure/edit/pouring';
import { _AirColumn } from '../pressure/state/air_column';
import { _Network } from '../pressure/state/network';
import { _Runs } from '../pressure/state/runs';

/** Finds, uses up and makes a substance at a cell, be it standing, flying or a gas, and enters that in the ledger. */
export class _Matter extends RefCounted {
  rule: _FlowRule = null!;
  net: _Network = null!;
  liquids: _Liquids = null!;
  ledger: _Ledger = null!;
  gases: _Gases | null = null;
  pouring: _Pouring = new _Pouring();

  /** How much of a liquid stands in a run. */
  layer(run: int, liquid: int): float {
    const runs: _Runs = this.net.runs;
    const kind: int = runs.kind[run];
    if (kind < 0) return this.net.layers.volumes[liquid - 1 - kind];
    return kind === liquid ? runs.level[run] - runs.base[run] : 0.0;
  }

  /** Whether `use` would find `amount` within so many runs, or cells of gas. */
  has(x: int, y: int, liquid: int, amount: float, reach: int): boolean {
    if (this.liquids.is_gas(liquid)) return this.gases!.within_reach(x, y, amount, liquid, reach) >= amount;
    let found: float = 0.0;
    for (const run of this.pouring.body_of(this.net.runs.at(x, -1 - y), reach)) found += this.layer(run, liquid);
    return found >= amount;
  }

  /** Takes up to `amount` from what stands nearest, and then from what flies in the cell's run. Returns how much. */
  use(x: int, y: int, liquid: int, amount: float, reach: int): float {
    let used: float = 0.0;
    if (this.liquids.is_gas(liquid)) {
      used = this.gases!.take(x, y, amount, liquid, reach)[liquid];
    } else {
      const run: int = this.net.runs.at(x, -1 - y);
      for (const each of this.pouring.body_of(run, this.layer(run, liquid) >= amount ? 1 : reach)) {
        const part: float = minf(this.layer(each, liquid), amount - used);
        if (part === 0.0) continue;
        this.net.layers.change(each, liquid, -part);
        this.net.touch(each);
        used += part;
      }
      if (used < amount) {
        const air: _AirColumn = this.net.air_in(run);
        for (const row of range(air.first, air.first + air.held.size())) {
          if (used < amount) used += this.pouring.catch_flying(run, row, amount - used, liquid)[liquid];
        }
      }
    }
    this.ledger.reacted[liquid] += used;
    return used;
  }

  /** Takes an amount that flies in the cell. */
  use_flying(x: int, y: int, liquid: int, amount: float): void {
    this.ledger.reacted[liquid] += this.pouring.catch_flying(this.net.runs.at(x, -1 - y), -1 - y, amount, liquid)[
      liquid
    ];
  }

  /** How much of `amount` of gas there is room for near a cell. */
  room_for_gas(x: int, y: int, amount: float): float {
    return this.gases!.pour(x, y, amount, -1, _Matter.GAS_REACH);
  }

  /** Makes as much of `amount` as there is room for, and returns that. A liquid that `stands` does not fall from the cell. */
  make(x: int, y: int, liquid: int, amount: float, stands: boolean): float {
    let made: float = amount;
    if (this.liquids.is_gas(liquid)) {
      made = this.gases!.pour(x, y, amount, liquid);
    } else {
      const runs: _Runs = this.net.runs;
      const parts: PackedFloat64Array = _Amount.zeros(this.liquids.count);
      parts[liquid] = amount;
      this.pouring.spread(PackedInt32Array([x, stands ? int(runs.base[runs.at(x, -1 - y)]) : -1 - y]), parts);
      made -= parts[liquid];
    }
    this.ledger.produced[liquid] += made;
    return made;
  }

  /** The y of the cell at a run's surface, where gas that comes off it appears. */
  surface_y(run: int): int {
    return -1 - floori(minf(this.net.runs.level[run], this.net.runs.ceiling[run] - 1.0));
  }
}

export namespace _Matter {
  /** A change that makes gas stops when so many cells around it are full: a fire chokes on its smoke. */
  export const GAS_REACH: int = 32;
}
