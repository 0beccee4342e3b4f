# Generated from scripts/demo/game/hose.ts by `npm run build`. Do not edit.
extends CPUParticles2D
## Pours any of the world's liquids where it is aimed.

const _Aim = preload("res://scenes/scripts/game/aim.gd")

@export
var aim: _Aim
## An index into the world's `liquids`.
var liquid: int = 0
@onready
var _gush: AudioStreamPlayer = self.get_node("Gush")

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("next_liquid"):
		liquid = (liquid + 1) % aim.world.liquids.size()

func _physics_process(_delta: float) -> void:
	emitting = Input.is_action_pressed("pour")
	if _gush.playing != emitting:
		_gush.playing = emitting
	if not emitting:
		return
	aim.coop.pour(aim.target, liquid)
	# The jet is only a picture: its drops end where the real liquid starts.
	position = (aim.direction * _Aim.MUZZLE)
	direction = aim.direction
	initial_velocity_max = global_position.distance_to(aim.target) / lifetime
	initial_velocity_min = initial_velocity_max * 0.9
	color = self.get_liquid().shallow_color.lightened(0.2)

func get_liquid() -> WaterLiquid:
	return aim.world.liquids[liquid]
