# Generated from scripts/water_world/render/water_view.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Draws a simulation: changed chunks, then meshes, then the shared viewport, then the shaders that draw that over the
## game. Its own space is cell space, so what it draws moves with the tiles and cannot lag behind the camera.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Bursts = preload("res://addons/water_world/render/bursts.gd")
const _ChunkMeshes = preload("res://addons/water_world/render/chunk_meshes.gd")
const _Materials = preload("res://addons/water_world/render/materials.gd")
const _MeshBuilder = preload("res://addons/water_world/render/mesh_builder.gd")
const _Picture = preload("res://addons/water_world/render/picture.gd")
const _SharedViewport = preload("res://addons/water_world/render/shared_viewport.gd")
const _Style = preload("res://addons/water_world/render/style.gd")
const _ViewWindow = preload("res://addons/water_world/render/view_window.gd")

## Seconds after which the shaders' clock starts again, before a float grows too coarse for it.
const CLOCK_PERIOD: float = 3600.0

## How many times a chunk's mesh has been rewritten.
var meshes_rebuilt: int = 0
## The time spent before drawing, waits for the worker apart. Whoever reports it clears it.
var spent_usec: int = 0
var style: _Style = _Style.new()
var _materials: _Materials = _Materials.new()
var _shared: _SharedViewport = _SharedViewport.create(_materials)
var _meshes: _ChunkMeshes = _shared.meshes
var _window: _ViewWindow = _ViewWindow.new()
var _picture: _Picture = _Picture.create(_materials)
var _splashes: _Bursts = _Bursts.new()
var _steam: _Bursts = _Bursts.new()
var _finish_step: Callable = Callable()
var _smooth_motion: bool = true
var _fraction: float = 1.0
var _stamp: int = 0
var _clock: float = 0.0
# Whether there is nothing to do until something changes, which keeps a still frame cheap.
var _resting: bool = false
# Whether a worker may be using the builder and the simulation.
var _lent: bool = false
var _camera_moved: bool = false
var _splashing: bool = false
# What the window was last fitted to.
var _to_screen: Transform2D = Transform2D()
var _screen: Rect2 = Rect2()

func _init() -> void:
	self.add_child(_shared)
	self.add_child(_picture)
	self.add_child(_steam)
	_shared.droplets.add_child(_splashes)
	_splashes.material = _materials.droplet
	_steam.material = _materials.steam
	# It is placed from frame to frame, not from one physics tick to the next.
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	style.changed.connect(_restyle)
	style.set_look(null)

func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(_before_drawing)
	self.get_viewport().size_changed.connect(_refit)
	self._refit()

func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_before_drawing)
	self.get_viewport().size_changed.disconnect(_refit)

func _ready() -> void:
	# A running clock would keep the editor redrawing.
	self.set_process(not Engine.is_editor_hint())
	visibility_changed.connect(_on_visibility_changed)

func _process(delta: float) -> void:
	_clock += delta
	if _picture.visible:
		_materials.set_clock(fmod(_clock, CLOCK_PERIOD))
	if _splashing and not _splashes.is_busy(_clock):
		_splashing = false
		self._update_activity()

## `finish_step` returns once no thread is stepping `sim`. It is called when the camera jumps after `lend`.
func attach(sim: _Simulation, finish_step: Callable) -> void:
	_resting = false
	_lent = false
	_finish_step = finish_step
	_meshes.attach(sim)
	_shared.masks.attach(sim.grid)
	_materials.chunk.set_shader_parameter("chunk_size", sim.grid.chunk_size)
	self._refit()

## `tile_size` is the art's pixels in a cell.
func set_grid(cell_to_global: Transform2D, tile_size: Vector2i) -> void:
	if cell_to_global == global_transform and tile_size == _window.tile_size:
		return
	if cell_to_global.determinant() == 0.0:
		return
	global_transform = cell_to_global
	_window.tile_size = tile_size
	_materials.set_grid(cell_to_global)
	_screen = Rect2()

## The layers whose see-through tiles have liquid drawn behind them.
func set_terrain_layers(layers: Array[TileMapLayer]) -> void:
	_shared.masks.set_layers(layers)
	_resting = false

func tiles_changed(cells: Rect2i) -> void:
	_shared.masks.forget(cells)
	_resting = false

## Reads the simulation. `changed` holds the keys of the chunks that changed, in `steps_done` steps or by edits.
func sync(changed: PackedInt64Array, steps_done: int) -> void:
	if _resting and changed.is_empty() and not _camera_moved:
		return
	self.lend(INF).update(changed, steps_done)
	self.present()

## Hands out the half of `sync` that any one thread may do, until `present`. See the builder's `deadline`.
func lend(deadline: float) -> _MeshBuilder:
	if _camera_moved:
		self._follow_window()
	_meshes.builder.enabled = self.is_visible_in_tree()
	_meshes.builder.deadline = deadline
	_lent = true
	_resting = false
	return _meshes.builder

