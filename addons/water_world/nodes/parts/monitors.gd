# Generated from scripts/water_world/nodes/parts/monitors.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A world's graphs under Debugger > Monitors. The second world's are under "WaterWorld 2".

var _stats: Callable = Callable()
var _ids: PackedStringArray = PackedStringArray()

func add(get_stats: Callable) -> void:
	_stats = get_stats
	var category: String = "WaterWorld"
	var number: int = 1
	while Performance.has_custom_monitor("" + str(category) + "/Awake chunks"):
		number += 1
		category = "WaterWorld " + str(number)
	self._add_one("" + str(category) + "/Step time", "step_usec")
	self._add_one("" + str(category) + "/Frame time", "frame_usec")
	self._add_one("" + str(category) + "/Awake chunks", "awake_chunks")
	self._add_one("" + str(category) + "/Loaded chunks", "loaded_chunks")

func remove() -> void:
	for id in _ids:
		Performance.remove_custom_monitor(id)
	_ids.clear()

func _add_one(id: String, stat: String) -> void:
	# The debugger takes a time in seconds.
	if stat.ends_with("_usec"):
		Performance.add_custom_monitor(id, _read, [stat, 0.000001], Performance.MONITOR_TYPE_TIME)
	else:
		Performance.add_custom_monitor(id, _read, [stat, 1.0])
	_ids.append(id)

func _read(stat: String, factor: float) -> float:
	return factor * ((_stats.call()).get(stat, 0.0))
