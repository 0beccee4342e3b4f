# Generated from scripts/water_world/net/client/mirror.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/simulation.gd"
## What a client has in place of a simulation. Only the server's news changes it, its solid cells included.

const _MirrorRule = preload("res://addons/water_world/net/client/mirror_rule.gd")
const _Mirror = preload("res://addons/water_world/net/client/mirror.gd")

var shown: _MirrorRule = _MirrorRule.new()

static func empty(chunk_size: int, known_liquids: _Liquids) -> _Mirror:
	var mirror: _Mirror = _Mirror.new()
	mirror.grid = _Grid.create(chunk_size)
	mirror.liquids = known_liquids
	mirror.ledger = _Ledger.create(known_liquids.count)
	mirror.rule = mirror.shown
	mirror.shown.attach(mirror.grid, known_liquids, mirror.ledger)
	mirror.shown.assemble()
	if not known_liquids.gases.is_empty():
		mirror.gases = _Gases.create(mirror.grid, known_liquids, mirror.ledger)
	mirror.tiles = _Tiles.create(mirror.rule, mirror.gases)
	return mirror

func set_solids(_triples: PackedInt32Array) -> void:
	pass

func write(_cells: _Cells) -> void:
	pass

func total(liquid: int = -1) -> float:
	# The ledger counts the gas, and nothing else.
	var sum: float = shown.total(liquid)
	for gas in liquids.gases:
		if liquid < 0 or liquid == gas:
			sum += ledger.balance(gas)
	return sum

## Replaces the gas in a chunk's cells: with what `exact` holds, or else with a picture.
func show_gases(area: Rect2i, picture: PackedByteArray, exact: _Cells) -> void:
	if gases == null:
		return
	var rough: PackedByteArray = picture if exact == null else PackedByteArray()
	gases.show(area.position.x, area.position.y, area.size.x, area.size.y, rough)
	if exact != null:
		gases.replace(exact, ledger.added)
