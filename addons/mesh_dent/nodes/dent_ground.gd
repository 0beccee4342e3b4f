# Generated from scripts/mesh_dent/nodes/dent_ground.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/mesh_dent/icons/dent_ground.svg")
class_name DentGround
extends StaticBody3D
## Snow, mud or sand in which wheels, feet and all other bodies leave tracks.
##
## It draws itself and has its own collision, so it needs no children, and the bodies need no script. Its surface is at
## the node's height, or above that by [member height_map]. Move and turn it as you like, but do not scale it.
##
## All points and lengths are in world space. Collision follows a change by the end of the frame.

const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")
const _GroundSave = preload("res://addons/mesh_dent/ground/ground_save.gd")
const _Hills = preload("res://addons/mesh_dent/ground/hills.gd")
const _Land = preload("res://addons/mesh_dent/ground/land.gd")
const _Tiles = preload("res://addons/mesh_dent/ground/tiles.gd")
const _Traffic = preload("res://addons/mesh_dent/ground/traffic.gd")
const _Checks = preload("res://addons/mesh_dent/nodes/checks.gd")
const _SaveFile = preload("res://addons/mesh_dent/nodes/save_file.gd")

const _TOO_FINE: String = "A side has at most 32,768 cells, so they are larger than cell_size. Raise cell_size."

## Its length along x and z, centred on the node: from 0.5 to 10,000 m. Changing it removes all tracks.
@export_custom(PROPERTY_HINT_NONE, "suffix:m")
var size: Vector2 = Vector2(20.0, 20.0):
	set(value):
		if not self._accepts("size.x", value.x, 0.5, 10000.0) or not self._accepts("size.y", value.y, 0.5, 10000.0):
			return
		if value != size:
			_land = null
		size = value
		self._rebuild()

## The most distance between the points of the surface. Keep it under half the width of a tyre or a foot.
## Changing it removes all tracks.
@export_range(0.01, 2.0, 0.01, "suffix:m")
var cell_size: float = 0.1:
	set(value):
		if not self._accepts("cell_size", value, 0.01, 2.0):
			return
		if value != cell_size:
			_land = null
		cell_size = value
		self._rebuild()

## How it gives way and how it looks. Without one, it is snow.
@export
var soil: DentSoil = null:
	set(value):
		if not self._on_main_thread():
			return
		self._listen(soil, value, _take_soil)
		soil = value
		self._take_soil()

## The thickness of the soft layer. No track is deeper, and lowering it pulls deeper tracks back.
@export_range(0.01, 5.0, 0.01, "suffix:m")
var max_depth: float = 0.3:
	set(value):
		if not self._accepts("max_depth", value, 0.01, 5.0):
			return
		max_depth = value
		if _land != null:
			_land.tracks.shrink(1.0, value)
		self._rebuild()

## How fast tracks fill in, and rims wear down. At 0 they stay.
@export_range(0.0, 0.1, 0.0001, "or_greater", "suffix:m/s")
var fill_speed: float = 0.0:
	set(value):
		if self._accepts("fill_speed", value, 0.0, 100.0):
			fill_speed = value

@export_group("Height")
## Shapes the untouched surface by its red channel. It is stretched over [member size], with its top towards -z.
@export
var height_map: Texture2D = null:
	set(value):
		if not self._on_main_thread():
			return
		self._listen(height_map, value, _rebuild)
		height_map = value
		self._rebuild()

## The height of white in [member height_map].
@export_range(0.0, 1000.0, 0.01, "or_greater", "suffix:m")
var height_scale: float = 1.0:
	set(value):
		if not self._accepts("height_scale", value, 0.0, _Hills.MAX_HEIGHT):
			return
		height_scale = value
		self._rebuild()

@export_group("Bodies")
## The mass of a [CharacterBody3D] or an [AnimatableBody3D], unless its script has a [code]mass[/code].
@export_range(0.1, 100000.0, 0.1, "exp", "or_greater", "suffix:kg")
var character_mass: float = 80.0:
	set(value):
		if self._accepts("character_mass", value, 0.0, INF):
			character_mass = value

## Bodies on any of these layers leave no tracks.
@export_flags_3d_physics
var ignored_layers: int = 0:
	set(value):
		if self._accepts("ignored_layers", value, 0.0, 4294967295.0):
			ignored_layers = value

