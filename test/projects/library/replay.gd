extends SceneTree
# Makes the library's calls in plays.json on a WaterWorld, and writes what they return. Floats go as their bits.

var water


func _initialize():
	var results = []
	for play in JSON.parse_string(FileAccess.get_file_as_string("res://plays.json")):
		water = make(play.options)
		root.add_child(water)
		var returned = PackedFloat64Array()
		for each in play.calls:
			var value = callv(each[0], each.slice(1))
			returned.append(0.0 if value == null else float(value))
		results.append({returned = returned.to_byte_array().hex_encode(), save = water.save_state().hex_encode()})
		water.free()
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


func make(options):
	var made = WaterWorld.new()
	made.cell_size = Vector2i.ONE
	made.bounds = Rect2i(options.get("x", 0), options.get("y", 0), options.width, options.height)
	for key in options:
		if key == "liquids":
			made.liquids.assign(options.liquids.map(func(_given): return WaterLiquid.new()))
			for at in options.liquids.size():
				made.liquids[at].liquid_name = options.liquids[at].name
				describe(made.liquids[at], options.liquids[at], made.liquids)
		elif key == "reactions":
			for given in options.reactions:
				made.reactions.append(reaction(given, made.liquids))
		elif key == "flowRule" or key == "edges":
			made.set(key.to_snake_case(), WaterWorld.FlowRule.merged(WaterWorld.Edges)[options[key].to_upper()])
		elif key.to_snake_case() in made:
			made.set(key.to_snake_case(), options[key])
	return made


# The library names a liquid by its index, and Godot by its resource.
func describe(resource, given, liquids):
	for key in given:
		var names_liquid = key in ["first", "second", "product", "secondProduct", "decaysTo"]
		resource.set(key.to_snake_case(), liquids[given[key]] if names_liquid else given[key])
	return resource


func reaction(given, liquids):
	var result = {result = WaterReaction.Result.LIQUID, product = given.result}
	if given.result is String:
		result = {result = WaterReaction.Result[given.result.to_upper()]}
	return describe(WaterReaction.new(), given.merged(result, true), liquids)


func step(count): water.step(count)
func setSolid(x, y, solid): water.set_solid(Vector2i(x, y), solid)
func addLiquid(x, y, amount, liquid): return water.add_liquid(Vector2i(x, y), amount, liquid)
func removeLiquid(x, y, amount): return water.remove_liquid(Vector2i(x, y), amount)
func pour(x, y, amount, liquid): return water.pour(Vector2i(x, y), amount, liquid)
func throwLiquid(x, y, across, down, amount): return water.throw_liquid(Vector2(x, y), Vector2(across, down) * 60.0, amount)
func take(x, y, amount): return water.take(Vector2i(x, y), amount)
func destroyTerrain(x, y, radius): return water.destroy_terrain(Vector2(x, y), radius)
func explode(x, y, radius, strength): return water.explode(Vector2(x, y), radius, strength)
func splash(x, y, radius, strength): water.splash(Vector2(x, y), radius, strength)
func getAmount(x, y): return water.get_amount(Vector2i(x, y))
func areConnected(x, y, a, b): return water.are_connected(Vector2i(x, y), Vector2i(a, b))
func getTotalAmount(): return water.get_total_amount()
func isSettled(): return water.is_settled()
func loadState(hex): return water.load_state(hex.hex_decode())


func generate(options):
	var generator = WaterGenerator.new()
	generator.world_seed = options.seed
	water.manual_loading = true
	water.generator = generator
	var cells = water.bounds.grow(1)
	for y in range(floori((cells.end.y - 1) / 16.0), floori(cells.position.y / 16.0) - 1, -1):
		for x in range(floori(cells.position.x / 16.0), ceili(cells.end.x / 16.0)):
			water.load_chunk(Vector2i(x, y))
