# Generated from scripts/water_world/render/water_canvas.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Draws a simulation, with one view for its own viewport and one for each that has a WaterView. Its own space is cell
## space, so what it draws moves with the tiles and cannot lag behind the camera.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _Hollow = preload("res://addons/water_world/terrain/hollow.gd")
const _DryMasks = preload("res://addons/water_world/render/dry_masks.gd")
const _Style = preload("res://addons/water_world/render/style.gd")
const _View = preload("res://addons/water_world/render/view.gd")
const _ViewAreas = preload("res://addons/water_world/render/view_areas.gd")

## The groups of these nodes, and of the WaterViews.
const CANVASES: String = "_water_canvases"
const MARKERS: String = "_water_views"
## The highest priority number, which is processed last.
const LAST: int = 2147483647
## Seconds after which the shaders' clock starts again, before a float grows too coarse for it.
const CLOCK_PERIOD: float = 3600.0
## No second burst of steam begins within this many cells and seconds of one.
const STEAM_SPACING: float = 1.5
const STEAM_PAUSE: float = 0.75
## A steady leak of air is drawn as a burst in so many seconds.
const BUBBLE_PAUSE: float = 0.35

var style: _Style = _Style.new()
## The finest first.
var views: Array[_View] = []
## The time spent before drawing, waits for the worker apart. Whoever counts it clears it.
var spent_usec: int = 0
## The world's own list of dry zones.
var hollows: Array[_Hollow] = []
var _sim: _Simulation = null
var _finish_step: Callable = Callable()
# Whether a worker may be stepping.
var _lent: bool = false
var _layers: Array[_LayerLink] = []
var _cell_pixels: Vector2i = Vector2i(8, 8)
var _had_hollows: bool = false
var _fraction: float = 1.0
var _smooth_motion: bool = true
var _clock: float = 0.0
var _rebuilt_by_lost_views: int = 0
# Whether the viewports that show the water may have changed since they were last looked for.
var _seeking: bool = true
var _ancestors: Array[CanvasItem] = []
var _grouped: bool = false
# The layer that the cells move with, and where they are in its space.
var _anchor: Node2D = null
var _in_anchor: Transform2D = Transform2D.IDENTITY

func _init() -> void:
	visibility_layer = _View.EVERY_LAYER
	# After whatever moves the layer.
	process_physics_priority = LAST
	self.add_to_group(CANVASES)
	style.changed.connect(_restyle)
	style.set_look(null)

func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(_before_drawing)
	_ancestors.clear()
	var ancestor: CanvasItem = self.get_parent() as CanvasItem
	while ancestor != null:
		_ancestors.append(ancestor)
		ancestor = ancestor.get_parent() as CanvasItem
	_seeking = true

func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_before_drawing)

func _ready() -> void:
	# A running clock would keep the editor redrawing.
	self.set_process(not Engine.is_editor_hint())
	self.set_physics_process(not Engine.is_editor_hint())

func _process(delta: float) -> void:
	_clock = fmod(_clock + delta, CLOCK_PERIOD)
	for view in views:
		view.advance(delta, _clock)

# Godot interpolates this node as it does the layer, provided that both move in the same ticks.
func _physics_process(_delta: float) -> void:
	if self.is_physics_interpolated_and_enabled() and is_instance_valid(_anchor):
		global_transform = (_anchor.global_transform * _in_anchor)

## Puts the cells where `grid` says, to move with `anchor` if there is one.
func place(grid: Transform2D, anchor: Node2D, at_once: bool) -> void:
	if grid.determinant() == 0.0:
		return
	global_transform = grid
	_anchor = anchor
	if anchor != null:
		_in_anchor = (anchor.global_transform.affine_inverse() * grid)
	var glides: bool = anchor == null or anchor.is_physics_interpolated()
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_ON if glides else Node.PHYSICS_INTERPOLATION_MODE_OFF
	if at_once:
		self.reset_physics_interpolation()

## `finish_step` returns once no thread is stepping `sim`. It is called when a camera jumps while one may be.
func attach(sim: _Simulation, finish_step: Callable) -> void:
	_sim = sim
	_finish_step = finish_step
	_lent = false
	for view in views:
		view.attach(sim)

## How many times a chunk's mesh has been written.
func meshes_rebuilt() -> int:
	var count: int = _rebuilt_by_lost_views
	for view in views:
		count += view.shared.meshes.rebuilt
	return count

## `layers` are those whose see-through tiles have liquid drawn behind them. `cell_pixels` is
## the art's pixels in a cell.
func set_terrain(layers: Array[_LayerLink], cell_pixels: Vector2i) -> void:
	_layers = layers
	_cell_pixels = cell_pixels
	for view in views:
		self._give_terrain(view)

func tiles_changed(cells: Rect2i) -> void:
	for view in views:
		view.shared.masks.forget(cells)

## Reads the simulation, which no worker may be stepping; `before_worker` says that one is about to. `changed` has the
## keys of the chunks that changed, in `steps` steps or by edits. `fraction` is how far the time is from the last step
## to the next: at 1 the liquid is drawn where it is.
func show_liquid(changed: PackedInt64Array, steps: int, fraction: float, before_worker: bool) -> void:
	_lent = before_worker
	var drawn: bool = self.is_visible_in_tree()
	for view in views:
		if drawn:
			view.read(changed, steps)
		else:
			view.forget_frame()
	var shown: float = fraction if _smooth_motion else 1.0
	if shown == _fraction:
		return
	_fraction = shown
	for view in views:
		view.materials.set_step_fraction(shown)

