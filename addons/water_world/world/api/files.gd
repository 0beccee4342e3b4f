# Generated from scripts/water_world/world/api/files.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Saves as files. A save is written beside its place as a draft and then renamed. On Windows a rename first deletes
## what is there, so for a moment the draft is the only save: it is never deleted then, and reading falls back on it.

const _Envelope = preload("res://addons/water_world/save/envelope.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")

const DRAFT: String = ".part"

static func write(path: String, bytes: PackedByteArray) -> Error:
	if bytes.is_empty():
		return Error.FAILED
	var draft: String = path + DRAFT
	var result: Error = DirAccess.rename_absolute(draft, path) if place_of(path) == draft else Error.OK
	if result == Error.OK:
		result = _write_draft(draft, bytes)
	if result == Error.OK:
		result = DirAccess.rename_absolute(draft, path)
	if result != Error.OK:
		_Checks.fail("Could not write \"" + str(path) + "\": " + str(error_string(result)) + ".")
	return result

## The file that holds the save: the draft, if that is whole and nothing is in its place.
static func place_of(path: String) -> String:
	var draft: String = path + DRAFT
	if FileAccess.file_exists(path) or not FileAccess.file_exists(draft):
		return path
	var file: FileAccess = FileAccess.open(draft, FileAccess.READ)
	return draft if file != null and _Envelope.stated_size(file.get_buffer(_Envelope.HEADER)) == file.get_length() else path

## Appends the save to `bytes`.
static func read(path: String, bytes: PackedByteArray) -> Error:
	var file: FileAccess = FileAccess.open(place_of(path), FileAccess.READ)
	if file == null:
		var result: Error = FileAccess.get_open_error()
		_Checks.fail("Could not read \"" + str(path) + "\": " + str(error_string(result)) + ".")
		return result
	if file.get_length() > _Envelope.MAX_BYTES:
		return _Checks.refuse_save(Error.ERR_OUT_OF_MEMORY, _Envelope.too_large(file.get_length()))
	bytes.append_array(file.get_buffer(file.get_length()))
	return Error.OK

static func _write_draft(draft: String, bytes: PackedByteArray) -> Error:
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(bytes)
	file.close()
	# A full disk may show only when the file is closed, which reports nothing.
	if FileAccess.get_size(draft) == bytes.size():
		return Error.OK
	DirAccess.remove_absolute(draft)
	return Error.ERR_FILE_CANT_WRITE
