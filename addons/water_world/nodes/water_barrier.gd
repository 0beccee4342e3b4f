# Generated from scripts/water_world/nodes/water_barrier.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_barrier.svg")
class_name WaterBarrier
extends WaterRegion
## Blocks liquid, for doors, floodgates and islands that are not tiles.
##
## Switch it with [member WaterRegion.enabled], slide it with [member opening], or move it or its parent. It pushes aside
## the liquid in the cells that it comes to cover. It places no tile and stops no body, so put it under the door's own body.

const _Hull = preload("res://addons/water_world/nodes/parts/hull.gd")
const _Stencil = preload("res://addons/water_world/nodes/parts/stencil.gd")

## How far it is open, from 0 to 1, in whole cells. A tall one is drawn up and a wide one to the left; a scale of -1
## gives the other way.
@export_range(0, 1, 0.01)
var opening: float = 0.0:
	set(value):
		opening = value
		self._refresh()

## Blocks the cells under its parent's collision shapes, however they move and turn, instead of its own rectangle. A
## shape thinner than a cell still holds liquid.
@export
var use_parent_shapes: bool = false:
	set(value):
		use_parent_shapes = value
		self._refresh()

# What the world was last told, and the world.
var _blocked: _Stencil = _Stencil.new()
var _world_id: int = 0
# The parent's shapes in cells, and their stencil; null if they are too large.
var _outlines: Array[PackedVector2Array] = []
var _shaped: _Stencil = _Stencil.new()

func _claim(water: WaterWorld, active: bool) -> void:
	var wanted: _Stencil = self._stencil(water) if active else _Stencil.new()
	if active:
		self._report(water)
	var same: bool = wanted.cells == _blocked.cells and wanted.mask == _blocked.mask
	if same and water.get_instance_id() == _world_id:
		return
	_blocked = wanted
	_world_id = water.get_instance_id()
	water._set_barrier(self.get_instance_id(), wanted.cells, wanted.mask)
	self.queue_redraw()

func _problem(_water_world: WaterWorld) -> String:
	# A tween may overshoot.
	if not is_finite(opening):
		return "Set \"Opening\" to a number from 0 to 1."
	if not use_parent_shapes:
		return ""
	if self.get_parent() as CollisionObject2D == null:
		return "Make this a child of the body whose shapes should block, or turn \"Use Parent Shapes\" off."
	return "The shapes span more than 512 by 512 cells. Split the body, or use tiles." if _shaped == null else ""

func _advice() -> String:
	var body: CollisionObject2D = self.get_parent() as CollisionObject2D
	if not use_parent_shapes or body == null:
		return ""
	if not body.find_children("*", "WaterBuoyancy", false, false).is_empty():
		return "A body cannot float in liquid that it keeps out. Use \"Displaces\" on the WaterBuoyancy and a WaterDryZone instead."
	return "".join(_Hull.warnings(body))

func _needs_open_cells() -> bool:
	return false

func _can_turn() -> bool:
	return use_parent_shapes

func _guide_shapes(water: WaterWorld) -> Array[PackedVector2Array]:
	var stencil: _Stencil = self._stencil(water)
	var parts: Array[Rect2i] = []
	if not stencil.mask.is_empty():
		parts.append_array(stencil.stretches())
	elif stencil.cells.has_area():
		parts.append(stencil.cells)
	var shapes: Array[PackedVector2Array] = []
	for part in parts:
		shapes.append(WaterRegion._corners(self._rect_of(water, part)))
	return shapes

func _tint() -> Color:
	return Color(0.85, 0.55, 1.0)

func _stencil(water: WaterWorld) -> _Stencil:
	var body: CollisionObject2D = self.get_parent() as CollisionObject2D if use_parent_shapes else null
	if body != null:
		self._follow_shapes(water, body)
	var whole: _Stencil = _Stencil.new()
	if not use_parent_shapes:
		whole.cells = self.get_cells()
	elif body != null and _shaped != null:
		whole = _shaped
	return self._drawn_back(whole) if opening > 0.0 and whole.cells.has_area() else whole

func _follow_shapes(water: WaterWorld, body: CollisionObject2D) -> void:
	var grid: Transform2D = water._probes.grid()
	if grid.determinant() == 0.0:
		return
	var to_cells: Transform2D = (grid.affine_inverse() * body.global_transform)
	var outlines: Array[PackedVector2Array] = []
	for outline in _Hull.outlines_of(body, true):
		outlines.append((to_cells * outline))
	if outlines == _outlines:
		return
	_outlines = outlines
	_shaped = _Stencil.create(outlines)

func _drawn_back(whole: _Stencil) -> _Stencil:
	var full: Rect2i = whole.cells
	var tall: bool = full.size.y >= full.size.x
	var gone: int = roundi(minf(opening, 1.0) * (full.size.y if tall else full.size.x))
	var turned: Transform2D = global_transform
	var reversed: bool = turned.x.y + turned.y.y < 0.0 if tall else turned.x.x + turned.y.x < 0.0
	var side: Side = Side.SIDE_BOTTOM if tall else Side.SIDE_RIGHT
	if reversed:
		side = Side.SIDE_TOP if tall else Side.SIDE_LEFT
	var rest: _Stencil = _Stencil.new()
	rest.cells = full.grow_side(side, -gone)
	if whole.mask.is_empty():
		return rest
	for y in range(rest.cells.position.y, rest.cells.end.y):
		var first: int = (y - full.position.y) * full.size.x + rest.cells.position.x - full.position.x
		rest.mask.append_array(whole.mask.slice(first, first + rest.cells.size.x))
	return rest
