# Generated from scripts/water_world/world/state_maker.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Makes the empty state that the settings call for, and keeps what outlasts a state: barriers and automatic bounds.

const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Barrier = preload("res://addons/water_world/terrain/barrier.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _Layers = preload("res://addons/water_world/terrain/tiles/layers.gd")
const _AreaChecks = preload("res://addons/water_world/world/area_checks.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _LiquidSet = preload("res://addons/water_world/world/liquid_set.gd")
const _Settings = preload("res://addons/water_world/world/settings.gd")
const _State = preload("res://addons/water_world/world/state.gd")

var barriers: Dictionary = Dictionary()
## Automatic bounds only grow: digging away the edge of a level must not cut off its water.
var grown_bounds: Rect2i = Rect2i()
# The automatic bounds that were last refused, so that one stray tile gives one error.
var _refused: Rect2i = Rect2i()

## `node` gives the grid where there is no layer. Automatic bounds become `saved`, if that has an area.
func make(settings: _Settings, liquids: _LiquidSet, node: Node2D, saved: Rect2i) -> _State:
	var layers: _Layers = self._link_layers(settings, node)
	var bounds: Rect2i = settings.bounds if settings.bounds.has_area() else Rect2i()
	if settings.has_automatic_bounds():
		grown_bounds = saved if saved.has_area() else self.bounds_around(layers, settings.paint())
		bounds = grown_bounds
	var state: _State = _State.create(settings, liquids, layers, bounds)
	state.terrain.barriers = barriers
	return state

## The automatic bounds that the tiles and the painted water now call for; the present ones if those are too large.
func bounds_around(layers: _Layers, paint: TileMapLayer) -> Rect2i:
	var painted: Rect2i = Rect2i() if paint == null else paint.get_used_rect()
	var used: Rect2i = _Extent.joined(layers.used_area(), _Extent.scaled(painted, layers.per_tile))
	if not used.has_area() or (grown_bounds.has_area() and grown_bounds.encloses(used)):
		return grown_bounds
	var around: Rect2i = used.grow(layers.overhang).grow_individual(0, _Extent.HEADROOM * layers.per_tile, 0, 0)
	var wanted: Rect2i = _Extent.within(_Extent.joined(grown_bounds, around), _Extent.everywhere())
	if not _Extent.is_too_large(wanted):
		return wanted
	if wanted != _refused and not Engine.is_editor_hint():
		_Checks.fail(_AreaChecks.too_large(wanted))
	_refused = wanted
	return grown_bounds

static func _link_layers(settings: _Settings, node: Node2D) -> _Layers:
	var given: Array[TileMapLayer] = settings.terrain_layers
	var list: Array[TileMapLayer] = []
	var placement: int = -1
	for index in range(mini(given.size(), _Patch.MAX_LAYERS - 1)):
		var present: bool = is_instance_valid(given[index]) and not list.has(given[index])
		list.resize(index + 1)
		if present:
			list[index] = given[index]
		if present and placement < 0:
			placement = index
	if given.size() >= _Patch.MAX_LAYERS:
		_Checks.fail("Only the first " + str(list.size()) + " terrain layers are used.")
	if is_instance_valid(settings.placement_layer):
		if not list.has(settings.placement_layer):
			list.append(settings.placement_layer)
		placement = list.find(settings.placement_layer)
	var layers: _Layers = _Layers.new()
	layers.fallback = node
	layers.per_tile = settings.cells_per_tile
	layers.tile_size = (settings.cell_size * settings.cells_per_tile)
	layers.collision_mask = settings.collision_mask
	layers.blocking_data = settings.blocking_data
	layers.indestructible_data = settings.indestructible_data
	layers.placement = -1 if Engine.is_editor_hint() else placement
	layers.link(list)
	return layers
