# Generated from scripts/water_world/nodes/parts/sample.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What one body finds of the liquid in one physics tick. It opens the world once, since a game may have many bodies.

const _Spot = preload("res://addons/water_world/sim/spot.gd")
const _State = preload("res://addons/water_world/world/state.gd")

## Null when there is none.
var liquid: WaterLiquid = null
var index: int = -1
var flow: Vector2 = Vector2.ZERO
## From cells to global space, and back.
var grid: Transform2D = Transform2D.IDENTITY
var to_cells: Transform2D = Transform2D.IDENTITY
## Dry zones of no more than this area do not keep the body dry: its own, and those of boats that it meets.
var least_hollow: float = 0.0
var _world: WaterWorld = null
var _spot: _Spot = _Spot.new()
var _area: Rect2 = Rect2()

## Forgets the last tick. Returns the state to pass to the other calls, or null if there is no liquid to find.
func begin(world: WaterWorld) -> _State:
	liquid = null
	index = -1
	flow = Vector2.ZERO
	least_hollow = 0.0
	_world = world
	var state: _State = null if world == null else world._world.open_to_read()
	if state == null:
		return null
	var mapping: Transform2D = state.layers.update_grid()
	if mapping.determinant() == 0.0:
		return null
	if mapping != grid:
		grid = mapping
		to_cells = mapping.affine_inverse()
	_area = Rect2(state.terrain.area)
	return state

## The y of the surface at a point of a body that fills `rect`. INF when there is none.
func surface_at(state: _State, point: Vector2, rect: Rect2) -> float:
	var at: Vector2 = (to_cells * point)
	if not _area.has_point(at):
		return INF
	var row: float = state.gaps.surface_at(at) if state.layers.has_gaps else state.sim.rule.surface_at(floori(at.x), floori(at.y))
	if row == INF and state.gaps.is_in_rock(at):
		at = (to_cells * _world._probes.free_point(point, rect))
		if _area.has_point(at):
			row = state.gaps.surface_at(at)
	if row == INF:
		return INF
	var surface: float = (grid * Vector2(floorf(at.x) + 0.5, row)).y
	if _world._world.machines.hollows.is_empty():
		return surface
	return maxf(surface, _world._probes.dry_to(point, rect.end.y, least_hollow))

## Finds the liquid and its flow at a point of a body that fills `rect`.
func read(state: _State, point: Vector2, rect: Rect2) -> void:
	if not self._read_at(state, point):
		self._read_at(state, _world._probes.free_point(point, rect))

func _read_at(state: _State, point: Vector2) -> bool:
	var at: Vector2 = (to_cells * point)
	if not _area.has_point(at):
		return false
	var cell: Vector2i = state.gaps.cell_for(at) if state.layers.has_gaps else Vector2i(at.floor())
	state.sim.read_spot(cell.x, cell.y, _spot)
	index = _spot.liquid
	if index < 0:
		return false
	liquid = state.liquid_set.liquids[index]
	flow = _world._probes.flow_in(state, cell, Vector2(_spot.flow_x, _spot.flow_y))
	return true
