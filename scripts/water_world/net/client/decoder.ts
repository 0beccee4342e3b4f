import { _ByteReader } from '../../save/byte_reader';
import { _Patch } from '../../save/patch';
import { _PatchCodec } from '../../save/patch_codec';
import { _Snapshot } from '../../save/snapshot';
import { _Amount } from '../../sim/amount';
import { _Grid } from '../../sim/grid';
import { _ChunkRuns } from '../chunk_runs';
import { _Packet } from '../packet';
import { _Wire } from '../wire';
import { _ChunkNews } from './chunk_news';
import { _News } from './news';

/** Turns the server's packets, which may be anything, into news. It believes nothing until a whole packet is sound. */
export class _Decoder extends RefCounted {
  terms: Dictionary<string, int> = Dictionary<string, int>();
  chunk_size: int = 16;
  liquid_count: int = 1;
  gas_count: int = 0;
  /** Why the last packet gave no news. Empty if it only belongs to a stream that is no longer followed. */
  problem: string = '';
  /** Of the next packet. At 0 it waits for a stream to start. */
  serial: int = 0;

  // What the stream has built up.
  private _chunks: Dictionary<int, _ChunkNews> = Dictionary<int, _ChunkNews>();
  private _parcel_count: int = 0;

  /** After a packet that is dropped, those that build on it are of no use. */
  decode(bytes: PackedByteArray): _News | null {
    const packet: _Packet = _Packet.open(bytes, _Packet.MOST_FROM_SERVER);
    const reader: _ByteReader = _ByteReader.create(packet.body);
    const given: int = reader.number(_ByteReader.MOST);
    this.problem = packet.problem;
    if (given !== 0 && this.serial === 0) return null;
    if (given !== 0 && given !== this.serial)
      this.problem = `it is out of order: number ${given} came for ${this.serial}`;
    const news: _News = this._read(reader, given === 0);
    if (reader.failed && this.problem === '') this.problem = 'it is damaged: it makes no sense';
    this.serial = this.problem === '' ? given + 1 : 0;
    if (this.problem !== '') return null;
    if (news.starts) this._chunks.clear();
    if (news.starts || news.has_parcels)
      this._parcel_count = news.gone.count(0) + floori(float(news.launches.size()) / _Wire.PARCEL_FIELDS);
    for (const key of news.dropped) this._chunks.erase(key);
    for (const chunk of news.chunks) this._chunks.set(chunk.key, chunk);
    return news;
  }

  private _read(reader: _ByteReader, starts: boolean): _News {
    const news: _News = new _News();
    news.step = reader.number(_ByteReader.MOST);
    news.steps = reader.number(_Wire.MOST_STEPS);
    news.missing = reader.number(_Wire.MOST_WINDOW * _Wire.MOST_WINDOW);
    news.starts = starts;
    if (starts) this._read_start(reader, news);
    const seen: Dictionary<int, boolean> = Dictionary<int, boolean>();
    while (reader.remaining() > 0 && !reader.failed && this.problem === '') {
      const tag: int = reader.number(_Wire.EVENTS);
      // A chunk's key, or for the other items a number that is no key. Each comes once.
      const key: int = tag === _Wire.DROP || tag === _Wire.CHUNK ? this._read_key(reader) : _ByteReader.MOST - tag;
      if (seen.has(key) || tag === _Wire.START || this._chunks.size() + news.chunks.size() > this._most_chunks())
        reader.failed = true;
      else if (tag === _Wire.DROP) news.dropped.append(key);
      else if (tag === _Wire.CHUNK)
        news.chunks.append(this._read_chunk(reader, key, starts ? null : this._chunks.get(key)));
      else if (tag === _Wire.PARCELS) this._read_parcels(reader, news);
      else if (tag === _Wire.RUBBLE) _Decoder._read_rubble(reader, news);
      else news.events = _Decoder._read_records(reader, _Wire.EVENT_FIELDS, _Wire.MOST_EVENTS, 1);
      seen.set(key, true);
    }
    return news;
  }

  // A window that has jumped is dropped as the next comes.
  private _most_chunks(): int {
    return ceili((3.0 * _Wire.MOST_WINDOW * _Wire.MOST_WINDOW) / (this.chunk_size * this.chunk_size));
  }

  private _read_start(reader: _ByteReader, news: _News): void {
    if (reader.number(_Wire.EVENTS) !== _Wire.START) reader.failed = true;
    if (reader.failed) return;
    this.problem = _Wire.disagreement(reader, this.terms);
    news.bounds = _Wire.read_rectangle(reader, _Grid.MAX_COORDINATE);
    news.tilts = reader.number(1) === 1;
    news.glides = reader.number(1) === 1;
  }

  private _read_key(reader: _ByteReader): int {
    const x: int = reader.signed(_Wire.farthest_chunk(this.chunk_size));
    return _Grid.key(x, reader.signed(_Wire.farthest_chunk(this.chunk_size)));
  }

