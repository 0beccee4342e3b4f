# Generated from scripts/water_world/nodes/parts/region_guide.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What a region shows to the game's maker: its cells, its warnings and its choice of liquids.

const _Worlds = preload("res://addons/water_world/nodes/parts/worlds.gd")

var drawn: int = 0
var warned: PackedStringArray = PackedStringArray()
var next_check: int = 0

static func is_shown(region: WaterRegion) -> bool:
	return Engine.is_editor_hint() or region.get_tree().debug_collisions_hint

## Has the picture and the warnings renewed if they differ. Tiles and the world's settings change with no signal.
func update(region: WaterRegion) -> void:
	var look: int = hash([region._global_rect(), region.get_cells(), region.enabled])
	if look != drawn:
		region.queue_redraw()
	drawn = look
	if not Engine.is_editor_hint() or Time.get_ticks_msec() < next_check:
		return
	# Each notice puts off the scene dock's update, so few are sent.
	next_check = Time.get_ticks_msec() + 500
	var now: PackedStringArray = region._get_configuration_warnings()
	if now != warned:
		region.update_configuration_warnings()
	warned = now

static func draw(region: WaterRegion) -> void:
	if not is_shown(region):
		return
	var color: Color = region._tint() if region.enabled else Color.GRAY
	region.draw_rect(Rect2((region.size * -0.5), region.size), color, false)
	var water: WaterWorld = region._joined()
	var covered: Rect2 = region._global_rect() if water == null else region._rect_of(water, region.get_cells())
	region.draw_set_transform_matrix(region.global_transform.affine_inverse())
	region.draw_rect(covered, Color(color, 0.3))
	region.draw_set_transform_matrix(Transform2D.IDENTITY)

static func warnings(region: WaterRegion) -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	var water: WaterWorld = region._joined()
	if water == null:
		# A scene of its own, such as a door, meets its world when it is placed in a level.
		if region.owner != null and not region.owner.find_children("*", "TileMapLayer").is_empty():
			found.append("There is no WaterWorld in this scene. Add one.")
	elif not _Worlds.holds(water, region.get_cells().get_center()):
		found.append("This is outside the WaterWorld. Move it, or enlarge \"Bounds\" on the WaterWorld.")
	elif region._needs_open_cells() and is_buried(water, region.get_cells()):
		found.append("This covers only solid cells. Move it into the open, or raise \"Size\".")
	if region._problem(water) != "":
		found.append(region._problem(water))
	if region._advice() != "":
		found.append(region._advice())
	if not is_zero_approx(sin(region.global_rotation * 2.0)):
		found.append("Cells cannot be turned, so the upright box around this is used. Set \"Rotation\" to 0.")
	return found

## Makes an index `property` a list of the world's liquids by name.
static func offer_liquids(region: WaterRegion, property: Dictionary) -> void:
	var water: WaterWorld = region._joined()
	if water == null:
		return
	var choices: PackedStringArray = PackedStringArray()
	if region._takes_any_liquid():
		choices.append("Any:-1")
	for index in range(maxi(1, water.liquids.size())):
		var kind: WaterLiquid = water.get_liquid_resource(index)
		var label: String = "" if kind == null else kind.liquid_name.validate_node_name().replace(",", "")
		choices.append("" + str(label) + " (" + str(index) + "):" + str(index))
	property.set("hint", PropertyHint.PROPERTY_HINT_ENUM)
	property.set("hint_string", ",".join(choices))

static func is_buried(water: WaterWorld, cells: Rect2i) -> bool:
	for y in range(cells.position.y, cells.end.y):
		for x in range(cells.position.x, cells.end.x):
			if not water.is_solid(Vector2i(x, y)):
				return false
	return true