# Made when first needed, so that a scene's properties can come in any order. Null `_land` means no tracks.
var _land: _Land = null
var _tiles: _Tiles = null
var _traffic: _Traffic = null
var _snow: DentSoil = DentSoil.new()
var _outdated: bool = true
var _settle_queued: bool = false

## Presses a round hollow of [param radius] that is [param depth] deep, at most [member max_depth], above or below
## [param point]. Ground that is already deeper stays as it is, so a wheel may call this every tick. NaN, infinity, a
## negative length or a hollow of over 512 by 512 points is an error, and changes nothing.
func press(point: Vector3, radius: float, depth: float) -> void:
	if not _Checks.is_vector("DentGround: the point", point) or not self._accepts("the depth", depth, 0.0, INF):
		return
	if not self._accepts("the radius", radius, 0.0, _Checks.MAX_LENGTH) or radius == 0.0:
		return
	var center: Vector3 = self._to_ground(point)
	if self._current().press_bowl(center, radius, depth):
		self._disturb(center, radius)
	else:
		push_error("DentGround: the radius, " + str(radius) + ", covers over " + str(_Land.MAX_BOWL_POINTS) + " points.")

## How deep the track above or below [param point] is. It is 0 on untouched ground and beyond the edge, and negative on
## a rim. Under a wheel, it tells how far that has sunk in.
func get_depth(point: Vector3) -> float:
	if not _Checks.is_vector("DentGround: the point", point) or not self._on_main_thread() or _land == null:
		return 0.0
	var place: Vector3 = self._to_ground(point)
	return 0.0 - _land.tracks.offset_at(_land.grid.point_at(place)) if _land.grid.contains(place, 0.0) else 0.0

## Takes [param fraction] of the depth out of every track. At 1 or more, the ground is untouched again.
func repair(fraction: float = 1.0) -> void:
	if not self._accepts("the fraction", fraction, 0.0, INF):
		return
	self._current().tracks.shrink(maxf(1.0 - fraction, 0.0), max_depth)
	self._disturb(Vector3.ZERO, size.length())

## The tracks, for [method load_state].
func save_state() -> PackedByteArray:
	return _GroundSave.write(self._current().tracks) if self._on_main_thread() else PackedByteArray()

## Replaces the tracks with saved ones. A save that is damaged, newer, or for another [member size] or
## [member cell_size] is refused, and nothing changes.
func load_state(bytes: PackedByteArray) -> Error:
	if not self._on_main_thread():
		return Error.ERR_UNCONFIGURED
	var save: _GroundSave = _GroundSave.new()
	var error: Error = save.read(bytes, self._current().grid)
	if error != Error.OK:
		push_error("DentGround: cannot load the save: " + str(save.problem) + ".")
		return error
	_land.tracks.replace(save.chunks, max_depth)
	self._disturb(Vector3.ZERO, size.length())
	return Error.OK

## Writes [method save_state] to a file. Whatever fails, [method load_from_file] still finds one whole save.
func save_to_file(path: String) -> Error:
	var file: _SaveFile = _SaveFile.new()
	file.bytes = self.save_state()
	if file.bytes.is_empty():
		return Error.FAILED
	var error: Error = file.write(path)
	if error != Error.OK:
		push_error("DentGround: cannot write " + str(path) + ": " + str(file.problem) + ".")
	return error

## Loads a file as [method load_state] does.
func load_from_file(path: String) -> Error:
	if not self._on_main_thread():
		return Error.ERR_UNCONFIGURED
	var file: _SaveFile = _SaveFile.new()
	var error: Error = file.read(path)
	if error == Error.OK:
		return self.load_state(file.bytes)
	push_error("DentGround: cannot read " + str(path) + ": " + str(file.problem) + ".")
	return error

# Notifications, not _ready() and its kin, so that a script which extends this one can have those for itself.
func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		self._tick(self.get_physics_process_delta_time())
	elif what == Node.NOTIFICATION_ENTER_TREE:
		# The editor would otherwise ask for a collision shape.
		if Engine.is_editor_hint() and self.get_shape_owners().is_empty():
			self.create_shape_owner(self)
		if not Engine.is_editor_hint():
			_traffic = _Traffic.create(self.get_tree())
		self.set_physics_process_internal(_traffic != null)
		_outdated = true
		self._settle()
	elif what == Node.NOTIFICATION_EXIT_TREE:
		self._remove_tiles()
		_traffic = null
	elif what == Node3D.NOTIFICATION_TRANSFORM_CHANGED or what == Node.NOTIFICATION_DISABLED or what == Node.NOTIFICATION_ENABLED:
		self._queue_settle()

