# Generated from scripts/demo/game/aim.ts by `npm run build`. Do not edit.
extends RayCast2D
## Points the astronaut's tools with the mouse, a stick or keys, whichever moved last.

const _Coop = preload("res://scenes/scripts/game/coop.gd")

const MUZZLE: float = 8.0
const STICK_REACH: float = 44.0
const REACH: float = 72.0

## Set by the game.
var world: WaterWorld
var coop: _Coop
var direction: Vector2 = Vector2.RIGHT
## 1 for right, -1 for left.
var facing: float = 1.0
## The last open point on the line of aim.
var target: Vector2 = Vector2.ZERO
@onready
var _tool: Sprite2D = self.get_node("Tool")
@onready
var _crosshair: Sprite2D = self.get_node("Crosshair")
var _follows_mouse: bool = false
var _pointer: Vector2 = Vector2.ZERO

func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventJoypadButton:
		_follows_mouse = false
	if event is InputEventMouse:
		_follows_mouse = true
		_pointer = event.position

func _physics_process(_delta: float) -> void:
	var offset: Vector2 = self._wanted_offset()
	if not offset.is_zero_approx():
		direction = offset.normalized()
	if absf(direction.x) > 0.1:
		facing = signf(direction.x)
	self._trace(clampf(offset.length(), MUZZLE * 2.0, REACH))
	_tool.rotation = direction.angle()
	_tool.flip_v = facing < 0.0
	_crosshair.global_position = target

## The point at a distance along the line of aim.
func point_at(distance: float) -> Vector2:
	return (global_position + (direction * distance))

func _wanted_offset() -> Vector2:
	var stick: Vector2 = Input.get_vector("aim_left", "aim_right", "aim_up", "aim_down")
	if not stick.is_zero_approx():
		_follows_mouse = false
	if _follows_mouse:
		return self.make_canvas_position_local(_pointer)
	if stick.is_zero_approx():
		stick = Vector2(Input.get_axis("move_left", "move_right"), Input.get_action_strength("dive"))
	if stick.is_zero_approx():
		stick = Vector2(facing, 0.0)
	return (stick.normalized() * STICK_REACH)

func _trace(reach: float) -> void:
	target_position = (direction * reach)
	self.force_raycast_update()
	var is_hit: bool = self.is_colliding()
	target = (self.get_collision_point() + self.get_collision_normal()) if is_hit else self.point_at(reach)
