# Generated from scripts/demo/game/debug_overlay.ts by `npm run build`. Do not edit.
extends Node2D
## Outlines the loaded chunks, fills those that are awake, and shows what the water costs.

@export
var world: WaterWorld
@export
var label: Label

func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed("debug_overlay"):
		return
	visible = not visible
	label.visible = visible

func _process(_delta: float) -> void:
	if not visible:
		return
	var stats: Dictionary = world.get_stats()
	var lines: PackedStringArray = PackedStringArray()
	lines.append("Frames a second: " + str(roundi(Engine.get_frames_per_second())))
	lines.append("Step: " + str(roundi(stats.get("step_usec"))) + " us")
	lines.append("Water's whole frame: " + str(roundi(stats.get("frame_usec"))) + " us")
	lines.append("Chunks awake: " + str(stats.get("awake_chunks")) + " of " + str(stats.get("loaded_chunks")))
	label.text = "
".join(lines)
	self.queue_redraw()

func _draw() -> void:
	for chunk in world.get_loaded_chunks():
		self.draw_rect(self._area(chunk), Color(1.0, 1.0, 1.0, 0.4), false)
	for chunk in world.get_awake_chunks():
		self.draw_rect(self._area(chunk), Color(1.0, 0.3, 0.2, 0.2))

func _area(chunk: Vector2i) -> Rect2:
	var cells: Rect2i = world.get_chunk_rect(chunk)
	var extent: Vector2 = world.get_cell_extent()
	return Rect2((Vector2(cells.position) * extent), (Vector2(cells.size) * extent))
