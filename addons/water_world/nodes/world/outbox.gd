# Generated from scripts/water_world/nodes/world/outbox.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Holds a world's signals until a moment when their handlers may do anything to it.

const _State = preload("res://addons/water_world/nodes/world/state.gd")

var steps: int = 0
## Set by whoever adds anything but steps.
var has_news: bool = false
var delivering: bool = false
## As `_ChunkLoader.events`.
var chunk_events: PackedInt32Array = PackedInt32Array()
var changed: Dictionary = Dictionary()
var reaction_cells: Array[Vector2i] = []
var reactions: Array[WaterReaction] = []
var landed: Array[Vector2i] = []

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
	var events: PackedInt32Array = chunk_events
	var keys: PackedInt64Array = PackedInt64Array(changed.keys())
	var cells: Array[Vector2i] = reaction_cells
	var kinds: Array[WaterReaction] = reactions
	var blocks: Array[Vector2i] = landed
	has_news = false
	chunk_events = PackedInt32Array()
	changed.clear()
	reaction_cells = []
	reactions = []
	landed = []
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
