import { _Envelope } from '../../save/envelope';
import { _Checks } from './checks';
import { _Saves } from './saves';

/** Saves as files. */
export class _Files extends RefCounted {
  /** Writes beside the file and then renames, so that a crash or a full disk leaves the old save whole. */
  static write(path: string, bytes: PackedByteArray): Error {
    if (bytes.is_empty()) return Error.FAILED;
    const draft: string = `${path}.part`;
    const file: FileAccess | null = FileAccess.open(draft, FileAccess.WRITE);
    if (file === null) return _Files._fail('write', path, FileAccess.get_open_error());
    file.store_buffer(bytes);
    file.close();
    const whole: boolean = FileAccess.get_size(draft) === bytes.size();
    const result: Error = whole ? DirAccess.rename_absolute(draft, path) : Error.ERR_FILE_CANT_WRITE;
    if (result === Error.OK) return result;
    DirAccess.remove_absolute(draft);
    return _Files._fail('write', path, result);
  }

  static load_world(path: string, saves: _Saves): Error {
    const file: FileAccess | null = FileAccess.open(path, FileAccess.READ);
    if (file === null) return _Files._fail('read', path, FileAccess.get_open_error());
    if (file.get_length() <= _Envelope.MAX_BYTES) return saves.load_world(file.get_buffer(file.get_length()));
    return saves.refuse(Error.ERR_OUT_OF_MEMORY, _Envelope.too_large(file.get_length()));
  }

  private static _fail(action: string, path: string, code: Error): Error {
    _Checks.fail(`Could not ${action} "${path}": ${error_string(code)}.`);
    return code;
  }
}
