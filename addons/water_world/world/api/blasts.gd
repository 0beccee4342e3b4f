# Generated from scripts/water_world/world/api/blasts.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/api/calls.gd"
## Destruction and splashes, with their checks. Points and radii are global.

const _Caves = preload("res://addons/water_world/generation/caves.gd")
const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Crater = preload("res://addons/water_world/terrain/destruction/crater.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _Settings = preload("res://addons/water_world/world/settings.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Calls = preload("res://addons/water_world/world/api/calls.gd")

## In cells. The largest blast takes a few frames' time.
const MAX_RADIUS: int = 128
## An explosion pushes liquid this many times as far as it destroys.
const PUSH_REACH: float = 2.0

## An explosion also throws the liquid and leaves rubble. Returns the number of cells destroyed.
func destroy(center: Vector2, radius: float, explodes: bool, strength: float) -> int:
	if not self._is_sound(center, radius, strength) or not world.is_own():
		return 0
	var state: _State = world.open_fully()
	if state == null:
		return 0
	if not state.terrain.area.has_area():
		state = world.grow_bounds()
	if state.layers.grid.determinant() == 0.0:
		return 0
	var at: Vector2 = (state.layers.grid.affine_inverse() * center)
	var scaled: Vector2 = state.layers.grid.get_scale().abs()
	var across: float = radius / scaled.x
	var down: float = radius / scaled.y
	var area: Rect2i = _Extent.cells_under(at.x - across, at.y - down, at.x + across, at.y + down).intersection(state.terrain.area)
	if maxi(area.size.x, area.size.y) > 2 * MAX_RADIUS + 2:
		self._refuse(radius)
		return 0
	if not area.has_area():
		return 0
	if state.streamer != null:
		state.streamer.demand(area.grow(1))
	var crater: _Crater = _Crater.new()
	crater.dig(state.terrain, area, center, radius)
	if state.streamer != null and not crater.cells.is_empty():
		state.streamer.give_way()
	if explodes:
		self._leave_rubble(state, crater)
		self._push(state, at, PUSH_REACH * maxf(across, down), strength)
		state.sim.blast(at.x, at.y, maxf(across, down), strength)
	var count: int = crater.cells.size()
	for index in range(crater.tiles.size()):
		if is_instance_valid(crater.tiles[index]):
			world.events.tile_destroyed.emit(crater.tile_cells[index], crater.tiles[index])
	if count > 0:
		world.events.terrain_destroyed.emit(crater.cells)
	return count

func splash(point: Vector2, radius: float, strength: float) -> void:
	var state: _State = world.open() if self._is_sound(point, radius, strength) else null
	if state == null or state.layers.update_grid().determinant() == 0.0:
		return
	var cells: float = radius / absf(state.layers.grid.get_scale().x)
	if cells > MAX_RADIUS:
		self._refuse(radius)
	else:
		self._push(state, (state.layers.grid.affine_inverse() * point), cells, strength)

func _push(state: _State, at: Vector2, radius: float, strength: float) -> void:
	var reach: float = minf(radius, PUSH_REACH * MAX_RADIUS)
	if reach <= 0.0 or strength <= 0.0 or not Rect2(state.terrain.area).grow(reach).has_point(at):
		return
	state.sim.push(at.x, at.y, reach, strength)
	# Droplets fly from the surface, when that is within reach.
	var x: int = floori(at.x)
	var surface: float = state.sim.surface_at(x, floori(at.y))
	if absf(surface - at.y) > reach + 1.0:
		return
	var liquid: int = maxi(state.sim.liquid_at(x, floori(surface)), 0)
	world.show_splash(Vector2(at.x, surface), reach, minf(strength, 1.0), liquid)

func _leave_rubble(state: _State, crater: _Crater) -> void:
	var settings: _Settings = world.settings
	var coords: Vector2i = settings.rubble_tile_atlas_coords
	var chosen: int = _TileNumber.of(settings.rubble_tile_source, coords.x, coords.y, 0)
	var side: int = state.layers.per_tile
	# By the place of each tile that has gone, what it was. Only one of its cells knows.
	var gone: Dictionary = Dictionary()
	for index in range(crater.cells.size()):
		var place: Vector2i = Vector2i((Vector2(crater.cells[index]) / float(side)).floor())
		if not gone.has(place) or crater.remains[index] != _TileNumber.ANY_SOLID:
			gone.set(place, crater.remains[index])
	for place: Vector2i in gone.keys():
		# Chance that repeats: a replay, or a loaded save, leaves the same rubble.
		if _Caves.scatter(place.x + state.sim.steps, place.y) >= settings.rubble_share * 65521.0:
			continue
		state.rubble.add(place, gone.get(place) if settings.rubble_tile_source < 0 else chosen)

static func _refuse(radius: float) -> void:
	_Checks.fail("A radius of " + str(radius) + " is too large: the limit is " + str(MAX_RADIUS) + " cells.")

static func _is_sound(point: Vector2, radius: float, strength: float) -> bool:
	if not _Checks.point(point):
		return false
	if not is_finite(radius) or radius < 0.0:
		return _Checks.fail("A radius must be finite and not negative, but is " + str(radius) + ".")
	return ((is_finite(strength) and strength >= 0.0) or _Checks.fail("A strength must be finite and not negative, but is " + str(strength) + "."))
