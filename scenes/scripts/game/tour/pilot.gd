# Generated from scripts/demo/game/tour/pilot.ts by `npm run build`. Do not edit.
extends Node
## Plays the astronaut through the input actions, as a person would.

const _Astronaut = preload("res://scenes/scripts/game/astronaut.gd")

@export
var astronaut: _Astronaut

func wait(ticks: int) -> void:
	for _tick in range(ticks):
		await self.get_tree().physics_frame

## Waits for a condition, and returns false if it has not come about after so many ticks.
func wait_until(condition: Callable, ticks: int) -> bool:
	for _tick in range(ticks):
		if condition.call():
			return true
		await self.get_tree().physics_frame
	return false

func hold(action: String, ticks: int) -> void:
	Input.action_press(action)
	await self.wait(ticks)
	Input.action_release(action)

## Holds the aiming stick in a direction, or lets it go for a zero vector.
func aim(direction: Vector2) -> void:
	self._tilt("aim_left", "aim_right", direction.x)
	self._tilt("aim_up", "aim_down", direction.y)

## Walks, swims or flies to an x, using the jetpack to stay above `lowest_y`. Gives up after ten seconds.
func go_to(x: float, lowest_y: float = INF) -> void:
	for _tick in range(600):
		var to_go: float = x - astronaut.position.x
		if absf(to_go) < 3.0 and astronaut.position.y <= lowest_y:
			break
		self._tilt("move_left", "move_right", clampf(to_go / 10.0, -1.0, 1.0))
		self._press("fly", float(astronaut.position.y > lowest_y - 8.0))
		await self.get_tree().physics_frame
	self._tilt("move_left", "move_right", 0.0)
	self._press("fly", 0.0)

func _tilt(negative: String, positive: String, amount: float) -> void:
	self._press(negative, -amount)
	self._press(positive, amount)

func _press(action: String, strength: float) -> void:
	if strength > 0.0:
		Input.action_press(action, strength)
	else:
		Input.action_release(action)
