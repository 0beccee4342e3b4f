import { _Chemistry } from './chemistry/chemistry';
import { _SavedChemistry } from './chemistry/saved_chemistry';
import { _FlowRule } from './flow_rule';

/**
 * A rule's motion as bytes: a 32-bit version, then 64-bit floats. A world with chemistry has its values, after their
 * count, before the rule's. Another version is ignored, never migrated.
 */
export class _SolverState extends RefCounted {
  static encode(rule: _FlowRule, chemistry: _Chemistry | null): PackedByteArray {
    const bytes: PackedByteArray = PackedByteArray();
    bytes.resize(_SolverState.HEADER);
    bytes.encode_u32(0, _SolverState.VERSION);
    if (chemistry !== null) {
      const values: PackedFloat64Array = _SavedChemistry.save(chemistry);
      values.insert(0, values.size());
      bytes.append_array(values.to_byte_array());
    }
    bytes.append_array(rule.save_motion().to_byte_array());
    return bytes;
  }

  static restore(rule: _FlowRule, chemistry: _Chemistry | null, bytes: PackedByteArray): boolean {
    if (bytes.size() % 8 !== _SolverState.HEADER || bytes.decode_u32(0) !== _SolverState.VERSION) return false;
    const values: PackedFloat64Array = bytes.slice(_SolverState.HEADER).to_float64_array();
    if (chemistry === null) return rule.restore_motion(values);
    if (values.is_empty() || !(values[0] >= 0.0 && values[0] < values.size())) return false;
    const own: PackedFloat64Array = values.slice(1, 1 + int(values[0]));
    if (!_SavedChemistry.is_sound(own) || !rule.restore_motion(values.slice(1 + own.size()))) return false;
    _SavedChemistry.restore(chemistry, own);
    return true;
  }
}

export namespace _SolverState {
  export const VERSION: int = 3;
  export const HEADER: int = 4;
}
