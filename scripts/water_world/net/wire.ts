import { _ByteReader } from '../save/byte_reader';
import { _ByteWriter } from '../save/byte_writer';
import { _Grid } from '../sim/grid';

/**
 * What the two ends must agree on. Numbers and blocks are written as in saves.
 *
 * A client sends JOIN, REPORT or LEAVE, the bytes that it has taken since it last said, its window of chunks, and with
 * JOIN its terms. The server sends a serial number, the number of the step that the packet leads up to, how many steps
 * that takes, how many of the window's chunks are yet to come, and then items, each starting with its tag. Serial 0
 * starts a stream with START, and every later packet builds on all those before it.
 */
export class _Wire extends RefCounted {
  /** Small differences take a byte each, and runs of zeros deflate to almost nothing. Empty when there is none. */
  static differences(values: PackedInt32Array, base: PackedInt32Array): PackedByteArray {
    const bytes: PackedByteArray = PackedByteArray();
    if (values === base) return bytes;
    for (const at of range(values.size())) {
      const change: int = values[at] - base[at];
      let rest: int = change < 0 ? -2 * change - 1 : 2 * change;
      while (rest >= 128) {
        bytes.append(128 + (rest & 127));
        rest = rest >> 7;
      }
      bytes.append(rest);
    }
    return bytes;
  }

  /** Reads a block of `differences`, and fails the reader unless every sum is from `least` to `most`. */
  static add_differences(reader: _ByteReader, base: PackedInt32Array, least: int, most: int): PackedInt32Array {
    const bytes: PackedByteArray = reader.block();
    if (bytes.is_empty()) return base;
    const values: PackedInt32Array = base.duplicate();
    const count: int = values.size();
    let at: int = 0;
    let folded: int = 0;
    let shift: int = 0;
    for (const part of bytes) {
      folded += (part & 127) << shift;
      shift += 7;
      if (part >= 128 && shift < 35) continue;
      const value: int = at < count && part < 128 ? values[at] + ((folded >> 1) ^ -(folded & 1)) : most + 1;
      if (value < least || value > most) break;
      values[at] = value;
      at += 1;
      folded = 0;
      shift = 0;
    }
    if (at !== count || shift !== 0) reader.failed = true;
    return values;
  }

  static zeros(count: int): PackedInt32Array {
    const values: PackedInt32Array = PackedInt32Array();
    values.resize(count);
    return values;
  }

  static write_rectangle(writer: _ByteWriter, area: Rect2i): void {
    writer.signed(area.position.x);
    writer.signed(area.position.y);
    writer.number(area.size.x);
    writer.number(area.size.y);
  }

  /** Its corners lie within `farthest` of the origin. */
  static read_rectangle(reader: _ByteReader, farthest: int): Rect2i {
    const x: int = reader.signed(farthest);
    const y: int = reader.signed(farthest);
    const width: int = reader.number(farthest + 1 - x);
    return Rect2i(x, y, width, reader.number(farthest + 1 - y));
  }

  static write_key(writer: _ByteWriter, key: int): void {
    writer.signed(_Grid.key_x(key));
    writer.signed(_Grid.key_y(key));
  }

  /** The greatest coordinate of a chunk. */
  static farthest_chunk(size: int): int {
    return floori(float(_Grid.MAX_COORDINATE) / size) + 1;
  }

  static write_terms(writer: _ByteWriter, terms: Dictionary<string, int>): void {
    writer.block(PackedInt64Array(terms.values()).to_byte_array());
  }

  /** Reads the other end's terms, which are hashes of settings, and names those that differ. Empty if none does. */
  static disagreement(reader: _ByteReader, terms: Dictionary<string, int>): string {
    const bytes: PackedByteArray = reader.block();
    if (bytes.size() !== terms.size() * 8) reader.failed = true;
    if (reader.failed) return '';
    const differing: PackedStringArray = PackedStringArray();
    const names: PackedStringArray = PackedStringArray(terms.keys());
    for (const index of range(names.size())) {
      if (bytes.decode_s64(index * 8) !== terms.get(names[index])) differing.append(names[index]);
    }
    if (differing.is_empty()) return '';
    return `it is for a WaterWorld with other settings. Make these the same on both: ${', '.join(differing)}`;
  }
}