## Throws up droplets. `at` and `radius` are in cells, and `strength` is about 0 to 1.
func splash(at: Vector2, radius: float, strength: float, liquid: int) -> void:
	if style.look.get("droplets") == false:
		return
	for view in views:
		if Rect2(view.window.cells).has_point(at):
			view.splash(at, radius, strength, maxi(liquid, 0))

## Lets a few puffs rise from a point in cells.
func steam(at: Vector2) -> void:
	if style.look.get("steam") == false:
		return
	for view in views:
		if not Rect2(view.window.cells).has_point(at):
			continue
		if not view.steam.has_recent(at, STEAM_SPACING, STEAM_PAUSE):
			view.steam.add(at, 0.0, 1.0, 0)
		# Every viewport shows them.
		return

## Lets so many cells of air rise from a point in cells.
func bubble(at: Vector2, amount: float) -> void:
	for view in views:
		if not Rect2(view.window.cells).has_point(at):
			continue
		var large: bool = amount > 1.0
		if not view.bubbles.has_recent(at, 1.0, 0.05 if large else BUBBLE_PAUSE):
			view.bubbles.add(at, clampf(amount * 0.1, BUBBLE_PAUSE, 1.5), clampf(sqrt(amount) * 0.3, 0.1, 1.0), 0)
		return

## For a WaterView that has come.
func seek_viewports() -> void:
	_seeking = true

# This is after every script and camera has had its turn.
func _before_drawing() -> void:
	if _sim == null or not self.is_visible_in_tree():
		return
	var start: int = Time.get_ticks_usec()
	if _seeking:
		self._match_viewports()
	self._follow_ancestors()
	var to_canvas: Transform2D = self.get_global_transform()
	var moved: bool = false
	for view in views:
		if view.follow_camera(to_canvas):
			moved = true
		# What comes into the margin can wait for the worker; what jumps onto the screen cannot.
		if not view.behind or (_lent and view.covers_screen()):
			continue
		if _lent:
			start -= Time.get_ticks_usec()
			_finish_step.call()
			start += Time.get_ticks_usec()
			_lent = false
		view.read(PackedInt64Array(), 0)
	if moved:
		_ViewAreas.share_out(views)
	if _had_hollows or not hollows.is_empty():
		self._mask_hollows(to_canvas)
	spent_usec += Time.get_ticks_usec() - start

func _mask_hollows(to_canvas: Transform2D) -> void:
	var polygons: Array[PackedVector2Array] = _DryMasks.polygons_of(hollows, to_canvas.affine_inverse())
	for view in views:
		view.shared.dry.cover(polygons)
	_had_hollows = not hollows.is_empty()

func _match_viewports() -> void:
	var wanted: Array[Viewport] = [self.get_viewport()]
	var markers: Array[Node] = self.get_tree().get_nodes_in_group(MARKERS)
	# Nothing tells when a viewport is given another World2D.
	_seeking = not markers.is_empty()
	for marker in markers:
		var other: Viewport = marker.get_viewport()
		if not wanted.has(other) and other.find_world_2d().canvas == self.get_canvas():
			wanted.append(other)
	var deepest: Viewport = self._deepest(wanted)
	var kept: Array[_View] = []
	for view in views:
		if is_instance_valid(view.viewport) and wanted.has(view.viewport):
			wanted.erase(view.viewport)
			kept.append(view)
		else:
			_rebuilt_by_lost_views += view.shared.meshes.rebuilt
			view.free()
	var lost_any: bool = kept.size() < views.size()
	views = kept
	for viewport in wanted:
		self._add_view(viewport)
	if lost_any:
		_ViewAreas.share_out(views)
	for view in views:
		view.shared.draw_before(deepest)

static func _deepest(viewports: Array[Viewport]) -> Viewport:
	var deepest: Viewport = viewports[0]
	var most: int = 0
	for viewport in viewports:
		var depth: int = 0
		var outer: Viewport = viewport
		while outer.get_parent() != null:
			outer = outer.get_parent().get_viewport()
			depth += 1
		if depth > most:
			deepest = viewport
		most = maxi(most, depth)
	return deepest

func _add_view(viewport: Viewport) -> void:
	var view: _View = _View.create(viewport)
	self.add_child(view)
	# Godot would leave the new items in no order until the next frame.
	for item in view.find_children("*", "CanvasItem", true, false):
		RenderingServer.canvas_item_set_draw_index((item).get_canvas_item(), item.get_index())
	views.append(view)
	view.attach(_sim)
	view.materials.set_step_fraction(_fraction)
	view.materials.set_clock(_clock, true)
	self._give_terrain(view)
	self._style_view(view)

# Nothing tells when these properties change.
func _follow_ancestors() -> void:
	var grouped: bool = false
	for ancestor in _ancestors:
		if ancestor.get_clip_children_mode() != CanvasItem.CLIP_CHILDREN_DISABLED or ancestor is CanvasGroup:
			grouped = true
	var lights: int = self.get_light_mask() if _ancestors.is_empty() else _ancestors[0].get_light_mask()
	if grouped == _grouped and lights == self.get_light_mask():
		return
	_grouped = grouped
	light_mask = lights
	self._restyle()

func _give_terrain(view: _View) -> void:
	view.shared.masks.set_layers(_layers)
	view.window.cell_pixels = _cell_pixels
	view.refit()

func _restyle() -> void:
	_smooth_motion = style.look.get("smooth_motion")
	for view in views:
		self._style_view(view)

func _style_view(view: _View) -> void:
	view.restyle(style)
	view.picture.set_grouped(_grouped)
	view.picture.set_lights(light_mask)
	view.gases.set_lights(light_mask)
