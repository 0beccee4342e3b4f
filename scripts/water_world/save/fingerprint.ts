import { _Grid } from '../sim/grid';
import { _Simulation } from '../sim/simulation';
import { _Envelope } from './envelope';

/**
 * A number for the solid cells and the settings that a solver's state is for: water that slept behind a door must not
 * sleep on in a world where the door is open. It is a sum of digests, so a save need renew only the changed chunks'.
 */
export class _Fingerprint extends RefCounted {
  static of(sim: _Simulation, rule: int): int {
    const digests: PackedInt64Array = PackedInt64Array();
    for (const key of sim.grid.chunks.keys()) digests.append(_Fingerprint.of_chunk(sim.grid, key));
    return _Fingerprint.from_digests(sim, rule, digests);
  }

  static from_digests(sim: _Simulation, rule: int, digests: PackedInt64Array): int {
    const grid: _Grid = sim.grid;
    const settings: PackedFloat64Array = PackedFloat64Array([
      rule,
      grid.left,
      grid.top,
      grid.right,
      grid.bottom,
      int(grid.drains),
    ]);
    settings.append_array(sim.liquids.as_numbers());
    let sum: int = _Envelope.checksum(settings.to_byte_array()).decode_u32(0);
    for (const digest of digests) sum += digest;
    return sum;
  }

  static of_chunk(grid: _Grid, key: int): int {
    const bytes: PackedByteArray = PackedFloat64Array([key]).to_byte_array();
    bytes.append_array(grid.chunks.get(key));
    return _Envelope.checksum(bytes).decode_u32(0);
  }
}
