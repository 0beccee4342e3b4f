import { _FlowRule } from './flow_rule';

/** A rule's motion as bytes: a 32-bit version, then 64-bit floats. Another version is ignored, never migrated. */
export class _SolverState extends RefCounted {
  static encode(rule: _FlowRule): PackedByteArray {
    const bytes: PackedByteArray = PackedByteArray();
    bytes.resize(_SolverState.HEADER);
    bytes.encode_u32(0, _SolverState.VERSION);
    bytes.append_array(rule.save_motion().to_byte_array());
    return bytes;
  }

  static restore(rule: _FlowRule, bytes: PackedByteArray): boolean {
    if (bytes.size() % 8 !== _SolverState.HEADER || bytes.decode_u32(0) !== _SolverState.VERSION) return false;
    return rule.restore_motion(bytes.slice(_SolverState.HEADER).to_float64_array());
  }
}

export namespace _SolverState {
  export const VERSION: int = 3;
  export const HEADER: int = 4;
}
