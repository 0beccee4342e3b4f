# Generated from scripts/demo/game/camera.ts by `npm run build`. Do not edit.
extends Camera2D
## Follows a node at a whole-number zoom, which keeps every pixel of the art square.

const VIEW_HEIGHT: float = 240.0
const LEAD_SECONDS: float = 0.3
const EAGERNESS: float = 4.0

@export
var target: CharacterBody2D
var _tremor: float = 0.0

func _ready() -> void:
	self.get_viewport().size_changed.connect(_fit)
	self._fit()

func _physics_process(delta: float) -> void:
	var ahead: Vector2 = (self._focus() + (target.velocity * LEAD_SECONDS))
	position = position.lerp(ahead, EAGERNESS * delta)
	_tremor = move_toward(_tremor, 0.0, 12.0 * delta)
	offset = (Vector2.from_angle(randf() * TAU) * _tremor)

## Shakes the picture, less the farther away the cause is.
func shake(cause: Vector2) -> void:
	_tremor = maxf(_tremor, 4.0 - cause.distance_to(global_position) / 80.0)

func jump_to_target() -> void:
	position = self._focus()
	self.reset_physics_interpolation()
	self.force_update_scroll()

# A little below the target, since the game is about going down.
func _focus() -> Vector2:
	return (target.position + Vector2(0.0, 24.0))

func _fit() -> void:
	var factor: float = maxf(1.0, roundf(self.get_viewport_rect().size.y / VIEW_HEIGHT))
	zoom = Vector2(factor, factor)
