import { _SaveFormat } from '../geometry/save_format';
import { _GroundChunk } from './chunk';
import { _Grid } from './grid';
import { _Tracks } from './tracks';

/** Writes and reads the save of a ground's tracks. Every later release must read what this writes. */
export class _GroundSave extends RefCounted {
  /** What `read` found. */
  chunks: Dictionary<Vector2i, _GroundChunk> = Dictionary<Vector2i, _GroundChunk>();
  /** Why `read` failed. */
  problem: string = '';

  static write(tracks: _Tracks): PackedByteArray {
    // In order, so that equal tracks give equal bytes.
    const keys: Vector2i[] = [];
    keys.assign(tracks.chunks.keys());
    keys.sort();
    const bytes: PackedByteArray = PackedByteArray();
    bytes.resize(_GroundSave.HEADER_SIZE);
    let count: int = 0;
    for (const key of keys) {
      const chunk: _GroundChunk = _GroundChunk.create(tracks.chunks.get(key).filled);
      chunk.offsets = tracks.chunks.get(key).offsets.duplicate();
      if (chunk.filled !== tracks.filled) chunk.fill_to(tracks.filled);
      if (chunk.is_smooth()) continue;
      const packed: PackedByteArray = chunk.offsets.to_byte_array().compress(FileAccess.COMPRESSION_DEFLATE);
      bytes.append_array(PackedInt32Array([key.x, key.y, packed.size()]).to_byte_array());
      bytes.append_array(packed);
      count += 1;
    }
    bytes.encode_u32(0, _GroundSave.MAGIC);
    bytes.encode_u32(4, _GroundSave.VERSION);
    bytes.encode_u32(8, bytes.size() + _GroundSave.CHECKSUM_SIZE);
    bytes.encode_u32(12, count);
    bytes.encode_float(16, tracks.grid.size.x);
    bytes.encode_float(20, tracks.grid.size.y);
    bytes.encode_u32(24, tracks.grid.chunks.x);
    bytes.encode_u32(28, tracks.grid.chunks.y);
    bytes.append_array(_SaveFormat.checksum(bytes));
    return bytes;
  }

  read(bytes: PackedByteArray, grid: _Grid): Error {
    const end: int = bytes.size() - _GroundSave.CHECKSUM_SIZE;
    if (bytes.size() > _SaveFormat.MAX_SIZE) return this.fail(Error.ERR_OUT_OF_MEMORY, 'it is over 64 MiB');
    if (bytes.size() < 8 || bytes.decode_u32(0) !== _GroundSave.MAGIC)
      return this.fail(Error.ERR_FILE_UNRECOGNIZED, "it is not a save of a DentGround's tracks");
    if (bytes.decode_u32(4) > _GroundSave.VERSION)
      return this.fail(Error.ERR_FILE_UNRECOGNIZED, `its version, ${bytes.decode_u32(4)}, is newer than this addon`);
    if (end < _GroundSave.HEADER_SIZE || bytes.decode_u32(4) === 0 || bytes.decode_u32(8) !== bytes.size())
      return this.damaged('its size or version is wrong');
    if (_SaveFormat.checksum(bytes.slice(0, end)) !== bytes.slice(end)) return this.damaged('its checksum is wrong');
    const size: Vector2 = Vector2(bytes.decode_float(16), bytes.decode_float(20));
    if (!size.is_equal_approx(grid.size) || Vector2i(bytes.decode_u32(24), bytes.decode_u32(28)) !== grid.chunks)
      return this.fail(Error.ERR_INVALID_DATA, `it is for a ground of another size or cell_size (its size is ${size})`);
    if (bytes.decode_u32(12) > _Tracks.MAX_CHUNKS) return this.damaged('it has too many chunks');

    let at: int = _GroundSave.HEADER_SIZE;
    for (const _index of range(bytes.decode_u32(12))) {
      const start: int = at + _GroundSave.RECORD_HEADER_SIZE;
      if (start >= end || start + bytes.decode_u32(at + 8) > end) return this.damaged('a chunk runs past its end');
      const key: Vector2i = Vector2i(bytes.decode_s32(at), bytes.decode_s32(at + 4));
      at = start + bytes.decode_u32(at + 8);
      if (!Rect2i(Vector2i.ZERO, grid.chunks).has_point(key) || this.chunks.has(key))
        return this.damaged('a chunk is outside the ground, or is there twice');
      if (at === start || !this.read_chunk(key, bytes.slice(start, at)))
        return this.damaged('a chunk has wrong heights');
    }
    return at === end ? Error.OK : this.damaged('bytes follow its last chunk');
  }

  private read_chunk(key: Vector2i, packed: PackedByteArray): boolean {
    const size: int = _Grid.ROW * _Grid.ROW * 4;
    const plain: PackedByteArray = packed.decompress(size, FileAccess.COMPRESSION_DEFLATE);
    if (plain.size() !== size) return false;
    const chunk: _GroundChunk = new _GroundChunk();
    chunk.offsets = plain.to_float32_array();
    for (const offset of chunk.offsets) {
      if (!is_finite(offset)) return false;
    }
    this.chunks.set(key, chunk);
    return true;
  }

  private damaged(how: string): Error {
    return this.fail(Error.ERR_FILE_CORRUPT, `it is damaged: ${how}`);
  }

  private fail(error: Error, why: string): Error {
    this.problem = why;
    return error;
  }
}

export namespace _GroundSave {
  /** "MDGR" */
  export const MAGIC: int = 0x5247444d;
  export const VERSION: int = 1;
  export const HEADER_SIZE: int = 32;
  export const RECORD_HEADER_SIZE: int = 12;
  export const CHECKSUM_SIZE: int = 32;
}
