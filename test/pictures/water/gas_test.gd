extends "stage.gd"
# Steam and fire.

const ROOM = [
	"##############",
	"#            #",
	"#            #",
	"#            #",
	"#            #",
	"#            #",
	"#            #",
	"#oooooooooooo#",
	"##############",
]


func shipped(file):
	return load("res://addons/water_world/liquids/%s.tres" % file)


func build_room():
	build(ROOM)
	world.liquids.append_array(["steam", "fire", "smoke"].map(shipped))
	world.reactions.append(shipped("oil_burns"))


# The share of the pixels in some cells whose colour passes a test.
func share_where(image, cells, passes):
	var count = 0
	for y in range(cells.position.y * 8, cells.end.y * 8):
		for x in range(cells.position.x * 8, cells.end.x * 8):
			count += int(passes.call(image.get_pixel(x, y)))
	return count / (cells.get_area() * 64.0)


func test_steam_is_drawn_under_the_roof_and_not_in_it():
	build_room()
	world.pour(Vector2i(6, 2), 20.0, 3)
	world.step(40)
	await frames(3)
	var image = await picture("gas_steam")
	var pale = func(color): return color.b > WALL.b + 0.08
	check(share_where(image, Rect2i(1, 1, 12, 1), pale) > 0.8, "under the roof")
	check_equal(share_where(image, Rect2i(0, 0, 14, 1), pale), 0.0, "in the roof")
	check(share_where(image, Rect2i(1, 5, 12, 2), pale) < 0.05, "near the floor")


func test_flames_stand_on_their_oil_and_shine_in_the_dark():
	build_room()
	var night = CanvasModulate.new()
	night.color = Color(0.05, 0.05, 0.05)
	add_child(night)
	world.pour(Vector2i(6, 6), 0.3, 4)
	world.step(100)
	await frames(3)
	var image = await picture("gas_fire")
	var fiery = func(color): return color.r > 0.7 and color.b < color.r * 0.7
	check(share_where(image, Rect2i(1, 6, 12, 1), fiery) > 0.4, "over the oil")
	check_equal(share_where(image, Rect2i(0, 8, 14, 1), fiery), 0.0, "in the floor")
