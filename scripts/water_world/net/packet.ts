import { _Envelope } from '../save/envelope';

/**
 * What goes between two WaterSyncs: a version byte, four bytes of checksum, the body's size in four, and the body,
 * deflated. A body holds only numbers and bytes, so reading one never makes an object.
 */
export class _Packet extends RefCounted {
  /** Why it cannot be read; empty if it can. */
  problem: string = '';
  body: PackedByteArray = PackedByteArray();

  static seal(contents: PackedByteArray): PackedByteArray {
    const rest: PackedByteArray = PackedInt32Array([contents.size()]).to_byte_array();
    rest.append_array(contents.compress(FileAccess.COMPRESSION_DEFLATE));
    const bytes: PackedByteArray = PackedByteArray([_Packet.VERSION]);
    bytes.append_array(_Packet._checksum(rest));
    bytes.append_array(rest);
    return bytes;
  }

  /** `most` limits both the packet and its body. */
  static open(bytes: PackedByteArray, most: int): _Packet {
    const packet: _Packet = new _Packet();
    if (bytes.size() > most) {
      packet.problem = `it is too large: ${bytes.size()} bytes, and the limit is ${most}`;
    } else if (bytes.size() <= _Packet.HEADER) {
      packet.problem = `it is damaged: it has only ${bytes.size()} bytes`;
    } else if (bytes[0] !== _Packet.VERSION) {
      packet.problem = `it is from another version of the addon: its protocol is ${bytes[0]}, and this is ${_Packet.VERSION}`;
    } else if (bytes.slice(1, 5) !== _Packet._checksum(bytes.slice(5))) {
      packet.problem = 'it is damaged: the checksum does not match';
    } else if (bytes.decode_u32(5) > most) {
      packet.problem = `it is too large: it unpacks to ${bytes.decode_u32(5)} bytes, and the limit is ${most}`;
    } else {
      packet.body = bytes
        .slice(_Packet.HEADER)
        .decompress(maxi(bytes.decode_u32(5), 1), FileAccess.COMPRESSION_DEFLATE);
      if (packet.body.size() !== bytes.decode_u32(5)) packet.problem = 'it is damaged: it cannot be unpacked';
    }
    return packet;
  }

  private static _checksum(bytes: PackedByteArray): PackedByteArray {
    return _Envelope.checksum(bytes).slice(0, 4);
  }
}

export namespace _Packet {
  /** Raise it whenever the meaning of any byte changes. Nothing is stored in this format, so none is migrated. */
  export const VERSION: int = 1;
  export const HEADER: int = 9;
  /** In bytes. A server's are under 32 kB, unless one chunk has thousands of different tiles. */
  export const MOST_FROM_SERVER: int = 1048576;
  /** The longest, a JOIN, is about 100. */
  export const MOST_FROM_CLIENT: int = 256;
}
