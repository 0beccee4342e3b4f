# Generated from scripts/water_world/world/api/probes.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/api/calls.gd"
## The questions asked in global space, by swimmers and floating bodies. They see only loaded chunks.

const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Calls = preload("res://addons/water_world/world/api/calls.gd")

## A rectangle with no width or height is measured as one this thin, in cells.
const THINNEST: float = 1.0 / 1024.0

## Maps cell space to global space. It needs no state, so a node may ask while the scene is still being set up.
func grid() -> Transform2D:
	if world.state != null and world.is_current():
		return world.state.layers.update_grid()
	var layers: Array[TileMapLayer] = world.settings.terrain_layers
	for index in range(layers.size()):
		if not is_instance_valid(layers[index]) or layers[index].tile_set == null:
			continue
		return layers[index].global_transform.scaled_local(Vector2(layers[index].tile_set.tile_size))
	return world.node.global_transform.scaled_local(Vector2(world.settings.cell_size))

## A global point in cell space.
func to_cells(point: Vector2) -> Vector2:
	var mapping: Transform2D = self.grid()
	if mapping.determinant() == 0.0:
		return Vector2.ZERO
	if mapping.x.y != 0.0 or mapping.y.x != 0.0:
		return (mapping.affine_inverse() * point)
	# Dividing is exact on a cell's border, where multiplying by an inverse may fall short of it.
	return ((point - mapping.origin) / Vector2(mapping.x.x, mapping.y.y))

func cell_at(point: Vector2) -> Vector2i:
	var at: Vector2 = self.to_cells(point) if _Checks.point(point) else Vector2.ZERO
	return Vector2i(_Extent.coordinate(at.x), _Extent.coordinate(at.y))

func surface_y(point: Vector2) -> float:
	var state: _State = world.open() if _Checks.point(point) else null
	if state == null:
		return INF
	var cell: Vector2i = self.cell_at(point)
	var surface: float = state.sim.surface_at(cell.x, cell.y) if state.terrain.area.has_point(cell) else INF
	return INF if surface == INF else (state.layers.grid * Vector2(cell.x + 0.5, surface)).y

func flow(point: Vector2) -> Vector2:
	var state: _State = world.open() if _Checks.point(point) else null
	if state == null:
		return Vector2.ZERO
	var cell: Vector2i = self.cell_at(point)
	if not state.terrain.area.has_point(cell):
		return Vector2.ZERO
	var each_step: Vector2 = Vector2(state.sim.flow_x(cell.x, cell.y), state.sim.flow_y(cell.x, cell.y))
	return (state.layers.grid.basis_xform(each_step) * world.settings.steps_per_second)

func submersion(state: _State, rect: Rect2, liquid: int) -> float:
	if state == null or not _Checks.point(rect.position) or not _Checks.point(rect.end) or liquid >= state.liquid_set.held:
		return 0.0
	if state.layers.update_grid().determinant() == 0.0:
		return 0.0
	var box: Rect2 = (state.layers.grid.affine_inverse() * rect.abs())
	var width: float = maxf(box.size.x, THINNEST)
	var height: float = maxf(box.size.y, THINNEST)
	var area: Rect2i = state.terrain.area
	var left: float = maxf(box.position.x, area.position.x)
	var right: float = minf(box.position.x + width, area.end.x)
	var top: float = maxf(box.position.y, area.position.y)
	var bottom: float = minf(box.position.y + height, area.end.y)
	if left >= right or top >= bottom:
		return 0.0
	if not _Checks.area(Rect2i(0, 0, ceili(right - left), ceili(bottom - top))):
		return 0.0
	var wet: float = 0.0
	for x in range(floori(left), ceili(right)):
		wet += (minf(right, x + 1.0) - maxf(left, x)) * state.sim.standing_between(x, top, bottom, liquid)
	return clampf(wet / (width * height), 0.0, 1.0)
