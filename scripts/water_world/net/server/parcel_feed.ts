import { _ByteWriter } from '../../save/byte_writer';
import { _Amount } from '../../sim/amount';
import { _Frame } from '../../sim/frame/frame';
import { _FrameReader } from '../../sim/frame/frame_reader';
import { _Wire } from '../wire';

/**
 * What there is to tell of a frame's parcels. One in free flight always traces back to the same launch, so it is known
 * by that, and sent once. One that was turned aside has another launch: it goes, and a new one comes.
 */
export class _ParcelFeed extends RefCounted {
  changed_at: int = -1;

  private _changed_before: int = -1;
  private _step: PackedByteArray = PackedByteArray();
  private _gravity: float = 0.0;
  private _allowance: int = _ParcelFeed.MOST_SAVED;
  // What the clients hold, in their order: the keys, and for each its fields, with the step of its launch for its age.
  private _keys: PackedInt64Array = PackedInt64Array();
  private _launches: Dictionary<int, PackedInt64Array> = Dictionary<int, PackedInt64Array>();
  // The step that the frame shows; 0 under a rule whose parcels do not glide, and so never age.
  private _now: int = 0;

  is_empty(): boolean {
    return this._keys.is_empty();
  }

  /** The frame has been updated after `steps` steps. */
  read(frame: _Frame, tick: int, steps: int): void {
    this._allowance = mini(this._allowance + _ParcelFeed.NEW_IN_A_TICK, _ParcelFeed.MOST_SAVED);
    if (frame.parcels.is_empty() && this._keys.is_empty()) return;
    this._gravity = frame.reader.gravity();
    this._now = frame.reader.glides ? frame.step : 0;
    const before: PackedInt64Array = this._keys;
    const unknown: PackedInt64Array = PackedInt64Array();
    this._launches = this._trace(frame, unknown);
    const added: PackedInt64Array = this._admit(frame, unknown, steps);
    const gone: PackedByteArray = PackedByteArray();
    this._keys = PackedInt64Array();
    for (const key of before) {
      const stays: boolean = this._launches.has(key);
      gone.append(int(!stays));
      if (stays) this._keys.append(key);
    }
    if (added.is_empty() && this._keys.size() === before.size()) return;
    this._keys.append_array(added);
    this._step = this._encode(false, gone, added);
    this._changed_before = this.changed_at;
    this.changed_at = tick;
  }

  /** Writes what a client lacks that was last told at the tick `since`, or at -1 never. */
  write(writer: _ByteWriter, since: int, tick: int): void {
    const in_step: boolean = since >= 0 && since >= this._changed_before && this.changed_at === tick;
    writer.bytes.append_array(in_step ? this._step : this._encode(true, PackedByteArray(), this._keys));
  }

  // Returns the launches that are known, by key. Each other parcel adds its key, its place in the frame and its launch
  // to `unknown`. It runs for every parcel, so it makes no call.
  private _trace(frame: _Frame, unknown: PackedInt64Array): Dictionary<int, PackedInt64Array> {
    const parcels: PackedFloat32Array = frame.parcels;
    const known: Dictionary<int, PackedInt64Array> = this._launches;
    const found: Dictionary<int, PackedInt64Array> = Dictionary<int, PackedInt64Array>();
    const glides: boolean = frame.reader.glides;
    const gravity: float = this._gravity;
    for (const at of range(0, parcels.size(), _FrameReader.PARCEL_FIELDS)) {
      const flown: float = glides ? minf(parcels[at + 7], _ParcelFeed.OLDEST) : 0.0;
      const fall: float = parcels[at + 3] - gravity * flown;
      const from_x: float = parcels[at] - parcels[at + 2] * flown + frame.x;
      const from_y: float = parcels[at + 1] - (fall + gravity * (flown + 1.0) * 0.5) * flown + frame.y;
      const x: int = floori(from_x * _Wire.PLACE_UNITS + _ParcelFeed.ROUNDING);
      const y: int = floori(from_y * _Wire.PLACE_UNITS + _ParcelFeed.ROUNDING);
      const across: int = floori(parcels[at + 2] * _Wire.FLIGHT_UNITS + _ParcelFeed.ROUNDING);
      const down: int = floori(fall * _Wire.FLIGHT_UNITS + _ParcelFeed.ROUNDING);
      const born: int = this._now - int(glides ? flown : parcels[at + 7]);
      // A stream's newest parcel grows until it leaves its column, and is known by the trail that it will then have.
      // One of a single step may be a lone drop.
      let trail: int = int(parcels[at + 8]);
      if (glides && trail > 1 && parcels[at + 7] <= trail)
        trail = maxi(trail, int(minf(1.0 / absf(parcels[at + 2]) + 1.0, _ParcelFeed.FULL_TRAIL)));
      const shape: int = glides && trail > 1 ? -trail : int(parcels[at + 4] * 256.0);
      const key: int = hash(PackedInt64Array([x, y, across, down, born, shape, int(parcels[at + 6])]));
      if (known.has(key)) found.set(key, known.get(key));
      else unknown.append_array(PackedInt64Array([key, at, x, y, across, down, born, trail]));
    }
    return found;
  }

