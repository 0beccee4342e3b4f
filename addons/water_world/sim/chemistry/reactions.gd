# Generated from scripts/water_world/sim/chemistry/reactions.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Carries out a reaction at a place where it has been found. Tiles change only in `finish`, so until then runs stay as they
## are. Each method returns DONE, WAITING, KEPT_OPEN or IMPOSSIBLE.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Chance = preload("res://addons/water_world/sim/chance.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Reaction = preload("res://addons/water_world/sim/reaction.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")
const _Matter = preload("res://addons/water_world/sim/chemistry/matter.gd")

const IMPOSSIBLE: int = 0
## It would make a solid where none may form.
const KEPT_OPEN: int = 1
## For a later tick.
const WAITING: int = 2
const DONE: int = 3
## Its own run and two on each side: liquid further off would be seen to vanish.
const GATHERED_RUNS: int = 5

var matter: _Matter = null
var tiles: _Tiles = null
## An x, y, reaction triple for each cell that reacted.
var events: PackedInt32Array = PackedInt32Array()
## The number of the tick that this step is, or -1; and its length in seconds.
var tick: int = -1
var seconds: float = 0.0
# By the key of a tile, in order, the reaction that changes it in this step.
var _claimed: Dictionary = Dictionary()

## Equal volumes turn into their products. `flies` says that the one that is a liquid is in the cell's air.
func mix(number: int, x: int, y: int, of_first: float, of_second: float, flies: bool) -> int:
	var reaction: _Reaction = matter.liquids.reactions[number]
	if reaction.rate > 0.0 and tick < 0:
		return WAITING
	var second_becomes: int = reaction.second_becomes()
	var first_gas: bool = matter.liquids.is_gas(reaction.first)
	var second_gas: bool = matter.liquids.is_gas(reaction.second)
	var first_changes: bool = reaction.product != reaction.first
	var second_changes: bool = second_becomes != reaction.second
	if not first_changes and not second_changes:
		return IMPOSSIBLE
	# What comes out unchanged sets no limit: a spark lights oil. Two liquids that react at once go by the scarcer.
	var by_scarcer: bool = reaction.rate == 0.0 and not first_gas and not second_gas
	var amount: float = _Amount.snap(minf(reaction.rate * seconds, _Amount.MAX)) if reaction.rate > 0.0 else 1.0
	amount = maxf(amount, _Amount.QUANTUM)
	if first_changes or by_scarcer:
		amount = minf(amount, of_first)
	if second_changes or by_scarcer:
		amount = minf(amount, of_second)
	var new_gas: int = int(not first_gas and matter.liquids.is_gas(reaction.product)) + int(not second_gas and matter.liquids.is_gas(second_becomes))
	if new_gas > 0:
		var room: float = matter.room_for_gas(x, y, amount * new_gas)
		amount = floorf((room / new_gas) * _Amount.PER_CELL) * _Amount.QUANTUM
		if amount == 0.0:
			return IMPOSSIBLE
	if first_changes:
		self._use(x, y, reaction.first, amount, flies)
	if second_changes:
		self._use(x, y, reaction.second, amount, flies)
	# Gas from a surface appears there, so that flames follow their oil down.
	var from_surface: bool = not flies and first_gas != second_gas
	var at_y: int = maxi(y, matter.surface_y(matter.net.runs.at(x, -1 - y))) if from_surface else y
	if first_changes:
		self._make(x, at_y, reaction.product, amount, not first_gas and not flies)
	if second_changes:
		self._make(x, at_y, second_becomes, amount, not second_gas and not flies)
	return self._report(number, x, y)

## A tile is made of exactly its own volume of a liquid, which is `first` unless that is a gas.
func solidify(number: int, x: int, y: int, of_first: float, of_second: float) -> int:
	var reaction: _Reaction = matter.liquids.reactions[number]
	var of_gas: bool = matter.liquids.is_gas(reaction.first) and reaction.second_product < 0
	var stuff: int = reaction.second if of_gas else reaction.first
	var other: int = reaction.first if of_gas else reaction.second
	var volume: float = tiles.side * tiles.side
	if not matter.has(x, y, stuff, volume, self._reach()):
		return IMPOSSIBLE
	var verdict: int = self._may_close(reaction, x, y)
	if verdict != DONE:
		return verdict
	matter.use(x, y, stuff, volume, self._reach())
	if reaction.second_product != other:
		var used: float = matter.use(x, y, other, minf(volume, of_first if of_gas else of_second), 1)
		self._make(x, y, reaction.second_product, used, true)
	_claimed.set(tiles.key_at(x, y), reaction)
	return self._report(number, x, y)

