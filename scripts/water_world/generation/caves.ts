import { _Grid } from '../sim/grid';
import { _Liquids } from '../sim/liquids';
import { _CaveBlock } from './cave_block';
import { _CaveRule } from './cave_rule';
import { _CellSource } from './cell_source';
import { _Lake } from './lake';
import { _TileNumber } from './tile_number';

/** Caves from noise: solid above one threshold and liquid below a lower one, which then runs to its level. */
export class _Caves extends _CellSource {
  /** In [-1, 1]. */
  shape: Noise | null = null;
  /** One octave with a frequency of 1. It places veins and kinds of lake, and roughens the borders between depths. */
  detail: Noise | null = null;
  solid_above: float = 0.0;
  liquid_below: float = -0.4;
  /** In both lists, the first rule that applies decides. */
  tile_rules: _CaveRule[] = [];
  lake_rules: _CaveRule[] = [];

  private _blocks: Dictionary<int, _CaveBlock> = Dictionary<int, _CaveBlock>();
  // The quarter of a block that the last cell asked for was in.
  private _current: _CaveBlock | null = null;
  private _quarter_x: int = 0;
  private _quarter_y: int = 0;

  cell_at(x: int, y: int): int {
    const moved: boolean = (x & -_CaveBlock.HALF) !== this._quarter_x || (y & -_CaveBlock.HALF) !== this._quarter_y;
    if (moved || this._current === null) this._enter(x & -_CaveBlock.HALF, y & -_CaveBlock.HALF);
    const block: _CaveBlock = this._current!;
    const kind: int = block.cells[(y - block.y) * _CaveBlock.SIZE + x - block.x];
    if (kind === _CaveBlock.SOLID) return this.tile_rules.is_empty() ? _TileNumber.ANY_SOLID : this._tile_at(x, y);
    return kind === _CaveBlock.AIR ? _CellSource.AIR : -1 - (kind - _CaveBlock.FIRST_LIQUID);
  }

  // Until a cell has been asked for, the generator may be one that has no use for caves.
  prepare(x: int, y: int): boolean {
    return this._current !== null && this._survey(this._blocks_near(x, y));
  }

  private _survey(blocks: _CaveBlock[]): boolean {
    for (const block of blocks) {
      if (block.surveyed) continue;
      block.advance(this.shape!, this.solid_above, this.liquid_below);
      return true;
    }
    return false;
  }

  private _enter(left: int, top: int): void {
    const block: _CaveBlock = this._block_at(left, top);
    this._current = block;
    this._quarter_x = left;
    this._quarter_y = top;
    const bit: int = (left === block.x ? 1 : 2) * (top === block.y ? 1 : 4);
    if ((block.painted & bit) !== 0) return;
    block.painted += bit;
    const near: _CaveBlock[] = this._blocks_near(left, top);
    let working: boolean = true;
    while (working) working = this._survey(near);
    // One block's lake may lie wholly within another's, so the higher is painted last.
    const lakes: _Lake[] = [];
    const order: PackedInt64Array = PackedInt64Array();
    for (const neighbour of near) {
      for (const lake of neighbour.lakes) {
        order.append(_Grid.key(top - lake.top, lakes.size()));
        lakes.append(lake);
      }
    }
    order.sort();
    for (const turn of order) this._paint_lake(block, lakes[_Grid.key_y(turn)], left, top);
  }

  private _paint_lake(block: _CaveBlock, lake: _Lake, left: int, top: int): void {
    if (lake.deepest_y < top || lake.top >= top + _CaveBlock.HALF) return;
    const value: int =
      _CaveBlock.FIRST_LIQUID + mini(this._liquid_at(lake.deepest_x, lake.deepest_y), _Liquids.MAX_COUNT);
    const rows: PackedInt32Array = lake.rows;
    for (const at of range(0, rows.size(), 3)) {
      if (rows[at] < top || rows[at] >= top + _CaveBlock.HALF) continue;
      block.paint(rows[at], maxi(rows[at + 1], left), mini(rows[at + 2], left + _CaveBlock.HALF), value);
    }
  }

  // The blocks whose lakes can reach a cell: its own, the nearer one beside it and, from its lower half, those below.
  private _blocks_near(x: int, y: int): _CaveBlock[] {
    const beside: int = x + ((x & _CaveBlock.HALF) === 0 ? -_CaveBlock.HALF : _CaveBlock.HALF);
    const blocks: _CaveBlock[] = [this._block_at(x, y), this._block_at(beside, y)];
    if ((y & _CaveBlock.HALF) === 0) return blocks;
    blocks.append(this._block_at(x, y + _CaveBlock.HALF));
    blocks.append(this._block_at(beside, y + _CaveBlock.HALF));
    return blocks;
  }

  // The least recently used block is forgotten first.
  private _block_at(x: int, y: int): _CaveBlock {
    const key: int = _Grid.key(x & -_CaveBlock.SIZE, y & -_CaveBlock.SIZE);
    let block: _CaveBlock | null = this._blocks.get(key);
    if (block === null) block = _CaveBlock.create(x & -_CaveBlock.SIZE, y & -_CaveBlock.SIZE);
    this._blocks.erase(key);
    if (this._blocks.size() >= _Caves.KEPT_BLOCKS) this._blocks.erase(this._blocks.keys()[0]);
    this._blocks.set(key, block);
    return block;
  }

  private _tile_at(x: int, y: int): int {
    const noise: Noise = this.detail!;
    const depth: float = y + _Caves.ROUGHNESS * noise.get_noise_2d(x * 0.08, y * 0.08);
    let plane: float = 0.0;
    for (const rule of this.tile_rules) {
      plane += _Caves.APART;
      if (depth < rule.from_depth || depth >= rule.to_depth) continue;
      if (rule.threshold > -INF && noise.get_noise_2d(x * rule.zoom + plane, y * rule.zoom) <= rule.threshold) continue;
      return rule.value + (_Caves.scatter(x, y) % rule.variants);
    }
    return _TileNumber.ANY_SOLID;
  }

  private _liquid_at(x: int, y: int): int {
    let plane: float = 0.0;
    for (const rule of this.lake_rules) {
      plane -= _Caves.APART;
      if (y < rule.from_depth || y >= rule.to_depth) continue;
      if (this.detail!.get_noise_2d(x * rule.zoom + plane, y * rule.zoom) > rule.threshold) return rule.value;
    }
    return 0;
  }

  /** A number from 0 to 65520 that looks random from cell to cell. */
  static scatter(x: int, y: int): int {
    const mixed: int = posmod(x * 7919 + y * 104729, 1000003);
    return ((mixed * (mixed + 12347)) % 1000003) % 65521;
  }
}

export namespace _Caves {
  /** How many cells a border between depths wanders. */
  export const ROUGHNESS: float = 5.0;
  /** Each rule reads the detail noise this far from the last, so that their blobs do not coincide. */
  export const APART: float = 101.37;
  /** About how many cells wide the region of one kind of lake is. */
  export const LAKE_REGION: float = 110.0;
  /** Those around a few viewers, at 4 KiB each. One that is dropped is only worked out again. */
  export const KEPT_BLOCKS: int = 96;
}
