extends "../parts/tank.gd"
# Every gdscript block in the manual must compile. Those of the pages named below are also played as a user would.

const RECIPES = "docs/recipes.md"
const LIQUIDS = "docs/liquids.md"

static var compiled = 0


func pages():
	var found = ["README.md"]
	for addon in DirAccess.get_directories_at("res://addons"):
		found.append("addons/%s/README.md" % addon)
	for file in DirAccess.get_files_at("res://docs"):
		found.append("docs/" + file)
	return found.filter(func(page): return page.ends_with(".md") and FileAccess.file_exists("res://" + page))


func blocks(text):
	return RegEx.create_from_string("(?ms)^```gdscript\\n(.*?)^```").search_all(text).map(func(m): return m.get_string(1))


func compile(source):
	var script = GDScript.new()
	script.source_code = source
	# Under test/, warnings are at the levels of a user's project.
	compiled += 1
	script.resource_path = "res://test/manual_example_%d.gd" % compiled
	return script if script.reload() == OK else null


# A node that has the first example under a heading as its script.
func example(page, heading):
	var text = FileAccess.get_file_as_string("res://" + page)
	return compile(blocks(text.get_slice("\n## %s\n" % heading, 1))[0]).new()


# Runs an example that makes its own world on the tank's layer.
func level_example(page, heading):
	tank(8, 6).free()
	var node = example(page, heading)
	ground.name = "Ground"
	ground.reparent(node)
	add_child(node)
	world = node.water
	return node


func character(page, heading, at):
	return add_body(example(page, heading), box(12, 24), at, WaterSwimmer.new())


func test_every_example_is_a_whole_script_that_compiles():
	for page in pages():
		for source in blocks(FileAccess.get_file_as_string("res://" + page)):
			check(source.begins_with("extends "), "%s: an example does not start with extends:\n%s" % [page, source])
			check(compile(source) != null, "%s: an example does not compile:\n%s" % [page, source])


func test_an_existing_platformer():
	var node = level_example(RECIPES, "An existing platformer")
	await physics_frames(200)
	check_near(world.get_amount(Vector2i(7, 5)), 0.5, 0.05, "spread over the floor")
	node.dig(Vector2(40, 104))
	await physics_frames(90)
	check_equal(world.get_amount(Vector2i(2, 6)), 1.0, "in the hole")


func test_every_swimming_controller_halves_its_speed():
	tank(20, 6)
	fill(Rect2i(0, 2, 20, 4))
	Input.action_press("ui_right")
	for section in [
		["docs/getting-started.md", "4. Swim"],
		["addons/water_world/README.md", "Swim"],
		[RECIPES, "Swimming"],
		[RECIPES, "Strokes, breath and lava"],
	]:
		var body = character(section[0], section[1], Vector2(20, 80))
		await physics_frames(10)
		check_equal(body.velocity.x, 150.0, section[1])
		body.free()
	Input.action_release("ui_right")


func test_breath_and_lava():
	tank(9, 6, [WATER, LAVA])
	build(Rect2i(4, 0, 1, 6))
	fill(Rect2i(0, 2, 4, 4))
	fill(Rect2i(5, 5, 4, 1), 1, 0.1)
	for x in [32, 112]:
		character(RECIPES, "Strokes, breath and lava", Vector2(x, 60)).died.connect(func(cause): events.append(cause))
	await physics_frames(330)
	check_equal(events, ["burned", "drowned"])


func test_floating():
	tank(6, 8)
	fill(Rect2i(0, 3, 6, 5))
	var crate = add_body(example(RECIPES, "Floating"), box(16, 16), Vector2(48, 48), WaterBuoyancy.new())
	await physics_frames(60)
	check(crate.position.y < 56, "afloat")
	await physics_frames(400)
	check_near(crate.position.y, 120.0, 1.0, "sunk")


func test_a_boat():
	tank(12, 10)
	fill(Rect2i(0, 4, 12, 6))
	var boat = add_body(example(RECIPES, "A boat"), box(64, 4), Vector2(96, 64), WaterBuoyancy.new())
	boat.get_node("WaterBuoyancy").density = 1.5
	var zone = WaterDryZone.new()
	zone.name = "WaterDryZone"
	zone.size = Vector2(64, 20)
	zone.position.y = -12
	boat.add_child(zone)
	await physics_frames(180)
	var leaky = boat.position.y
	Input.action_press("ui_accept")
	await physics_frames(120)
	Input.action_release("ui_accept")
	check(zone.fill == 0 and boat.position.y < leaky - 1, "bailed from %s to %s" % [leaky, boat.position.y])


func test_rain():
	tank(44, 10)
	var cloud = example(RECIPES, "Rain")
	cloud.water = world
	cloud.position.x = 32
	add_child(cloud)
	await physics_frames(120)
	check_near(world.get_total_amount(), 12.0, 0.3)


func test_buckets():
	tank(9, 6, [WATER, OIL])
	build(Rect2i(4, 0, 1, 6))
	fill(Rect2i(0, 4, 4, 2), 1)
	var bucket = example(RECIPES, "Buckets")
	bucket.water = world
	add_child(bucket)
	for x in [100, 20, 20]:
		bucket.position = Vector2(x, 88)
		bucket.scoop()
	check_equal([bucket.held, world.get_total_amount()], [3.0, 5.0], "scooped")
	bucket.position = Vector2(100, 88)
	bucket.tip()
	check_equal([bucket.held, world.get_amount_in(Rect2i(5, 0, 4, 6), 1)], [0.0, 3.0], "tipped")


