# Generated from scripts/demo/dam/nozzle.ts by `npm run build`. Do not edit.
extends Node2D
## A hose: a little liquid thrown in every physics tick.

const CELLS_A_SECOND: float = 24.0
const LENGTH: float = 13.0
## The liquid's, in pixels a second squared, among tiles of 8 pixels.
const GRAVITY: float = 864.0

@export
var water: WaterWorld = null
@export
var open: bool = false
## In pixels a second.
@export
var speed: float = 480.0

## The further the point, the harder it throws.
func aim_at(point: Vector2) -> void:
	self.look_at(point)
	speed = clampf(sqrt(global_position.distance_to(point) * GRAVITY), 120.0, 720.0)

func _physics_process(delta: float) -> void:
	if not open:
		return
	var velocity: Vector2 = (global_transform.x * speed)
	water.throw_liquid(self.to_global(Vector2(LENGTH, 0.0)), velocity, CELLS_A_SECOND * delta)
