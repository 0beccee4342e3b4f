# Generated from scripts/water_world/nodes/world/outbox.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Holds a world's signals until a moment when their handlers may do anything to it.

const _State = preload("res://addons/water_world/nodes/world/state.gd")

var steps: int = 0
## Whether it holds anything but steps.
var has_news: bool = false
var delivering: bool = false
var _chunk_events: PackedInt32Array = PackedInt32Array()
var _changed: Dictionary = Dictionary()
var _reaction_cells: Array[Vector2i] = []
var _reactions: Array[WaterReaction] = []
var _landed: Array[Vector2i] = []

## Takes `_ChunkLoader.events`.
func add_chunk_events(events: PackedInt32Array) -> void:
	_chunk_events.append_array(events)
	has_news = true

func add_changed(world: WaterWorld, keys: PackedInt64Array) -> void:
	if not world.chunks_changed.has_connections():
		return
	for key in keys:
		_changed.set(key, true)
	has_news = true

## For a new state, whose chunks may be of another size.
func forget_changed() -> void:
	_changed.clear()

func add_reaction(cell: Vector2i, reaction: WaterReaction) -> void:
	_reaction_cells.append(cell)
	_reactions.append(reaction)
	has_news = true

func add_landing(cell: Vector2i) -> void:
	_landed.append(cell)
	has_news = true

## What the handlers cause waits for the next delivery.
func deliver(world: WaterWorld) -> void:
	if delivering:
		return
	if has_news:
		self.deliver_news(world)
	delivering = true
	var count: int = steps
	steps = 0
	if count > 0:
		world.stepped.emit(count)
	delivering = false

## Leaves `stepped` for its own moment.
func deliver_news(world: WaterWorld) -> void:
	if delivering or not has_news:
		return
	delivering = true
	self._emit_news(world)
	delivering = false

func _emit_news(world: WaterWorld) -> void:
	var events: PackedInt32Array = _chunk_events
	var keys: PackedInt64Array = PackedInt64Array(_changed.keys())
	var cells: Array[Vector2i] = _reaction_cells
	var kinds: Array[WaterReaction] = _reactions
	var blocks: Array[Vector2i] = _landed
	has_news = false
	_chunk_events = PackedInt32Array()
	_changed.clear()
	_reaction_cells = []
	_reactions = []
	_landed = []
	for at in range(0, events.size(), 3):
		if events[at + 2] == 1:
			world.chunk_loaded.emit(Vector2i(events[at], events[at + 1]))
		else:
			world.chunk_unloaded.emit(Vector2i(events[at], events[at + 1]))
	for index in range(cells.size()):
		world.reacted.emit(cells[index], kinds[index])
	for cell in blocks:
		world.rubble_landed.emit(cell)
	keys.sort()
	if not keys.is_empty():
		world.chunks_changed.emit(_State.coords_of(keys))
