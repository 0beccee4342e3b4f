# Generated from scripts/water_world/nodes/world/files.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Saves as files.

const _Envelope = preload("res://addons/water_world/save/envelope.gd")
const _Checks = preload("res://addons/water_world/nodes/world/checks.gd")
const _Saves = preload("res://addons/water_world/nodes/world/saves.gd")

## Writes beside the file and then renames, so that a crash or a full disk leaves the old save whole.
static func write(path: String, bytes: PackedByteArray) -> Error:
	if bytes.is_empty():
		return Error.FAILED
	var draft: String = "" + str(path) + ".part"
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return _fail("write", path, FileAccess.get_open_error())
	file.store_buffer(bytes)
	file.close()
	var whole: bool = FileAccess.get_size(draft) == bytes.size()
	var result: Error = DirAccess.rename_absolute(draft, path) if whole else Error.ERR_FILE_CANT_WRITE
	if result == Error.OK:
		return result
	DirAccess.remove_absolute(draft)
	return _fail("write", path, result)

static func load_world(path: String, saves: _Saves) -> Error:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		return _fail("read", path, FileAccess.get_open_error())
	if file.get_length() <= _Envelope.MAX_BYTES:
		return saves.load_world(file.get_buffer(file.get_length()))
	return saves.refuse(Error.ERR_OUT_OF_MEMORY, _Envelope.too_large(file.get_length()))

static func _fail(action: String, path: String, code: Error) -> Error:
	_Checks.fail("Could not " + str(action) + " \"" + str(path) + "\": " + str(error_string(code)) + ".")
	return code
