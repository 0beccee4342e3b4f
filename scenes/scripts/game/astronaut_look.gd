# Generated from scripts/demo/game/astronaut_look.ts by `npm run build`. Do not edit.
extends Node2D
## The astronaut's animation, flame, bubbles and sounds.

const _Aim = preload("res://scenes/scripts/game/aim.gd")
const _Astronaut = preload("res://scenes/scripts/game/astronaut.gd")

const WALK: int = 1
const FLY: int = 5
const SWIM: int = 6

@export
var astronaut: _Astronaut
@export
var aim: _Aim
@onready
var _sprite: Sprite2D = self.get_node("Sprite")
@onready
var _ghost: Sprite2D = self.get_node("Sprite/Ghost")
@onready
var _flame: CPUParticles2D = self.get_node("Flame")
@onready
var _glow: PointLight2D = self.get_node("Glow")
@onready
var _bubbles: CPUParticles2D = self.get_node("Bubbles")
@onready
var _jet: AudioStreamPlayer = self.get_node("Jet")
@onready
var _step: AudioStreamPlayer = self.get_node("Step")
@onready
var _hurt: AudioStreamPlayer = self.get_node("Hurt")
var _stride: float = 0.0

func _ready() -> void:
	astronaut.hurt.connect(_on_hurt)
	astronaut.climbed.connect(_on_climbed)

func _physics_process(delta: float) -> void:
	var under: bool = astronaut.swimmer.is_head_under()
	scale.x = aim.facing
	position.y = move_toward(position.y, 0.0, 90.0 * delta)
	_sprite.modulate = _sprite.modulate.lerp(Color.WHITE, 8.0 * delta)
	_flame.emitting = astronaut.is_flying and not under
	_bubbles.emitting = under
	_glow.energy = move_toward(_glow.energy, randf_range(0.7, 1.1) if _flame.emitting else 0.0, 8.0 * delta)
	_glow.enabled = _glow.energy > 0.0
	_jet.pitch_scale = 0.5 if under else 1.0
	if _jet.playing != astronaut.is_flying:
		_jet.playing = astronaut.is_flying
	_stride += (absf(astronaut.velocity.x) * delta) / 7.0
	var pose: int = self._pose()
	if pose != _sprite.frame and (pose == WALK or pose == WALK + 2):
		_step.play()
	_sprite.frame = pose
	_ghost.frame = pose

func _pose() -> int:
	if astronaut.is_on_floor():
		return WALK + (floori(_stride) % 4) if absf(astronaut.velocity.x) > 5.0 else 0
	return SWIM + (floori(_stride) % 2) if astronaut.swimmer.is_swimming() else FLY

func _on_hurt() -> void:
	_sprite.modulate = Color(2.0, 0.4, 0.3)
	if not _hurt.playing:
		_hurt.play()

# The picture catches up with the body, which makes a step a slope.
func _on_climbed(height: float) -> void:
	position.y = height
