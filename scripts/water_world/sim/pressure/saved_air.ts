import { _Amount } from '../amount';
import { _Network } from './state/network';
import { _Pocket } from './state/pocket';
import { _Pockets } from './state/pockets';
import { _Sealing } from './step/sealing';

/** The pockets and their notes, as records among `_SavedMotion`'s. A world without trapped air has none. */
export class _SavedAir extends RefCounted {
  static save(net: _Network): PackedFloat64Array {
    const pockets: _Pockets = net.pockets;
    if (!pockets.on) return PackedFloat64Array();
    const values: PackedFloat64Array = PackedFloat64Array([_SavedAir.ON, 0, 0, 0, 0, 0]);
    const numbers: Dictionary<_Pocket, int> = Dictionary<_Pocket, int>();
    for (const run of net.pipes.sorted_runs(PackedInt32Array(pockets.of.keys()))) {
      const pocket: _Pocket = pockets.of.get(run);
      const number: int = numbers.get(pocket, numbers.size());
      numbers.set(pocket, number);
      values.append_array(PackedFloat64Array([_SavedAir.MEMBER, net.runs.x[run], net.runs.base[run]]));
      values.append_array(PackedFloat64Array([number, pocket.air, pocket.head]));
    }
    for (const run of net.pipes.sorted_runs(PackedInt32Array(pockets.notes.keys()))) {
      const reason: int = pockets.notes.get(run);
      values.append_array(PackedFloat64Array([_SavedAir.NOTE, net.runs.x[run], net.runs.base[run], reason, 0, 0]));
    }
    return values;
  }

  /** Call once the runs are flooded as they were. Without records, the air starts at the open air's pressure. */
  static restore(net: _Network, values: PackedFloat64Array, record: int): void {
    const pockets: _Pockets = net.pockets;
    if (!pockets.on) return;
    const found: Dictionary<int, _Pocket> = Dictionary<int, _Pocket>();
    for (const at of range(0, values.size(), record)) {
      if (values[at] === _SavedAir.ON) {
        pockets.notes.clear();
        pockets.of.clear();
      }
      if (values[at] !== _SavedAir.MEMBER && values[at] !== _SavedAir.NOTE) continue;
      const run: int = net.runs.at(int(values[at + 1]), int(values[at + 2]));
      const number: int = int(values[at + 3]);
      if (run < 0) continue;
      if (values[at] === _SavedAir.NOTE) {
        pockets.note(run, clampi(number, _Pockets.BESIDE, _Pockets.DUG));
      } else if (net.groups.flooded[run] === 0) {
        if (!found.has(number)) found.set(number, new _Pocket());
        found.get(number).air = _Amount.snap(clampf(values[at + 4], 0.0, _Amount.MAX));
        found.get(number).head = values[at + 5];
        pockets.enter(run, found.get(number));
      }
    }
    const sealing: _Sealing = new _Sealing();
    sealing.net = net;
    for (const pocket of found.values()) sealing.outline(pocket);
  }
}

export namespace _SavedAir {
  /** Comes before the others. */
  export const ON: int = 32;
  /** The number of its pocket, and that pocket's air and head. */
  export const MEMBER: int = 33;
  /** The reason. */
  export const NOTE: int = 34;
}
