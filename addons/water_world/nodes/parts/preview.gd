# Generated from scripts/water_world/nodes/parts/preview.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Shows the painted water in the editor. It lives only in the view, an internal node, so no scene is saved with it.

const _Loop = preload("res://addons/water_world/world/loop.gd")
const _Settings = preload("res://addons/water_world/world/settings.gd")
const _World = preload("res://addons/water_world/world/world.gd")
const _Warnings = preload("res://addons/water_world/nodes/parts/warnings.gd")
const _Preview = preload("res://addons/water_world/nodes/parts/preview.gd")

## Seconds between looks at the layers: soon enough to follow a brush, and rare enough for a large level.
const INTERVAL: float = 0.2
const PAINT_TILES: String = "res://addons/water_world/paint/water_paint.tres"

var _world: _World
var _loop: _Loop
var _shown: int = 0
var _wait: float = 0.0

static func create(world: _World, loop: _Loop) -> _Preview:
	var preview: _Preview = _Preview.new()
	preview._world = world
	preview._loop = loop
	return preview

func frame(delta: float) -> void:
	_wait -= delta
	var outdated: bool = _world.state != null and not _world.is_current()
	if outdated or _wait <= 0.0:
		_wait = INTERVAL
		if outdated or self._scene_hash() != _shown:
			self.show(false)
	if _world.state == null:
		return
	self._fit_paint_layer(_world.state.layers.update_grid())
	_loop.look()

func show(settled: bool) -> void:
	_shown = self._scene_hash()
	_world.node.update_configuration_warnings()
	if _world.node.is_inside_tree():
		_world.node.get_tree().call_group("_water_swimmers", "update_configuration_warnings")
	# A world that has never had paint costs the editor nothing.
	if _world.state == null and _world.settings.paint() == null:
		return
	_world.reset()
	if settled:
		_loop.settle()
	_loop.look()

func add_paint_layer() -> void:
	var world: Node2D = _world.node
	if _world.settings.paint() != null or not Engine.is_editor_hint():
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

# The paint tiles have one size and the user's another, so the layer is stretched to lie tile on tile.
func _fit_paint_layer(grid: Transform2D) -> void:
	var layer: TileMapLayer = _world.settings.paint()
	if layer == null or layer.tile_set == null or _world.settings.terrain_layers.has(layer):
		return
	var fitted: Transform2D = grid.scaled_local(((Vector2.ONE * _world.settings.cells_per_tile) / Vector2(layer.tile_set.tile_size)))
	if not layer.global_transform.is_equal_approx(fitted):
		layer.global_transform = fitted

# Layers do not signal their edits, and the editor's must get no script of ours.
func _scene_hash() -> int:
	var world: _Settings = _world.settings
	var sum: int = hash([world.get_instance_id(), world.liquids, world.reactions, world.terrain_layers.size()])
	sum = hash([sum, _Warnings.of_swimmers(_world.node)])
	if world.paint() != null:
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
