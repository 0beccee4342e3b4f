extends "res://test/harness/suite.gd"
# Short here; `npm run soak` passes --steps= and --seed= for the long run.

const Soak = preload("res://test/compiled/soak/soak.gd")


func option(option_name, default):
	for arg in OS.get_cmdline_user_args():
		if arg.begins_with("--%s=" % option_name):
			return int(arg.get_slice("=", 1))
	return default


func test_the_invariants_hold_through_random_play():
	var steps = option("steps", 10000)
	var soak = Soak.new()
	soak.verbose = steps > 10000
	add_child(soak)
	await soak.play(option("seed", 1), steps)
	if not check_equal(soak.problem, "", "broken invariant"):
		return
	check(soak.reactions > 0 and soak.loads > 0 and soak.unloaded_chunks > 0, "it reacted, loaded a save and streamed")
	var growth = [Soak.growth(soak.memory), Soak.growth(soak.objects)]
	print("%d steps, %d reactions, %d loads, %d chunks unloaded; memory x%.3f, objects x%.3f"
			% ([steps, soak.reactions, soak.loads, soak.unloaded_chunks] + growth))
	check(growth[0] < 1.03, "memory is flat")
	check(growth[1] < 1.03, "the count of objects is flat")
