extends "res://test/harness/suite.gd"

const StandardRuns = preload("res://test/compiled/shared/standard_runs.gd")


func test_the_standard_scenes_come_out_as_they_do_in_node():
	var recorded = JSON.parse_string(FileAccess.get_file_as_string("res://test/standard_hashes.json"))
	for run in StandardRuns.names():
		check_equal(StandardRuns.outcome(run, "".join(recorded.cave)), recorded.results[run], run)
