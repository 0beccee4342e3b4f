import { _SaveFormat } from '../geometry/save_format';
import { _SaveReader } from '../geometry/save_reader';

/**
 * Reads and writes the bytes of a save, so that one whole save survives a failure at any point.
 *
 * It writes a draft beside the file and then renames it. On Windows a rename first deletes its target, so a failure
 * there leaves only the draft. A draft with no file beside it is therefore the save.
 */
export class _SaveFile extends RefCounted {
  bytes: PackedByteArray = PackedByteArray();
  /** Why the last call failed. */
  problem: string = '';

  write(path: string): Error {
    const draft: string = path + _SaveFile.DRAFT;
    // Otherwise the new draft would overwrite the only save.
    let error: Error = _SaveFile.locate(path) === draft ? this.move(draft, path) : Error.OK;
    if (error !== Error.OK) return this.fail(error);
    error = this.store(draft);
    const is_whole: boolean = error === Error.OK;
    if (is_whole) error = this.move(draft, path);
    if (error === Error.OK) return Error.OK;
    if (FileAccess.file_exists(draft) && (!is_whole || FileAccess.file_exists(path))) DirAccess.remove_absolute(draft);
    return this.fail(error);
  }

  /** Fills `bytes`. A file of over 64 MiB is refused unread. */
  read(path: string): Error {
    const file: FileAccess | null = FileAccess.open(_SaveFile.locate(path), FileAccess.READ);
    if (file === null) return this.fail(FileAccess.get_open_error());
    if (file.get_length() > _SaveFormat.MAX_SIZE) {
      this.problem = _SaveReader.TOO_LARGE;
      return Error.ERR_OUT_OF_MEMORY;
    }
    this.bytes = file.get_buffer(file.get_length());
    return Error.OK;
  }

  // This and move() are all that can fail, and the tests override them to do so.
  protected store(path: string): Error {
    const file: FileAccess | null = FileAccess.open(path, FileAccess.WRITE);
    if (file === null) return FileAccess.get_open_error();
    file.store_buffer(this.bytes);
    file.close();
    // A failure to flush is not reported, so the size on disk is checked.
    return FileAccess.get_size(path) === this.bytes.size() ? Error.OK : Error.ERR_FILE_CANT_WRITE;
  }

  protected move(from: string, to: string): Error {
    return DirAccess.rename_absolute(from, to);
  }

  private static locate(path: string): string {
    const draft: string = path + _SaveFile.DRAFT;
    return !FileAccess.file_exists(path) && FileAccess.file_exists(draft) ? draft : path;
  }

  private fail(error: Error): Error {
    this.problem = error_string(error).to_lower();
    return error;
  }
}

export namespace _SaveFile {
  export const DRAFT: string = '.tmp';
}
