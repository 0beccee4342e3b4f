/** The header and checksum around the body of a save. It finds damage before a byte of the body is believed. */
export class _Envelope extends RefCounted {
  /** One of the faults below, or SOUND. */
  fault: int = 0;
  /** Names the cause of the fault. */
  message: string = '';
  version: int = 0;
  body: PackedByteArray = PackedByteArray();

  static seal(kind: int, contents: PackedByteArray): PackedByteArray {
    const bytes: PackedByteArray = PackedByteArray();
    bytes.resize(_Envelope.HEADER);
    bytes.encode_u32(0, _Envelope.MAGIC);
    bytes.encode_u16(4, _Envelope.VERSION);
    bytes.encode_u16(6, kind);
    bytes.encode_u32(8, _Envelope.HEADER + contents.size() + _Envelope.CHECKSUM);
    bytes.append_array(contents);
    bytes.append_array(_Envelope.checksum(bytes));
    return bytes;
  }

  static open(kind: int, bytes: PackedByteArray): _Envelope {
    const envelope: _Envelope = new _Envelope();
    const size: int = bytes.size();
    if (size > _Envelope.MAX_BYTES) {
      envelope.refuse(_Envelope.TOO_LARGE, _Envelope.too_large(size));
    } else if (size >= 4 && bytes.decode_u32(0) !== _Envelope.MAGIC) {
      envelope.refuse(_Envelope.FOREIGN, 'it is not a WaterWorld save');
    } else if (size < _Envelope.HEADER) {
      envelope.refuse(_Envelope.DAMAGED, `it is truncated to ${size} bytes`);
    } else if (bytes.decode_u16(4) > _Envelope.VERSION) {
      const versions: string = `format version ${bytes.decode_u16(4)}, and this addon reads up to ${_Envelope.VERSION}`;
      envelope.refuse(_Envelope.FOREIGN, `it is from a newer release: it has ${versions}`);
    } else if (size < maxi(bytes.decode_u32(8), _Envelope.HEADER + _Envelope.CHECKSUM)) {
      envelope.refuse(_Envelope.DAMAGED, `it is truncated: ${size} of ${bytes.decode_u32(8)} bytes`);
    } else if (size > bytes.decode_u32(8)) {
      envelope.refuse(_Envelope.DAMAGED, `it has ${size - bytes.decode_u32(8)} bytes after its end`);
    } else if (!_Envelope._sums_up(bytes) || bytes.decode_u16(4) === 0) {
      envelope.refuse(_Envelope.DAMAGED, 'it has been altered: the checksum does not match');
    } else if (bytes.decode_u16(6) !== kind) {
      envelope.refuse(_Envelope.FOREIGN, `it is not a save of ${kind === _Envelope.WORLD ? 'a world' : 'one chunk'}`);
    } else {
      envelope.version = bytes.decode_u16(4);
      envelope.body = bytes.slice(_Envelope.HEADER, size - _Envelope.CHECKSUM);
    }
    return envelope;
  }

  /** The size that a save's first bytes give it, or -1. */
  static stated_size(header: PackedByteArray): int {
    return header.size() < _Envelope.HEADER ? -1 : header.decode_u32(8);
  }

  static too_large(size: int): string {
    return `it is too large: ${size} bytes, and the limit is ${_Envelope.MAX_BYTES}`;
  }

  static checksum(bytes: PackedByteArray): PackedByteArray {
    const context: HashingContext = new HashingContext();
    context.start(HashingContext.HASH_SHA256);
    context.update(bytes);
    return context.finish();
  }

  refuse(new_fault: int, cause: string): void {
    this.fault = new_fault;
    this.message = cause;
  }

  private static _sums_up(bytes: PackedByteArray): boolean {
    const end: int = bytes.size() - _Envelope.CHECKSUM;
    const expected: PackedByteArray = _Envelope.checksum(bytes.slice(0, end));
    for (const at of range(_Envelope.CHECKSUM)) {
      if (bytes[end + at] !== expected[at]) return false;
    }
    return true;
  }
}

export namespace _Envelope {
  /** "WWLD". */
  export const MAGIC: int = 0x444c5757;
  export const VERSION: int = 2;
  export const HEADER: int = 12;
  export const CHECKSUM: int = 32;
  /** Far more than the largest bounded world needs, and little enough to refuse a wrong file before reading it. */
  export const MAX_BYTES: int = 67108864;

  export const WORLD: int = 0;
  export const CHUNK: int = 1;

  export const SOUND: int = 0;
  export const FOREIGN: int = 1;
  export const DAMAGED: int = 2;
  export const TOO_LARGE: int = 3;
}
