import { _FrameReader } from '../frame/frame_reader';
import { _Strip } from '../frame/strip';
import { _Grid } from '../grid';
import { _Liquids } from '../liquids';

/**
 * Tells the simple rules' cells as a frame. A stack of nearly full cells is a pool, or a block if it is in the air, and
 * every other wet cell is a parcel that falls a cell a step.
 */
export class _CellReader extends _FrameReader {
  grid: _Grid = null!;
  private _edits: int = 0;
  // By column of chunks, `_edits` as of the last edit there. Columns far apart share an entry.
  private _edited_at: Dictionary<int, int> = Dictionary<int, int>();

  note_edit(x: int, width: int): void {
    this._edits += 1;
    for (const column of range(x >> this.grid.shift, ((x + width - 1) >> this.grid.shift) + 1)) {
      this._edited_at.set(column & _CellReader.COLUMN_MASK, this._edits);
    }
  }

  edits(): int {
    return this._edits;
  }

  is_edited(strip: _Strip): boolean {
    return this._edited_at.get((strip.x >> this.grid.shift) & _CellReader.COLUMN_MASK, 0) > strip.listed_at;
  }

  list_runs(strip: _Strip): void {
    _CellReader.cut_runs(strip);
  }

  /** Lists the runs that a strip's solid cells make. */
  static cut_runs(strip: _Strip): void {
    const solid: PackedByteArray = strip.solid;
    const width: int = strip.width;
    strip.first_runs = PackedInt32Array([0]);
    strip.floors = PackedFloat32Array();
    strip.ceilings = PackedFloat32Array();
    for (const column of range(width)) {
      let open: boolean = false;
      for (const row of range(strip.height - 1, -1, -1)) {
        if ((solid[row * width + column] === 0) === open) continue;
        open = !open;
        if (open) strip.floors.append(row + 1);
        else strip.ceilings.append(row + 1);
      }
      if (open) strip.ceilings.append(0.0);
      strip.first_runs.append(strip.floors.size());
    }
  }

  read_liquid(strip: _Strip): void {
    const amounts: PackedFloat64Array = PackedFloat64Array();
    let any: boolean = false;
    for (const top of range(0, strip.height, strip.width)) {
      const key: int = this.grid.key_at(strip.x, strip.y + top);
      if (this.grid.amounts.has(key)) amounts.append_array(this.grid.amounts.get(key));
      else amounts.resize((top + strip.width) * strip.width);
      any = any || this.grid.amounts.has(key);
    }
    strip.parcels.clear();
    if (!any) return;
    for (const column of range(strip.width)) {
      for (const run of range(strip.first_runs[column], strip.first_runs[column + 1])) {
        this._read_run(strip, amounts, column, run);
      }
    }
  }

  read_parcels(strips: _Strip[]): PackedFloat32Array {
    const all: PackedFloat32Array = PackedFloat32Array();
    for (const strip of strips) {
      const first: int = all.size();
      all.append_array(strip.parcels);
      for (const at of range(first, all.size(), _FrameReader.PARCEL_FIELDS)) all[at] += strip.x - strips[0].x;
    }
    return all;
  }

  // From the floor up, a stretch of wet cells at a time.
  private _read_run(strip: _Strip, amounts: PackedFloat64Array, column: int, run: int): void {
    const width: int = strip.width;
    const floor_row: int = int(strip.floors[run]);
    const top_row: int = int(strip.ceilings[run]);
    let next: int = floor_row - 1;
    for (const lowest of range(floor_row - 1, top_row - 1, -1)) {
      if (lowest > next || amounts[lowest * width + column] === 0.0) continue;
      let row: int = lowest;
      if (lowest === floor_row - 1 || amounts[lowest * width + column] >= _CellReader.FULL) {
        while (row > top_row && amounts[row * width + column] >= _CellReader.FULL) {
          if (amounts[(row - 1) * width + column] <= _Liquids.FILM) break;
          row -= 1;
        }
        const top: float = row + 1.0 - amounts[row * width + column];
        const depth: float = lowest + 1.0 - top;
        if (lowest < floor_row - 1) {
          strip.parcels.append_array(
            PackedFloat32Array([column + 0.5, top + depth * 0.5, 0.0, 0.0, depth, depth, 0.0, 0.0, 0.0]),
          );
        } else if (depth > _Liquids.FILM) {
          strip.wet = true;
          strip.tops[run] = top - top_row < _CellReader.AIR_GAP ? float(top_row) : top;
        }
      } else {
        while (row > top_row) {
          const above: float = amounts[(row - 1) * width + column];
          if (above === 0.0 || above >= _CellReader.FULL) break;
          row -= 1;
        }
        this._add_fall(strip, amounts, column, row, lowest);
      }
      next = row - 1;
    }
  }

  private _add_fall(strip: _Strip, amounts: PackedFloat64Array, column: int, first_row: int, last_row: int): void {
    const x: int = strip.x + column;
    const y: int = strip.y + first_row + 1;
    // -1 or 1 for a fall off a ledge on one side, which it clings to.
    const ledge: int = int(this.grid.is_solid(x + 1, y)) - int(this.grid.is_solid(x - 1, y));
    // A heap keeps shedding traces just above its surface. Drawn as streams, they would look like spikes.
    if (ledge === 0 && last_row - first_row < 2 && amounts[(last_row + 1) * strip.width + column] > 0.0) return;
    for (const row of range(first_row, last_row + 1)) {
      const amount: float = amounts[row * strip.width + column];
      const across: float = column + 0.5 + ledge * 0.5 * clampf(1.2 - sqrt(amount) * 1.2, 0.0, 0.9);
      const age: float = row - first_row;
      strip.parcels.append_array(PackedFloat32Array([across, row + 0.99, 0.0, 1.0, amount, 0.0, 0.0, age, 1.0]));
    }
  }
}

export namespace _CellReader {
  /** Bounds the table of edits in an endless world. Sharing an entry only costs a needless listing. */
  export const COLUMN_MASK: int = 255;
  /** A cell with this much bears the one above it. */
  export const FULL: float = 0.6;
  /** Liquid that comes nearer to its ceiling has no surface. */
  export const AIR_GAP: float = 0.1;
}
