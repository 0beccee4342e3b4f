extends Node
# An autoload that plays the edited platformer and prints what it saw. An exported game takes no --script.


func _ready():
	await ticks(2)
	var level = get_tree().current_scene
	var water = level.get_node("WaterWorld")
	var player = level.get_node("Player")
	var seen = {"release": not OS.is_debug_build(), "paint_shown": water.paint_layer.is_visible_in_tree()}
	await ticks(600)
	seen.surface = water.get_surface_y(Vector2(17.5, 14.5) * 36) / 36
	seen.in_plant = water.get_amount(Vector2i(16, 14))
	seen.in_platform = water.get_amount(Vector2i(14, 11))

	Input.action_press("ui_right")
	await ticks(5)
	seen.land_speed = player.velocity.x
	await ticks(70)
	seen.water_speed = player.velocity.x
	Input.action_release("ui_right")

	seen.cave_flooded_early = level.get_node("WaterSensor").is_flooded()
	level.get_node("Ground").dig(Vector2i(19, 14))
	level.get_node("Ground").dig(Vector2i(20, 14))
	await ticks(400)
	seen.cave_flooded = level.get_node("WaterSensor").is_flooded()
	seen.total = water.get_total_amount()
	print("SEEN ", JSON.stringify(seen))
	get_tree().quit()


func ticks(count):
	for i in count:
		await get_tree().physics_frame
