# Generated from scripts/mesh_dent/nodes/save_file.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reads and writes the bytes of a save, so that one whole save survives a failure at any point.
##
## It writes a draft beside the file and then renames it. On Windows a rename first deletes its target, so a failure
## there leaves only the draft. A draft with no file beside it is therefore the save.

const _SaveFormat = preload("res://addons/mesh_dent/geometry/save_format.gd")
const _SaveReader = preload("res://addons/mesh_dent/geometry/save_reader.gd")

const DRAFT: String = ".tmp"

var bytes: PackedByteArray = PackedByteArray()
## Why the last call failed.
var problem: String = ""

func write(path: String) -> Error:
	var draft: String = path + DRAFT
	# Otherwise the new draft would overwrite the only save.
	var error: Error = self.move(draft, path) if self.locate(path) == draft else Error.OK
	if error != Error.OK:
		return self.fail(error)
	error = self.store(draft)
	var is_whole: bool = error == Error.OK
	if is_whole:
		error = self.move(draft, path)
	if error == Error.OK:
		return Error.OK
	if FileAccess.file_exists(draft) and (not is_whole or FileAccess.file_exists(path)):
		DirAccess.remove_absolute(draft)
	return self.fail(error)

## Fills `bytes`. A file of over 64 MiB is refused unread.
func read(path: String) -> Error:
	var file: FileAccess = FileAccess.open(self.locate(path), FileAccess.READ)
	if file == null:
		return self.fail(FileAccess.get_open_error())
	if file.get_length() > _SaveFormat.MAX_SIZE:
		problem = _SaveReader.TOO_LARGE
		return Error.ERR_OUT_OF_MEMORY
	bytes = file.get_buffer(file.get_length())
	return Error.OK

# This and move() are all that can fail, and the tests override them to do so.
func store(path: String) -> Error:
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(bytes)
	file.close()
	# A failure to flush is not reported, so the size on disk is checked.
	return Error.OK if FileAccess.get_size(path) == bytes.size() else Error.ERR_FILE_CANT_WRITE

func move(from: String, to: String) -> Error:
	return DirAccess.rename_absolute(from, to)

static func locate(path: String) -> String:
	var draft: String = path + DRAFT
	return draft if not FileAccess.file_exists(path) and FileAccess.file_exists(draft) else path

func fail(error: Error) -> Error:
	problem = error_string(error).to_lower()
	return error
