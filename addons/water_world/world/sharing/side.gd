# Generated from scripts/water_world/world/sharing/side.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What joins a world to the network: the base of the server's side and of a client's. It knows nothing of transport.

const _Settings = preload("res://addons/water_world/world/settings.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _World = preload("res://addons/water_world/world/world.gd")

@warning_ignore("unused_signal")
signal sending(peer: int, bytes: PackedByteArray)
var world: _World
## How much of the world is here, from 0 to 1.
var share: float = 1.0
## The time spent since whoever counts it cleared it.
var spent_usec: int = 0
# What `follow` was last called for.
var _state: _State = null
var _settings: _Settings = null
var _terms: Dictionary = Dictionary()

## Takes a packet. Returns why it was dropped, or nothing.
func receive(_peer: int, _bytes: PackedByteArray) -> String:
	return ""

## Called a few times a second.
func look(_seconds: float) -> void:
	pass

func client_count() -> int:
	return 0

## For a peer that has gone.
func forget(_peer: int) -> void:
	pass

## Leaves the world as it was without this.
func close() -> void:
	pass

## For a new state, or other terms: the settings that must be the same at both ends, as numbers by name.
func follow(_next: _State, _next_terms: Dictionary) -> void:
	pass

## The world's state, once `follow` knows of it. It leaves a resting world at rest.
func current() -> _State:
	if not world.is_current():
		world.open()
	var state: _State = world.state
	if state == _state and world.settings == _settings:
		return state
	var terms: Dictionary = self._terms_of(world.settings, state)
	var differs: bool = state != _state or terms != _terms
	_state = state
	_settings = world.settings
	_terms = terms
	if not differs:
		return state
	world.worker.wait()
	self.follow(state, terms)
	return state

static func _terms_of(settings: _Settings, state: _State) -> Dictionary:
	var terms: Dictionary = Dictionary()
	terms.set("terrain_layers", state.layers.links.size())
	terms.set("liquids", hash([state.liquid_set.names(), state.liquid_set.table.order]))
	terms.set("reactions", state.liquid_set.reactions.size())
	terms.set("flow_rule", settings.flow_rule)
	terms.set("steps_per_second", roundi(settings.steps_per_second * 1000.0))
	terms.set("generator", int(settings.generator != null))
	terms.set("manual_loading", int(settings.manual_loading))
	terms.set("cells_per_tile", settings.cells_per_tile)
	terms.set("chunk_size", settings.chunk_size)
	return terms
