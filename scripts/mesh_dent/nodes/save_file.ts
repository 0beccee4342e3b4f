import { _SaveFormat } from '../geometry/save_format';
import { _SaveReader } from '../geometry/save_reader';

/** Reads and writes a save's bytes. */
export class _SaveFile extends RefCounted {
  bytes: PackedByteArray = PackedByteArray();
  problem: string = '';

  /** Writes beside `path` and then renames, so that a crash or a full disk leaves the old file whole. */
  write(path: string): Error {
    const temporary: string = `${path}.tmp`;
    const file: FileAccess | null = FileAccess.open(temporary, FileAccess.WRITE);
    if (file === null) return this.fail(FileAccess.get_open_error());
    file.store_buffer(this.bytes);
    file.close();
    // A failure to flush is not reported, so the size on disk is checked.
    const complete: boolean = FileAccess.get_size(temporary) === this.bytes.size();
    const error: Error = complete ? DirAccess.rename_absolute(temporary, path) : Error.ERR_FILE_CANT_WRITE;
    if (error === Error.OK) return Error.OK;
    DirAccess.remove_absolute(temporary);
    return this.fail(error);
  }

  read(path: string): Error {
    const file: FileAccess | null = FileAccess.open(path, FileAccess.READ);
    if (file === null) return this.fail(FileAccess.get_open_error());
    if (file.get_length() > _SaveFormat.MAX_SIZE) {
      this.problem = _SaveReader.TOO_LARGE;
      return Error.ERR_OUT_OF_MEMORY;
    }
    this.bytes = file.get_buffer(file.get_length());
    return Error.OK;
  }

  private fail(error: Error): Error {
    this.problem = error_string(error).to_lower();
    return error;
  }
}
