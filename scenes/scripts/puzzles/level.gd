# Generated from scripts/demo/puzzles/level.ts by `npm run build`. Do not edit.
extends Node2D
## The root of a puzzle. Connect signals to [method win] and [method lose]; the first one counts.

signal finished(won: bool, words: String)
@export
var title: String = ""
## What the player is to do.
@export
var goal: String = ""
## What the player is told on losing.
@export
var mishap: String = ""
var is_over: bool = false

func win() -> void:
	self._finish(true, "Solved!")

func lose() -> void:
	self._finish(false, mishap)

func _finish(won: bool, words: String) -> void:
	if is_over:
		return
	is_over = true
	finished.emit(won, words)
