# Generated from scripts/demo/puzzles/coat.ts by `npm run build`. Do not edit.
extends Node2D
## Paints its parent: a body's collision shapes, or the part of a WaterBarrier that is shut.

@export
var color: Color = Color(0.65, 0.44, 0.26)

func _ready() -> void:
	self.set_process(self.get_parent() is WaterBarrier)

func _process(_delta: float) -> void:
	self.queue_redraw()

func _draw() -> void:
	var parent: Node = self.get_parent()
	if parent is WaterBarrier:
		var shut: Vector2 = Vector2(1.0, 1.0 - parent.opening) if parent.size.y >= parent.size.x else Vector2(1.0 - parent.opening, 1.0)
		self._paint(Transform2D(0.0, (parent.size * -0.5)), Rect2(Vector2.ZERO, (parent.size * shut).maxf(1.0)))
	for child in parent.get_children():
		if child is CollisionShape2D:
			self._paint(child.transform, child.shape.get_rect())
		elif child is CollisionPolygon2D:
			self._fill((child.transform * child.polygon))

func _paint(place: Transform2D, box: Rect2) -> void:
	var corners: Array[Vector2] = [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]
	self._fill((place * PackedVector2Array(corners)))

func _fill(outline: PackedVector2Array) -> void:
	self.draw_colored_polygon(outline, color)
	outline.append(outline[0])
	self.draw_polyline(outline, color.darkened(0.5), 1.0)
