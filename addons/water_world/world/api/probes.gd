# Generated from scripts/water_world/world/api/probes.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/api/calls.gd"
## The questions asked in global space, by swimmers and floating bodies. They see only loaded chunks.

const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _AreaChecks = preload("res://addons/water_world/world/area_checks.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _Machines = preload("res://addons/water_world/world/machines/machines.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Calls = preload("res://addons/water_world/world/api/calls.gd")

## A rectangle with no width or height is measured as one this thin, in cells.
const THINNEST: float = 1.0 / 1024.0
## A body that overlaps a cell by less does not touch it: physics lets it sink into a wall by about as much.
const GRAZE: float = 0.01
## In cells. Touching reads every cell of a body in every tick.
const LARGEST_BODY: float = 16384.0

## Maps cell space to global space. It needs no state, so a node may ask while the scene is still being set up.
func grid() -> Transform2D:
	if world.state != null and world.is_current():
		return world.state.layers.update_grid()
	var layers: Array[TileMapLayer] = world.settings.terrain_layers
	for index in range(layers.size()):
		if not is_instance_valid(layers[index]) or layers[index].tile_set == null:
			continue
		return layers[index].global_transform.scaled_local((Vector2(layers[index].tile_set.tile_size) / world.settings.cells_per_tile))
	return world.node.global_transform.scaled_local(Vector2(world.settings.cell_size))

## Whether the top of a body is in gas that is too thick to breathe.
func stifles(rect: Rect2) -> bool:
	if world.state == null or world.state.sim.gases == null:
		return false
	var state: _State = world.open()
	if state == null or state.sim.gases == null or state.layers.grid.determinant() == 0.0:
		return false
	var head: Vector2 = Vector2(rect.get_center().x, rect.position.y + rect.size.y * 0.15)
	var at: Vector2 = (state.layers.grid.affine_inverse() * head)
	if not Rect2(state.terrain.area).has_point(at):
		return false
	return state.sim.gases.amount_at(floori(at.x), floori(at.y)) >= _Liquids.STIFLING

## A global point in cell space.
func to_cells(point: Vector2) -> Vector2:
	var mapping: Transform2D = self.grid()
	if mapping.determinant() == 0.0:
		return Vector2.ZERO
	if mapping.x.y != 0.0 or mapping.y.x != 0.0:
		return (mapping.affine_inverse() * point)
	# Dividing is exact on a cell's border, where multiplying by an inverse may fall short of it.
	return ((point - mapping.origin) / Vector2(mapping.x.x, mapping.y.y))

## A global velocity in cells a step.
func to_cell_speed(velocity: Vector2) -> Vector2:
	var mapping: Transform2D = self.grid()
	if mapping.determinant() == 0.0:
		return Vector2.ZERO
	return (mapping.affine_inverse().basis_xform(velocity) / world.settings.steps_per_second)

func cell_at(point: Vector2) -> Vector2i:
	var at: Vector2 = self.to_cells(point) if _Checks.point(point) else Vector2.ZERO
	return Vector2i(_Extent.coordinate(at.x), _Extent.coordinate(at.y))

func surface_y(point: Vector2) -> float:
	var state: _State = self._open_at(point)
	if state == null:
		return INF
	var at: Vector2 = self.to_cells(point)
	var surface: float = state.gaps.surface_at(at)
	return INF if surface == INF else (state.layers.grid * Vector2(floorf(at.x) + 0.5, surface)).y

func flow(point: Vector2) -> Vector2:
	var state: _State = self._open_at(point)
	if state == null:
		return Vector2.ZERO
	var cell: Vector2i = state.gaps.cell_for(self.to_cells(point))
	return self.flow_in(state, cell, Vector2(state.sim.flow_x(cell.x, cell.y), state.sim.flow_y(cell.x, cell.y)))

## The flow in a cell whose liquid moves so far in a step, unless currents set it. Where they overlap, they add up.
func flow_in(state: _State, cell: Vector2i, each_step: Vector2) -> Vector2:
	var machines: _Machines = world.machines
	var driven: Vector2 = Vector2.ZERO
	if not machines.current_cells.is_empty():
		for id: int in machines.current_cells.keys():
			if machines.current_cells.get(id).has_point(cell):
				driven = (driven + machines.current_velocities.get(id))
	if driven != Vector2.ZERO and state.sim.surface_at(cell.x, cell.y) < cell.y + 1.0:
		return driven
	return (state.layers.grid.basis_xform(each_step) * world.settings.steps_per_second)

## As `_Hollow.dry_to`, for all the dry zones of more than an area.
func dry_to(point: Vector2, feet: float, least_area: float) -> float:
	var lowest: float = -INF
	for hollow in world.machines.hollows:
		hollow.follow()
		# Turning changes the last bits of an area, and twin boats must not sink each other.
		if hollow.area > least_area * 1.01:
			lowest = maxf(lowest, hollow.dry_to(point, feet))
	return lowest

## `point`, or if that is in rock, the middle of a side of `rect` that is not: a body may overlap a wall.
func free_point(point: Vector2, rect: Rect2) -> Vector2:
	var state: _State = self._open_at(point)
	if state == null or not state.gaps.is_in_rock(self.to_cells(point)):
		return point
	var inner: Rect2 = rect.grow(-0.05 * minf(rect.size.x, rect.size.y))
	var sides: Array[Vector2] = [Vector2(point.x, inner.position.y), Vector2(inner.position.x, point.y), Vector2(inner.end.x, point.y), Vector2(point.x, inner.end.y)]
	for side in sides:
		if not state.gaps.is_in_rock(self.to_cells(side)):
			return side
	return point

## The liquids that a rectangle touches, standing or in flight, as a bit for each. Films do not count.
func touching(rect: Rect2) -> int:
	var state: _State = world.open()
	var box: Rect2 = Rect2() if state == null else self._box_of(state, rect).grow(-GRAZE)
	if state == null or not box.has_area() or box.get_area() > LARGEST_BODY:
		return 0
	# One cell more all round, for the liquids that may fill a gap.
	var near: Rect2i = _Extent.cells_under(box.position.x, box.position.y, box.end.x, box.end.y).grow(1)
	var cells: _Cells = state.sim.read(near.position.x, near.position.y, near.size.x, near.size.y)
	var dry: float = clampf(self.dry_to(rect.get_center(), rect.end.y, 0.0) - rect.position.y, 0.0, rect.size.y)
	var exposed: Rect2 = box.grow_side(Side.SIDE_TOP, (-box.size.y * dry) / rect.size.y)
	var found: int = 0
	for liquid in cells.present():
		var stands: bool = dry < rect.size.y and self._wet_area(state, exposed, liquid) > 0.0
		if stands or self._is_struck(state, cells, box, liquid):
			found += 1 << liquid
	return found

func submersion(state: _State, rect: Rect2, liquid: int) -> float:
	if state == null or not _Checks.point(rect.position) or not _Checks.point(rect.end) or liquid >= state.liquid_set.held:
		return 0.0
	var whole: Rect2 = self._box_of(state, rect, false)
	var box: Rect2 = self._box_of(state, rect)
	if not box.has_area() or not _AreaChecks.area(Rect2i(0, 0, ceili(box.size.x), ceili(box.size.y))):
		return 0.0
	var wet: float = self._wet_area(state, box, liquid)
	for hollow in world.machines.hollows:
		hollow.follow()
		if hollow.fill == 1.0 or not hollow.rect.intersects(rect.abs(), true):
			continue
		var dry: Rect2 = hollow.rect.grow_side(Side.SIDE_BOTTOM, -hollow.rect.size.y * hollow.fill)
		wet -= self._wet_area(state, box.intersection(self._box_of(state, dry)), liquid)
	return clampf(wet / whole.get_area(), 0.0, 1.0)

func _open_at(point: Vector2) -> _State:
	var state: _State = world.open() if _Checks.point(point) else null
	return state if state != null and state.terrain.area.has_point(self.cell_at(point)) else null

# A global rectangle in cells: as much of it as is in the bounds, if `clipped`.
func _box_of(state: _State, rect: Rect2, clipped: bool = true) -> Rect2:
	if state.layers.update_grid().determinant() == 0.0:
		return Rect2()
	var seen: Rect2 = (state.layers.grid.affine_inverse() * rect.abs())
	# Far from the origin a float cannot hold a smaller size.
	var least: float = maxf(THINNEST, maxf(absf(seen.position.x), absf(seen.position.y)) * 2e-7)
	var box: Rect2 = Rect2(seen.position, seen.size.maxf(least))
	var area: Rect2 = Rect2(state.terrain.area)
	return box.intersection(area) if clipped and not area.encloses(box) else box

static func _wet_area(state: _State, box: Rect2, liquid: int) -> float:
	var right: float = box.position.x + box.size.x
	var bottom: float = box.position.y + box.size.y
	var wet: float = state.gaps.wet_area(box, liquid)
	for x in range(floori(box.position.x), ceili(right)):
		var width: float = minf(right, x + 1.0) - maxf(box.position.x, x)
		wet += width * state.sim.standing_between(x, box.position.y, bottom, liquid)
	return wet

# Whether liquid that is not standing is in the middle half of a cell that the box reaches.
static func _is_struck(state: _State, cells: _Cells, box: Rect2, liquid: int) -> bool:
	var amounts: PackedFloat64Array = cells.amounts[liquid]
	for x in range(floori(box.position.x + 0.25), ceili(box.end.x - 0.25)):
		for y in range(floori(box.position.y), ceili(box.end.y)):
			if amounts[cells.index(x, y)] == 0.0:
				continue
			var loose: float = amounts[cells.index(x, y)] - state.sim.standing_between(x, y, y + 1.0, liquid)
			var rests: bool = state.sim.grid.is_solid(x, y + 1) or state.sim.surface_at(x, y) <= y + 1.0
			if loose > (_Liquids.FILM if rests else 0.0):
				return true
	return false
