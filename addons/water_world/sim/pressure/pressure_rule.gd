# Generated from scripts/water_world/sim/pressure/pressure_rule.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/flow_rule.gd"
## The default rule, described in docs/how-it-works.md. This class turns calls about cells into work on runs. Changes of
## terrain are batched, and `committed` is the one door to the state: it takes them up first.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")
const _Pouring = preload("res://addons/water_world/sim/pressure/edit/pouring.gd")
const _Cutting = preload("res://addons/water_world/sim/pressure/edit/cutting.gd")
const _Currents = preload("res://addons/water_world/sim/pressure/edit/currents.gd")
const _Driving = preload("res://addons/water_world/sim/pressure/edit/driving.gd")
const _Strikes = preload("res://addons/water_world/sim/pressure/edit/strikes.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")
const _AirCells = preload("res://addons/water_world/sim/pressure/edit/air_cells.gd")
const _Throwing = preload("res://addons/water_world/sim/pressure/edit/throwing.gd")
const _FirstCut = preload("res://addons/water_world/sim/pressure/edit/first_cut.gd")
const _Joining = preload("res://addons/water_world/sim/pressure/edit/joining.gd")
const _RunReader = preload("res://addons/water_world/sim/pressure/run_reader.gd")
const _SavedMotion = preload("res://addons/water_world/sim/pressure/saved_motion.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Validator = preload("res://addons/water_world/sim/pressure/validator.gd")
const _Step = preload("res://addons/water_world/sim/pressure/step/step.gd")
const _Hulls = preload("res://addons/water_world/sim/pressure/state/hulls.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Splashes = preload("res://addons/water_world/sim/pressure/step/splashes.gd")

var _net: _Network = null:
	set(value):
		_net = value
		_net__hulls = value.hulls
		_net__layers = value.layers
		_net__parcels = value.parcels
		_net__pockets = value.pockets
		_net__runs = value.runs
		_net__runs__kind = value.runs.kind
		_net__tuning = value.tuning
var _net__hulls: _Hulls
var _net__layers: _LiquidLayers
var _net__parcels: _Parcels
var _net__pockets: _Pockets
var _net__runs: _Runs
var _net__runs__kind: PackedInt32Array
var _net__tuning: _Tuning
var _joining: _Joining = _Joining.new()
var _joining__unjoined: PackedInt32Array = _joining.unjoined
var _joining__untuned: PackedInt32Array = _joining.untuned
var _cutting: _Cutting = _Cutting.new()
var _cutting__first_opened: Dictionary = _cutting.first_opened
var _step: _Step = _Step.new()
var _step__splashes: _Splashes = _step.splashes
var _pouring: _Pouring = _Pouring.new()
var _currents: _Currents = _Currents.new()
var _throwing: _Throwing = _Throwing.new()

func attach(to_grid: _Grid, to_liquids: _Liquids, to_ledger: _Ledger) -> void:
	grid = to_grid
	liquids = to_liquids
	ledger = to_ledger
	_net = _Network.create(to_grid, to_liquids)
	_joining.net = _net
	_cutting.net = _net
	_cutting.joining = _joining
	_pouring.net = _net
	_currents.net = _net
	_throwing.net = _net
	_throwing.splashes = _step__splashes
	_step.attach(_net, to_ledger)

func committed() -> _Network:
	# Every query comes this way, and calls are dear.
	if _cutting__first_opened.size() + _joining__unjoined.size() + _joining__untuned.size() > 0:
		self.commit_edits()
	return _net

func step(number: int, budget: int, viewers: PackedInt32Array) -> void:
	self.committed()
	_step.step(number, budget, viewers)

func is_settled() -> bool:
	var net: _Network = self.committed()
	if net.pockets.on and not net.pockets.notes.is_empty():
		return false
	return net.activity.awake_runs.is_empty() and net.parcels.moving.is_empty() and net.waiting.regions.is_empty()

func set_flow_speed(speed: float) -> void:
	_net__tuning.set_speed(speed)

func read(cells: _Cells) -> void:
	self.committed()
	_cutting.read(cells)

func replace(cells: _Cells) -> PackedFloat64Array:
	return _cutting.replace(cells)

func write(cells: _Cells) -> PackedFloat64Array:
	self.committed()
	return _cutting.write(cells)

func start_with(x: int, y: int, width: int, height: int) -> bool:
	if _net__runs.slots > 0:
		return false
	_FirstCut.cut(_net, x, y, width, height)
	_joining.fit()
	return true

func open(x: int, y: int) -> void:
	_cutting.open(x, y)
	if _net__pockets.on:
		_net__pockets.note_dug(x, -1 - y)

func commit_edits() -> void:
	_cutting.cut_opened()
	_joining.join()

func validate() -> PackedStringArray:
	return _Validator.problems(self.committed(), ledger)

func displace(cells: PackedInt32Array, parts: PackedFloat64Array) -> void:
	var starts: PackedInt32Array = cells.duplicate()
	for at in range(1, starts.size(), 2):
		starts[at] = -1 - starts[at]
	self.committed()
	_pouring.spread(starts, parts)

func parts_at(x: int, y: int) -> PackedFloat64Array:
	var net: _Network = self.committed()
	var row: int = -1 - y
	var run: int = net.runs.at(x, row)
	if run < 0:
		return _Amount.zeros(liquids.count)
	var parts: PackedFloat64Array = net.layers.parts_between(run, row, row + 1)
	if net.runs.brim[run] < net.runs.ceiling[run]:
		_Ledger.record(parts, net.air_in(run).parts_at(row))
	return parts

func add(x: int, y: int, amount: float, liquid: int) -> float:
	var fits: float = minf(amount, 1.0 - _Amount.sum(self.parts_at(x, y)))
	if fits == 0.0:
		return 0.0
	var net: _Network = self.committed()
	var row: int = -1 - y
	var run: int = net.runs.at(x, row)
	if row > net.runs.level[run]:
		_AirCells.add(net, run, row, liquid, fits)
	else:
		# A rising surface would push the parcels that are read in its cell into the next.
		if net.runs.brim[run] < net.runs.ceiling[run]:
			_AirCells.land(net, run, row)
		net.layers.change(run, liquid, fits)
		_AirCells.join_surface(net, run)
		net.touch(run)
	return fits

func remove(x: int, y: int, amount: float) -> PackedFloat64Array:
	var held: PackedFloat64Array = self.parts_at(x, y)
	var parts: PackedFloat64Array = _Amount.share_out(held, amount)
	if _Amount.sum(parts) == 0.0:
		return parts
	var net: _Network = self.committed()
	var row: int = -1 - y
	var run: int = net.runs.at(x, row)
	if net.runs.level[run] <= row:
		return _pouring.catch_flying(run, row, amount, -1)
	if net.runs.level[run] <= row + 1 and net.runs.brim[run] == net.runs.ceiling[run]:
		net.layers.change_all(run, parts, -1.0)
		net.touch(run)
		return parts
	# The liquid above the cell keeps its place, and starts to fall.
	var cell: _Cells = _Cells.create(x, y, 1, 1)
	for liquid in range(held.size()):
		cell.plane(liquid)[0] = held[liquid] - parts[liquid]
	_cutting.replace(cell)
	return parts

func pour(x: int, y: int, amount: float, liquid: int) -> float:
	self.committed()
	var parts: PackedFloat64Array = _Amount.zeros(liquids.count)
	parts[liquid] = amount
	_pouring.spread(PackedInt32Array([x, -1 - y]), parts)
	return amount - parts[liquid]

func take(x: int, y: int, amount: float, liquid: int) -> PackedFloat64Array:
	var net: _Network = self.committed()
	var row: int = -1 - y
	var run: int = net.runs.at(x, row)
	if net.runs.level[run] <= row:
		return _pouring.catch_flying(run, row, amount, liquid)
	return _pouring.draw(run, amount, liquid)

func surface_at(x: int, y: int) -> float:
	var net: _Network = self.committed()
	var runs: _Runs = net.runs
	var run: int = runs.at(x, -1 - y)
	return INF if run < 0 or runs.level[run] - runs.base[run] <= _Liquids.FILM else -net.hulls.top(run)

func standing_between(x: int, top: float, bottom: float, liquid: int) -> float:
	var net: _Network = self.committed()
	var runs: _Runs = net.runs
	var wet: float = 0.0
	for run in runs.between(x, -bottom, -top):
		if runs.level[run] - runs.base[run] <= _Liquids.FILM:
			continue
		var surface: float = net.hulls.top(run) if net.hulls.any else runs.level[run]
		if liquid < 0:
			wet += maxf(0.0, minf(-top, surface) - maxf(-bottom, runs.base[run]))
		else:
			wet += net.layers.parts_between(run, -bottom, minf(-top, surface))[liquid]
		if liquid >= 0 and surface > runs.level[run] and liquid == self._top_liquid(run):
			wet += maxf(0.0, minf(-top, surface) - maxf(-bottom, runs.level[run]))
	return wet

func wet_stretches(x: int, first: int, last: int) -> PackedInt32Array:
	var runs: _Runs = self.committed().runs
	var found: PackedInt32Array = PackedInt32Array()
	for run in runs.between(x, -1 - last, -first):
		var top: int = -ceili(runs.level[run] - _Liquids.FILM)
		var bottom: int = -1 - int(runs.base[run])
		if top <= mini(bottom, last):
			found.append_array(PackedInt32Array([x, top, bottom]))
	return found

func flow_x(x: int, y: int) -> float:
	self.committed()
	return _currents.sideways(x, -1 - y)

func flow_y(x: int, y: int) -> float:
	self.committed()
	return _currents.downward(x, -1 - y)

func push(x: float, y: float, radius: float, strength: float) -> void:
	self.committed()
	_currents.push(x, -y, radius, strength)

func set_throw_scale(scale: float) -> void:
	_net__tuning.throw_scale = scale

func throw_liquid(x: float, y: float, speed_x: float, speed_y: float, amount: float, liquid: int) -> float:
	self.committed()
	return _throwing.launch(x, -y, speed_x, -speed_y, amount, liquid)

func blast(x: float, y: float, radius: float, strength: float) -> void:
	self.committed()
	# Its rim must move outwards for a moment, before the crater draws it back.
	_currents.push(x, -y, radius * 2.0, strength)
	_throwing.blast(x, -y, radius, strength)

func plunge(x: int, y: int, speed: float) -> void:
	var runs: _Runs = self.committed().runs
	_throwing.plunge(runs.at(x, -1 - y), speed)

func frame_reader() -> _FrameReader:
	return _RunReader.create(_net)

func read_plain_spot(x: int, y: int, spot: _Spot) -> bool:
	self.committed()
	return _currents.read_plain_spot(x, -1 - y, spot)

func drive(x: int, y: int, width: int, height: int, speed: float) -> void:
	_Driving.drive(self.committed(), x, x + width, -y - height, -y, speed)

func flying_in(first_x: int, end_x: int, top: float, bottom: float) -> PackedFloat64Array:
	self.committed()
	if _net__parcels.moving.is_empty():
		return PackedFloat64Array()
	return _Strikes.find(_net, first_x, end_x, -bottom, -top)

func set_hulls(bodies: PackedFloat64Array) -> void:
	self.committed().hulls.bodies = bodies
	_net__hulls.update()

func lifted_liquid_at(x: int, y: int) -> int:
	var run: int = self.committed().runs.at(x, -1 - y) if _net__hulls.any else -1
	return self._top_liquid(run) if run >= 0 and _net__hulls.top(run) > -1 - y else -1

func set_trapped_air(on: bool) -> void:
	if on == _net__pockets.on:
		return
	var net: _Network = self.committed()
	net.pockets.on = on
	net.pockets.of.clear()
	net.pockets.notes.clear()
	for run in range(net.runs.slots):
		if net.groups.flooded[run] != 0:
			net.activity.stir(run)
		elif on and net.runs.is_wet(run):
			net.pockets.note(run, _Pockets.EDITED)
		if on and net.groups.flooded[run] != 0:
			net.pockets.note_flooded(run)

func take_bubbles() -> PackedFloat64Array:
	var bubbles: PackedFloat64Array = _net__pockets.bubbles
	_net__pockets.bubbles = PackedFloat64Array()
	return bubbles

func report_changes() -> void:
	var net: _Network = self.committed()
	net.activity.report_levels(net.layers.take_changed())
	if net.hulls.any:
		net.hulls.report_tops()

func report_flight() -> void:
	self.committed().report_air()

func collect_awake(keys: Dictionary) -> void:
	var net: _Network = self.committed()
	var runs: _Runs = net.runs
	var shift: int = grid.shift
	var level: PackedFloat64Array = runs.level
	var base: PackedFloat64Array = runs.base
	for run in net.activity.awake_runs:
		if level[run] > base[run]:
			keys.set((runs.x[run] >> shift) * _Grid.KEY_STRIDE + (floori(-level[run]) >> shift), true)
	net.parcels.collect_chunks(net.parcels.moving, grid, keys)

func save_motion() -> PackedFloat64Array:
	var net: _Network = self.committed()
	return _SavedMotion.save(net)

func restore_motion(values: PackedFloat64Array) -> bool:
	var net: _Network = self.committed()
	return _SavedMotion.restore(net, values)

# The lightest that is more than a film, as it is drawn.
func _top_liquid(run: int) -> int:
	if _net__runs__kind[run] >= 0:
		return _net__runs__kind[run]
	var parts: PackedFloat64Array = _net__layers.parts_between(run, -INF, INF)
	var found: int = -1
	for liquid in liquids.order:
		if parts[liquid] > (0.0 if found < 0 else _Liquids.FILM):
			found = liquid
	return found
