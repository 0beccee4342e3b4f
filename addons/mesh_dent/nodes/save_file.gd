# Generated from scripts/mesh_dent/nodes/save_file.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reads and writes a save's bytes.

const _SaveFormat = preload("res://addons/mesh_dent/geometry/save_format.gd")
const _SaveReader = preload("res://addons/mesh_dent/geometry/save_reader.gd")

var bytes: PackedByteArray = PackedByteArray()
var problem: String = ""

## Writes beside `path` and then renames, so that a crash or a full disk leaves the old file whole.
func write(path: String) -> Error:
	var temporary: String = "" + str(path) + ".tmp"
	var file: FileAccess = FileAccess.open(temporary, FileAccess.WRITE)
	if file == null:
		return self.fail(FileAccess.get_open_error())
	file.store_buffer(bytes)
	file.close()
	# A failure to flush is not reported, so the size on disk is checked.
	var complete: bool = FileAccess.get_size(temporary) == bytes.size()
	var error: Error = DirAccess.rename_absolute(temporary, path) if complete else Error.ERR_FILE_CANT_WRITE
	if error == Error.OK:
		return Error.OK
	DirAccess.remove_absolute(temporary)
	return self.fail(error)

func read(path: String) -> Error:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		return self.fail(FileAccess.get_open_error())
	if file.get_length() > _SaveFormat.MAX_SIZE:
		problem = _SaveReader.TOO_LARGE
		return Error.ERR_OUT_OF_MEMORY
	bytes = file.get_buffer(file.get_length())
	return Error.OK

func fail(error: Error) -> Error:
	problem = error_string(error).to_lower()
	return error
