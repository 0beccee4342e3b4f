import { _DentField } from './dent_field';
import { _SaveFormat } from './save_format';
import { _SavedDents } from './saved_dents';
import { _Topology } from './topology';

/** Checks a whole save against the meshes that it is for. It changes none of them, and trusts no number that it reads. */
export class _SaveReader extends RefCounted {
  /** One for each mesh, once `read` has returned OK. */
  meshes: _SavedDents[] = [];
  /** The numbers of the bend, or none. */
  bend: PackedFloat32Array = PackedFloat32Array();
  /** Why `read` refused. */
  problem: string = '';
  private bytes: PackedByteArray = PackedByteArray();
  private at: int = 0;
  private end: int = 0;

  read(save: PackedByteArray, fields: _DentField[]): Error {
    this.bytes = save;
    this.at = _SaveFormat.HEADER_SIZE;
    this.end = save.size() - _SaveFormat.CHECKSUM_SIZE;
    let error: Error = this.check_frame();
    if (error !== Error.OK) return error;
    if (save.decode_u32(12) !== fields.size()) {
      return this.refuse(
        Error.ERR_INVALID_DATA,
        `it is for ${save.decode_u32(12)} meshes, and there are ${fields.size()}`,
      );
    }
    for (const field of fields) {
      error = this.read_mesh(field.topology);
      if (error !== Error.OK) return error;
    }
    if (save.decode_u32(4) > 1) error = this.read_bend();
    if (error !== Error.OK) return error;
    return this.at === this.end ? Error.OK : this.refuse(Error.ERR_FILE_CORRUPT, 'it has bytes after the last mesh');
  }

  private check_frame(): Error {
    const size: int = this.bytes.size();
    if (size > _SaveFormat.MAX_SIZE) return this.refuse(Error.ERR_OUT_OF_MEMORY, _SaveReader.TOO_LARGE);
    if (size < 4 || this.bytes.decode_u32(0) !== _SaveFormat.MAGIC) {
      return this.refuse(Error.ERR_FILE_UNRECOGNIZED, 'it is not a dent save');
    }
    if (this.end < this.at) return this.refuse(Error.ERR_FILE_CORRUPT, 'it is truncated');
    const version: int = this.bytes.decode_u32(4);
    if (version > _SaveFormat.VERSION) {
      return this.refuse(Error.ERR_FILE_UNRECOGNIZED, `its format version, ${version}, is newer than this addon reads`);
    }
    if (version === 0) return this.refuse(Error.ERR_FILE_CORRUPT, 'its format version is 0');
    if (size < this.bytes.decode_u32(8)) return this.refuse(Error.ERR_FILE_CORRUPT, 'it is truncated');
    if (size > this.bytes.decode_u32(8))
      return this.refuse(Error.ERR_FILE_CORRUPT, 'it is longer than its header says');
    const checksum: PackedByteArray = _SaveFormat.checksum(this.bytes.slice(0, this.end));
    for (const index of range(_SaveFormat.CHECKSUM_SIZE)) {
      if (checksum[index] !== this.bytes[this.end + index])
        return this.refuse(Error.ERR_FILE_CORRUPT, 'its checksum is wrong');
    }
    return Error.OK;
  }

  private read_mesh(topology: _Topology): Error {
    const mesh: string = `mesh ${this.meshes.size()}`;
    if (this.at + _SaveFormat.MESH_HEADER_SIZE > this.end)
      return this.refuse(Error.ERR_FILE_CORRUPT, `${mesh} is missing`);
    const triangles: int = this.bytes.decode_u32(this.at);
    const count: int = this.bytes.decode_u32(this.at + 4);
    const start: int = this.at + _SaveFormat.MESH_HEADER_SIZE;
    this.at = start + count * _SaveFormat.ENTRY_SIZE;
    if (this.at > this.end) return this.refuse(Error.ERR_FILE_CORRUPT, `the dents of ${mesh} run past the end`);
    if (triangles !== topology.triangle_count) {
      return this.refuse(
        Error.ERR_INVALID_DATA,
        `${mesh} had ${triangles} triangles, and has ${topology.triangle_count}`,
      );
    }
    if (count > topology.triangle_count * 3 + topology.points.size()) {
      return this.refuse(Error.ERR_INVALID_DATA, `${mesh} has more dents than vertices`);
    }
    const dents: _SavedDents = new _SavedDents();
    for (const entry of range(start, this.at, _SaveFormat.ENTRY_SIZE)) {
      const place: Vector3 = this.read_vector(entry + 4);
      const offset: Vector3 = this.read_vector(entry + 16);
      // Written so that NaN fails too.
      if (!(place.length() <= _SaveFormat.MAX_LENGTH && offset.length() <= _SaveFormat.MAX_LENGTH)) {
        return this.refuse(Error.ERR_FILE_CORRUPT, `${mesh} has a number out of range`);
      }
      const point: int = topology.find_point(place, this.bytes.decode_u32(entry));
      if (point < 0) return this.refuse(Error.ERR_INVALID_DATA, `${mesh} has another shape than when it was saved`);
      dents.points.append(point);
      dents.offsets.append(offset);
    }
    this.meshes.append(dents);
    return Error.OK;
  }

  private read_bend(): Error {
    this.at += _SaveFormat.BEND_SIZE;
    if (this.at > this.end) return this.refuse(Error.ERR_FILE_CORRUPT, 'the bend runs past the end');
    this.bend = this.bytes.slice(this.at - _SaveFormat.BEND_SIZE, this.at).to_float32_array();
    for (const value of this.bend) {
      if (!(absf(value) <= _SaveFormat.MAX_LENGTH))
        return this.refuse(Error.ERR_FILE_CORRUPT, 'the bend has a number out of range');
    }
    return Error.OK;
  }

  private read_vector(from: int): Vector3 {
    return Vector3(this.bytes.decode_float(from), this.bytes.decode_float(from + 4), this.bytes.decode_float(from + 8));
  }

  private refuse(error: Error, cause: string): Error {
    this.problem = cause;
    return error;
  }
}

export namespace _SaveReader {
  export const TOO_LARGE: string = 'it is larger than the limit of 64 MiB';
}
