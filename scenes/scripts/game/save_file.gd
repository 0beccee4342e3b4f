# Generated from scripts/demo/game/save_file.ts by `npm run build`. Do not edit.
extends RefCounted
## A dictionary in one file, so that the world and the player are saved together or not at all.

var contents: Dictionary = Dictionary()

## Writes beside `path` and then renames, so that a crash or a full disk leaves the last save whole.
func write(path: String) -> Error:
	var draft: String = "" + str(path) + ".part"
	var bytes: PackedByteArray = var_to_bytes(contents)
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(bytes)
	file.close()
	var is_whole: bool = FileAccess.get_size(draft) == bytes.size()
	var error: Error = DirAccess.rename_absolute(draft, path) if is_whole else Error.ERR_FILE_CANT_WRITE
	if error != Error.OK:
		DirAccess.remove_absolute(draft)
	return error

## Refuses a file that lacks a key of `sample`, or has another type of value there.
func read(path: String, sample: Dictionary) -> Error:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	var bytes: PackedByteArray = file.get_buffer(file.get_length())
	contents = type_convert(bytes_to_var(bytes), Variant.Type.TYPE_DICTIONARY)
	for key: Variant in sample.keys():
		if typeof(contents.get(key)) != typeof(sample.get(key)):
			return Error.ERR_FILE_CORRUPT
	return Error.OK
