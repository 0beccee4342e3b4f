extends Node
# The base of every suite that runs in the engine. A test fails on a failed check, on no check at all,
# and on any error or warning that it did not claim with check_error().

var failures = []
var checks = 0
var error_log


func check(condition, what = "check"):
	checks += 1
	if not condition:
		var callers = get_stack().filter(func(frame): return not "harness/" in frame.source)
		failures.append(what if callers.is_empty() else "line %d: %s" % [callers[0].line, what])
	return condition


func check_equal(actual, expected, what = "value"):
	return check(actual == expected, "%s: expected %s, got %s" % [what, expected, actual])


func check_near(actual, expected, tolerance, what = "value"):
	var distance = absf(actual - expected) if actual is float or actual is int else actual.distance_to(expected)
	return check(distance <= tolerance, "%s: expected %s ± %s, got %s" % [what, expected, tolerance, actual])


# Claims the errors and warnings printed so far: there must be one, and each must contain `text`.
func check_error(text):
	var messages = error_log.take()
	var matching = not messages.is_empty() and messages.all(func(message): return text in message)
	return check(matching, 'expected an error containing "%s", got %s' % [text, messages])


func frames(count = 1):
	for i in count:
		await get_tree().process_frame


func physics_frames(count = 1):
	for i in count:
		await get_tree().physics_frame


# The next frame that `viewport` draws, also saved under out/pictures when it is given a name.
func picture(picture_name = "", viewport = get_viewport()):
	await RenderingServer.frame_post_draw
	var image = viewport.get_texture().get_image()
	if picture_name != "":
		image.save_png("res://out/pictures/%s.%s.png" % [picture_name, RenderingServer.get_current_rendering_method()])
	return image
