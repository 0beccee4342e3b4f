# Generated from scripts/water_world/sim/chemistry/chemistry.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## All that follows the flow in a step: gases, decay and reactions. A world of plain liquids has none. Runs that change
## slowly are watched here, by place, so the solver may let them sleep.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _GasCells = preload("res://addons/water_world/sim/gas/gas_cells.gd")
const _GasFlow = preload("res://addons/water_world/sim/gas/gas_flow.gd")
const _Gases = preload("res://addons/water_world/sim/gas/gases.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _PressureRule = preload("res://addons/water_world/sim/pressure/pressure_rule.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Reaction = preload("res://addons/water_world/sim/reaction.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")
const _GasContacts = preload("res://addons/water_world/sim/chemistry/gas_contacts.gd")
const _Matter = preload("res://addons/water_world/sim/chemistry/matter.gd")
const _Reactions = preload("res://addons/water_world/sim/chemistry/reactions.gd")
const _RunContacts = preload("res://addons/water_world/sim/chemistry/run_contacts.gd")
const _Chemistry = preload("res://addons/water_world/sim/chemistry/chemistry.gd")

var reactions: _Reactions = _Reactions.new()
## The keys of a column and a floor's height: runs for the next tick, and runs in which a solid may not form.
var watched: Dictionary = Dictionary()
var held_back: Dictionary = Dictionary()
## Whether the next tick must look for what the gases touch.
var gas_disturbed: bool = false
var _rule: _PressureRule = null
var _matter: _Matter = _Matter.new()
var _runs: _RunContacts = _RunContacts.new()
var _gas: _GasContacts = _GasContacts.new()
var _gas_flow: _GasFlow = null
# The liquids that decay or react with tiles, and whether any two liquids react with each other.
var _lively: PackedInt32Array = PackedInt32Array()
var _layers_react: bool = false

static func create(rule: _PressureRule, gases: _Gases, tiles: _Tiles) -> _Chemistry:
	var made: _Chemistry = _Chemistry.new()
	var matter: _Matter = made._matter
	made._rule = rule
	matter.rule = rule
	matter.net = rule.committed()
	matter.pouring.net = matter.net
	matter.liquids = rule.liquids
	matter.ledger = rule.ledger
	matter.gases = gases
	made.reactions.matter = matter
	made.reactions.tiles = tiles
	made._runs.matter = matter
	made._runs.reactions = made.reactions
	made._runs.tiles = tiles
	made._gas.matter = matter
	made._gas.reactions = made.reactions
	made._gas.tiles = tiles
	if gases != null:
		made._gas.cells = gases.cells
		made._gas_flow = _GasFlow.create(gases.cells)
	made._sort_out(rule.liquids)
	return made

func is_settled() -> bool:
	if not watched.is_empty():
		return false
	return _gas_flow == null or (_gas.cells.awake.is_empty() and not gas_disturbed)

## The runs that a step is about to visit.
func awake_runs() -> PackedInt32Array:
	return _rule.committed().activity.awake_runs.duplicate()

## `were_awake` is what `awake_runs` gave before the liquid flowed, which may have put them to sleep.
func step(number: int, step_seconds: float, were_awake: PackedInt32Array) -> void:
	var net: _Network = _rule.committed()
	var ticks: bool = number % _Liquids.TICK == 0
	var asleep: bool = net.activity.awake_runs.is_empty()
	var awake: PackedInt32Array = were_awake if asleep else net.activity.awake_runs
	var flowed: bool = not awake.is_empty() or not net.parcels.moving.is_empty()
	reactions.tick = floori(float(number) / _Liquids.TICK) if ticks else -1
	reactions.seconds = step_seconds * _Liquids.TICK
	if ticks or asleep:
		self._watch_lively(awake)
	var layered: PackedInt32Array = self._reacting(awake)
	if ticks and not watched.is_empty():
		self._visit_watched(layered)
	else:
		for run in net.pipes.sorted_runs(layered):
			self._note(run, _runs.react_layers(run))
	if _gas_flow != null and not _gas.cells.slots.is_empty():
		self._step_gases(ticks, flowed)
	for key in reactions.finish():
		self.note_marks(_Grid.key_x(key), _Grid.key_y(key), reactions.tiles.side)

## For a square of cells whose marks have changed, in or beside which liquid may sleep.
func note_marks(x: int, y: int, side: int) -> void:
	if _gas_flow != null and not gas_disturbed:
		gas_disturbed = _gas.any_possible()
	for column in range(x - 1, x - 1 if _lively.is_empty() else x + side + 1):
		self._watch_lively(_rule.committed().runs.between(column, -y - side - 1, 1 - y))

## For when the cells that are kept open have changed.
func retry() -> void:
	watched.merge(held_back)
	held_back.clear()
	if _gas_flow != null and not gas_disturbed:
		gas_disturbed = _gas.any_possible()

func _sort_out(liquids: _Liquids) -> void:
	for liquid in liquids.order:
		if liquids.lifetimes[liquid] > 0.0:
			_lively.append(liquid)
	for number in range(liquids.reactions.size()):
		var reaction: _Reaction = liquids.reactions[number]
		if liquids.is_gas(reaction.first) or liquids.is_gas(reaction.second):
			_gas.numbers.append(number)
		elif reaction.first == _Reaction.TILES:
			_lively.append(reaction.second)
		else:
			_layers_react = true

func _watch_lively(among: PackedInt32Array) -> void:
	var net: _Network = _matter.net
	var kinds: PackedInt32Array = net.runs.kind
	for liquid in _lively:
		if _matter.ledger.balance(liquid) == 0.0:
			continue
		for run in among:
			if (kinds[run] == liquid or kinds[run] < 0) and _matter.layer(run, liquid) > 0.0:
				watched.set(self._place_of(run), true)

func _reacting(among: PackedInt32Array) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	if not _layers_react or not _matter.net.layers.has_held_others:
		return found
	var kinds: PackedInt32Array = _matter.net.runs.kind
	for run in among:
		if kinds[run] < 0 and _runs.reaction_in(run) >= 0:
			found.append(run)
	return found

func _visit_watched(layered: PackedInt32Array) -> void:
	for run in layered:
		watched.set(self._place_of(run), true)
	var places: PackedInt64Array = PackedInt64Array(watched.keys())
	places.sort()
	watched.clear()
	for place in places:
		var run: int = _matter.net.runs.at(_Grid.key_x(place), _Grid.key_y(place))
		# A run that has been cut anew since is awake, and is found again under its new place.
		if run < 0 or self._place_of(run) != place:
			continue
		self._note(run, _runs.react_layers(run))
		if maxi(_runs.react_tiles(run), _runs.decay(run)) >= _Reactions.WAITING:
			watched.set(place, true)

func _note(run: int, verdict: int) -> void:
	if verdict == _Reactions.WAITING:
		watched.set(self._place_of(run), true)
	elif verdict == _Reactions.KEPT_OPEN:
		held_back.set(self._place_of(run), true)

func _step_gases(ticks: bool, flowed: bool) -> void:
	var cells: _GasCells = _gas.cells
	if flowed or gas_disturbed or not cells.awake.is_empty():
		var verdict: int = _gas.react()
		gas_disturbed = verdict >= _Reactions.WAITING if ticks else _gas.any_possible()
	if not ticks:
		return
	if not cells.awake.is_empty():
		_gas_flow.tick(reactions.tick, reactions.seconds)
		self._condense(_gas_flow.drops)
	cells.tidy()
	if cells.slots.is_empty():
		gas_disturbed = false

func _condense(drops: PackedFloat64Array) -> void:
	var cells: _GasCells = _gas.cells
	for at in range(0, drops.size(), 3):
		var gas: int = int(drops[at + 1])
		var liquid: int = cells.liquids.gases[gas]
		var slot: int = int(drops[at])
		# Since the drop was chosen, most of the cell's gas may have risen.
		var up: int = cells.links[slot * 4]
		if cells.is_open(up) and cells.parts[up * cells.count + gas] > cells.parts[slot * cells.count + gas]:
			slot = up
		var amount: float = minf(_Amount.snap(drops[at + 2]), cells.parts[slot * cells.count + gas])
		cells.change(slot, gas, -amount)
		cells.ledger.reacted[liquid] += amount
		self._rain(cells.xs[slot], cells.ys[slot], cells.liquids.remains[liquid], amount)
	drops.clear()

# From a sealed pocket that is full it seeps to the next room above, or the pocket could never rest. With none it is crushed.
func _rain(x: int, y: int, liquid: int, amount: float) -> void:
	var net: _Network = _matter.net
	var left: float = amount - _matter.make(x, y, liquid, amount, false)
	if left == 0.0:
		return
	for run in net.runs.between(x, -y, INF):
		if left > 0.0:
			left -= _matter.make(x, -1 - int(net.runs.base[run]), liquid, left, true)
	_matter.ledger.produced[liquid] += left
	_matter.ledger.crushed[liquid] += left

func _place_of(run: int) -> int:
	return _matter.net.runs.x[run] * _Grid.KEY_STRIDE + int(_matter.net.runs.base[run])
