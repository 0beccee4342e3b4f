# Generated from scripts/demo/game/game.ts by `npm run build`. Do not edit.
extends Node2D
## The cave game: joins its parts, rescues a wrecked astronaut, and saves and loads.

const _Aim = preload("res://scenes/scripts/game/aim.gd")
const _Astronaut = preload("res://scenes/scripts/game/astronaut.gd")
const _Camera = preload("res://scenes/scripts/game/camera.gd")
const _Crates = preload("res://scenes/scripts/game/crates.gd")
const _Hud = preload("res://scenes/scripts/game/hud.gd")
const _Minerals = preload("res://scenes/scripts/game/minerals.gd")

## A save is two files that start with this: the world, and everything else.
@export
var save_path: String = "user://quick_save"
@onready
var world: WaterWorld = self.get_node("WaterWorld")
@onready
var astronaut: _Astronaut = self.get_node("Astronaut")
@onready
var minerals: _Minerals = self.get_node("Minerals")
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
	(astronaut.get_node("Aim")).world = world
	astronaut.wrecked.connect(_rescue)
	self._move_to(_landing_site)
	_hud.say("The deeper you dig, the richer the rock")

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("quick_save"):
		self._report(self._save(), "Saved", "Could not save")
	if event.is_action_pressed("quick_load"):
		self._report(self._load(), "Loaded", "Could not load")

func _save() -> int:
	var error: int = world.save_to_file("" + str(save_path) + ".water")
	if error != Error.OK:
		return error
	var file: FileAccess = FileAccess.open("" + str(save_path) + ".game", FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	var stored: bool = file.store_var({
		"position": astronaut.position,
		"suit": astronaut.suit,
		"fuel": astronaut.fuel,
		"haul": minerals.haul,
		"crates": _crates.get_places(),
	})
	return Error.OK if stored else Error.ERR_FILE_CANT_WRITE

func _load() -> int:
	var file: FileAccess = FileAccess.open("" + str(save_path) + ".game", FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	var saved: Dictionary = type_convert(file.get_var(), Variant.Type.TYPE_DICTIONARY)
	if saved.is_empty():
		return Error.ERR_FILE_CORRUPT
	var error: int = world.load_from_file("" + str(save_path) + ".water")
	if error != Error.OK:
		return error
	self.get_tree().call_group("transient", "queue_free")
	self._move_to(saved.get("position"))
	astronaut.suit = saved.get("suit")
	astronaut.fuel = saved.get("fuel")
	minerals.haul = int(saved.get("haul"))
	_crates.set_places(saved.get("crates"))
	return Error.OK

func _report(error: int, success: String, failure: String) -> void:
	_hud.say(success if error == Error.OK else "" + str(failure) + ": " + str(error_string(error)))
	if error == Error.OK:
		_chime.play()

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
