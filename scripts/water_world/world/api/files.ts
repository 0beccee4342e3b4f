import { _Envelope } from '../../save/envelope';
import { _Checks } from '../checks';

/**
 * Saves as files. A save is written beside its place as a draft and then renamed. On Windows a rename first deletes
 * what is there, so for a moment the draft is the only save: it is never deleted then, and reading falls back on it.
 */
export class _Files extends RefCounted {
  static write(path: string, bytes: PackedByteArray): Error {
    if (bytes.is_empty()) return Error.FAILED;
    const draft: string = path + _Files.DRAFT;
    let result: Error = _Files.place_of(path) === draft ? DirAccess.rename_absolute(draft, path) : Error.OK;
    if (result === Error.OK) result = _Files._write_draft(draft, bytes);
    if (result === Error.OK) result = DirAccess.rename_absolute(draft, path);
    if (result !== Error.OK) _Checks.fail(`Could not write "${path}": ${error_string(result)}.`);
    return result;
  }

  /** The file that holds the save: the draft, if that is whole and nothing is in its place. */
  static place_of(path: string): string {
    const draft: string = path + _Files.DRAFT;
    if (FileAccess.file_exists(path) || !FileAccess.file_exists(draft)) return path;
    const file: FileAccess | null = FileAccess.open(draft, FileAccess.READ);
    return file !== null && _Envelope.stated_size(file.get_buffer(_Envelope.HEADER)) === file.get_length()
      ? draft
      : path;
  }

  /** Appends the save to `bytes`. */
  static read(path: string, bytes: PackedByteArray): Error {
    const file: FileAccess | null = FileAccess.open(_Files.place_of(path), FileAccess.READ);
    if (file === null) {
      const result: Error = FileAccess.get_open_error();
      _Checks.fail(`Could not read "${path}": ${error_string(result)}.`);
      return result;
    }
    if (file.get_length() > _Envelope.MAX_BYTES)
      return _Checks.refuse_save(Error.ERR_OUT_OF_MEMORY, _Envelope.too_large(file.get_length()));
    bytes.append_array(file.get_buffer(file.get_length()));
    return Error.OK;
  }

  private static _write_draft(draft: string, bytes: PackedByteArray): Error {
    const file: FileAccess | null = FileAccess.open(draft, FileAccess.WRITE);
    if (file === null) return FileAccess.get_open_error();
    file.store_buffer(bytes);
    file.close();
    // A full disk may show only when the file is closed, which reports nothing.
    if (FileAccess.get_size(draft) === bytes.size()) return Error.OK;
    DirAccess.remove_absolute(draft);
    return Error.ERR_FILE_CANT_WRITE;
  }
}

export namespace _Files {
  export const DRAFT: string = '.part';
}
