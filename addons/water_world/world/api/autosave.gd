# Generated from scripts/water_world/world/api/autosave.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/api/calls.gd"
## A save that no frame waits for. Each frame renews a few chunks' records, round after round, until few are changing.
## Then one frame takes the world as it is, and a worker thread seals and writes it.

const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Records = preload("res://addons/water_world/terrain/streaming/records.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Calls = preload("res://addons/water_world/world/api/calls.gd")
const _Files = preload("res://addons/water_world/world/api/files.gd")
const _Saves = preload("res://addons/water_world/world/api/saves.gd")

## An eighth of a frame at 60 Hz.
const FRAME_USEC: int = 2000
## How much of the progress the first round stands for.
const READING_SHARE: float = 0.95

var saves: _Saves = null
var _path: String = ""
# Its frames come while the game is paused, too.
var _tree: SceneTree = null
var _round: PackedInt64Array = PackedInt64Array()
var _done: int = 0
var _rounds: int = 0
var _task: int = -1
var _result: Error = Error.OK

func start(path: String) -> Error:
	if _tree != null:
		return Error.ERR_BUSY
	var reported: bool = world.flush_layers()
	var state: _State = world.open_fully() if world.is_own() else null
	if state == null:
		return Error.ERR_BUSY
	if not reported:
		for key: int in state.terrain.chunks.keys():
			state.terrain.unsaved.set(key, true)
	_path = path
	_rounds = 0
	self._begin_round(state)
	_tree = Engine.get_main_loop()
	_tree.process_frame.connect(_on_frame)
	return Error.OK

## Does the rest of a save now, before something that must not overtake it.
func finish() -> void:
	if _tree == null:
		return
	if _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)
	else:
		_result = _Files.write(_path, saves.save())
	_task = -1
	_tree.process_frame.disconnect(_on_frame)
	_tree = null
	var result: Error = _result
	if result == Error.OK:
		world.events.save_progressed.emit(1.0)
	world.events.save_finished.emit(result)

func _on_frame() -> void:
	if _task >= 0:
		if WorkerThreadPool.is_task_completed(_task):
			self.finish()
		return
	# Having a large layer report its edits can take Godot a frame, so that is done once in a round.
	var ends_round: bool = _done >= _round.size()
	var state: _State = saves.open_for_saving(false) if ends_round else world.open_fully()
	if ends_round:
		var before: int = _round.size()
		self._begin_round(state)
		# What keeps changing has to be read in one frame.
		if _round.size() <= _Records.FEW or _round.size() * 2 > before:
			_task = WorkerThreadPool.add_task(_write.bind(state.capture_records()), false, "WaterWorld save")
			return
	self._renew_some(state)
	var share: float = float(_done) / _round.size() if _rounds == 1 else 1.0
	world.events.save_progressed.emit(READING_SHARE * share)

func _begin_round(state: _State) -> void:
	_round = _Records.due(state.terrain)
	_done = 0
	_rounds += 1

func _renew_some(state: _State) -> void:
	var deadline: int = Time.get_ticks_usec() + FRAME_USEC
	var reported: bool = state.layers.all_report()
	while _done < _round.size() and Time.get_ticks_usec() < deadline:
		var key: int = _round[_done]
		_done += 1
		if not state.terrain.unsaved.has(key):
			continue
		if not reported:
			state.terrain.reread(state.terrain.area_of(key))
		_Records.renew(state.terrain, PackedInt64Array([key]))

func _write(snapshot: _Snapshot) -> void:
	_result = _Files.write(_path, _Saves.encode(snapshot))