func test_sources_sensors_and_doors():
	tank(12, 8)
	build(Rect2i(0, 5, 4, 1))
	var cistern = example(RECIPES, "Sources, sensors and doors")
	place(WaterSource.new(), Rect2i(1, 0, 1, 1), {"name": "WaterSource"}, cistern)
	place(WaterBarrier.new(), Rect2i(3, 0, 1, 5), {"name": "WaterBarrier"}, cistern)
	record(place(WaterSensor.new(), Rect2i(0, 1, 3, 4), {"name": "WaterSensor"}, cistern), ["flooded", "dried"])
	add_child(cistern)
	await physics_frames(400)
	check_equal(events.slice(0, 3), ["flooded", "dried", "flooded"])


func test_a_minimap():
	var map = example(RECIPES, "A minimap")
	map.water = tank(40, 6)
	add_child(map)
	fill(Rect2i(28, 2, 4, 4))
	world.step(40)
	for cell in cells_in(Rect2i(0, 2, 40, 4)):
		check_near(map.image.get_pixelv(cell).a, world.get_amount(cell), 0.01, str(cell))


# A peer whose packets go straight to its partner.
class Wire:
	extends MultiplayerPeerExtension
	var id = 1
	var inbox = []
	var outbox = []

	func _put_packet_script(packet):
		outbox.append(packet)
		return OK

	func _get_packet_script(): return inbox.pop_front()
	func _get_available_packet_count(): return inbox.size()
	func _get_packet_peer(): return 3 - id
	func _get_unique_id(): return id
	func _get_connection_status(): return CONNECTION_CONNECTED
	func _get_packet_channel(): return 0
	func _get_packet_mode(): return TRANSFER_MODE_RELIABLE
	func _is_server_relay_supported(): return false
	func _set_target_peer(_peer): pass
	func _set_transfer_channel(_channel): pass
	func _set_transfer_mode(_mode): pass
	func _poll(): pass


func test_networking():
	var wires = [Wire.new(), Wire.new()]
	var worlds = []
	for i in 2:
		wires[i].id = i + 1
		wires[i].outbox = wires[1 - i].inbox
		var machine = Node.new()
		add_child(machine)
		get_tree().set_multiplayer(SceneMultiplayer.new(), machine.get_path())
		machine.multiplayer.multiplayer_peer = wires[i]
		wires[i].peer_connected.emit(2 - i)
		var node = preload("chunk_sender.gd").new()
		node.name = "Sync"
		node.water = tank(40, 6, [], Vector2(0, 500 * i))
		worlds.append(world)
		machine.add_child(node)
	worlds[0].pour(Vector2i(30, 2), 16.0)
	await physics_frames(60)
	worlds[0].running = false
	await physics_frames(3)
	var all = Rect2i(0, 0, 40, 6)
	check_equal(worlds[1].get_total_amount(), 16.0, "the client's total")
	check(worlds[1].get_amounts(all) == worlds[0].get_amounts(all), "the client matches")


func test_saving():
	var node = example(RECIPES, "Saving")
	node.water = tank(6, 6)
	add_child(node)
	DirAccess.remove_absolute(node.PATH)
	check(not node.load_game(), "nothing to load")
	fill(Rect2i(0, 4, 6, 2))
	check(node.save_game(), "saved")
	fill(Rect2i(0, 2, 6, 2))
	check(node.load_game(), "loaded")
	check_equal(world.get_total_amount(), 12.0)
	DirAccess.remove_absolute(node.PATH)


func test_making_a_liquid():
	level_example(LIQUIDS, "Making a liquid")
	world.pour(Vector2i(6, 0), 14.0)
	world.step(1500)
	check_equal([world.get_total_amount(1), world.get_liquid(Vector2i(7, 5)), world.get_liquid(Vector2i(7, 3))], [10.0, 1, 0])


func test_reactions():
	var node = level_example(LIQUIDS, "Reactions")
	fill(Rect2i(0, 4, 2, 2))
	fill(Rect2i(6, 4, 2, 2), 1)
	await physics_frames(200)
	check(not node.stones.is_empty(), "stone was made")
	for cell in node.stones:
		check_equal(ground.get_cell_atlas_coords(cell), Vector2i(1, 0), "tile")


func test_the_electrified_pool():
	tank(8, 6)
	build(Rect2i(4, 0, 1, 6))
	fill(Rect2i(0, 3, 8, 3))
	var pool = example("docs/materials.md", "An electrified pool")
	pool.water = world
	add_child(pool)
	await physics_frames(3)
	var cells = [Vector2i(3, 5), Vector2i(6, 5), Vector2i(1, 1)]
	check_equal(cells.map(func(cell): return pool.shocks(world.cell_to_point(cell))), [true, false, false])


func test_the_table_of_liquids_matches_the_files():
	var text = FileAccess.get_file_as_string("res://" + LIQUIDS)
	for liquid in [WATER, OIL, LAVA]:
		var cells = text.get_slice("| `%s` |" % liquid.resource_path.get_file(), 1).split("|")
		check_equal([float(cells[0]), float(cells[1])], [liquid.density, liquid.viscosity], liquid.liquid_name)
