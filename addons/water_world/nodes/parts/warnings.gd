# Generated from scripts/water_world/nodes/parts/warnings.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A world's configuration warnings. Each names the property that mends it.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _LayerChecks = preload("res://addons/water_world/terrain/tiles/layer_checks.gd")
const _TileRules = preload("res://addons/water_world/terrain/tiles/tile_rules.gd")
const _Settings = preload("res://addons/water_world/world/settings.gd")
const _CustomData = preload("res://addons/water_world/terrain/tiles/custom_data.gd")
const _AreaChecks = preload("res://addons/water_world/world/area_checks.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _LiquidSet = preload("res://addons/water_world/world/liquid_set.gd")
const _Paint = preload("res://addons/water_world/world/paint.gd")

static func of(world: _Settings, generator: WaterGenerator) -> PackedStringArray:
	var liquid_set: _LiquidSet = _LiquidSet.create(world)
	var found: PackedStringArray = _LayerChecks.problems(world.terrain_layers)
	found.append_array(liquid_set.problems)
	found.append_array(liquid_set.doubts)
	var streamed: bool = generator != null or world.manual_loading
	if world.terrain_layers.is_empty() and not world.bounds.has_area() and not world.refused_bounds.has_area() and not streamed:
		found.append("There are no cells to simulate. Add your TileMapLayer to Terrain Layers, or set Bounds or a Generator.")
	if not streamed and _Extent.is_too_large(world.bounds):
		found.append(_AreaChecks.too_large(world.bounds))
	if world.refused_bounds.has_area():
		found.append(_AreaChecks.too_large(world.refused_bounds))
	if world.trapped_air and world.flow_rule != _Simulation.PRESSURE:
		found.append("Trapped Air does nothing under this Flow Rule. Set that to Pressure, or turn Trapped Air off.")
	_check_layers(world, generator, found)
	_check_liquids(world, generator, liquid_set, found)
	return found

## Those of the swimmers that are drawn over a world.
static func of_swimmers(node: Node) -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	if not node.is_inside_tree():
		return found
	var swimmers: Array[Node] = node.get_tree().get_nodes_in_group("_water_swimmers")
	for swimmer in swimmers:
		found.append_array(swimmer.call("_order_warnings", node))
	return found

static func _check_layers(world: _Settings, generator: WaterGenerator, found: PackedStringArray) -> void:
	var placement: TileMapLayer = world.placement_layer if is_instance_valid(world.placement_layer) else null
	var blocks: bool = false
	for index in range(world.terrain_layers.size()):
		if not is_instance_valid(world.terrain_layers[index]):
			found.append("Entry " + str(index) + " of Terrain Layers is empty. Assign a TileMapLayer, or remove the entry.")
			continue
		var layer: TileMapLayer = world.terrain_layers[index]
		if placement == null:
			placement = layer
		if layer == world.paint_layer:
			found.append("The Paint Layer is also in Terrain Layers. Take it out of that list.")
		var names: PackedStringArray = PackedStringArray([world.blocking_data, world.indestructible_data])
		found.append_array(_CustomData.problems(layer, names, _CustomData.FLAG))
		if layer.tile_set == null:
			found.append("The layer \"" + str(layer.name) + "\" has no TileSet. Set its Tile Set.")
		else:
			blocks = blocks or _rules(world, layer).blocks_any
	if placement == null or placement.tile_set == null:
		return
	if not blocks and not world.terrain_layers.is_empty():
		found.append("No tile blocks water. Give the tiles collision polygons, or check Collision Mask and Blocking Data.")
	var rules: _TileRules = _rules(world, placement)
	if world.rubble_share > 0.0:
		_check_tile(rules, world.rubble_tile_source, world.rubble_tile_atlas_coords, "Rubble", found)
	for order in range(world.reactions.size()):
		var reaction: WaterReaction = world.reactions[order]
		if reaction == null or reaction.result != WaterReaction.Result.SOLID:
			continue
		_check_tile(rules, reaction.tile_source, reaction.tile_atlas_coords, "A reaction", found)
	if generator == null:
		return
	for rule in generator.tile_rules:
		if rule == null:
			continue
		var last: Vector2i = (rule.tile_atlas_coords + Vector2i(rule.variants - 1, 0))
		_check_tile(rules, rule.tile_source, last, "One of the generator's Tile Rules", found)

static func _check_liquids(world: _Settings, generator: WaterGenerator, liquid_set: _LiquidSet, found: PackedStringArray) -> void:
	if liquid_set.held < liquid_set.liquids.size():
		found.append("This Flow Rule holds only the first liquid. Set Flow Rule to Pressure to use the others.")
	var names: PackedStringArray = PackedStringArray()
	for liquid in liquid_set.liquids:
		var liquid_name: String = str(liquid.get("liquid_name"))
		if names.count(liquid_name) == 1:
			found.append("Several liquids are named \"" + str(liquid_name) + "\". Saves know liquids by name: give each its own Liquid Name.")
		names.append(liquid_name)
	var painted: int = _Paint.last_liquid(world.paint_layer) if is_instance_valid(world.paint_layer) else 0
	if world.paint() != null:
		found.append_array(_Paint.problems(world.paint_layer))
	if painted >= liquid_set.held:
		found.append(_Paint.unknown_liquid(painted))
	if generator == null:
		return
	for rule in generator.lake_rules:
		if rule != null and rule.liquid >= liquid_set.held:
			found.append("The generator's lakes of liquid " + str(rule.liquid) + " will be liquid 0. Add that liquid to Liquids.")

static func _check_tile(rules: _TileRules, source: int, coords: Vector2i, user: String, found: PackedStringArray) -> void:
	if source < 0 or rules.shape_of(_TileNumber.of(source, coords.x, coords.y, 0)).exists:
		return
	found.append("" + str(user) + " places the tile at " + str(coords) + " in source " + str(source) + ", which the TileSet lacks. Change its Tile Source or Tile Atlas Coords.")

static func _rules(world: _Settings, layer: TileMapLayer) -> _TileRules:
	return _TileRules.create(layer.tile_set, world.collision_mask, world.blocking_data, world.indestructible_data)
