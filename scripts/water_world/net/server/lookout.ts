import { _ByteWriter } from '../../save/byte_writer';
import { _Snapshot } from '../../save/snapshot';
import { _Frame } from '../../sim/frame/frame';
import { _Grid } from '../../sim/grid';
import { _Simulation } from '../../sim/simulation';
import { _Wire } from '../wire';
import { _ParcelFeed } from './parcel_feed';

/** A frame over the windows of some clients that are near one another, and what flies through it. */
export class _Lookout extends RefCounted {
  frame!: _Frame;
  /** In chunks. Set it before `read`. */
  window: Rect2i = Rect2i();
  parcels: _ParcelFeed = new _ParcelFeed();
  /** The RUBBLE item. */
  rubble: PackedByteArray = PackedByteArray();

  static create(sim: _Simulation): _Lookout {
    const lookout: _Lookout = new _Lookout();
    lookout.frame = _Frame.create(sim);
    return lookout;
  }

  /** Currents change where no level does, so the columns of chunks take turns at being read anyway. */
  static is_swept(chunk_x: int, tick: int): boolean {
    return ((chunk_x + tick) & (_Lookout.SWEEP_TICKS - 1)) === 0;
  }

  /** `cells` are those of the window. */
  read(cells: Rect2i, changed: PackedInt64Array, pieces: PackedInt64Array, tick: int, steps: int): void {
    if (cells !== Rect2i(this.frame.x, this.frame.y, this.frame.width, this.frame.height))
      this.frame.cover(cells.position.x, cells.position.y, cells.size.x, cells.size.y);
    const keys: PackedInt64Array = changed.duplicate();
    for (const x of range(this.window.position.x, this.window.end.x)) {
      if (_Lookout.is_swept(x, tick)) keys.append(_Grid.key(x, this.window.position.y));
    }
    this.frame.update(keys, steps);
    this.parcels.read(this.frame, tick, steps);
    this._read_rubble(pieces, cells);
  }

  private _read_rubble(pieces: PackedInt64Array, cells: Rect2i): void {
    const side: int = this.frame.sim.tiles.side;
    const near: PackedInt64Array = PackedInt64Array();
    for (const at of range(0, pieces.size(), _Snapshot.RUBBLE_FIELDS)) {
      if (cells.has_point(Vector2i(pieces[at] * side, pieces[at + 1] * side)))
        near.append_array(pieces.slice(at, at + _Snapshot.RUBBLE_FIELDS));
    }
    const writer: _ByteWriter = new _ByteWriter();
    writer.number(_Wire.RUBBLE);
    writer.number(near.size());
    for (const value of near) writer.signed(value);
    this.rubble = writer.bytes;
  }
}

export namespace _Lookout {
  /** A power of two. A current that is a third of a second old still carries a swimmer the right way. */
  export const SWEEP_TICKS: int = 4;
}
