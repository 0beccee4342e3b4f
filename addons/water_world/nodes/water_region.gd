# Generated from scripts/water_world/nodes/water_region.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_region.svg")
@abstract
class_name WaterRegion
extends Node2D
## The base of the nodes that act on a rectangle of cells.
##
## Use [WaterSource], [WaterDrain], [WaterPump], [WaterCurrent], [WaterSensor], [WaterBarrier] or [WaterDryZone]. Each
## can be anywhere in the scene and can move.
## It shows its cells in the editor, and in the game with [b]Debug > Visible Collision Shapes[/b].

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Machine = preload("res://addons/water_world/world/machines/machine.gd")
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
		if not value.is_finite():
			_Checks.fail("A region's size must be finite, but is " + str(value) + ".")
			return
		size = value.max(Vector2.ZERO)
		self._refresh()

## Whether the node has any effect.
@export
var enabled: bool = true:
	set(value):
		enabled = value
		self._refresh()

# What it does in each step, if anything.
var _machine: _Machine = self._make_machine()
var _water: WaterWorld = null
var _drawn: int = 0
var _warned: PackedStringArray = PackedStringArray()
var _next_check: int = 0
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
		self._draw_guide()
	elif what == Node.NOTIFICATION_READY or what == CanvasItem.NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
		self._refresh()
	elif what == Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		self._refresh()
		if self._joined() != null and not Engine.is_editor_hint():
			self._tick(_water, self.get_physics_process_delta_time())

func _get_configuration_warnings() -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	var water: WaterWorld = self._joined()
	if water == null:
		# A scene of its own, such as a door, meets its world when it is placed in a level.
		if owner != null and not owner.find_children("*", "TileMapLayer").is_empty():
			found.append("There is no WaterWorld in this scene. Add one.")
	elif not _Worlds.holds(water, self.get_cells().get_center()):
		found.append("This is outside the WaterWorld. Move it, or enlarge \"Bounds\" on the WaterWorld.")
	elif self._needs_open_cells() and _Worlds.is_buried(water, self.get_cells()):
		found.append("This covers only solid cells. Move it into the open, or raise \"Size\".")
	if self._problem(water) != "":
		found.append(self._problem(water))
	if self._advice() != "":
		found.append(self._advice())
	if not self._can_turn() and not is_zero_approx(sin(global_rotation * 2.0)):
		found.append("Cells cannot be turned, so the upright box around this is used. Set \"Rotation\" to 0.")
	return found

func _validate_property(property: Dictionary) -> void:
	if property.get("name") == "liquid":
		self._offer_liquids(property)

# What each kind of region overrides. A problem stops it working; advice is shown only in the editor.
func _make_machine() -> _Machine:
	return null

func _set_up(_in_world: WaterWorld) -> void:
	pass

func _after_steps(_count: int) -> void:
	pass

func _claim(_in_world: WaterWorld, _active: bool) -> void:
	pass

func _tick(_in_world: WaterWorld, _delta: float) -> void:
	pass

func _problem(_in_world: WaterWorld) -> String:
	return ""

func _advice() -> String:
	return ""

func _takes_any_liquid() -> bool:
	return true

func _needs_open_cells() -> bool:
	return true

func _can_turn() -> bool:
	return false

func _guide_shapes(water: WaterWorld) -> Array[PackedVector2Array]:
	return [WaterRegion._corners(self._rect_of(water, self.get_cells()))]

func _guide_arrow() -> Vector2:
	return Vector2.ZERO

func _tint() -> Color:
	return Color.WHITE

func _joined() -> WaterWorld:
	return _water if is_instance_valid(_water) else null

func _rect_of(water: WaterWorld, cells: Rect2i) -> Rect2:
	var half: Vector2 = (water.get_cell_extent() * 0.5)
	var last: Vector2 = water.cell_to_point((cells.end - Vector2i.ONE))
	var centers: Rect2 = Rect2(water.cell_to_point(cells.position), Vector2.ZERO).expand(last)
	return centers.grow_individual(half.x, half.y, half.x, half.y)

static func _corners(rect: Rect2) -> PackedVector2Array:
	var end: Vector2 = rect.end
	return PackedVector2Array([rect.position, Vector2(end.x, rect.position.y), end, Vector2(rect.position.x, end.y)])

func _is_open(water: WaterWorld, cell: Vector2i) -> bool:
	return _Worlds.holds(water, cell) and not water.is_solid(cell)

# Returns whether it can work. Each problem is an error once; the editor has the warning instead.
func _report(water: WaterWorld) -> bool:
	var problem: String = self._problem(water)
	if problem != "" and problem != _reported and not Engine.is_editor_hint():
		push_error("" + str(self.get_path()) + ": " + str(problem))
	_reported = problem
	return problem == ""