## Two layers that meet at a height turn to a tile together, however little there is of them.
func crust(number: int, run: int, lower: int, upper: int, boundary: float) -> int:
	var x: int = matter.net.runs.x[run]
	var y: int = -ceili(boundary)
	var verdict: int = self._may_close(matter.liquids.reactions[number], x, y)
	if verdict != DONE:
		return verdict
	var lower_is_scarce: bool = matter.layer(run, lower) < matter.layer(run, upper)
	var of_lower: float = minf(matter.layer(run, lower), boundary + y + 1.0)
	var of_upper: float = minf(matter.layer(run, upper), maxf(of_lower, -y - boundary))
	matter.use(x, y, lower, of_lower, 1)
	matter.use(x, y, upper, of_upper, 1)
	# It takes a whole tile of the scarcer liquid if that much is near. Otherwise a trickle would fill a lake with stone.
	var rest: float = tiles.side * tiles.side - (of_lower if lower_is_scarce else of_upper)
	if rest > 0.0:
		matter.use(x, y, lower if lower_is_scarce else upper, rest, self._reach())
	_claimed.set(tiles.key_at(x, y), matter.liquids.reactions[number])
	return self._report(number, x, y)

## The tile at one cell reacts with the `amount` of the substance at another.
func erode(number: int, tile_x: int, tile_y: int, x: int, y: int, amount: float) -> int:
	var reaction: _Reaction = matter.liquids.reactions[number]
	var price: float = _Amount.snap(reaction.min_amount) if reaction.min_amount > 0.0 else 1.0
	var is_spent: bool = reaction.second_product != reaction.second
	if not matter.has(x, y, reaction.second, price, self._reach()) if is_spent else amount < reaction.min_amount:
		return IMPOSSIBLE
	if reaction.product == _Reaction.SOLID and (int(tiles.marks_of_tile.get(reaction.tile, 0)) & reaction.mark) != 0:
		return IMPOSSIBLE
	if not self._is_turn_of(reaction, tile_x, tile_y):
		return WAITING
	if is_spent:
		self._make(x, y, reaction.second_product, matter.use(x, y, reaction.second, price, self._reach()), false)
	_claimed.set(tiles.key_at(tile_x, tile_y), reaction)
	return self._report(number, tile_x, tile_y)

## Changes the tiles that have reacted, and returns their keys. One that melts leaves exactly its own volume.
func finish() -> PackedInt64Array:
	var keys: PackedInt64Array = PackedInt64Array(_claimed.keys())
	var side: int = tiles.side
	for key in keys:
		var reaction: _Reaction = _claimed.get(key)
		var x: int = _Grid.key_x(key)
		var y: int = _Grid.key_y(key)
		tiles.put(x, y, reaction.tile if reaction.product == _Reaction.SOLID else _Tiles.GONE)
		matter.rule.commit_edits()
		for column in range(x, x + side):
			self._make(column, y + side - 1, reaction.product, side, false)
	_claimed.clear()
	return keys

func _may_close(reaction: _Reaction, x: int, y: int) -> int:
	if tiles.is_kept_open(x, y):
		return KEPT_OPEN
	return DONE if self._is_turn_of(reaction, x, y) else WAITING

func _is_turn_of(reaction: _Reaction, x: int, y: int) -> bool:
	if _claimed.has(tiles.key_at(x, y)):
		return false
	if reaction.rate == 0.0:
		return true
	var side: int = tiles.side
	return tick >= 0 and _Chance.is_due(x & -side, y & -side, tick, minf(1.0, reaction.rate * seconds))

func _reach() -> int:
	return GATHERED_RUNS * tiles.side

func _use(x: int, y: int, liquid: int, amount: float, flies: bool) -> void:
	if flies and not matter.liquids.is_gas(liquid):
		matter.use_flying(x, y, liquid, amount)
	else:
		matter.use(x, y, liquid, amount, 1)

# What finds no room is crushed.
func _make(x: int, y: int, liquid: int, amount: float, stands: bool) -> void:
	if liquid < 0:
		return
	var lost: float = amount - matter.make(x, y, liquid, amount, stands)
	matter.ledger.produced[liquid] += lost
	matter.ledger.crushed[liquid] += lost

func _report(number: int, x: int, y: int) -> int:
	events.append_array(PackedInt32Array([x, y, number]))
	return DONE
