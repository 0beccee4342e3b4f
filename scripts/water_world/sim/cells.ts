import { _Amount } from './amount';

/** The liquid in a rectangle of cells: how it enters and leaves the simulation in bulk. */
export class _Cells extends RefCounted {
  x: int = 0;
  y: int = 0;
  width: int = 0;
  height: int = 0;
  /** By liquid, then row by row. An empty or missing array means none of that liquid. */
  amounts: PackedFloat64Array[] = [];

  static create(left: int, top: int, columns: int, rows: int): _Cells {
    const cells: _Cells = new _Cells();
    cells.x = left;
    cells.y = top;
    cells.width = columns;
    cells.height = rows;
    return cells;
  }

  /** The amounts of one liquid, made on first use. */
  plane(liquid: int): PackedFloat64Array {
    while (this.amounts.size() <= liquid) this.amounts.append(PackedFloat64Array());
    const found: PackedFloat64Array = this.amounts[liquid];
    if (found.is_empty()) found.resize(this.width * this.height);
    return found;
  }

  index(cell_x: int, cell_y: int): int {
    return (cell_y - this.y) * this.width + cell_x - this.x;
  }

  /** A copy of `count` rows from `top` down, with no plane for a liquid that they hold none of. */
  band(top: int, count: int): _Cells {
    const part: _Cells = _Cells.create(this.x, top, this.width, count);
    const first: int = this.index(this.x, top);
    for (const liquid of this.present()) {
      const held: PackedFloat64Array = this.amounts[liquid].slice(first, first + count * this.width);
      if (held.count(0.0) === held.size()) continue;
      while (part.amounts.size() < liquid) part.amounts.append(PackedFloat64Array());
      part.amounts.append(held);
    }
    return part;
  }

  /** The cells of rectangles that lie one under the other, from the top down, as one. */
  static stacked(parts: _Cells[]): _Cells {
    const whole: _Cells = _Cells.create(parts[0].x, parts[0].y, parts[0].width, 0);
    for (const part of parts) {
      for (const liquid of part.present()) {
        while (whole.amounts.size() <= liquid) whole.amounts.append(PackedFloat64Array());
        const joined: PackedFloat64Array = whole.amounts[liquid];
        joined.resize(whole.width * whole.height);
        joined.append_array(part.amounts[liquid]);
      }
      whole.height += part.height;
    }
    for (const liquid of whole.present()) whole.plane(liquid).resize(whole.width * whole.height);
    return whole;
  }

  /** The liquids that have a plane. */
  present(): PackedInt32Array {
    const liquids: PackedInt32Array = PackedInt32Array();
    for (const liquid of range(this.amounts.size())) {
      if (!this.amounts[liquid].is_empty()) liquids.append(liquid);
    }
    return liquids;
  }

  /** By cell, the amount of one liquid, or of all for -1. Empty when there is none. */
  summed(liquid: int): PackedFloat64Array {
    let sums: PackedFloat64Array = PackedFloat64Array();
    for (const each of this.present()) {
      const more: PackedFloat64Array = this.amounts[each];
      if (liquid >= 0 && each !== liquid) continue;
      if (sums.is_empty()) sums = more.duplicate();
      else for (const at of range(more.size())) sums[at] += more[at];
    }
    return sums;
  }

  /** The sum of one liquid, or of all for -1. */
  total(liquid: int = -1): float {
    let sum: float = 0.0;
    for (const each of this.present()) {
      if (liquid >= 0 && each !== liquid) continue;
      const held: PackedFloat64Array = this.amounts[each];
      // Counting is done by the engine, and most cells are full or empty.
      sum += held.count(1.0) + held.count(0.0) === held.size() ? float(held.count(1.0)) : _Amount.sum(held);
    }
    return sum;
  }
}
