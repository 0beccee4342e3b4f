extends SceneTree
# Runs every test_* method of the suite named on the command line, each on a new instance in the tree.

const ErrorLog = preload("res://test/harness/error_log.gd")


func _initialize():
	var args = OS.get_cmdline_user_args()
	var only = ""
	for arg in args:
		if arg.begins_with("--only="):
			only = arg.trim_prefix("--only=")
	var suite = load(args[0])
	if suite == null or not suite.can_instantiate():
		quit(1)
		return
	await process_frame
	var errors = ErrorLog.new()
	OS.add_logger(errors)
	# On the stream that errors use, so that they keep their order.
	printerr("SUITE START")
	var all_passed = true
	for method in suite.get_script_method_list():
		if method.name.begins_with("test_") and (only == "" or only in method.name):
			all_passed = await run_test(suite, method.name, errors) and all_passed
	printerr("SUITE END")
	OS.remove_logger(errors)
	quit(0 if all_passed else 1)


func run_test(suite, test_name, errors):
	var test = suite.new()
	test.error_log = errors
	root.add_child(test)
	await test.call(test_name)
	var failures = test.failures
	if test.checks == 0:
		failures.append("the test checked nothing")
	paused = false
	Engine.time_scale = 1.0
	test.queue_free()
	await process_frame
	await process_frame
	for message in errors.take():
		failures.append("unexpected error: " + message)
	printerr("PASS " if failures.is_empty() else "FAIL ", test_name)
	for failure in failures.slice(0, 10):
		printerr("     ", failure)
	return failures.is_empty()
