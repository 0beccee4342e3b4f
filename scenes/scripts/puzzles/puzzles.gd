# Generated from scripts/demo/puzzles/puzzles.ts by `npm run build`. Do not edit.
extends Node2D
## Plays the levels in turn.

const _Lever = preload("res://scenes/scripts/puzzles/lever.gd")
const _Level = preload("res://scenes/scripts/puzzles/level.gd")

@export
var levels: Array[PackedScene] = []
var level: _Level = null
var _index: int = 0
@onready
var _heading: Label = self.get_node("%Heading")
@onready
var _goal: Label = self.get_node("%Goal")
@onready
var _outcome: Label = self.get_node("%Outcome")
@onready
var _again: Button = self.get_node("%Again")
@onready
var _next: Button = self.get_node("%Next")

func _ready() -> void:
	_again.pressed.connect(_move.bind(0))
	_next.pressed.connect(_move.bind(1))
	self.start(0)

func start(index: int) -> void:
	if level != null:
		level.free()
	_index = posmod(index, levels.size())
	level = levels[_index].instantiate()
	level.finished.connect(_show_outcome)
	self.add_child(level)
	_heading.text = "" + str(_index + 1) + " of " + str(levels.size()) + ": " + str(level.title)
	_goal.text = level.goal
	_outcome.text = ""

func _unhandled_input(event: InputEvent) -> void:
	if not (event is InputEventKey) or not event.is_pressed() or event.is_echo():
		return
	var key: int = (event).keycode
	var levers: Array[Node] = level.get_children().filter(func(child: Node) -> bool: return child is _Lever)
	if key == Key.KEY_R:
		self._move(0)
	elif key == Key.KEY_N:
		self._move(1)
	elif key >= Key.KEY_1 and key < Key.KEY_1 + levers.size():
		self._throw(levers[key - Key.KEY_1])

static func _throw(lever: _Lever) -> void:
	if not lever.disabled:
		lever.button_pressed = not lever.button_pressed

func _move(by: int) -> void:
	self.start(_index + by)

func _show_outcome(won: bool, words: String) -> void:
	_outcome.text = words
	_outcome.modulate = Color(0.5, 1.0, 0.6) if won else Color(1.0, 0.55, 0.5)
