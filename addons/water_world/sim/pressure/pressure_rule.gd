# Generated from scripts/water_world/sim/pressure/pressure_rule.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/flow_rule.gd"
## The default rule, described in docs/how-it-works.md. This class turns calls about cells into work on runs. Edits are
## batched, so reading runs needs `cut_opened` first, and reading pipes `commit_edits`.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")
const _Buckets = preload("res://addons/water_world/sim/pressure/buckets.gd")
const _Columns = preload("res://addons/water_world/sim/pressure/columns.gd")
const _Currents = preload("res://addons/water_world/sim/pressure/currents.gd")
const _Falls = preload("res://addons/water_world/sim/pressure/falls.gd")
const _Links = preload("res://addons/water_world/sim/pressure/links.gd")
const _Motion = preload("res://addons/water_world/sim/pressure/motion.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")
const _Phases = preload("res://addons/water_world/sim/pressure/phases.gd")

var net: _Network = null
var _links: _Links = _Links.new()
var _columns: _Columns = _Columns.new()
var _phases: _Phases = _Phases.new()
var _buckets: _Buckets = _Buckets.new()
var _currents: _Currents = _Currents.new()

func attach(to_grid: _Grid, to_liquids: _Liquids, to_ledger: _Ledger) -> void:
	grid = to_grid
	liquids = to_liquids
	ledger = to_ledger
	net = _Network.create(to_grid, to_liquids)
	_links.net = net
	_columns.net = net
	_columns.links = _links
	_buckets.net = net
	_currents.net = net
	_phases.attach(net, to_ledger)

func step(number: int, budget: int, viewers: PackedInt32Array) -> PackedInt32Array:
	self.commit_edits()
	return _phases.step(number, budget, viewers)

func is_settled() -> bool:
	self.commit_edits()
	return (net.activity.awake_runs.is_empty() and net.falls.moving.is_empty() and net.waiting.regions.is_empty())

func set_flow_speed(speed: float) -> void:
	net.tuning.set_speed(speed)

func read(cells: _Cells) -> void:
	_columns.cut_opened()
	_columns.read(cells)

func replace(cells: _Cells) -> PackedFloat64Array:
	_columns.cut_opened()
	return _columns.replace(cells)

func open(x: int, y: int) -> void:
	_columns.open(x, y)

func commit_edits() -> void:
	_columns.cut_opened()
	_links.join()

func displace(x: int, y: int, parts: PackedFloat64Array) -> PackedFloat64Array:
	var row: int = -1 - y
	self.commit_edits()
	_buckets.spread(PackedInt32Array([x, row + 1, x - 1, row, x + 1, row, x, row - 1]), parts)
	return parts

func parts_at(x: int, y: int) -> PackedFloat64Array:
	_columns.cut_opened()
	var row: int = -1 - y
	var run: int = net.runs.at(x, row)
	if run < 0:
		return _Amount.zeros(liquids.count)
	if self._is_in_fall(run, row):
		return net.falls.parts_at(run, net.falls.cell_of(run, row))
	return net.strata.parts_between(run, row, row + 1)

func add(x: int, y: int, amount: float, liquid: int) -> float:
	_columns.cut_opened()
	var row: int = -1 - y
	var run: int = net.runs.at(x, row)
	var falling: float = net.falls.amount_at(run, net.falls.cell_of(run, row))
	var held: float = clampf(net.runs.level[run] - row, 0.0, 1.0) + falling
	var fits: float = minf(amount, 1.0 - held)
	if fits == 0.0:
		return 0.0
	net.deposit(run, row, liquid, fits)
	net.touch(run)
	return fits

func remove(x: int, y: int, amount: float) -> PackedFloat64Array:
	var held: PackedFloat64Array = self.parts_at(x, y)
	var parts: PackedFloat64Array = _Amount.share_out(held, amount)
	if _Amount.sum(parts) == 0.0:
		return parts
	var row: int = -1 - y
	var run: int = net.runs.at(x, row)
	if self._is_in_fall(run, row):
		return _buckets.catch_falling(run, net.falls.cell_of(run, row), amount, -1)
	if net.runs.level[run] <= row + 1:
		net.strata.change_all(run, parts, -1.0)
		net.touch(run)
		return parts
	# The liquid above the cell keeps its place, and starts to fall.
	var cell: _Cells = _Cells.create(x, y, 1, 1)
	for liquid in range(held.size()):
		cell.plane(liquid)[0] = held[liquid] - parts[liquid]
	_columns.replace(cell)
	return parts

func pour(x: int, y: int, amount: float, liquid: int) -> float:
	var parts: PackedFloat64Array = _Amount.zeros(liquids.count)
	parts[liquid] = amount
	self.commit_edits()
	_buckets.spread(PackedInt32Array([x, -1 - y]), parts)
	return amount - parts[liquid]

func take(x: int, y: int, amount: float, liquid: int) -> PackedFloat64Array:
	_columns.cut_opened()
	var row: int = -1 - y
	var run: int = net.runs.at(x, row)
	if self._is_in_fall(run, row):
		return _buckets.catch_falling(run, net.falls.cell_of(run, row), amount, liquid)
	self.commit_edits()
	return _buckets.draw(run, amount if net.runs.level[run] > row else 0.0, liquid)

func surface_at(x: int, y: int) -> float:
	_columns.cut_opened()
	var runs: _Runs = net.runs
	var run: int = runs.at(x, -1 - y)
	return INF if run < 0 or runs.level[run] - runs.base[run] <= _Liquids.FILM else -runs.level[run]

func standing_between(x: int, top: float, bottom: float, liquid: int) -> float:
	_columns.cut_opened()
	var runs: _Runs = net.runs
	var wet: float = 0.0
	for run in runs.between(x, -bottom, -top):
		if runs.level[run] - runs.base[run] <= _Liquids.FILM:
			continue
		if liquid < 0:
			wet += maxf(0.0, minf(-top, runs.level[run]) - maxf(-bottom, runs.base[run]))
		else:
			wet += net.strata.parts_between(run, -bottom, -top)[liquid]
	return wet

func flow_x(x: int, y: int) -> float:
	self.commit_edits()
	return _currents.sideways(x, -1 - y)

func flow_y(x: int, y: int) -> float:
	_columns.cut_opened()
	return _currents.downward(x, -1 - y)

func push(x: float, y: float, radius: float, strength: float) -> void:
	self.commit_edits()
	_currents.push(x, -y, radius, strength)

func report_changes() -> void:
	_columns.cut_opened()
	net.activity.report_levels(net.strata.take_changed())
	_phases.fall_flow.report()

func collect_awake(keys: Dictionary) -> void:
	var runs: _Runs = net.runs
	self.commit_edits()
	var shift: int = grid.shift
	var level: PackedFloat64Array = runs.level
	var base: PackedFloat64Array = runs.base
	for run in net.activity.awake_runs:
		if level[run] > base[run]:
			keys.set((runs.x[run] >> shift) * _Grid.KEY_STRIDE + (floori(-level[run]) >> shift), true)
	for run in net.falls.moving:
		var lowest: int = -1 - int(base[run])
		grid.collect_column(keys, runs.x[run], lowest - net.falls.high[run], lowest - net.falls.low[run])

func save_motion() -> PackedFloat64Array:
	self.commit_edits()
	return _Motion.save(net)

func restore_motion(values: PackedFloat64Array) -> bool:
	self.commit_edits()
	return _Motion.restore(net, values)

func _is_in_fall(run: int, row: int) -> bool:
	return row > net.runs.level[run] and net.falls.state[run] != _Falls.NONE
