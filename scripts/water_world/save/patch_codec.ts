import { _Amount } from '../sim/amount';
import { _Grid } from '../sim/grid';
import { _ByteReader } from './byte_reader';
import { _ByteWriter } from './byte_writer';
import { _Patch } from './patch';

/** A patch as a chunk record: the form it has in a save, and in memory while it is not loaded. */
export class _PatchCodec extends RefCounted {
  static encode(patch: _Patch): PackedByteArray {
    const writer: _ByteWriter = new _ByteWriter();
    writer.signed(patch.cx);
    writer.signed(patch.cy);
    writer.plane(patch.overrides);
    writer.number(patch.tiles.size());
    for (const tiles of patch.tiles) writer.plane(tiles);
    writer.number(patch.cells.amounts.size());
    for (const amounts of patch.cells.amounts) {
      const units: PackedInt64Array = PackedInt64Array();
      units.resize(amounts.size());
      // Most of a lake's chunks are full.
      if (!amounts.is_empty() && amounts.count(amounts[0]) === amounts.size())
        units.fill(int(amounts[0] * _Amount.PER_CELL));
      else for (const at of range(amounts.size())) units[at] = int(amounts[at] * _Amount.PER_CELL);
      writer.plane(units);
    }
    if (!patch.blocked.is_empty()) writer.flags(patch.blocked);
    return writer.bytes;
  }

  /** Returns null unless `record` is exactly one chunk of this size, with no cell above full of both liquid and gas. */
  static decode(record: PackedByteArray, size: int, liquid_count: int): _Patch | null {
    const reader: _ByteReader = _ByteReader.create(record);
    const farthest: int = floori(float(_Grid.MAX_COORDINATE) / size) + 1;
    const cx: int = reader.signed(farthest);
    const cy: int = reader.signed(farthest);
    const patch: _Patch = _Patch.create(cx, cy, size);
    const count: int = size * size;
    patch.overrides = reader.plane(count, _Patch.UNKNOWN);
    const layers: int = reader.number(_Patch.MAX_LAYERS);
    while (patch.tiles.size() < layers) patch.tiles.append(reader.plane(count, _ByteReader.MOST));

    for (const liquid of range(reader.number(liquid_count))) {
      const units: PackedInt64Array = reader.plane(count, int(_Amount.PER_CELL));
      if (units.is_empty()) continue;
      const amounts: PackedFloat64Array = patch.cells.plane(liquid);
      if (units.count(units[0]) === count) amounts.fill(units[0] * _Amount.QUANTUM);
      else for (const at of range(count)) amounts[at] = units[at] * _Amount.QUANTUM;
    }
    if (patch.cells.amounts.size() > 1) {
      for (const together of patch.cells.summed(-1)) {
        if (together > 2.0) return null;
      }
    }
    if (reader.remaining() > 0) patch.blocked = reader.flags(count);
    return reader.failed || reader.remaining() > 0 ? null : patch;
  }
}
