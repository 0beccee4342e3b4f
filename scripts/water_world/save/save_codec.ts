import { _Grid } from '../sim/grid';
import { _Liquids } from '../sim/liquids';
import { _ByteReader } from './byte_reader';
import { _ByteWriter } from './byte_writer';
import { _ChunkStore } from './chunk_store';
import { _Envelope } from './envelope';
import { _Patch } from './patch';
import { _PatchCodec } from './patch_codec';
import { _Snapshot } from './snapshot';

/** A snapshot as the body of a save. docs/save-format.md gives the bytes. */
export class _SaveCodec extends RefCounted {
  /** Chunks go in the order of their keys, so that equal worlds give equal bytes. */
  static encode(kind: int, snapshot: _Snapshot): PackedByteArray {
    const writer: _ByteWriter = new _ByteWriter();
    writer.number(snapshot.cells_per_tile);
    writer.number(snapshot.store.size);
    writer.number(snapshot.names.size());
    for (const liquid_name of snapshot.names) writer.block(liquid_name);
    const keys: PackedInt64Array = PackedInt64Array(snapshot.store.records.keys());
    keys.sort();
    writer.number(keys.size());
    for (const key of keys) writer.block(snapshot.store.records.get(key));
    if (kind === _Envelope.WORLD) _SaveCodec._write_world(writer, snapshot);
    return _Envelope.seal(kind, writer.bytes);
  }

  /** Returns null when the envelope has a fault, or gets one because its body makes no sense. */
  static decode(kind: int, envelope: _Envelope): _Snapshot | null {
    if (envelope.fault !== _Envelope.SOUND) return null;
    const reader: _ByteReader = _ByteReader.create(envelope.body);
    const snapshot: _Snapshot = new _Snapshot();
    let part: string = 'chunks';
    if (envelope.version > 1) snapshot.cells_per_tile = reader.number(8);
    _SaveCodec._read_chunks(reader, snapshot);
    if (kind === _Envelope.CHUNK && snapshot.store.records.size() !== 1) reader.failed = true;
    if (kind === _Envelope.WORLD && !reader.failed) {
      part = 'world data';
      _SaveCodec._read_world(reader, snapshot);
    }
    if (!reader.failed && reader.remaining() === 0) return snapshot;
    envelope.refuse(_Envelope.DAMAGED, `it has malformed ${part}`);
    return null;
  }

  private static _write_world(writer: _ByteWriter, snapshot: _Snapshot): void {
    writer.signed(snapshot.x);
    writer.signed(snapshot.y);
    writer.number(snapshot.width);
    writer.number(snapshot.height);
    writer.number(snapshot.steps);
    writer.number(snapshot.loaded.size());
    for (const key of snapshot.loaded) {
      writer.signed(_Grid.key_x(key));
      writer.signed(_Grid.key_y(key));
    }
    writer.number(floori(float(snapshot.rubble.size()) / _Snapshot.RUBBLE_FIELDS));
    for (const at of range(snapshot.rubble.size())) {
      if (at % _Snapshot.RUBBLE_FIELDS < 2) writer.signed(snapshot.rubble[at]);
      else writer.number(snapshot.rubble[at]);
    }
    writer.number(snapshot.fingerprint);
    writer.block(snapshot.solver);
  }

  private static _read_chunks(reader: _ByteReader, snapshot: _Snapshot): void {
    const size: int = reader.number(32);
    if (size !== 8 && size !== 16 && size !== 32) reader.failed = true;
    snapshot.store = _ChunkStore.create(size);
    const liquid_count: int = reader.number(_Liquids.MAX_COUNT);
    while (snapshot.names.size() < liquid_count) snapshot.names.append(reader.block());
    const count: int = reader.number(reader.remaining());
    while (snapshot.store.records.size() < count && !reader.failed) {
      const record: PackedByteArray = reader.block();
      const patch: _Patch | null = _PatchCodec.decode(record, size, liquid_count);
      if (patch === null || snapshot.store.records.has(_Grid.key(patch.cx, patch.cy))) reader.failed = true;
      else snapshot.store.put_record(patch, record);
      if (reader.failed) return;
      snapshot.layer_count = maxi(snapshot.layer_count, patch!.tiles.size());
      if (count * size * size <= _Snapshot.MAX_LOADED_CELLS)
        snapshot.store.decoded.set(_Grid.key(patch!.cx, patch!.cy), patch!);
    }
  }

  private static _read_world(reader: _ByteReader, snapshot: _Snapshot): void {
    const farthest: int = _Grid.MAX_COORDINATE;
    const size: int = snapshot.store.size;
    snapshot.x = reader.signed(farthest);
    snapshot.y = reader.signed(farthest);
    snapshot.width = reader.number(farthest + 1 - snapshot.x);
    snapshot.height = reader.number(farthest + 1 - snapshot.y);
    snapshot.steps = reader.number(_SaveCodec.MAX_STEPS);
    // Twice the limit, because the chunks along the edge of the bounds reach past it.
    const loaded: int = reader.number(floori((2.0 * _Snapshot.MAX_LOADED_CELLS) / (size * size)));
    while (snapshot.loaded.size() < loaded && !reader.failed) {
      const cx: int = reader.signed(floori(float(farthest) / size) + 1);
      const cy: int = reader.signed(floori(float(farthest) / size) + 1);
      snapshot.loaded.append(_Grid.key(cx, cy));
      if (!snapshot.store.records.has(_Grid.key(cx, cy))) reader.failed = true;
    }
    const pieces: int = reader.number(_Snapshot.MAX_RUBBLE);
    while (snapshot.rubble.size() < pieces * _Snapshot.RUBBLE_FIELDS && !reader.failed) {
      snapshot.rubble.append(reader.signed(farthest));
      snapshot.rubble.append(reader.signed(farthest));
      snapshot.rubble.append(reader.number(255));
      snapshot.rubble.append(reader.number(255));
      snapshot.rubble.append(reader.number(_ByteReader.MOST));
    }
    snapshot.fingerprint = reader.number(_ByteReader.MOST);
    snapshot.solver = reader.block();
  }
}

export namespace _SaveCodec {
  /** 2^48: the count can go on rising for ever and stay exact in a float. */
  export const MAX_STEPS: int = 281474976710656;
}