  // Takes as many of the unknown parcels as may be sent, spray and trickles last. Returns their keys, in bands
  // from left to right.
  private _admit(frame: _Frame, unknown: PackedInt64Array, steps: int): PackedInt64Array {
    const parcels: PackedFloat32Array = frame.parcels;
    const order: PackedInt64Array = PackedInt64Array();
    for (const entry of range(0, unknown.size(), _ParcelFeed.TRACED)) {
      const trail: float = parcels[unknown[entry + 1] + 8];
      const weight: float = parcels[unknown[entry + 1] + 4] * (trail > 0.0 ? _ParcelFeed.STREAM_WEIGHT / trail : 1.0);
      order.append(entry - int(weight * 65536.0) * 0x1000000);
    }
    order.sort();
    const places: PackedInt64Array = PackedInt64Array();
    const most: int = mini(this._allowance, _Wire.MOST_PARCELS - this._launches.size());
    for (const ranked of order) {
      const entry: int = ranked & 0xffffff;
      const at: int = unknown[entry + 1];
      if (places.size() === most) break;
      if (this._launches.has(unknown[entry])) continue;
      if (frame.reader.glides && parcels[at + 7] > steps && _ParcelFeed._is_landing(frame, at)) continue;
      this._launches.set(
        unknown[entry],
        _ParcelFeed._launch_of(frame, unknown.slice(entry, entry + _ParcelFeed.TRACED)),
      );
      const row: int = maxi(int(parcels[at + 1]), 0) >> 3;
      places.append((((row << 16) + int(parcels[at] * _Wire.PLACE_UNITS)) << 24) + entry);
    }
    this._allowance -= places.size();
    places.sort();
    for (const index of range(places.size())) places[index] = unknown[places[index] & 0xffffff];
    return places;
  }

  private static _launch_of(frame: _Frame, traced: PackedInt64Array): PackedInt64Array {
    const parcels: PackedFloat32Array = frame.parcels;
    const at: int = traced[1];
    const trail: int = int(parcels[at + 8]);
    const root: float = sqrt(parcels[at + 4] * (trail > 1 ? float(traced[7]) / trail : 1.0));
    let height: int = maxi(roundi(parcels[at + 5] * _Wire.PLACE_UNITS), int(trail === 0));
    if (trail === 0 && absf(parcels[at + 5] - root) < _ParcelFeed.NEARLY) height = _Wire.ROUND;
    if (trail === 0 && absf(parcels[at + 5] - parcels[at + 4]) < _ParcelFeed.NEARLY) height = _Wire.BLOCK;
    const size: int = maxi(roundi(root * _Wire.ROOT_UNITS), 1);
    return PackedInt64Array([
      traced[2],
      traced[3],
      traced[4],
      traced[5],
      size,
      height,
      int(parcels[at + 6]),
      traced[7],
      traced[6],
    ]);
  }

  // A stretch of stream is held back while it lands, which a client does by itself.
  private static _is_landing(frame: _Frame, at: int): boolean {
    const parcels: PackedFloat32Array = frame.parcels;
    if (parcels[at + 8] === 0.0 || parcels[at + 5] > _ParcelFeed.THIN || parcels[at + 3] <= 0.0) return false;
    const x: int = frame.x + floori(parcels[at]);
    const foot: float = frame.y + parcels[at + 1] + parcels[at + 5] * 0.5 + parcels[at + 3];
    return frame.sim.grid.is_solid(x, floori(foot)) || frame.sim.surface_at(x, floori(foot)) <= foot;
  }

  // Field by field. A place is given from the one before it.
  private _encode(forgets: boolean, gone: PackedByteArray, added: PackedInt64Array): PackedByteArray {
    const count: int = added.size();
    const fields: PackedInt32Array = _Wire.zeros(count * _Wire.PARCEL_FIELDS);
    for (const index of range(count)) {
      const launch: PackedInt64Array = this._launches.get(added[index]);
      for (const field of range(_Wire.PARCEL_FIELDS - 1)) fields[field * count + index] = launch[field];
      fields[(_Wire.PARCEL_FIELDS - 1) * count + index] = this._now - launch[_Wire.PARCEL_FIELDS - 1];
    }
    const earlier: PackedInt32Array = _Wire.zeros(mini(count, 1));
    earlier.append_array(fields.slice(0, maxi(2 * count - 1, 0)));
    earlier.resize(fields.size());
    const writer: _ByteWriter = new _ByteWriter();
    writer.number(_Wire.PARCELS);
    writer.number(roundi(this._gravity * _Amount.PER_CELL));
    writer.number(int(forgets));
    writer.block(gone);
    writer.number(count);
    writer.block(_Wire.differences(fields, earlier));
    return writer.bytes;
  }
}

export namespace _ParcelFeed {
  /** Nearly a half. Many places are round numbers, and noise in their last bit must not tip them into another key. */
  export const ROUNDING: float = 0.5137;
  /** In steps. Rounding would show in an arc traced back further, so an older parcel is sent anew each time. */
  export const OLDEST: float = 120.0;
  /** How many new parcels are sent: this bounds the traffic of any flood. A lull saves some up. */
  export const NEW_IN_A_TICK: int = 280;
  export const MOST_SAVED: int = 1000;
  /** A gap in a stream shows more than a missing drop. */
  export const STREAM_WEIGHT: float = 16.0;
  /** The numbers that `_trace` gives for an unknown parcel. */
  export const TRACED: int = 8;
  /** A height this near to a drop's or a block's is sent as that. */
  export const NEARLY: float = 1.0 / 256.0;
  /** The longest trail that the solver makes. A wrong guess costs only a second sending. */
  export const FULL_TRAIL: int = 4;
  /** A taller bar is a sheet, which lands bit by bit. */
  export const THIN: float = 1.5;
}
