# Generated from scripts/water_world/world/viewers.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Works out which cells the viewers see.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")

## However far a camera zooms out, it loads no more cells than this across.
const MAX_VIEW: float = 1024.0

## The camera's view; or, for each listed viewer, a screen around it.
static func seen_by(world: Node2D, viewers: Array[Node2D], grid: Transform2D) -> Array[Rect2i]:
	var views: Array[Rect2i] = []
	if not world.is_inside_tree() or grid.determinant() == 0.0:
		return views
	var to_cells: Transform2D = grid.affine_inverse()
	var screen: Rect2 = _screen(world.get_viewport(), world.get_canvas_transform(), to_cells)
	for index in range(viewers.size()):
		if not is_instance_valid(viewers[index]) or not viewers[index].is_inside_tree():
			continue
		var viewer: Node2D = viewers[index]
		if viewer is Camera2D and viewer.is_current():
			_add(views, _screen(viewer.get_viewport(), viewer.get_canvas_transform(), to_cells))
		else:
			_add(views, Rect2(((to_cells * viewer.global_position) - (screen.size * 0.5)), screen.size))
	if views.is_empty():
		_add(views, screen)
	# Each WaterView is another screen.
	var others: Array[Node] = world.get_tree().get_nodes_in_group("_water_views")
	for other in others:
		if other.get_viewport().find_world_2d() == world.get_world_2d():
			_add(views, _screen(other.get_viewport(), other.get_viewport().canvas_transform, to_cells))
	return views

## A camera that was moved this frame has not yet moved the view.
static func update_camera(world: Node2D) -> void:
	var camera: Camera2D = world.get_viewport().get_camera_2d() if world.is_inside_tree() else null
	if camera != null:
		camera.force_update_scroll()

## For the work budget.
static func tell(sim: _Simulation, views: Array[Rect2i]) -> void:
	sim.viewers = PackedInt32Array()
	sim.grid.screens = PackedInt32Array()
	for view in views:
		sim.viewers.append_array(PackedInt32Array([view.get_center().x, view.get_center().y]))
		sim.grid.screens.append_array(PackedInt32Array([view.position.x, view.position.y, view.end.x, view.end.y]))

# The size comes from the basis alone, so that rounding far from the origin does not make it flicker.
static func _screen(viewport: Viewport, canvas: Transform2D, to_cells: Transform2D) -> Rect2:
	var from_screen: Transform2D = (to_cells * canvas.affine_inverse())
	var shown: Vector2 = viewport.get_visible_rect().size
	var pixels: Vector2 = _project_size() if _is_stand_in(viewport) else shown
	var middle: Vector2 = ((pixels if viewport.get_camera_2d() == null else shown) * 0.5)
	var size: Vector2 = ((from_screen.x * pixels.x).abs() + (from_screen.y * pixels.y).abs())
	return Rect2(((from_screen * middle) - (size * 0.5)), size)

# With no display the main window is a token few pixels, but a server should load what its players would see.
static func _is_stand_in(viewport: Viewport) -> bool:
	return viewport is Window and DisplayServer.get_name() == "headless"

static func _project_size() -> Vector2:
	var width: int = ProjectSettings.get_setting("display/window/size/viewport_width")
	return Vector2(width, ProjectSettings.get_setting("display/window/size/viewport_height"))

static func _add(views: Array[Rect2i], seen: Rect2) -> void:
	if not seen.is_finite():
		return
	var half: Vector2i = Vector2i((seen.size.minf(MAX_VIEW) * 0.5).round())
	var center: Vector2 = seen.get_center()
	var middle: Rect2i = Rect2i(_Extent.coordinate(center.x), _Extent.coordinate(center.y), 1, 1)
	views.append(middle.grow_individual(half.x, half.y, half.x, half.y))