func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = PackedStringArray()
	if self.is_inside_tree() and not global_basis.get_scale().is_equal_approx(Vector3.ONE):
		warnings.append("It is scaled, so its tracks and collision will not match its picture. Set its size instead.")
	if self._is_too_fine():
		warnings.append(DentGround._TOO_FINE)
	return warnings

func _tick(delta: float) -> void:
	var land: _Land = self._current()
	land.tracks.add_filling(fill_speed * delta)
	# Bodies first, so that the filling never rises under one.
	_traffic.tread(self, land, ignored_layers, character_mass, delta)
	land.tracks.fill_some()
	self._show(false)
	_traffic.place_soles(land, _tiles)

func _settle() -> void:
	_settle_queued = false
	if self.is_inside_tree():
		self._show(true)

# `at_once` is for what the game has changed, and not for a tick's tracks.
func _show(at_once: bool) -> void:
	var land: _Land = self._current()
	if _outdated:
		_outdated = false
		self._remove_tiles()
		land.hills = self._read_hills(land.grid)
		_tiles = _Tiles.create(self, land)
		self._take_soil()
		if _traffic != null:
			_traffic.disturb(Vector3.ZERO, size.length())
	if _tiles.follow(at_once) and _traffic != null:
		_traffic.remove_soles()
	_tiles.update()
	_tiles.paint(_Tiles.PICTURE_DELAY if at_once else 1)

func _current() -> _Land:
	if _land == null:
		_land = _Land.create(_Grid.create(size, cell_size))
		if self._is_too_fine() and not Engine.is_editor_hint():
			push_warning("DentGround: " + str(DentGround._TOO_FINE))
	var material: DentSoil = _snow if soil == null else soil
	_land.max_depth = max_depth
	# From kilopascals at 0.1 m.
	_land.resistance = material.firmness * 100000.0
	_land.rim = material.rim
	return _land

func _read_hills(grid: _Grid) -> _Hills:
	# A NoiseTexture2D has no image until it has been generated, and then says that it has changed.
	var image: Image = null if height_map == null else height_map.get_image()
	if image == null or image.is_empty():
		if height_map != null and not height_map.is_class("NoiseTexture2D"):
			push_error("DentGround: height_map has no image, so the ground is flat. A server export must keep it.")
		return _Hills.new()
	var hills: _Hills = _Hills.create(image, height_scale, grid)
	if hills != null:
		return hills
	push_error("DentGround: height_map has a height that is NaN or beyond " + str(_Hills.MAX_HEIGHT) + " m, so the ground is flat.")
	return _Hills.new()

func _take_soil() -> void:
	var material: DentSoil = _snow if soil == null else soil
	if _tiles != null:
		_tiles.set_look(material._shader(), material._uniforms())

func _rebuild() -> void:
	_outdated = true
	self._queue_settle()
	if Engine.is_editor_hint():
		self.update_configuration_warnings()

func _remove_tiles() -> void:
	if _traffic != null:
		_traffic.remove_soles()
	if _tiles != null:
		_tiles.remove()
	_tiles = null

func _disturb(center: Vector3, radius: float) -> void:
	if _traffic != null:
		_traffic.disturb(center, radius)
	self._queue_settle()

# Physics changes there or in the tick: once for any number of calls, and never inside a physics callback.
func _queue_settle() -> void:
	if _settle_queued or not self.is_inside_tree():
		return
	_settle_queued = true
	self.call_deferred("_settle")

func _listen(old: Resource, next: Resource, handler: Callable) -> void:
	if old != null:
		old.changed.disconnect(handler)
	if next != null:
		next.changed.connect(handler)

func _to_ground(point: Vector3) -> Vector3:
	var place: Transform3D = global_transform if self.is_inside_tree() else transform
	return (place.orthonormalized().inverse() * point)

func _is_too_fine() -> bool:
	var chunks: Vector2i = _Grid.chunks_for(size, cell_size)
	return maxi(chunks.x, chunks.y) > _Grid.MAX_CHUNKS

func _accepts(what: String, value: float, low: float, high: float) -> bool:
	return self._on_main_thread() and _Checks.in_range("DentGround: " + str(what), value, low, high)

func _on_main_thread() -> bool:
	return _Checks.on_main_thread("DentGround", self)
