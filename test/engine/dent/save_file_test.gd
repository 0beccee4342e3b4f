extends "res://test/harness/suite.gd"
# One whole save survives a failure, or the end of the process, at any point of writing.

const SaveFile = preload("res://addons/mesh_dent/nodes/save_file.gd")
const FAULTS = ["none", "open", "full disk", "crash in write", "move refused", "move after delete"]
var path = OS.get_temp_dir().path_join("dent_file_test_%d.dents" % OS.get_process_id())


class Failing:
	extends SaveFile
	var fault
	var left_by_crash

	func store(to):
		if fault == "open":
			return ERR_FILE_CANT_OPEN
		if fault in ["full disk", "crash in write"]:
			FileAccess.open(to, FileAccess.WRITE).store_8(0)
			left_by_crash = to if fault == "crash in write" else null
			return ERR_FILE_CANT_WRITE
		return super(to)

	func move(from, to):
		if fault == "move after delete" and FileAccess.file_exists(to):
			DirAccess.remove_absolute(to)
		return FAILED if fault.begins_with("move") else super(from, to)


func write(number, fault):
	var file = Failing.new()
	file.fault = fault
	file.bytes = PackedByteArray([number, number, number])
	var error = file.write(path)
	# A process that ends tidies nothing away.
	if file.left_by_crash:
		FileAccess.open(file.left_by_crash, FileAccess.WRITE).store_8(0)
	return error


func test_any_two_failures_in_a_row_leave_a_whole_save():
	for first in FAULTS:
		for second in FAULTS:
			var newest = 1
			write(1, "none")
			for attempt in [[2, first], [3, second]]:
				var error = write(attempt[0], attempt[1])
				check_equal(error == OK, attempt[1] == "none", "success with " + attempt[1])
				var file = SaveFile.new()
				check_equal(file.read(path), OK, "reading after %s, %s" % [first, second])
				check(file.bytes.size() == 3 and file.bytes[0] >= (attempt[0] if error == OK else newest), "whole, and no older")
				newest = file.bytes[0]
	write(1, "none")
	check(not FileAccess.file_exists(path + ".tmp"), "no draft is left")
	DirAccess.remove_absolute(path)
