extends "res://test/harness/suite.gd"

var game


func colour_of(image, cell):
	return image.get_pixelv(get_viewport().canvas_transform * game.world.cell_to_point(cell))


# The rock's CanvasGroup and the water's refraction both read the screen, and must not spoil each other.
func test_the_landing_site_shows_sky_rock_and_water_while_the_camera_moves():
	get_window().size = Vector2i(480, 270)
	game = load("res://scenes/game/game.tscn").instantiate()
	add_child(game)
	Input.action_press("move_right")
	RenderingServer.render_loop_enabled = false
	await frames(15)
	RenderingServer.render_loop_enabled = true
	await frames(1)
	var image = await picture("game")
	Input.action_release("move_right")
	var sky = colour_of(image, Vector2i(0, -12))
	var rock = colour_of(image, Vector2i(-4, 5))
	var lake = colour_of(image, Vector2i(8, 10))
	check(sky.b > sky.r and sky.v > 0.3, "the sky is %s" % sky)
	check(rock.r > rock.b and rock.v > 0.1, "the rock is %s" % rock)
	check(lake.b > lake.r * 1.5 and lake.v > 0.3, "the lake is %s" % lake)

	game.world.destroy_terrain(game.world.cell_to_point(Vector2i(-4, 5)), 12.0)
	await frames(2)
	var wall = colour_of(await picture(), Vector2i(-4, 5))
	check(wall.b > wall.r * 0.9, "the cave wall shows where the rock was: %s" % wall)
