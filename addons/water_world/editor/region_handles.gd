# Generated from scripts/water_world/editor/region_handles.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The handles that resize a WaterRegion in the 2D editor. They snap to cells unless Shift is held.

var edited: WaterRegion = null
# The side being dragged, as -1, 0 or 1 on each axis.
var _side: Vector2 = Vector2.ZERO
var _start_size: Vector2 = Vector2.ZERO
var _start: Transform2D = Transform2D.IDENTITY

func draw(overlay: Control) -> void:
	if not self._is_shown():
		return
	var picture: Texture2D = overlay.get_theme_icon("EditorHandle", "EditorIcons")
	for side in self._sides():
		overlay.draw_texture(picture, (self._on_screen(side) - (picture.get_size() * 0.5)))

## Returns whether the event was for a handle.
func input(event: InputEvent, history: EditorUndoRedoManager) -> bool:
	if not self._is_shown():
		return false
	var region: WaterRegion = edited
	var clicked: bool = event is InputEventMouseButton and event.button_index == MouseButton.MOUSE_BUTTON_LEFT
	if _side == Vector2.ZERO:
		return clicked and event.is_pressed() and self._grab(region, (event).position)
	if event is InputEventMouseMotion:
		self._drag(region, event.position, not event.shift_pressed)
	elif clicked and not event.is_pressed():
		self._release(region, history)
	elif event.is_action_pressed("ui_cancel"):
		self.cancel()
	else:
		return false
	return true

func cancel() -> void:
	if _side != Vector2.ZERO and is_instance_valid(edited):
		(edited).size = _start_size
		(edited).transform = _start
	_side = Vector2.ZERO

func _grab(region: WaterRegion, mouse: Vector2) -> bool:
	var nearest: float = 8.0 * EditorInterface.get_editor_scale()
	# On a region that is small on screen, a press nearer its middle moves it instead.
	nearest = minf(nearest, self._on_screen(Vector2.ZERO).distance_to(mouse))
	for side in self._sides():
		if self._on_screen(side).distance_to(mouse) >= nearest:
			continue
		nearest = self._on_screen(side).distance_to(mouse)
		_side = side
	_start_size = region.size
	_start = region.transform
	return _side != Vector2.ZERO

func _drag(region: WaterRegion, mouse: Vector2, snap: bool) -> void:
	region.transform = _start
	var point: Vector2 = (self._to_screen().affine_inverse() * mouse)
	var water: WaterWorld = region._joined()
	if snap and water != null:
		var half: Vector2 = (water.get_cell_extent() * 0.5)
		point = (water.cell_to_point(water.point_to_cell((point + half))) - half)
	# How far the dragged sides move outwards. The opposite ones stay where they are.
	var reach: Vector2 = ((region.to_local(point) * _side) - (_start_size * 0.5))
	var growth: Vector2 = (reach.max((Vector2.ONE - _start_size)) * _side.abs())
	region.size = (_start_size + growth)
	region.position = (_start * ((growth * _side) * 0.5))

func _release(region: WaterRegion, history: EditorUndoRedoManager) -> void:
	_side = Vector2.ZERO
	if region.size == _start_size:
		return
	history.create_action("Resize " + str(region.name), UndoRedo.MERGE_DISABLE)
	history.add_do_property(region, "size", region.size)
	history.add_do_property(region, "position", region.position)
	history.add_undo_property(region, "size", _start_size)
	history.add_undo_property(region, "position", _start.origin)
	history.commit_action()

func _is_shown() -> bool:
	return is_instance_valid(edited) and (edited).is_visible_in_tree()

func _to_screen() -> Transform2D:
	return (edited).get_viewport_transform()

func _on_screen(side: Vector2) -> Vector2:
	var region: WaterRegion = edited
	return (self._to_screen() * region.to_global(((region.size * side) * 0.5)))

static func _sides() -> PackedVector2Array:
	var sides: PackedVector2Array = PackedVector2Array()
	for index in range(8):
		sides.append(Vector2.from_angle((index * TAU) / 8.0).round())
	return sides
