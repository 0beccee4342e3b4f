/** A dictionary in one file, so that the world and the player are saved together or not at all. */
export class _SaveFile extends RefCounted {
  contents: Dictionary = Dictionary();

  /** Writes beside `path` and then renames, so that a crash or a full disk leaves the last save whole. */
  write(path: string): Error {
    const draft: string = `${path}.part`;
    const bytes: PackedByteArray = var_to_bytes(this.contents);
    const file: FileAccess | null = FileAccess.open(draft, FileAccess.WRITE);
    if (file === null) return FileAccess.get_open_error();
    file.store_buffer(bytes);
    file.close();
    const is_whole: boolean = FileAccess.get_size(draft) === bytes.size();
    const error: Error = is_whole ? DirAccess.rename_absolute(draft, path) : Error.ERR_FILE_CANT_WRITE;
    if (error !== Error.OK) DirAccess.remove_absolute(draft);
    return error;
  }

  /** Refuses a file that lacks a key of `sample`, or has another type of value there. */
  read(path: string, sample: Dictionary): Error {
    const file: FileAccess | null = FileAccess.open(path, FileAccess.READ);
    if (file === null) return FileAccess.get_open_error();
    const bytes: PackedByteArray = file.get_buffer(file.get_length());
    this.contents = type_convert(bytes_to_var(bytes), Variant.Type.TYPE_DICTIONARY) as Dictionary;
    for (const key of sample.keys()) {
      if (gd.typeof(this.contents.get(key)) !== gd.typeof(sample.get(key))) return Error.ERR_FILE_CORRUPT;
    }
    return Error.OK;
  }
}
