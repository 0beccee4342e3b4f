# Generated from scripts/demo/puzzles/goal.ts by `npm run build`. Do not edit.
extends Node2D
## A mark that lights up while a node is near it and, for a wheel, turns fast enough.

const GOLD: Color = Color(1.0, 0.8, 0.25)

## Emitted once it has been lit for long enough.
signal reached
@export
var watched: Node2D = null
## In pixels.
@export
var reach: float = 16.0
## In radians a second, of a rigid body.
@export
var spin: float = 0.0
@export
var seconds: float = 1.0
var _charge: float = 0.0

func _physics_process(delta: float) -> void:
	if _charge >= 1.0:
		return
	var near: bool = watched.global_position.distance_to(global_position) <= reach
	var fast: bool = spin == 0.0 or absf((watched).angular_velocity) >= spin
	_charge = clampf(_charge + (delta if near and fast else -delta) / seconds, 0.0, 1.0)
	self.queue_redraw()
	if _charge >= 1.0:
		reached.emit()

func _draw() -> void:
	self.draw_circle(Vector2.ZERO, 6.0, Color(0.03, 0.04, 0.09, 0.75))
	self.draw_arc(Vector2.ZERO, 6.0, 0.0, TAU, 24, GOLD, 1.0)
	if _charge > 0.0:
		self.draw_arc(Vector2.ZERO, 2.5, -PI / 2.0, TAU * _charge - PI / 2.0, 24, GOLD, 5.0)
