# Generated from scripts/water_world/nodes/world/preview.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Shows the painted water in the editor. It lives only in the view, an internal node, so no scene is saved with it.

const _Driver = preload("res://addons/water_world/nodes/world/driver.gd")
const _Host = preload("res://addons/water_world/nodes/world/host.gd")
const _State = preload("res://addons/water_world/nodes/world/state.gd")
const _Preview = preload("res://addons/water_world/nodes/world/preview.gd")

## Seconds between looks at the layers.
const INTERVAL: float = 0.2
const PAINT_TILES: String = "res://addons/water_world/paint/water_paint.tres"

var _host: _Host
var _driver: _Driver
var _shown: int = 0
var _wait: float = 0.0

static func create(host: _Host, driver: _Driver) -> _Preview:
	var preview: _Preview = _Preview.new()
	preview._host = host
	preview._driver = driver
	return preview

func frame(delta: float) -> void:
	_wait -= delta
	if _wait <= 0.0:
		_wait = INTERVAL
		var outdated: bool = _host.state != null and (_host.stale or _host.mixture_stale)
		if outdated or self._scene_hash() != _shown:
			self.show(false)
	var state: _State = _host.state
	if state == null:
		return
	self._fit_paint_layer(state.layers.update_grid())
	_driver.show_now(state)

func show(settled: bool) -> void:
	var world: WaterWorld = _host.world
	_shown = self._scene_hash()
	world.update_configuration_warnings()
	# A world that has never had paint costs the editor nothing.
	if _host.state == null and not is_instance_valid(world.paint_layer):
		return
	_host.reset()
	var state: _State = _host.open()
	if settled:
		_host.settle(state)
	_driver.show_now(state)

func add_paint_layer() -> void:
	var world: WaterWorld = _host.world
	if is_instance_valid(world.paint_layer) or not Engine.is_editor_hint():
		return
	var layer: TileMapLayer = TileMapLayer.new()
	layer.name = "WaterPaint"
	layer.tile_set = load(PAINT_TILES)
	# By name, because the editor's classes do not exist in an exported game.
	var editor: Callable = Callable(Engine.get_singleton("EditorInterface"), "call")
	var history: Callable = Callable(editor.call("get_editor_undo_redo"), "call")
	history.call("create_action", "Add Paint Layer", UndoRedo.MERGE_DISABLE, world)
	history.call("add_do_method", world, "add_child", layer, true)
	history.call("add_do_property", layer, "owner", world.get_tree().edited_scene_root)
	history.call("add_do_property", world, "paint_layer", layer)
	history.call("add_do_reference", layer)
	history.call("add_undo_property", world, "paint_layer", null)
	history.call("add_undo_method", world, "remove_child", layer)
	history.call("commit_action")
	editor.call_deferred("edit_node", layer)

# The paint tiles have one size and the user's another, so the layer is stretched to lie cell on cell.
func _fit_paint_layer(grid: Transform2D) -> void:
	if not is_instance_valid(_host.world.paint_layer):
		return
	var layer: TileMapLayer = _host.world.paint_layer
	if layer.tile_set == null or _host.world.terrain_layers.has(layer):
		return
	var fitted: Transform2D = grid.scaled_local((Vector2.ONE / Vector2(layer.tile_set.tile_size)))
	if not layer.global_transform.is_equal_approx(fitted):
		layer.global_transform = fitted

# Layers do not signal their edits, and the editor's must get no script of ours.
func _scene_hash() -> int:
	var world: WaterWorld = _host.world
	var sum: int = hash([world.liquids, world.reactions, world.generator, world.rubble_tile_source, world.rubble_tile_atlas_coords])
	sum = hash([sum, world.terrain_layers.size(), world.bounds, world.flow_rule, world.manual_loading, world.collision_mask])
	if is_instance_valid(world.paint_layer):
		sum = hash([sum, world.paint_layer.tile_map_data])
	for index in range(world.terrain_layers.size()):
		if not is_instance_valid(world.terrain_layers[index]):
			continue
		var layer: TileMapLayer = world.terrain_layers[index]
		if layer.tile_set != null and not layer.tile_set.changed.is_connected(_forget):
			layer.tile_set.changed.connect(_forget)
		sum = hash([sum, layer.tile_map_data, layer.tile_set, layer.transform])
	return sum

func _forget() -> void:
	_shown = 0
