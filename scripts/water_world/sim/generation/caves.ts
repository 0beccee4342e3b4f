import { _CaveRule } from './cave_rule';
import { _CellSource } from './cell_source';
import { _TileNumber } from './tile_number';

/** Caves from noise: solid above one threshold and liquid below a lower one, so liquid starts in open space. */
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

  cell_at(x: int, y: int): int {
    const sample: float = this.shape!.get_noise_2d(x, y);
    if (sample > this.solid_above) return this.tile_rules.is_empty() ? _TileNumber.ANY_SOLID : this._tile_at(x, y);
    return sample < this.liquid_below ? this._liquid_at(x, y) : _CellSource.AIR;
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

  // Cells near the edge of a rule's region stay dry, so that no two liquids start out touching.
  private _liquid_at(x: int, y: int): int {
    let plane: float = 0.0;
    for (const rule of this.lake_rules) {
      plane -= _Caves.APART;
      const inside: float = minf(y - rule.from_depth, rule.to_depth - y);
      if (inside < -_Caves.DRY_ROWS) continue;
      const margin: float = this.detail!.get_noise_2d(x * rule.zoom + plane, y * rule.zoom) - rule.threshold;
      if (margin < -_Caves.DRY_MARGIN) continue;
      return inside < 0.0 || margin < _Caves.DRY_MARGIN ? _CellSource.AIR : -1 - rule.value;
    }
    return -1;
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
  export const DRY_ROWS: float = 12.0;
  export const DRY_MARGIN: float = 0.08;
}
