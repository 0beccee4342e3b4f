import { _Amount } from '../../water_world/sim/amount';
import { _Cells } from '../../water_world/sim/cells';
import { _Grid } from '../../water_world/sim/grid';
import { _Simulation } from '../../water_world/sim/simulation';

/** Checks a simulation from outside, cell by cell. */
export class _Audit extends RefCounted {
  /** The first broken invariant, or an empty string. */
  static problem(simulation: _Simulation): string {
    const broken: PackedStringArray = simulation.validate();
    if (!broken.is_empty()) return broken[0];
    const totals: PackedFloat64Array = _Amount.zeros(simulation.liquids.count);
    for (const key of simulation.grid.chunks.keys()) {
      const solid: PackedByteArray = simulation.grid.chunks.get(key);
      const cells: _Cells = _Audit._read_chunk(simulation, key);
      const of_liquids: PackedFloat64Array = _Amount.zeros(solid.size());
      const of_gases: PackedFloat64Array = _Amount.zeros(solid.size());
      for (const liquid of cells.present()) {
        const plane: PackedFloat64Array = cells.amounts[liquid];
        const held: PackedFloat64Array = simulation.liquids.is_gas(liquid) ? of_gases : of_liquids;
        for (const index of range(plane.size())) {
          const amount: float = plane[index];
          if (amount === 0.0) continue;
          held[index] += amount;
          totals[liquid] += amount;
          if (amount < 0.0 || held[index] > 1.0 || solid[index] !== 0 || amount !== _Amount.snap(amount)) {
            return `cell ${index} of the chunk at ${cells.x}, ${cells.y} holds ${held[index]} (solid: ${solid[index]})`;
          }
        }
      }
    }
    for (const liquid of range(totals.size())) {
      if (totals[liquid] !== simulation.total(liquid)) {
        return `the cells hold ${totals[liquid]} of liquid ${liquid}, and the ledger says ${simulation.total(liquid)}`;
      }
    }
    return '';
  }

  /** A hash of every amount and its place. It is the same in Node and in Godot, and for any chunk size. */
  static state_hash(simulation: _Simulation): int {
    let sum: int = 0;
    for (const key of simulation.grid.chunks.keys()) {
      const cells: _Cells = _Audit._read_chunk(simulation, key);
      for (const liquid of cells.present()) {
        for (const index of range(cells.width * cells.height)) {
          const quanta: int = int(cells.amounts[liquid][index] * _Amount.PER_CELL);
          if (quanta === 0) continue;
          const x: int = cells.x + (index & simulation.grid.mask);
          const y: int = cells.y + (index >> simulation.grid.shift);
          const place: int = posmod(x * 7919 + y * 104729 + liquid * 1299709, _Audit.MODULUS);
          sum = (sum + ((place * place + 1) % _Audit.MODULUS) * quanta) % _Audit.MODULUS;
        }
      }
    }
    return sum;
  }

  private static _read_chunk(simulation: _Simulation, key: int): _Cells {
    const size: int = simulation.grid.chunk_size;
    return simulation.read(_Grid.key_x(key) * size, _Grid.key_y(key) * size, size, size);
  }
}

export namespace _Audit {
  /** A prime whose square is below 2^53. */
  export const MODULUS: int = 67108859;
}
