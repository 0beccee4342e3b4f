extends "res://test/harness/suite.gd"
# Two copies of the game, one hosting on the loopback interface and one joining through its menu.

var paths = []


func _exit_tree():
	for path in paths:
		get_tree().set_multiplayer(null, path)


func start_game(port):
	var screen = SubViewport.new()
	screen.size = Vector2i(1280, 720)
	add_child(screen)
	paths.append(screen.get_path())
	get_tree().set_multiplayer(SceneMultiplayer.new(), screen.get_path())
	var game = load("res://scenes/game/game.tscn").instantiate()
	screen.add_child(game)
	game.lobby.port = port
	game.lobby.bind_address = "127.0.0.1"
	return game


func until(condition, what):
	for i in 1200:
		if condition.call():
			return check(true)
		await frames()
	check(false, "gave up waiting for " + what)


func test_a_guest_joins_digs_pours_and_plays_on_when_the_host_goes():
	var host = start_game(0)
	host.lobby.get_node("Host").pressed.emit()
	var guest = start_game(host.multiplayer.multiplayer_peer.host.get_local_port())
	guest.lobby.get_node("Join").pressed.emit()
	await guest.get_node("WaterSync").joined
	await physics_frames(30)
	check(guest.astronaut.is_on_floor() and guest.astronaut.position.y < 16.0, "the guest stands at the lander")
	check_equal([host.get_node("Crew").get_child_count(), guest.get_node("Crew").get_child_count()], [1, 1], "mates")

	var rock = Vector2i(8, 1)
	var lava = host.world.get_total_amount(2)
	check(guest.world.is_solid(rock), "rock")
	guest.coop.dig(guest.world.cell_to_point(rock))
	guest.coop.pour(guest.world.cell_to_point(Vector2i(14, -2)), 2)
	await until(func(): return not guest.world.is_solid(rock) and guest.world.get_total_amount(2) > 0.0, "the dig")
	check_near(host.world.get_total_amount(2), lava + 0.2, 0.001, "the host's lava")
	guest.coop.blast(guest.world.cell_to_point(Vector2i(-20, 5)))
	await until(func(): return not guest.world.is_solid(Vector2i(-20, 5)), "the crater")

	host.queue_free()
	await until(func(): return guest.multiplayer.multiplayer_peer is OfflineMultiplayerPeer, "the host to go")
	await physics_frames(30)
	check(guest.astronaut.is_on_floor() and not guest.world.is_solid(rock), "the guest keeps its surroundings")
	check(guest.coop.dig(guest.world.cell_to_point(Vector2i(24, 1))), "and digs alone")
