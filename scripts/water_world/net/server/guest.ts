import { _ByteWriter } from '../../save/byte_writer';
import { _Grid } from '../../sim/grid';
import { _Wire } from '../wire';
import { _Lookout } from './lookout';

/** What the server knows of one client. */
export class _Guest extends RefCounted {
  peer: int = 0;
  /** The chunks that it asked for, those of them that exist, and their keys from the middle outwards. */
  asked: Rect2i = Rect2i();
  window: Rect2i = Rect2i();
  wanted: PackedInt64Array = PackedInt64Array();
  lookout: _Lookout | null = null;
  /** Of its next packet. */
  serial: int = 0;
  /** The bytes sent that it has not reported. */
  under_way: int = 0;
  /** By key, the tick at which it was last told of each chunk that it holds. Those told longest ago come first. */
  held: Dictionary<int, int> = Dictionary<int, int>();
  /** The rest of what it was last told. */
  parcels_at: int = -1;
  rubble: PackedByteArray = PackedByteArray();
  missing: int = -1;
  /** Whether it has had its whole window once. */
  joined: boolean = false;
  private _events: PackedInt64Array = PackedInt64Array();

  /** For a stream that starts again. */
  forget(): void {
    this.serial = 0;
    this.held.clear();
    this.lookout = null;
    this.window = Rect2i();
    this.wanted.clear();
    this.rubble = PackedByteArray();
    this.missing = -1;
    this.joined = false;
  }

  look_at(chunks: Rect2i): void {
    this.window = chunks;
    const order: Vector3i[] = [];
    for (const x of range(chunks.position.x, chunks.end.x)) {
      for (const y of range(chunks.position.y, chunks.end.y))
        order.append(Vector3i(Vector2i(x, y).distance_squared_to(chunks.get_center()), x, y));
    }
    order.sort();
    this.wanted.clear();
    for (const each of order) this.wanted.append(_Grid.key(each.y, each.z));
  }

  /** A client that takes nothing for a long time misses events, but no liquid. */
  add_event(fields: PackedInt64Array): void {
    if (this._events.size() < _Guest.MOST_WAITING * _Wire.EVENT_FIELDS) this._events.append_array(fields);
  }

  has_events(): boolean {
    return !this._events.is_empty();
  }

  write_events(writer: _ByteWriter): void {
    const fields: PackedInt64Array = this._events.slice(0, _Wire.MOST_EVENTS * _Wire.EVENT_FIELDS);
    this._events = this._events.slice(fields.size());
    writer.number(_Wire.EVENTS);
    writer.number(fields.size());
    for (const value of fields) writer.signed(value);
  }
}

export namespace _Guest {
  /** The largest blast has fewer. */
  export const MOST_WAITING: int = 131072;
}
