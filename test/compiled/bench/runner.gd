# Generated from scripts/testing/bench/runner.ts by `npm run build`. Do not edit.
extends Node
## Runs the benchmarks whose file names contain one of the words after `--`, or all of them.

const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")

func _ready() -> void:
	var folder: String = "res://test/compiled/bench"
	var words: PackedStringArray = OS.get_cmdline_user_args()
	var found: bool = false
	for file in ResourceLoader.list_directory(folder):
		var wanted: bool = words.is_empty()
		for word in words:
			wanted = wanted or file.contains(word)
		if not wanted or not file.ends_with("_bench.gd"):
			continue
		found = true
		print(file.trim_suffix("_bench.gd"))
		var script: GDScript = load(folder.path_join(file))
		var benchmark: _Benchmark = script.call("new")
		self.add_child(benchmark)
		await benchmark.run()
		benchmark.queue_free()
		await self.get_tree().process_frame
	if not found:
		push_error("No benchmark's name contains any of " + str(words) + ".")
	self.get_tree().quit()