## Shows what has been built. No thread may be stepping or building.
func present() -> void:
	_lent = false
	_meshes.upload()
	meshes_rebuilt = _meshes.rebuilt
	if _stamp != _meshes.builder.reader.stamp:
		_stamp = _meshes.builder.reader.stamp
		_materials.chunk.set_shader_parameter("stamp", _stamp)
	if self._is_outdated() and self.is_visible_in_tree():
		_meshes.wet_changed = false
		_shared.masks.refresh(_meshes.wet)
		_shared.update_gap_fill()
		self._update_activity()
	_resting = _meshes.builder.is_at_rest() and not self._is_outdated()

## How far the time is from the last step to the next, from 0 to 1. At 1 the liquid is drawn where it is.
func set_step_fraction(fraction: float) -> void:
	# Until the next step has been seen, as when it is still on a worker, going back would undo the last one.
	var stepped: bool = _meshes.builder.stepped
	var shown: float = fraction if _smooth_motion and (stepped or fraction >= _fraction) else 1.0
	_meshes.builder.stepped = false
	if shown == _fraction:
		return
	_fraction = shown
	_materials.chunk.set_shader_parameter("step_fraction", shown)

## Throws up droplets. `at` and `radius` are in cells, and `strength` is about 0 to 1.
func splash(at: Vector2, radius: float, strength: float, liquid: int) -> void:
	if style.look.get("droplets") == false or not Rect2(_window.cells).has_point(at):
		return
	_splashes.splash(at, radius, strength, maxi(liquid, 0), _clock)
	_splashing = true
	self._update_activity()

## Lets a few puffs rise from a point in cells.
func steam(at: Vector2) -> void:
	if style.look.get("steam") == true and Rect2(_window.cells).has_point(at):
		_steam.steam(at, _clock)

## Fits the shared viewport to the camera. This runs by itself before each frame is drawn.
func follow_camera() -> void:
	var viewport: Viewport = self.get_viewport()
	# The editor pans and zooms with the global canvas transform.
	var to_screen: Transform2D = (viewport.global_canvas_transform * self.get_global_transform_with_canvas())
	if to_screen == _to_screen and _screen.has_area():
		return
	_to_screen = to_screen
	_screen = viewport.get_visible_rect()
	if _window.fit(to_screen, _screen, viewport.get_stretch_transform().get_scale().x):
		self._move_window()
	_camera_moved = true

# This is after every script and camera has had its turn.
func _before_drawing() -> void:
	if _meshes.builder == null or not self.is_visible_in_tree():
		return
	var start: int = Time.get_ticks_usec()
	self._catch_up()
	spent_usec += Time.get_ticks_usec() - start

func _catch_up() -> void:
	self.follow_camera()
	if _lent:
		# What comes into the margin can wait for the worker; what jumps onto the screen cannot.
		if _meshes.covers(_window.on_screen):
			return
		spent_usec += Time.get_ticks_usec()
		_finish_step.call()
		spent_usec -= Time.get_ticks_usec()
		self.present()
	if _camera_moved:
		self._follow_window()
	if _resting or not (_meshes.builder.is_behind() or self._is_outdated()):
		return
	self.lend(INF).build()
	self.present()

# Whether the masks, or which viewports are drawn, no longer suit the wet chunks.
func _is_outdated() -> bool:
	return _meshes.wet_changed or _shared.masks.stale

func _follow_window() -> void:
	_camera_moved = false
	_meshes.upload()
	_meshes.look_at_cells(_window.cells, _window.on_screen)
	if _meshes.builder.is_behind() or self._is_outdated():
		_resting = false

func _move_window() -> void:
	var cells: Rect2 = Rect2(_window.cells)
	_shared.cover(_window.cells, _window.texels_per_cell)
	_materials.set_window(cells.position, Vector2(_window.texels_per_cell))
	var parent: CanvasItem = self.get_parent() as CanvasItem
	_picture.cover(cells, light_mask if parent == null else parent.light_mask)

# With no liquid in view, nothing is drawn at all.
func _update_activity() -> void:
	_picture.visible = _splashing or not _meshes.wet.is_empty()
	_shared.set_active(_picture.is_visible_in_tree())

func _on_visibility_changed() -> void:
	_shared.set_active(_picture.visible and self.is_visible_in_tree())

func _refit() -> void:
	_screen = Rect2()
	_window.cells = Rect2i()
	_camera_moved = false

func _restyle() -> void:
	var look: Resource = style.look
	_materials.apply(look, style.liquids)
	_picture.behind.visible = _materials.reads_screen
	_smooth_motion = look.get("smooth_motion")
	_window.pixel_art = look.get("pixel_art")
	_window.depth_range = look.get("depth_range")
	_screen = Rect2()
