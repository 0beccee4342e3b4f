# Generated from scripts/demo/game/game.ts by `npm run build`. Do not edit.
extends Node2D
## The cave game: joins its parts, rescues a wrecked astronaut, and saves and loads.

const _Aim = preload("res://scenes/scripts/game/aim.gd")
const _Astronaut = preload("res://scenes/scripts/game/astronaut.gd")
const _Camera = preload("res://scenes/scripts/game/camera.gd")
const _Coop = preload("res://scenes/scripts/game/coop.gd")
const _Crates = preload("res://scenes/scripts/game/crates.gd")
const _Hud = preload("res://scenes/scripts/game/hud.gd")
const _Lobby = preload("res://scenes/scripts/game/lobby.gd")
const _Minerals = preload("res://scenes/scripts/game/minerals.gd")
const _SaveFile = preload("res://scenes/scripts/game/save_file.gd")

@export
var save_path: String = "user://quick.save"
@export
var blast_scene: PackedScene
@onready
var world: WaterWorld = self.get_node("WaterWorld")
@onready
var astronaut: _Astronaut = self.get_node("Astronaut")
@onready
var minerals: _Minerals = self.get_node("Minerals")
@onready
var coop: _Coop = self.get_node("Coop")
@onready
var lobby: _Lobby = self.get_node("Menu/Screen/Page/Centre/Entries/Lobby")
@onready
var _sync: WaterSync = self.get_node("WaterSync")
@onready
var _crates: _Crates = self.get_node("Crates")
@onready
var _camera: _Camera = self.get_node("Camera")
@onready
var _hud: _Hud = self.get_node("Hud")
@onready
var _chime: AudioStreamPlayer = self.get_node("Chime")
@onready
var _landing_site: Vector2 = astronaut.position

# Smooth at any frame rate. In a project of one game, turn this on in the project settings instead.
func _enter_tree() -> void:
	self.get_tree().physics_interpolation = true

func _exit_tree() -> void:
	self.get_tree().physics_interpolation = false
	# Godot reports a sound as leaked if the game ends before the audio thread has let go of it.
	self.propagate_call("stop")
	OS.delay_msec(100)

func _ready() -> void:
	var aim: _Aim = astronaut.get_node("Aim")
	aim.world = world
	aim.coop = coop
	coop.blasted.connect(_show_blast)
	lobby.announced.connect(_hud.say)
	_sync.join_progressed.connect(_show_progress)
	multiplayer.connected_to_server.connect(_move_to.bind(_landing_site))
	multiplayer.peer_connected.connect(_on_peer_connected)
	astronaut.wrecked.connect(_rescue)
	self._move_to(_landing_site)
	_hud.say("The deeper you dig, the richer the rock")

# A client's floor comes from the server, a moment after the astronaut appears over it.
func _physics_process(_delta: float) -> void:
	var cell: Vector2i = world.point_to_cell(astronaut.position)
	astronaut.set_physics_process(world.is_cell_loaded((cell + Vector2i(0, 2))))

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("quick_save"):
		self._report(self._save(), "Saved", "Could not save")
	if event.is_action_pressed("quick_load"):
		self._report(self._load(), "Loaded", "Could not load")

func _snapshot(water: PackedByteArray) -> Dictionary:
	return {
		"water": water,
		"position": astronaut.position,
		"suit": astronaut.suit,
		"fuel": astronaut.fuel,
		"haul": minerals.haul,
		"crates": _crates.get_places(),
	}

func _save() -> Error:
	if not multiplayer.is_server():
		return Error.ERR_UNAUTHORIZED
	var water: PackedByteArray = world.save_state()
	if water.is_empty():
		return Error.FAILED
	var file: _SaveFile = _SaveFile.new()
	file.contents = self._snapshot(water)
	return file.write(save_path)

func _load() -> Error:
	if not multiplayer.is_server():
		return Error.ERR_UNAUTHORIZED
	var file: _SaveFile = _SaveFile.new()
	var error: Error = file.read(save_path, self._snapshot(PackedByteArray()))
	var saved: Dictionary = file.contents
	if error == Error.OK:
		error = world.load_state(saved.get("water"))
	if error != Error.OK:
		return error
	self.get_tree().call_group("transient", "queue_free")
	self._move_to(saved.get("position"))
	astronaut.suit = saved.get("suit")
	astronaut.fuel = saved.get("fuel")
	minerals.haul = int(saved.get("haul"))
	_crates.set_places(saved.get("crates"))
	return Error.OK

func _report(error: Error, success: String, failure: String) -> void:
	_hud.say(success if error == Error.OK else "" + str(failure) + ": " + str(error_string(error)))
	if error == Error.OK:
		_chime.play()

func _show_blast(point: Vector2) -> void:
	var blast: Node2D = blast_scene.instantiate()
	blast.position = point
	self.add_child(blast)
	_camera.shake(point)

func _show_progress(share: float) -> void:
	_hud.say("Joining: " + str(roundi(share * 100.0)) + "%" if share < 1.0 else "Joined")

# One player's menu must not stop the water for the others.
func _on_peer_connected(_peer: int) -> void:
	world.process_mode = Node.PROCESS_MODE_ALWAYS
	if multiplayer.is_server():
		_hud.say("Another astronaut has landed")

func _rescue() -> void:
	astronaut.suit = 1.0
	minerals.haul = ceili(minerals.haul / 2.0)
	self._move_to(_landing_site)
	_hud.say("Rescued, at the price of half your haul")

func _move_to(point: Vector2) -> void:
	astronaut.teleport(point)
	_camera.jump_to_target()
	# Chunks stream in over several frames, too late for someone who has just appeared above them.
	world.load_around_viewers()