func _global_rect() -> Rect2:
	return (global_transform * Rect2((size * -0.5), size))

func _liquid_problem(water: WaterWorld, index: int) -> String:
	if water == null or (index == -1 and self._takes_any_liquid()):
		return ""
	if index > 0 and index < water.liquids.size() and water.flow_rule != WaterWorld.FlowRule.PRESSURE and not self._takes_any_liquid():
		return "Only the Pressure flow rule holds liquid " + str(index) + ". Change \"Flow Rule\" on the WaterWorld, or \"Liquid\" here."
	if index >= 0 and index < clampi(water.liquids.size(), 1, _Liquids.MAX_COUNT):
		return ""
	return "The WaterWorld has no liquid " + str(index) + ". Add it to \"Liquids\" there, or change \"Liquid\" here."

func _refresh() -> void:
	if not self.is_inside_tree():
		return
	var water: WaterWorld = _Worlds.find(self, world if is_instance_valid(world) else null)
	self._join(water)
	if water != null:
		self._claim(water, enabled)
	if self._shows_guide():
		self._update_guide()

func _set_moved(total: float) -> void:
	if _Checks.within("A total", total, -_Checks.HUGE, _Checks.HUGE):
		self._idle_machine().moved = total

# The machine, once no thread is running it.
func _idle_machine() -> _Machine:
	if self._joined() != null:
		_water._world.worker.wait()
	return _machine

func _join(water: WaterWorld) -> void:
	var before: WaterWorld = self._joined()
	if water == before:
		return
	if before != null:
		self._claim(before, false)
	if before != null and _machine != null:
		before._world.machines.remove(self._idle_machine())
		before._world.machines.preparing.disconnect(_prepare)
		before.stepped.disconnect(_after_steps)
	_water = water
	if water == null or _machine == null:
		return
	water._world.machines.add(_machine)
	water._world.machines.preparing.connect(_prepare)
	water.stepped.connect(_after_steps)

func _prepare() -> void:
	var water: WaterWorld = _water
	var machine: _Machine = _machine
	machine.active = false
	if not enabled or not self.can_process() or not self._report(water):
		return
	machine.active = true
	machine.cells = self.get_cells()
	machine.seconds = 1.0 / water.steps_per_second
	machine.unit = water._world.settings.unit()
	self._set_up(water)

func _shows_guide() -> bool:
	return Engine.is_editor_hint() or self.get_tree().debug_collisions_hint

# Tiles and the world's settings change with no signal, so the picture and the warnings are compared.
func _update_guide() -> void:
	var look: int = hash([self._global_rect(), self.get_cells(), enabled, self._guide_arrow()])
	if look != _drawn:
		self.queue_redraw()
	_drawn = look
	if not Engine.is_editor_hint() or Time.get_ticks_msec() < _next_check:
		return
	# Each notice puts off the scene dock's update, so few are sent.
	_next_check = Time.get_ticks_msec() + 500
	var now: PackedStringArray = self._get_configuration_warnings()
	if now != _warned:
		self.update_configuration_warnings()
	_warned = now

func _draw_guide() -> void:
	if not self._shows_guide():
		return
	var color: Color = self._tint() if enabled else Color.GRAY
	self.draw_rect(Rect2((size * -0.5), size), color, false)
	var water: WaterWorld = self._joined()
	self.draw_set_transform_matrix(global_transform.affine_inverse())
	if water == null:
		self.draw_rect(self._global_rect(), Color(color, 0.3))
	else:
		for shape in self._guide_shapes(water):
			self.draw_colored_polygon(shape, Color(color, 0.3))
	var arrow: Vector2 = self._guide_arrow()
	if arrow.is_finite() and arrow != Vector2.ZERO:
		var tip: Vector2 = (global_position + arrow)
		var barb: Vector2 = arrow.limit_length(6.0)
		var left: Vector2 = (tip - barb.rotated(0.5))
		self.draw_polyline(PackedVector2Array([global_position, tip, left, tip, (tip - barb.rotated(-0.5))]), color)
	self.draw_set_transform_matrix(Transform2D.IDENTITY)

# Makes an index a list of the world's liquids by name.
func _offer_liquids(property: Dictionary) -> void:
	var water: WaterWorld = self._joined()
	if water == null:
		return
	var choices: PackedStringArray = PackedStringArray()
	if self._takes_any_liquid():
		choices.append("Any:-1")
	for index in range(maxi(1, water.liquids.size())):
		var kind: WaterLiquid = water.get_liquid_resource(index)
		var label: String = "" if kind == null else kind.liquid_name.validate_node_name().replace(",", "")
		choices.append("" + str(label) + " (" + str(index) + "):" + str(index))
	property.set("hint", PropertyHint.PROPERTY_HINT_ENUM)
	property.set("hint_string", ",".join(choices))
