import { _FlowRule } from './flow_rule';
import { _Grid } from './grid';

/** Finds bodies of standing liquid, a column's wet stretch at a time. Films and falling liquid join nothing. */
export class _Conduction extends RefCounted {
  /** The body that a cell is in, as the x, the first y and the last y of each stretch. It stops once `goal` is found. */
  static body_at(rule: _FlowRule, x: int, y: int, goal: int = _Conduction.NO_GOAL): PackedInt32Array {
    const body: PackedInt32Array = rule.wet_stretches(x, y, y);
    const seen: Dictionary<int, boolean> = Dictionary<int, boolean>();
    if (!body.is_empty()) seen.set(_Grid.key(x, body[2]), true);
    let at: int = 0;
    while (at < body.size() && !seen.has(goal)) {
      for (const side of range(body[at] - 1, body[at] + 2, 2)) {
        const beside: PackedInt32Array = rule.wet_stretches(side, body[at + 1], body[at + 2]);
        for (const each of range(0, beside.size(), 3)) {
          const key: int = side * _Grid.KEY_STRIDE + beside[each + 2];
          if (seen.has(key)) continue;
          seen.set(key, true);
          body.append_array(beside.slice(each, each + 3));
        }
      }
      at += 3;
    }
    return body;
  }

  static are_connected(rule: _FlowRule, x: int, y: int, other_x: int, other_y: int): boolean {
    const goal: PackedInt32Array = rule.wet_stretches(other_x, other_y, other_y);
    if (goal.is_empty()) return false;
    const body: PackedInt32Array = _Conduction.body_at(rule, x, y, _Grid.key(other_x, goal[2]));
    for (const at of range(body.size() - 3, -1, -3)) {
      if (body[at] === other_x && body[at + 2] === goal[2]) return true;
    }
    return false;
  }
}

export namespace _Conduction {
  /** No cell has this key. */
  export const NO_GOAL: int = 4503599627370496;
}
