# Generated from scripts/water_world/world/events.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Holds a world's signals until a moment when their handlers may do anything to it.

const _ChunkMap = preload("res://addons/water_world/terrain/chunk_map.gd")

var stepped: Signal
var chunks_changed: Signal
var terrain_destroyed: Signal
var tile_destroyed: Signal
var rubble_landed: Signal
var reacted: Signal
var chunk_loaded: Signal
var chunk_unloaded: Signal
var chunk_refused: Signal
var save_progressed: Signal
var save_finished: Signal
## The steps that `stepped` has not told of.
var steps: int = 0
## Whether it holds anything but steps.
var has_news: bool = false
var delivering: bool = false
var _queue: Array[Signal] = []
var _values: Array = []
var _changed: Dictionary = Dictionary()

## Takes the node's signals of the same names.
func emit_through(node: Node) -> void:
	var declared: Array[Dictionary] = node.get_signal_list()
	for each in declared:
		var key: String = str(each.get("name"))
		if typeof(self.get(key)) == Variant.Type.TYPE_SIGNAL and not self.has_signal(key):
			self.set(key, node.get(key))

## Queues an emission, of one value or two. A listener that connects before the delivery hears it too.
func add(event: Signal, values: Array) -> void:
	_queue.append(event)
	_values.append(values)
	has_news = true

func add_changed(keys: PackedInt64Array) -> void:
	if not chunks_changed.has_connections():
		return
	for key in keys:
		_changed.set(key, true)
	has_news = true

## For a new state, whose chunks may be of another size.
func forget_changed() -> void:
	_changed.clear()

func clear() -> void:
	steps = 0
	_queue.clear()
	_values.clear()
	_changed.clear()

## Emits what it holds, and then `stepped` unless that is to wait. What the handlers cause waits for the next delivery.
func deliver(with_steps: bool = true) -> void:
	if delivering:
		return
	delivering = true
	if has_news:
		self._emit_news()
	if with_steps and steps > 0:
		var count: int = steps
		steps = 0
		stepped.emit(count)
	delivering = false

func _emit_news() -> void:
	var queue: Array[Signal] = _queue
	var values: Array = _values
	var keys: PackedInt64Array = PackedInt64Array(_changed.keys())
	has_news = false
	_queue = []
	_values = []
	_changed.clear()
	for index in range(queue.size()):
		var pair: Array = values[index]
		if pair.size() == 1:
			queue[index].emit(pair[0])
		else:
			queue[index].emit(pair[0], pair[1])
	keys.sort()
	if not keys.is_empty():
		chunks_changed.emit(_ChunkMap.coords_of_all(keys))
