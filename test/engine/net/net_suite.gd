extends "../world/world_suite.gd"
# A server and its clients in one tree, each in a viewport of its own, joined over the loopback interface.

const LOOPBACK = "127.0.0.1"
const BASIN = Rect2i(0, 0, 40, 22)

var server
var port = 0
var websocket = false
var places = []


func _exit_tree():
	for place in places:
		place.api.multiplayer_peer = null
		get_tree().set_multiplayer(null, place.path)


# What every peer has: a layer, a world, a WaterSync and a camera that sees 32 x 20 cells.
func make_place(settings):
	var screen = SubViewport.new()
	screen.size = Vector2i(32, 20) * TILE
	add_child(screen)
	var place = {screen = screen, path = screen.get_path(), api = SceneMultiplayer.new(), camera = Camera2D.new()}
	get_tree().set_multiplayer(place.api, place.path)
	screen.add_child(place.camera)
	place.camera.position = center_of(Vector2i(20, 11))
	place.layer = make_layer(make_tile_set(), screen)
	add_flag(place.layer.tile_set, "loose")
	place.layer.tile_set.get_source(0).get_tile_data(GOLD, 0).set_custom_data("loose", true)
	if not settings.has("generator") and not settings.has("bounds"):
		paint_basin(place.layer, BASIN)
	place.world = make_world(settings.merged({running = true}), [place.layer])
	place.world.reparent(screen)
	place.sync = WaterSync.new()
	place.sync.name = "WaterSync"
	screen.add_child(place.sync)
	places.append(place)
	return place


func host(settings = {}):
	server = make_place(settings)
	if websocket:
		var finder = TCPServer.new()
		finder.listen(0, LOOPBACK)
		port = finder.get_local_port()
		finder.stop()
		var peer = WebSocketMultiplayerPeer.new()
		peer.create_server(port, LOOPBACK)
		server.api.multiplayer_peer = peer
	else:
		var peer = ENetMultiplayerPeer.new()
		peer.set_bind_ip(LOOPBACK)
		peer.create_server(0)
		port = peer.host.get_local_port()
		server.api.multiplayer_peer = peer
	return server.world


func dial(place):
	if websocket:
		var peer = WebSocketMultiplayerPeer.new()
		peer.create_client("ws://%s:%d" % [LOOPBACK, port])
		place.api.multiplayer_peer = peer
	else:
		var peer = ENetMultiplayerPeer.new()
		peer.create_client(LOOPBACK, port)
		place.api.multiplayer_peer = peer


func join(settings = {}):
	var client = make_place(settings)
	dial(client)
	await until(client.sync.has_joined, "joining")
	return client


func until(condition, what, most_frames = 4000):
	for i in most_frames:
		if condition.call():
			return true
		await frames()
	return check(false, "gave up waiting for " + what)


# Until the server's water rests and every client has heard so.
func rest(clients):
	await frames(40)
	settle(server.world)
	await frames(20)
	for client in clients:
		await until(client.world.is_settled, "a client's rest")


func solids_in(world, area):
	return cells_of(area).map(world.is_solid)


func check_same(client, area = BASIN):
	for liquid in maxi(server.world.liquids.size(), 1):
		check(client.world.get_amounts(area, liquid) == server.world.get_amounts(area, liquid), "the amounts of %d" % liquid)
	check(tiles_in(client.layer, area) == tiles_in(server.layer, area), "the tiles")
	check(solids_in(client.world, area) == solids_in(server.world, area), "the solid cells")
	var worst = 0.0
	for cell in cells_of(area):
		var box = Rect2(cell * TILE, Vector2.ONE * TILE)
		worst = maxf(worst, absf(client.world.get_submersion(box) - server.world.get_submersion(box)))
		# A client knows of no surface far off its screen.
		var surfaces = [client, server].map(func(place): return place.world.get_surface_y(center_of(cell)))
		surfaces = surfaces.map(func(y): return clampf(y, area.position.y * TILE, area.end.y * TILE))
		worst = maxf(worst, absf(surfaces[0] - surfaces[1]) / TILE)
	check(worst <= 1.0 / 64.0, "surfaces and submersions differ by %f" % worst)
