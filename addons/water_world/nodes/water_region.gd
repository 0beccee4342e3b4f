# Generated from scripts/water_world/nodes/water_region.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_region.svg")
@abstract
class_name WaterRegion
extends Node2D
## The base of the nodes that act on a rectangle of cells.
##
## Use [WaterSource], [WaterDrain], [WaterSensor] or [WaterBarrier]. Each can be anywhere in the scene and can move.
## It shows its cells in the editor, and in the game with [b]Debug > Visible Collision Shapes[/b].

const _RegionGuide = preload("res://addons/water_world/nodes/parts/region_guide.gd")
const _Worlds = preload("res://addons/water_world/nodes/parts/worlds.gd")

## The world to act on. Leave it empty to use the one that the node is in.
@export
var world: WaterWorld = null:
	set(value):
		world = value
		self._refresh()

## The size of the rectangle, which is centred on the node.
@export_custom(PROPERTY_HINT_NONE, "suffix:px")
var size: Vector2 = Vector2(16, 16):
	set(value):
		size = value.max(Vector2.ZERO)
		self._refresh()

## Whether the node has any effect.
@export
var enabled: bool = true:
	set(value):
		enabled = value
		self._refresh()

var _water: WaterWorld = null
var _guide: _RegionGuide = _RegionGuide.new()
var _reported: String = ""

## The cells whose centres are in the rectangle, or the one under it if there is none. Empty with no world.
func get_cells() -> Rect2i:
	var water: WaterWorld = self._joined()
	if water == null:
		return Rect2i()
	var rect: Rect2 = self._global_rect()
	var inset: Vector2 = (water.get_cell_extent().min(rect.size) * 0.5)
	var first: Vector2i = water.point_to_cell((rect.position + inset))
	var last: Vector2i = water.point_to_cell((rect.end - inset))
	return Rect2i(first, Vector2i.ZERO).expand(last).grow_individual(0, 0, 1, 1)

# Unlike _ready and _physics_process, this still runs when a game's script extends the class.
func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		self.add_to_group("_water_regions")
		self.set_notify_local_transform(true)
		self.set_physics_process_internal(true)
		self._refresh()
	elif what == Node.NOTIFICATION_EXIT_TREE:
		self._join(null)
	elif what == CanvasItem.NOTIFICATION_DRAW:
		_RegionGuide.draw(self)
	elif what == Node.NOTIFICATION_READY or what == Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS or what == CanvasItem.NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
		self._refresh()

func _get_configuration_warnings() -> PackedStringArray:
	return _RegionGuide.warnings(self)

func _validate_property(property: Dictionary) -> void:
	if property.get("name") == "liquid":
		_RegionGuide.offer_liquids(self, property)

# What each kind of region overrides. A problem stops it working; advice is shown only in the editor.
func _act(_in_world: WaterWorld, _cells: Rect2i, _seconds: float) -> void:
	pass

func _claim(_in_world: WaterWorld, _active: bool) -> void:
	pass

func _problem(_in_world: WaterWorld) -> String:
	return ""

func _advice() -> String:
	return ""

func _takes_any_liquid() -> bool:
	return true

func _needs_open_cells() -> bool:
	return true

func _tint() -> Color:
	return Color.WHITE

func _joined() -> WaterWorld:
	return _water if is_instance_valid(_water) else null

func _rect_of(water: WaterWorld, cells: Rect2i) -> Rect2:
	var half: Vector2 = (water.get_cell_extent() * 0.5)
	var last: Vector2 = water.cell_to_point((cells.end - Vector2i.ONE))
	var centers: Rect2 = Rect2(water.cell_to_point(cells.position), Vector2.ZERO).expand(last)
	return centers.grow_individual(half.x, half.y, half.x, half.y)

func _global_rect() -> Rect2:
	return (global_transform * Rect2((size * -0.5), size))

func _liquid_problem(water: WaterWorld, index: int) -> String:
	if water == null or (index == -1 and self._takes_any_liquid()):
		return ""
	if index >= 0 and index < maxi(1, water.liquids.size()):
		return ""
	return "The WaterWorld has no liquid " + str(index) + ". Add it to \"Liquids\" there, or change \"Liquid\" here."

func _refresh() -> void:
	if not self.is_inside_tree():
		return
	var water: WaterWorld = _Worlds.find(self, world if is_instance_valid(world) else null)
	self._join(water)
	if water != null:
		self._claim(water, enabled)
	if _RegionGuide.is_shown(self):
		_guide.update(self)

func _join(water: WaterWorld) -> void:
	var before: WaterWorld = self._joined()
	if water == before:
		return
	if before != null:
		before.stepped.disconnect(_on_stepped)
		self._claim(before, false)
	_water = water
	if water != null:
		water.stepped.connect(_on_stepped)

func _on_stepped(count: int) -> void:
	if not enabled or Engine.is_editor_hint() or not self.can_process():
		return
	var water: WaterWorld = _water
	var problem: String = self._problem(water)
	if problem == "":
		self._act(water, self.get_cells(), float(count) / water.steps_per_second)
	elif problem != _reported:
		push_error("" + str(self.get_path()) + ": " + str(problem))
	_reported = problem
