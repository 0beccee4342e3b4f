import { _DentField } from './dent_field';

/** The layout of a save, and its writer. Every later release must read what this writes. */
export class _SaveFormat extends RefCounted {
  /** `bend` is empty for a straight model, whose save is then of version 1. */
  static write(fields: _DentField[], bend: PackedFloat32Array): PackedByteArray {
    const bytes: PackedByteArray = PackedByteArray();
    bytes.resize(_SaveFormat.HEADER_SIZE);
    for (const field of fields) bytes.append_array(_SaveFormat.write_mesh(field));
    bytes.append_array(bend.to_byte_array());
    bytes.encode_u32(0, _SaveFormat.MAGIC);
    bytes.encode_u32(4, bend.is_empty() ? 1 : _SaveFormat.VERSION);
    bytes.encode_u32(8, bytes.size() + _SaveFormat.CHECKSUM_SIZE);
    bytes.encode_u32(12, fields.size());
    bytes.append_array(_SaveFormat.checksum(bytes));
    return bytes;
  }

  static checksum(bytes: PackedByteArray): PackedByteArray {
    const context: HashingContext = new HashingContext();
    context.start(HashingContext.HASH_SHA256);
    context.update(bytes);
    return context.finish();
  }

  private static write_mesh(field: _DentField): PackedByteArray {
    // In order, so that equal dents give equal bytes.
    const points: PackedInt32Array = PackedInt32Array();
    for (const point of field.dented) {
      if (field.kept[point].length() > 0.0) points.append(point);
    }
    points.sort();
    const bytes: PackedByteArray = PackedByteArray();
    bytes.resize(_SaveFormat.MESH_HEADER_SIZE + points.size() * _SaveFormat.ENTRY_SIZE);
    bytes.encode_u32(0, field.topology.triangle_count);
    bytes.encode_u32(4, points.size());
    let at: int = _SaveFormat.MESH_HEADER_SIZE;
    for (const point of points) {
      bytes.encode_u32(at, field.topology.first_group[point]);
      _SaveFormat.write_vector(bytes, at + 4, field.topology.points[point]);
      _SaveFormat.write_vector(bytes, at + 16, field.kept[point]);
      at += _SaveFormat.ENTRY_SIZE;
    }
    return bytes;
  }

  private static write_vector(bytes: PackedByteArray, at: int, vector: Vector3): void {
    bytes.encode_float(at, vector.x);
    bytes.encode_float(at + 4, vector.y);
    bytes.encode_float(at + 8, vector.z);
  }
}

export namespace _SaveFormat {
  /** "MDNT" */
  export const MAGIC: int = 0x544e444d;
  export const VERSION: int = 2;
  export const HEADER_SIZE: int = 16;
  export const MESH_HEADER_SIZE: int = 8;
  export const ENTRY_SIZE: int = 28;
  export const BEND_SIZE: int = 152;
  export const CHECKSUM_SIZE: int = 32;
  export const MAX_SIZE: int = 67108864;
  export const MAX_LENGTH: float = 1000000000.0;
}
