extends SceneTree
# One player of coop.test.mjs, or the server. The arguments are a role, the port to call, and a file that says when to go.

const BASIN = Rect2i(0, 0, 40, 22)
const POCKET = Vector2i(27, 3)
const MARKS = {digger = Vector2i(32, 5), latecomer = Vector2i(32, 15)}

var role = OS.get_cmdline_user_args()[0]
var water = WaterWorld.new()
var sync = WaterSync.new()
var layer = TileMapLayer.new()
var requests = preload("res://requests.gd").new()
var heard = {destroyed = 0, reacted = 0}


func _initialize():
	Engine.max_fps = 60
	build_level()
	water.terrain_destroyed.connect(func(cells): heard.destroyed += cells.size())
	water.reacted.connect(func(_cell, _reaction): heard.reacted += 1)
	await process_frame
	await call("serve" if role == "server" else "play")
	var amounts = [0, 1].map(func(liquid): return water.get_amounts(BASIN, liquid).to_byte_array().hex_encode())
	var tiles = layer.get_used_cells()
	tiles.sort()
	print("RESULT ", JSON.stringify(heard.merged({amounts = str(amounts).md5_text(), tiles = str(tiles).md5_text(), poured = water.get_amount(POCKET)})))
	# Everybody stays until the test has heard from all.
	while not FileAccess.file_exists(OS.get_cmdline_user_args()[2]):
		await process_frame
	root.multiplayer.multiplayer_peer = null
	quit()


# A tank on a shelf, behind a wall at x = 16, over a floor with a puddle of lava.
func build_level():
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_RGB8))
	atlas.create_tile(Vector2i.ZERO)
	layer.tile_set = TileSet.new()
	layer.tile_set.add_source(atlas, 0)
	for y in 22:
		for x in 40:
			if x == 0 or x >= 24 or y == 21 or (x == 16 and y < 11) or (x <= 16 and y == 11):
				layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	layer.erase_cell(POCKET)
	water.terrain_layers.append(layer)
	for liquid in ["water", "lava"]:
		water.liquids.append(load("res://addons/water_world/liquids/%s.tres" % liquid))
	water.reactions.append(load("res://addons/water_world/liquids/water_lava_stone.tres"))
	requests.water = water
	for node in [layer, water, sync, requests]:
		root.add_child(node, true)


func serve():
	var peer = ENetMultiplayerPeer.new()
	peer.set_bind_ip("127.0.0.1")
	peer.create_server(0)
	# Godot would tell each client that the other has left, and print an error if both left in one poll.
	root.multiplayer.server_relay = false
	root.multiplayer.multiplayer_peer = peer
	for x in range(1, 16):
		water.pour(Vector2i(x, 10), 6.0)
	water.pour(Vector2i(2, 20), 3.0, 1)
	print("PORT ", peer.host.get_local_port())
	await water.terrain_destroyed
	print("DUG")
	# A pump keeps the leak going. Each client digs in the rock when it has watched enough.
	while water.is_solid(MARKS.digger) or water.is_solid(MARKS.latecomer):
		await water.stepped
		water.pour(Vector2i(3, 10), water.take(Vector2i(20, 19), 0.5, 0))
	await process_frame
	water.step(4000)
	heard.settled = water.is_settled()


func play():
	var peer = ENetMultiplayerPeer.new()
	peer.create_client("127.0.0.1", int(OS.get_cmdline_user_args()[1]))
	root.multiplayer.multiplayer_peer = peer
	await sync.joined
	if role == "digger":
		requests.dig(water.cell_to_point(Vector2i(17, 9)))
	else:
		requests.pour(water.cell_to_point(POCKET))
	while water.is_settled() or water.get_amount_in(Rect2i(17, 0, 7, 21)) < 1.0:
		await process_frame
	# The leak goes on, so a frame that shows nothing new is one that had to wait.
	var frames = [0, 0]
	var shown = PackedFloat32Array()
	while frames[0] < 180:
		await water.stepped
		var now = water.get_amounts(Rect2i(15, 0, 9, 21))
		frames = [frames[0] + 1, frames[1] + int(now == shown)]
		shown = now
	heard.stalled = float(frames[1]) / frames[0]
	requests.dig(water.cell_to_point(MARKS[role]))
	while not water.is_settled():
		await process_frame
	heard.settled = true
