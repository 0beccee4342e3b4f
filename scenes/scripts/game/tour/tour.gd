# Generated from scripts/demo/game/tour/tour.ts by `npm run build`. Do not edit.
extends Node
## Plays a little of the game and prints what it measures. Saves pictures in the folder named after `--`.

const _Astronaut = preload("res://scenes/scripts/game/astronaut.gd")
const _Game = preload("res://scenes/scripts/game/game.gd")
const _Pilot = preload("res://scenes/scripts/game/tour/pilot.gd")

## The cells that the tour digs and fills.
const PIT: Rect2i = Rect2i(-5, -1, 8, 7)
## Above the lake, in pixels.
const LAKE_X: float = 92.0

@onready
var _game: _Game = self.get_node("Game")
@onready
var _pilot: _Pilot = self.get_node("Pilot")
@onready
var _world: WaterWorld = _game.world
@onready
var _astronaut: _Astronaut = _game.astronaut
var _destroyed: int = 0
var _succeeded: bool = true

func _ready() -> void:
	_world.terrain_destroyed.connect(_on_terrain_destroyed)
	RenderingServer.render_loop_enabled = false
	await _pilot.wait(45)
	var chunks: int = _world.get_loaded_chunks().size()
	await self._tell("land", chunks > 0, "Landed. " + str(chunks) + " chunks of caves are loaded.")
	await self._dig()
	await self._pour()
	await self._blast()
	await self._swim()
	self.get_tree().quit(0 if _succeeded else 1)

func _dig() -> void:
	Input.action_press("dig")
	for degrees in range(10, 35, 8):
		_pilot.aim(Vector2.from_angle(deg_to_rad(degrees)))
		await _pilot.wait(32)
	await self._tell("dig", _destroyed > 0, "Dug a pit of " + str(_destroyed) + " tiles.")
	Input.action_release("dig")

func _pour() -> void:
	await _pilot.go_to(-48.0)
	_pilot.aim(Vector2(1.0, -0.4))
	Input.action_press("pour")
	await _pilot.wait(36)
	var fall: float = 0.0
	for across in range(16, 64, 8):
		fall = maxf(fall, _world.get_flow(Vector2(_astronaut.position.x + across, -4.0)).y)
	await self._tell("pour", fall > 0.0, "Squirted water over it, which fell at " + str(roundi(fall)) + " pixels a second.")
	Input.action_release("pour")
	var start: int = Engine.get_physics_frames()
	var slept: bool = await _pilot.wait_until(_is_pit_asleep, 4000)
	var seconds: float = snappedf((Engine.get_physics_frames() - start) / 60.0, 0.1)
	var amount: float = snappedf(_world.get_amount_in(PIT), 0.01)
	var slope: float = snappedf(self._pit_unevenness(), 0.01)
	var result: String = "" + str(amount) + " cells of it lay level within " + str(slope) + " pixels, " + str("asleep" if slept else "still awake")
	await self._tell("sleep", slept and slope < 2.0, "After " + str(seconds) + " s, " + str(result) + ".")

func _blast() -> void:
	await _pilot.go_to(LAKE_X, -20.0)
	await _pilot.wait(40)
	_destroyed = 0
	_pilot.aim(Vector2.DOWN)
	await _pilot.wait(2)
	await _pilot.hold("bomb", 2)
	_pilot.aim(Vector2.ZERO)
	await _pilot.go_to(LAKE_X - 56.0)
	await _pilot.wait_until(func() -> bool: return _destroyed > 0, 120)
	await _pilot.wait(5)
	await self._tell("blast", _destroyed > 0, "A bomb blew " + str(_destroyed) + " tiles out of the roof of a lake.")

func _swim() -> void:
	await _pilot.go_to(LAKE_X)
	var under: bool = await _pilot.wait_until(_astronaut.swimmer.is_head_under, 300)
	await _pilot.hold("move_right", 25)
	var speed: float = _astronaut.velocity.x - _astronaut.swimmer.get_current().x
	var share: int = roundi((100.0 * speed) / _Astronaut.SPEED)
	await self._tell("swim", under, "Fell in, and swam at " + str(share) + "% of walking speed." if under else "Missed the lake.")

func _is_pit_asleep() -> bool:
	for chunk in _world.get_awake_chunks():
		if _world.get_chunk_rect(chunk).intersects(PIT):
			return false
	return true

# The height between the highest and the lowest surface in the pit, in pixels.
func _pit_unevenness() -> float:
	var highest: float = INF
	var lowest: float = -INF
	for x in range(PIT.position.x, PIT.end.x):
		var surface: float = _world.get_surface_y(_world.cell_to_point(Vector2i(x, PIT.position.y)))
		if is_inf(surface):
			continue
		highest = minf(highest, surface)
		lowest = maxf(lowest, surface)
	return absf(lowest - highest)

func _tell(scene: String, as_expected: bool, news: String) -> void:
	print("  " + str(news) if as_expected else "  UNEXPECTED: " + str(news))
	_succeeded = _succeeded and as_expected
	if OS.get_cmdline_user_args().is_empty():
		return
	# Drawing in software is slow, so only the frames that lead up to a picture are drawn.
	RenderingServer.render_loop_enabled = true
	for _frame in range(3):
		await RenderingServer.frame_post_draw
	self.get_viewport().get_texture().get_image().save_png(OS.get_cmdline_user_args()[0].path_join("" + str(scene) + ".png"))
	RenderingServer.render_loop_enabled = false

func _on_terrain_destroyed(cells: Array[Vector2i]) -> void:
	_destroyed += cells.size()
