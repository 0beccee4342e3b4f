# Generated from scripts/water_world/render/view.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## The water that one viewport's camera sees, in cell space: a frame of it, the shared viewport into which the GPU shapes
## that, and the picture that draws it over the game.

const _Frame = preload("res://addons/water_world/sim/frame/frame.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Bursts = preload("res://addons/water_world/render/bursts.gd")
const _FrameTextures = preload("res://addons/water_world/render/frame_textures.gd")
const _GasPicture = preload("res://addons/water_world/render/gas_picture.gd")
const _Materials = preload("res://addons/water_world/render/materials.gd")
const _Picture = preload("res://addons/water_world/render/picture.gd")
const _SharedViewport = preload("res://addons/water_world/render/shared_viewport.gd")
const _Style = preload("res://addons/water_world/render/style.gd")
const _ViewWindow = preload("res://addons/water_world/render/view_window.gd")
const _View = preload("res://addons/water_world/render/view.gd")

## As in droplet.gdshader and steam.gdshader.
const DROPLETS: int = 48
const SPLASH_SECONDS: float = 0.8
const PUFFS: int = 7
const STEAM_SECONDS: float = 2.2
## As in bubble.gdshader: a bubble's life, and the longest that a burst takes to set out.
const BUBBLES: int = 40
const BUBBLE_SECONDS: float = 4.0
## All 32 visibility layers.
const EVERY_LAYER: int = 4294967295

var viewport: Viewport
var window: _ViewWindow = _ViewWindow.new()
var materials: _Materials
var shared: _SharedViewport
var picture: _Picture
var gases: _GasPicture
var splashes: _Bursts
var steam: _Bursts
var bubbles: _Bursts
## Whether the frame no longer suits the window, or the masks the tiles.
var behind: bool = false
var _frame: _Frame = null
var _textures: _FrameTextures = _FrameTextures.new()
# The cells that the frame has, and should have.
var _area: Rect2i = Rect2i()
var _wanted: Rect2i = Rect2i()
var _flying: bool = false
var _gravity: float = 0.0
# What the window was last fitted to.
var _to_screen: Transform2D = Transform2D()
var _fitted: bool = false

static func create(seen_in: Viewport) -> _View:
	var view: _View = _View.new()
	view.viewport = seen_in
	view.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	view.materials = _Materials.create(view._textures)
	view.shared = _SharedViewport.create(view.materials)
	view.picture = _Picture.create(view.materials)
	view.add_child(view.shared)
	view.add_child(view.picture)
	view.gases = _GasPicture.create(view, view.materials)
	view.splashes = _Bursts.create(view.shared.droplets, view.materials.droplet, DROPLETS, SPLASH_SECONDS)
	view.steam = _Bursts.create(view, view.materials.steam, PUFFS, STEAM_SECONDS)
	view.bubbles = _Bursts.create(view, view.materials.bubble, BUBBLES, BUBBLE_SECONDS)
	# A child does not inherit view. With every layer, the world's own decides.
	view.propagate_call("set_visibility_layer", [EVERY_LAYER])
	view.visibility_changed.connect(view._update_activity)
	seen_in.size_changed.connect(view.refit)
	return view

func attach(sim: _Simulation) -> void:
	_frame = _Frame.create(sim)
	_area = Rect2i()
	shared.meshes.clear()
	shared.masks.attach(sim.grid)
	materials.set_frame(_frame)
	window.cells = Rect2i()
	_wanted = Rect2i()
	self.refit()

func restyle(style: _Style) -> void:
	materials.apply(style.look, style.liquids)
	window.pixel_art = style.look.get("pixel_art")
	window.depth_range = style.look.get("depth_range")
	self.refit()

func refit() -> void:
	_fitted = false

## `to_canvas` maps cells into the canvas. Returns whether the window moved.
func follow_camera(to_canvas: Transform2D) -> bool:
	# In its own viewport the water may be in a CanvasLayer, and the editor pans and zooms with the global transform.
	var camera: Transform2D = self.get_canvas_transform() if viewport == self.get_viewport() else viewport.canvas_transform
	var to_screen: Transform2D = ((viewport.get_global_canvas_transform() * camera) * to_canvas)
	if _fitted and to_screen == _to_screen:
		return false
	_to_screen = to_screen
	_fitted = true
	var pixel_scale: float = viewport.get_stretch_transform().get_scale().x
	if not window.fit(to_screen, viewport.get_visible_rect(), pixel_scale):
		return false
	var cells: Rect2 = Rect2(window.cells)
	_wanted = window.chunks_for(_frame.sim.grid.chunk_size, _wanted)
	behind = behind or _wanted != _area
	shared.cover(window.cells, window.texels_per_cell)
	materials.set_window(cells.position, Vector2(window.texels_per_cell))
	return true

## Whether the frame has all that is on the screen, so that the rest can wait.
func covers_screen() -> bool:
	return _area.encloses(window.on_screen)

## Reads the simulation. `changed` has the keys of the chunks that changed, in `steps` steps or by edits.
func read(changed: PackedInt64Array, steps: int) -> void:
	var frame: _Frame = _frame
	if not _wanted.has_area():
		return
	if _wanted != _area:
		self._move_frame()
	behind = false
	var remask: bool = shared.masks.stale
	if frame.update(changed, steps):
		remask = shared.meshes.follow(frame, changed) or remask
		_textures.send(frame)
		if frame.recut:
			materials.set_bounds(frame.sim.grid)
		if _flying or not frame.parcels.is_empty():
			self._show_parcels()
		if frame.gases_changed:
			gases.follow(frame, steps > 0 and steps <= _Liquids.TICK and not frame.moved and not Engine.is_editor_hint())
		if frame.wet != picture.visible:
			self._update_activity()
	if not remask:
		return
	shared.masks.refresh(shared.meshes.shown)
	shared.update_gap_fill()

## Lets go of the frame while nothing is drawn, so that no change need be followed.
func forget_frame() -> void:
	if not _area.has_area():
		return
	_frame.cover(0, 0, 0, 0)
	_area = Rect2i()
	behind = true

func splash(at: Vector2, radius: float, strength: float, liquid: int) -> void:
	splashes.add(at, radius, strength, liquid)
	self._update_activity()

## `clock` is the shaders' time, in seconds.
func advance(delta: float, clock: float) -> void:
	if picture.is_visible():
		materials.set_clock(clock, _flying)
	if gases.is_visible():
		materials.set_gas("clock", clock)
		gases.advance(delta / (_Liquids.TICK * _frame.sim.step_seconds))
	if steam.quads.is_visible():
		steam.advance(delta)
	if bubbles.quads.is_visible():
		bubbles.advance(delta)
	if not splashes.quads.is_visible():
		return
	splashes.advance(delta)
	if not splashes.quads.is_visible():
		self._update_activity()

func _show_parcels() -> void:
	shared.show_parcels(_frame)
	if _flying == _frame.parcels.is_empty():
		self._update_activity()
	_flying = not _frame.parcels.is_empty()
	if _frame.reader.gravity() == _gravity:
		return
	_gravity = _frame.reader.gravity()
	materials.set_gravity(_gravity)

func _move_frame() -> void:
	_area = _wanted
	_frame.cover(_area.position.x, _area.position.y, _area.size.x, _area.size.y)
	materials.set_frame_area(_area)
	splashes.quads.position = Vector2(_area.position)
	steam.quads.position = Vector2(_area.position)
	bubbles.quads.position = Vector2(_area.position)

# With no liquid in view, nothing is drawn at all.
func _update_activity() -> void:
	picture.visible = (_frame != null and _frame.wet) or splashes.quads.visible
	shared.set_active(picture.is_visible_in_tree())
