import { _Amount } from './amount';
import { _Cells } from './cells';
import { _FlowRule } from './flow_rule';
import { _Grid } from './grid';
import { _Ledger } from './ledger';

/** Opens and closes a batch of cells. All the terrain changes first, and only then is the liquid in the way moved. */
export class _SolidChanges extends RefCounted {
  static apply(rule: _FlowRule, triples: PackedInt32Array): void {
    const grid: _Grid = rule.grid;
    const wanted: Dictionary<int, boolean> = Dictionary<int, boolean>();
    for (const at of range(0, triples.size(), 3)) {
      if (grid.contains(triples[at], triples[at + 1]) && grid.is_loaded(triples[at], triples[at + 1]))
        wanted.set(_Grid.key(triples[at], triples[at + 1]), triples[at + 2] !== 0);
    }
    const keys: PackedInt64Array = PackedInt64Array(wanted.keys());
    keys.sort();
    const opened: PackedInt64Array = PackedInt64Array();
    // By cell, in the order of place, what the closing cells hold.
    const closed: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();
    for (const key of keys) {
      if (wanted.get(key) === grid.is_solid(_Grid.key_x(key), _Grid.key_y(key))) continue;
      if (wanted.get(key)) closed.set(key, rule.parts_at(_Grid.key_x(key), _Grid.key_y(key)));
      else opened.append(key);
    }
    for (const key of opened) _SolidChanges._change(rule, _Grid.key_x(key), _Grid.key_y(key), false);
    for (const key of closed.keys()) _SolidChanges._change(rule, _Grid.key_x(key), _Grid.key_y(key), true);
    for (const key of closed.keys()) {
      if (closed.has(key) && _Amount.sum(closed.get(key)) > 0.0) _SolidChanges._empty_block(rule, closed, key);
    }
  }

  private static _change(rule: _FlowRule, x: int, y: int, solid: boolean): void {
    const plane: PackedByteArray = rule.grid.solid_plane_at(x, y);
    plane[rule.grid.index(x, y)] = int(solid);
    if (solid) rule.replace(_Cells.create(x, y, 1, 1));
    else rule.open(x, y);
  }

  // Takes a block of touching cells out of `closed`. Each one's liquid goes beside it, or else anywhere round the block.
  private static _empty_block(rule: _FlowRule, closed: Dictionary<int, PackedFloat64Array>, first: int): void {
    const block: PackedInt64Array = PackedInt64Array([first]);
    const held: PackedFloat64Array[] = [closed.get(first)];
    const rim: PackedInt32Array = PackedInt32Array();
    const left: PackedFloat64Array = _Amount.zeros(rule.liquids.count);
    closed.erase(first);
    let index: int = 0;
    while (index < block.size()) {
      const beside: PackedInt32Array = PackedInt32Array();
      for (const offset of PackedInt64Array([-1, -_Grid.KEY_STRIDE, _Grid.KEY_STRIDE, 1])) {
        const next: int = block[index] + offset;
        if (closed.has(next)) {
          block.append(next);
          held.append(closed.get(next));
          closed.erase(next);
        } else if (!rule.grid.is_solid(_Grid.key_x(next), _Grid.key_y(next))) {
          beside.append_array(PackedInt32Array([_Grid.key_x(next), _Grid.key_y(next)]));
        }
      }
      if (!beside.is_empty()) rule.displace(beside, held[index]);
      _Ledger.record(left, held[index]);
      rim.append_array(beside);
      index += 1;
    }
    if (block.size() > 1) rule.displace(rim, left);
    _Ledger.record(rule.ledger.crushed, left);
  }
}