  private _read_chunk(reader: _ByteReader, key: int, before: _ChunkNews | null): _ChunkNews {
    const every_part: int = _Wire.TERRAIN + _Wire.PLANES + _Wire.WHOLE + _Wire.CELLS + _Wire.GASES;
    const parts: int = reader.number(every_part);
    const chunk: _ChunkNews = new _ChunkNews();
    chunk.key = key;
    if (parts === every_part) {
      chunk.patch = this._read_patch(reader, reader.block(), key);
      const solid: PackedByteArray = reader.block();
      if (solid.size() !== this.chunk_size * this.chunk_size) reader.failed = true;
      else chunk.runs = _ChunkRuns.create(solid, this.chunk_size);
    } else if (before === null || (parts & _Wire.TERRAIN) !== 0) {
      reader.failed = true;
    } else {
      chunk.runs = before.runs;
      chunk.planes = before.planes;
      chunk.cells = before.cells;
    }
    if (reader.failed) return chunk;
    if ((parts & _Wire.PLANES) !== 0) this._read_planes(reader, chunk, (parts & _Wire.WHOLE) !== 0);
    if ((parts & _Wire.CELLS) !== 0) {
      const record: PackedByteArray = reader.block();
      const exact: _Patch | null = record.is_empty() ? null : this._read_patch(reader, record, key);
      chunk.cells = exact === null ? null : exact.cells;
      chunk.has_gases = exact !== null;
    }
    if ((parts & _Wire.GASES) === 0) return chunk;
    chunk.has_gases = true;
    chunk.gases = reader.block();
    if (!chunk.gases.is_empty() && chunk.gases.size() !== chunk.runs!.solid.size() * this.gas_count)
      reader.failed = true;
    return chunk;
  }

  private _read_patch(reader: _ByteReader, record: PackedByteArray, key: int): _Patch | null {
    const patch: _Patch | null = _PatchCodec.decode(record, this.chunk_size, this.liquid_count);
    if (patch === null || _Grid.key(patch.cx, patch.cy) !== key) reader.failed = true;
    return patch;
  }

  private _read_planes(reader: _ByteReader, chunk: _ChunkNews, whole: boolean): void {
    const before: PackedInt32Array[] = chunk.planes;
    chunk.planes = [];
    for (const plane of range(reader.number(1 + this.liquid_count))) {
      const base: PackedInt32Array = whole || plane >= before.size() ? _Wire.zeros(chunk.runs!.count) : before[plane];
      const most: int = plane === 0 ? _Wire.MOST_SPEED : this.chunk_size * int(_Wire.DEPTH_UNITS);
      chunk.planes.append(_Wire.add_differences(reader, base, plane === 0 ? -most : 0, most));
    }
  }

  private _read_parcels(reader: _ByteReader, news: _News): void {
    const held: int = news.starts ? 0 : this._parcel_count;
    news.has_parcels = true;
    news.gravity = reader.number(int(_Amount.PER_CELL)) * _Amount.QUANTUM;
    const forgets: boolean = reader.number(1) === 1;
    news.gone = reader.block();
    if (news.gone.size() !== (forgets ? 0 : held)) reader.failed = true;
    news.gone.resize(held);
    if (forgets) news.gone.fill(1);
    const count: int = reader.number(_Wire.MOST_PARCELS - news.gone.count(0));
    const fields: PackedInt32Array = _Wire.add_differences(
      reader,
      _Wire.zeros(count * _Wire.PARCEL_FIELDS),
      -0x7fffffff,
      0x7fffffff,
    );
    for (const at of range(1, 2 * count)) fields[at] += fields[at - 1];
    news.launches = fields;
    if (count === 0) return;
    const farthest: int = 2 * _Grid.MAX_COORDINATE * int(_Wire.PLACE_UNITS);
    const least: PackedInt32Array = PackedInt32Array([-farthest, -farthest, -1024, -32768, 1, _Wire.BLOCK, 0, 0, 0]);
    const most: PackedInt32Array = PackedInt32Array([
      farthest,
      farthest,
      1024,
      1024,
      1 << 18,
      1 << 24,
      this.liquid_count - 1,
      255,
      1 << 20,
    ]);
    for (const field of range(_Wire.PARCEL_FIELDS)) {
      const values: PackedInt32Array = fields.slice(field * count, (field + 1) * count);
      values.sort();
      if (values[0] < least[field] || values[count - 1] > most[field]) reader.failed = true;
    }
  }

  private static _read_rubble(reader: _ByteReader, news: _News): void {
    news.has_rubble = true;
    news.rubble = _Decoder._read_records(reader, _Snapshot.RUBBLE_FIELDS, _Snapshot.MAX_RUBBLE, 0);
  }

  // In each record the two numbers from `cell` on are a cell, and no other is negative.
  private static _read_records(reader: _ByteReader, fields: int, most: int, cell: int): PackedInt64Array {
    const values: PackedInt64Array = PackedInt64Array();
    const count: int = reader.number(most * fields);
    if (count % fields !== 0) reader.failed = true;
    while (values.size() < count && !reader.failed) {
      const placed: boolean = values.size() % fields === cell || values.size() % fields === cell + 1;
      const value: int = reader.signed(placed ? _Grid.MAX_COORDINATE + 1 : _ByteReader.MOST);
      if (value < 0 && !placed) reader.failed = true;
      values.append(value);
    }
    return values;
  }
}
