# Generated from scripts/demo/game/hose.ts by `npm run build`. Do not edit.
extends Node
## Squirts any of the world's liquids, gases apart, where it is aimed.

const _Aim = preload("res://scenes/scripts/game/aim.gd")

## A little over the liquid's gravity, in pixels a second squared, so that a jet aimed upwards comes down near its target.
const FORCE: float = 1100.0

@export
var aim: _Aim
## An index into the world's `liquids`.
var liquid: int = 0
@onready
var _gush: AudioStreamPlayer = self.get_node("Gush")

func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed("next_liquid"):
		return
	liquid = (liquid + 1) % aim.world.liquids.size()
	while self.get_liquid().is_gas:
		liquid = (liquid + 1) % aim.world.liquids.size()

func _physics_process(_delta: float) -> void:
	var open: bool = Input.is_action_pressed("pour")
	if _gush.playing != open:
		_gush.playing = open
	if not open:
		return
	# Against a wall, the muzzle would be in the rock.
	var distance: float = aim.global_position.distance_to(aim.target)
	var muzzle: Vector2 = aim.point_at(minf(distance, _Aim.MUZZLE))
	var velocity: Vector2 = (aim.direction * sqrt(distance * FORCE))
	aim.coop.pour(muzzle, liquid, velocity)

func get_liquid() -> WaterLiquid:
	return aim.world.liquids[liquid]