export namespace _Wire {
  /** A client's messages. */
  export const JOIN: int = 0;
  export const REPORT: int = 1;
  export const LEAVE: int = 2;

  /** The server's tags. This one has the terms, the bounds, and whether the rule tilts and glides. */
  export const START: int = 0;
  /** A chunk's coordinates. */
  export const DROP: int = 1;
  /** A chunk's coordinates, a sum of the parts below, and those parts. */
  export const CHUNK: int = 2;
  /** Gravity, whether to forget all parcels, a byte for each that says whether it has gone, and the new ones. */
  export const PARCELS: int = 3;
  /** A count, and numbers as in `_Rubble.pieces`. */
  export const RUBBLE: int = 4;
  /** A count, and EVENT_FIELDS numbers for each. */
  export const EVENTS: int = 5;

  /** The parts of a chunk. This one is a record of its tiles and overrides, and a byte a cell for what is solid. */
  export const TERRAIN: int = 1;
  /** A count of planes, and the differences of each: from the last sent, or from zero if the part is WHOLE. */
  export const PLANES: int = 2;
  export const WHOLE: int = 4;
  /** A record of the exact liquid in a chunk that has come to rest. An empty one says that it moves again. */
  export const CELLS: int = 8;
  /** As `_Gases.picture`, with the low bits of each byte left out: gas is drawn soft, and they would not deflate. */
  export const GASES: int = 16;
  export const GAS_BITS: int = 248;

  /** A plane has a number for each run. The first has speeds, and each other the depths of a liquid, in these parts of a cell. */
  export const DEPTH_UNITS: float = 64.0;
  export const SPEED_UNITS: float = 64.0;
  /** 16 cells a step: far past what the solver allows. */
  export const MOST_SPEED: int = 1024;

  /**
   * A parcel is sent once, as the launch that would have brought it where it is: its x and y, its speed along each, the
   * root of its volume, its height, its liquid, its trail, and its age.
   */
  export const PARCEL_FIELDS: int = 9;
  /** Parts of a cell, of a cell a step, and of a root. They keep a second of flight within a quarter of a cell. */
  export const PLACE_UNITS: float = 16.0;
  export const FLIGHT_UNITS: float = 128.0;
  export const ROOT_UNITS: float = 64.0;
  /** In place of a height: that of a round drop, and of a block that is a cell wide. */
  export const ROUND: int = -1;
  export const BLOCK: int = -2;
  /** Twice the count at which the solver merges them. */
  export const MOST_PARCELS: int = 8192;

  /** An event is its kind, a cell, and three numbers. */
  export const EVENT_FIELDS: int = 6;
  /** The reaction. */
  export const REACTED: int = 0;
  export const LANDED: int = 1;
  /** The layer and the tile. */
  export const TILE_DESTROYED: int = 2;
  /** The number of the blast, which is the same for all its cells. */
  export const OPENED: int = 3;
  /** The radius in PLACE_UNITS, the strength in hundredths, and the liquid. */
  export const SPLASHED: int = 4;
  /** The amount of air, in PLACE_UNITS. */
  export const BUBBLED: int = 5;
  /** In a packet. The rest wait, so that a huge blast does not overfill one. */
  export const MOST_EVENTS: int = 2048;

  /** Packets a second, while anything changes. A wave looks the same when it is blended over five steps. */
  export const RATE: float = 12.0;
  /** In a packet: enough for the highest rate of steps. */
  export const MOST_STEPS: int = 256;
  /** The longest side of a window, in cells. It bounds what one client can make a server load. */
  export const MOST_WINDOW: int = 576;
  /** A client reports after taking this many bytes, and the server waits when this many are under way. */
  export const REPORT_BYTES: int = 4096;
  export const MOST_UNDER_WAY: int = 36864;
}
