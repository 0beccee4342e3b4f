import { _Grid } from '../grid';
import { _Simulation } from '../simulation';
import { _FrameReader } from './frame_reader';
import { _Strip } from './strip';

/**
 * All that can be seen of the liquid in a rectangle of chunks, as plain arrays that are the same under every flow rule.
 * It is a copy, so it can be drawn or sent while the simulation steps. Updating it costs what has changed inside it.
 */
export class _Frame extends RefCounted {
  /** In cells. */
  x: int = 0;
  y: int = 0;
  width: int = 0;
  height: int = 0;
  /** From left to right. */
  strips: _Strip[] = [];
  /** See `_FrameReader.PARCEL_FIELDS`. Places are in cells from the frame's corner. */
  parcels: PackedFloat32Array = PackedFloat32Array();
  /** See `_Gases.picture`; and whether the last update read them anew. */
  gases: PackedByteArray = PackedByteArray();
  gases_changed: boolean = false;
  /** The number of the step that it shows. */
  step: int = 0;
  /** Whether the last update found the rectangle changed, and whether that or any strip's runs. */
  moved: boolean = false;
  recut: boolean = false;
  /** Whether it has any liquid but films. */
  wet: boolean = false;
  /** The grid and the liquids, for what never changes: the chunk size, the bounds, and the order of layers. */
  sim: _Simulation = null!;
  reader: _FrameReader = null!;

  private _edits: int = -1;
  private _gas_edition: int = -1;

  static create(simulation: _Simulation): _Frame {
    const frame: _Frame = new _Frame();
    frame.sim = simulation;
    frame.reader = simulation.rule.frame_reader();
    return frame;
  }

  /** Moves the frame to a rectangle of cells that is made of whole chunks. Update it next. */
  cover(left: int, top: int, columns: int, rows: int): void {
    const size: int = this.sim.grid.chunk_size;
    const before: _Strip[] = this.strips;
    const same_rows: boolean = top === this.y && rows === this.height;
    this.strips = [];
    for (const column of range(left, left + columns, size)) {
      const kept: boolean = same_rows && column >= this.x && column < this.x + this.width;
      this.strips.append(
        kept ? before[(column - this.x) >> this.sim.grid.shift] : _Strip.create(column, top, size, rows),
      );
    }
    this.x = left;
    this.y = top;
    this.width = columns;
    this.height = rows;
    this._edits = -1;
  }

  /**
   * Takes up the chunks that have changed, by their keys, in some steps or by edits. Returns whether the frame may now
   * differ. No thread may be stepping.
   */
  update(changed: PackedInt64Array, steps: int): boolean {
    if (this.recut) {
      for (const strip of this.strips) strip.recut = false;
    }
    this.moved = this._edits < 0;
    this.recut = this.moved;
    if (this._edits !== this.reader.edits()) this._follow_terrain();
    for (const key of changed) {
      const holder: _Strip | null = this.strip_of(key);
      if (holder !== null) holder.stale = true;
    }
    const had_parcels: boolean = !this.parcels.is_empty();
    this.gases_changed = this.moved;
    if (this.sim.gases !== null) this._read_gases();
    let differs: boolean = this.recut;
    let any_wet: boolean = false;
    for (const strip of this.strips) {
      strip.changed = strip.stale;
      if (strip.stale) {
        this._read(strip, steps);
        differs = true;
      } else if (steps > 0 && strip.steps_apart > 0) {
        strip.steps_apart = 0;
        differs = true;
      }
      if (strip.wet) any_wet = true;
    }
    this.parcels = this.reader.read_parcels(this.strips);
    this.wet = any_wet || !this.parcels.is_empty();
    this.step = this.sim.steps;
    return differs || had_parcels || !this.parcels.is_empty();
  }

  /** The strip that holds a chunk, or null. */
  strip_of(key: int): _Strip | null {
    const shift: int = this.sim.grid.shift;
    // _Grid.key_x and key_y, without the calls.
    const chunk_x: int = roundi(float(key) / _Grid.KEY_STRIDE);
    const row: int = key - chunk_x * _Grid.KEY_STRIDE - (this.y >> shift);
    const index: int = chunk_x - (this.x >> shift);
    return index >= 0 && index < this.strips.size() && row >= 0 && row < this.height >> shift
      ? this.strips[index]
      : null;
  }

  private _read_gases(): void {
    for (const strip of this.strips) {
      if (strip.stale && this._gas_edition !== this.sim.gases!.cells.edition) this.gases_changed = true;
    }
    if (!this.gases_changed) return;
    this._gas_edition = this.sim.gases!.cells.edition;
    this.gases = this.sim.gases!.picture(this.x, this.y, this.width, this.height);
  }

  private _follow_terrain(): void {
    const grid: _Grid = this.sim.grid;
    this._edits = this.reader.edits();
    for (const strip of this.strips) {
      strip.recut = strip.listed_at < 0 || this.reader.is_edited(strip);
      strip.listed_at = this._edits;
      if (!strip.recut) continue;
      strip.solid.clear();
      for (const top of range(this.y, this.y + this.height, grid.chunk_size)) {
        strip.solid.append_array(grid.solid_plane_at(strip.x, top));
      }
      this.reader.list_runs(strip);
      strip.liquids.resize(strip.floors.size());
      strip.speeds.resize(strip.floors.size());
      strip.stale = true;
      this.recut = true;
    }
  }

  private _read(strip: _Strip, steps: int): void {
    if (steps > 0) {
      strip.earlier_tops = strip.tops;
      strip.steps_apart = this.reader.glides ? steps : 0;
    }
    strip.tops = strip.floors.duplicate();
    strip.speeds.fill(0.0);
    strip.layers.clear();
    strip.wet = false;
    strip.stale = false;
    this.reader.read_liquid(strip);
    if (!strip.recut) return;
    strip.earlier_tops = strip.tops;
    strip.steps_apart = 0;
  }
}
