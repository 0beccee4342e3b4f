# Generated from scripts/water_world/render/materials.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The materials of one view, in the order of their passes. Each shader declares the parameters that it reads.

const _Frame = preload("res://addons/water_world/sim/frame/frame.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _FrameTextures = preload("res://addons/water_world/render/frame_textures.gd")
const _Materials = preload("res://addons/water_world/render/materials.gd")

const SCREEN_SETTINGS: Array[String] = ["wall_shadow", "tint", "refraction", "reflection"]
## The properties of a look that are shader parameters of the same name.
const SETTINGS: Array[String] = ["pixel_art", "line_width", "depth_range", "wall_shadow", "edge_light", "ripples", "shimmer", "foam", "droplets", "tint", "refraction", "reflection", "glow"]

var density: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/density.gdshader"))
var droplet: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/droplet.gdshader"))
var stream: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/stream.gdshader"))
var spray: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/spray.gdshader"))
var chunk: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/chunk.gdshader"))
var mask: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/tile_mask.gdshader"))
var gap_fill: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/gap_fill.gdshader"))
var dry: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/dry.gdshader"))
var field: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/field.gdshader"))
var behind: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/behind.gdshader"))
var behind_blind: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/behind_blind.gdshader"))
var water: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/water.gdshader"))
var steam: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/steam.gdshader"))
var bubble: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/bubble.gdshader"))
var gas: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/gas.gdshader"))
var flame: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/flame.gdshader"))
## Those that draw the shared viewport over the game.
var on_screen: Array[ShaderMaterial] = [behind, behind_blind, water]
var behind_in_use: ShaderMaterial = behind
## Whether the look and the liquids change what is drawn before the water.
var affects_behind: bool = true
var _bounds: Vector4i = Vector4i()
var _usual_shader: Shader = water.shader
var _shaping: Array[ShaderMaterial] = [density, stream, spray, chunk]
var _frame_readers: Array[ShaderMaterial] = [density, stream, spray, chunk, droplet, gap_fill, field, steam, bubble, gas, flame]
var _all: Array[ShaderMaterial] = []

static func create(textures: _FrameTextures) -> _Materials:
	var materials: _Materials = _Materials.new()
	materials._all.append_array(materials._frame_readers)
	materials._all.append_array(materials.on_screen)
	_pass(materials._frame_readers, "frame_liquid", textures.liquid.texture)
	_pass(materials._frame_readers, "frame_rock", textures.rock.texture)
	return materials

## Takes up what stays the same while a frame's liquid moves.
func set_frame(frame: _Frame) -> void:
	var ranks: PackedInt32Array = PackedInt32Array()
	for liquid in range(_Liquids.MAX_COUNT):
		ranks.append(frame.sim.liquids.order.find(liquid))
	chunk.set_shader_parameter("ranks", ranks)
	chunk.set_shader_parameter("liquid_count", frame.sim.liquids.count)
	var gases: PackedInt32Array = frame.sim.liquids.gases.duplicate()
	self.set_gas("gas_count", gases.size())
	gases.resize(_Liquids.MAX_COUNT)
	self.set_gas("gas_liquids", gases)
	chunk.set_shader_parameter("tilts", frame.reader.tilts)
	self._pass(_shaping, "glides", frame.reader.glides)
	self._pass(_frame_readers, "chunk_shift", frame.sim.grid.shift)

func set_bounds(grid: _Grid) -> void:
	var bounds: Vector4i = Vector4i(grid.left, grid.top, grid.right, grid.bottom)
	if bounds != _bounds:
		self._pass(_frame_readers, "bounds", bounds)
	_bounds = bounds

func set_frame_area(cells: Rect2i) -> void:
	self._pass(_frame_readers, "frame_area", Vector4i(cells.position.x, cells.position.y, cells.size.x, cells.size.y))

func set_window(origin: Vector2, texels_per_cell: Vector2) -> void:
	self._pass(_all, "window_origin", origin)
	self._pass(_all, "texels_per_cell", texels_per_cell)

## This is paid in every frame, so it leaves out what is not being drawn.
func set_clock(seconds: float, any_parcels: bool) -> void:
	chunk.set_shader_parameter("clock", seconds)
	water.set_shader_parameter("clock", seconds)
	behind_in_use.set_shader_parameter("clock", seconds)
	if any_parcels:
		spray.set_shader_parameter("clock", seconds)

func set_gas(parameter: String, value: Variant) -> void:
	gas.set_shader_parameter(parameter, value)
	flame.set_shader_parameter(parameter, value)

func set_gravity(gravity: float) -> void:
	self._pass(_shaping, "gravity", gravity)

func set_step_fraction(fraction: float) -> void:
	self._pass(_shaping, "step_fraction", fraction)

## Takes up a WaterLook and a list of WaterLiquids.
func apply(look: Resource, liquids: Array[Resource]) -> void:
	var custom: Shader = look.get("shader")
	water.shader = _usual_shader if custom == null else custom
	var any_glow: bool = false
	for liquid in liquids:
		if liquid.get("glow") != 0.0 and look.get("glow") != 0.0 and liquid.get("is_gas") != true:
			any_glow = true
	for setting in SETTINGS:
		self._pass(_all, setting, look.get(setting))
	self._pass(_all, "surface_colors", self._palette(liquids, "surface_color", "glow"))
	self._pass(_all, "shallow_colors", self._palette(liquids, "shallow_color", "opacity"))
	self._pass(_all, "deep_colors", self._palette(liquids, "deep_color", "viscosity"))
	self._pass(_all, "any_glow", any_glow)
	affects_behind = any_glow
	for setting in SCREEN_SETTINGS:
		affects_behind = affects_behind or look.get(setting) != 0.0

static func _pass(materials: Array[ShaderMaterial], parameter: String, value: Variant) -> void:
	for material in materials:
		material.set_shader_parameter(parameter, value)

static func _palette(liquids: Array[Resource], color_name: String, alpha_name: String) -> PackedColorArray:
	var colors: PackedColorArray = PackedColorArray()
	for liquid in liquids:
		colors.append(Color(liquid.get(color_name), liquid.get(alpha_name)))
	colors.resize(_Liquids.MAX_COUNT)
	return colors

static func _make(shader: Shader) -> ShaderMaterial:
	var material: ShaderMaterial = ShaderMaterial.new()
	material.shader = shader
	return material
