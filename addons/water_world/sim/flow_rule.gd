# Generated from scripts/water_world/sim/flow_rule.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What every flow rule offers. A rule owns the liquid; the grid owns the terrain.
## Amounts arrive snapped and cells open. Methods that return parts give an amount for each liquid.

const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Spot = preload("res://addons/water_world/sim/spot.gd")

var grid: _Grid = null
var liquids: _Liquids = null
var ledger: _Ledger = null

func attach(to_grid: _Grid, to_liquids: _Liquids, to_ledger: _Ledger) -> void:
	grid = to_grid
	liquids = to_liquids
	ledger = to_ledger

## Advances one step. With a budget above 0, work far from the viewers (x, y pairs) may wait.
func step(_number: int, _budget: int, _viewers: PackedInt32Array) -> void:
	pass

func is_settled() -> bool:
	return true

func set_flow_speed(_speed: float) -> void:
	pass

## Fills in `cells` with the liquid in its rectangle.
func read(_cells: _Cells) -> void:
	pass

## Takes up the grid's terrain in the rectangle and replaces its liquid with `cells`. Returns the parts now there.
func replace(_cells: _Cells) -> PackedFloat64Array:
	return PackedFloat64Array()

## Like `replace`, where the terrain is as it was.
func write(cells: _Cells) -> PackedFloat64Array:
	return self.replace(cells)

## Offers a rule that has had no chunk yet a whole rectangle of cells at once. Returns whether it took up the terrain.
func start_with(_x: int, _y: int, _width: int, _height: int) -> bool:
	return false

## Takes up a cell that the grid has just opened.
func open(x: int, y: int) -> void:
	self.replace(_Cells.create(x, y, 1, 1))

## Finishes the work that edits have put off.
func commit_edits() -> void:
	pass

## Finds room for what new solids held, at the cells given as x, y pairs or beyond. What finds none stays in `parts`.
func displace(_cells: PackedInt32Array, _parts: PackedFloat64Array) -> void:
	pass

## The invariants that do not hold.
func validate() -> PackedStringArray:
	return PackedStringArray()

func parts_at(_x: int, _y: int) -> PackedFloat64Array:
	return PackedFloat64Array()

func add(_x: int, _y: int, _amount: float, _liquid: int) -> float:
	return 0.0

func remove(_x: int, _y: int, _amount: float) -> PackedFloat64Array:
	return PackedFloat64Array()

func pour(_x: int, _y: int, _amount: float, _liquid: int) -> float:
	return 0.0

func take(_x: int, _y: int, _amount: float, _liquid: int) -> PackedFloat64Array:
	return PackedFloat64Array()

func surface_at(_x: int, _y: int) -> float:
	return INF

func standing_between(_x: int, _top: float, _bottom: float, _liquid: int) -> float:
	return 0.0

## The x, first y and last y of each stretch of standing liquid that has a cell of column x from `first` to `last`.
func wet_stretches(_x: int, _first: int, _last: int) -> PackedInt32Array:
	return PackedInt32Array()

func flow_x(_x: int, _y: int) -> float:
	return 0.0

func flow_y(_x: int, _y: int) -> float:
	return 0.0

func push(_x: float, _y: float, _radius: float, _strength: float) -> void:
	pass

func set_throw_scale(_scale: float) -> void:
	pass

## A rule with no momentum only pours it.
func throw_liquid(x: float, y: float, _speed_x: float, _speed_y: float, amount: float, liquid: int) -> float:
	return self.pour(floori(x), floori(y), amount, liquid)

func blast(_x: float, _y: float, _radius: float, _strength: float) -> void:
	pass

func plunge(_x: int, _y: int, _speed: float) -> void:
	pass

func frame_reader() -> _FrameReader:
	return _FrameReader.new()

## A quicker way to `_Simulation.read_spot`, where the rule has one. Returns whether it had.
func read_plain_spot(_x: int, _y: int, _spot: _Spot) -> bool:
	return false

func drive(_x: int, _y: int, _width: int, _height: int, _speed: float) -> void:
	pass

func flying_in(_first_x: int, _end_x: int, _top: float, _bottom: float) -> PackedFloat64Array:
	return PackedFloat64Array()

func set_hulls(_bodies: PackedFloat64Array) -> void:
	pass

## The liquid that a body has raised into a cell that holds none, or -1.
func lifted_liquid_at(_x: int, _y: int) -> int:
	return -1

func set_trapped_air(_on: bool) -> void:
	pass

func take_bubbles() -> PackedFloat64Array:
	return PackedFloat64Array()

## Brings `grid.changed` up to date.
func report_changes() -> void:
	pass

## The same for liquid that has flown since this was last called.
func report_flight() -> void:
	pass

func collect_awake(_keys: Dictionary) -> void:
	pass

## What the cells alone do not tell of the liquid's motion.
func save_motion() -> PackedFloat64Array:
	return PackedFloat64Array()

func restore_motion(values: PackedFloat64Array) -> bool:
	return values.is_empty()
