import { _GasCells } from '../gas/gas_cells';
import { _Gases } from '../gas/gases';
import { _Grid } from '../grid';
import { _Chemistry } from './chemistry';

/** Saves which gas is awake and which runs are watched, as records of a kind and two coordinates. */
export class _SavedChemistry extends RefCounted {
  static save(chemistry: _Chemistry): PackedFloat64Array {
    const gases: _Gases | null = chemistry.reactions.matter.gases;
    const values: PackedFloat64Array = PackedFloat64Array();
    _SavedChemistry._add(values, _SavedChemistry.WATCHED, PackedInt64Array(chemistry.watched.keys()));
    _SavedChemistry._add(values, _SavedChemistry.HELD_BACK, PackedInt64Array(chemistry.held_back.keys()));
    if (gases !== null) _SavedChemistry._add(values, _SavedChemistry.AWAKE_GAS, gases.cells.awake.duplicate());
    if (chemistry.gas_disturbed) _SavedChemistry._add(values, _SavedChemistry.GAS_DISTURBED, PackedInt64Array([0]));
    return values;
  }

  static is_sound(values: PackedFloat64Array): boolean {
    for (const value of values) {
      if (!(absf(value) <= _Grid.MAX_COORDINATE * 2.0)) return false;
    }
    return values.size() % 3 === 0;
  }

  static restore(chemistry: _Chemistry, values: PackedFloat64Array): void {
    const gases: _Gases | null = chemistry.reactions.matter.gases;
    chemistry.watched.clear();
    chemistry.held_back.clear();
    chemistry.gas_disturbed = false;
    if (gases !== null) {
      gases.cells.awake.clear();
      gases.cells.listed.fill(0);
    }
    for (const at of range(0, values.size(), 3)) {
      const key: int = _Grid.key(int(values[at + 1]), int(values[at + 2]));
      if (values[at] === _SavedChemistry.WATCHED) chemistry.watched.set(key, true);
      if (values[at] === _SavedChemistry.HELD_BACK) chemistry.held_back.set(key, true);
      if (gases === null) continue;
      if (values[at] === _SavedChemistry.GAS_DISTURBED) chemistry.gas_disturbed = gases.cells.total() > 0.0;
      if (values[at] !== _SavedChemistry.AWAKE_GAS) continue;
      const cells: _GasCells = gases.cells;
      const slot: int = cells.slot_at(int(values[at + 2]), int(values[at + 1]));
      if (cells.listed[slot] === 0) cells.wake(slot);
    }
  }

  private static _add(values: PackedFloat64Array, kind: int, keys: PackedInt64Array): void {
    keys.sort();
    for (const key of keys) values.append_array(PackedFloat64Array([kind, _Grid.key_x(key), _Grid.key_y(key)]));
  }
}

export namespace _SavedChemistry {
  export const WATCHED: int = 1;
  export const HELD_BACK: int = 2;
  export const AWAKE_GAS: int = 3;
  export const GAS_DISTURBED: int = 4;
}
