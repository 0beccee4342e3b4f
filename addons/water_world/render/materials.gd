# Generated from scripts/water_world/render/materials.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The materials of one view. They share their parameters: each shader declares those that it reads.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")

const SCREEN_SETTINGS: Array[String] = ["wall_shadow", "tint", "refraction", "reflection"]
## The properties of a look that are shader parameters of the same name.
const SETTINGS: Array[String] = ["pixel_art", "line_width", "depth_range", "wall_shadow", "edge_light", "ripples", "shimmer", "foam", "droplets", "tint", "refraction", "reflection", "glow"]

var chunk: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/chunk.gdshader"))
var droplet: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/droplet.gdshader"))
var mask: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/tile_mask.gdshader"))
var gap_fill: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/gap_fill.gdshader"))
var field: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/field.gdshader"))
var behind: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/behind.gdshader"))
var steam: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/internal/steam.gdshader"))
var water: ShaderMaterial = self._make(preload("res://addons/water_world/shaders/water.gdshader"))
## Whether the look and the liquids need a copy of the screen.
var reads_screen: bool = true
var _usual_shader: Shader = water.shader
var _all: Array[ShaderMaterial] = [chunk, droplet, gap_fill, field, behind, steam, water]

func set_window(origin: Vector2, texels_per_cell: Vector2) -> void:
	for material in _all:
		material.set_shader_parameter("window_origin", origin)
		material.set_shader_parameter("texels_per_cell", texels_per_cell)

func set_grid(cell_to_global: Transform2D) -> void:
	var to_cells: Transform2D = cell_to_global.affine_inverse()
	steam.set_shader_parameter("canvas_axes", Vector4(to_cells.x.x, to_cells.x.y, to_cells.y.x, to_cells.y.y))
	steam.set_shader_parameter("canvas_origin", to_cells.origin)

func set_clock(seconds: float) -> void:
	chunk.set_shader_parameter("clock", seconds)
	behind.set_shader_parameter("clock", seconds)
	water.set_shader_parameter("clock", seconds)

## Takes up a WaterLook and a list of WaterLiquids.
func apply(look: Resource, liquids: Array[Resource]) -> void:
	var custom: Shader = look.get("shader")
	water.shader = _usual_shader if custom == null else custom
	var any_glow: bool = false
	for liquid in liquids:
		any_glow = any_glow or (liquid.get("glow") != 0.0 and look.get("glow") != 0.0)
	for material in _all:
		for setting in SETTINGS:
			material.set_shader_parameter(setting, look.get(setting))
		material.set_shader_parameter("surface_colors", self._palette(liquids, "surface_color", "glow"))
		material.set_shader_parameter("shallow_colors", self._palette(liquids, "shallow_color", "opacity"))
		material.set_shader_parameter("deep_colors", self._palette(liquids, "deep_color", "viscosity"))
		material.set_shader_parameter("any_glow", any_glow)
	reads_screen = any_glow
	for setting in SCREEN_SETTINGS:
		reads_screen = reads_screen or look.get(setting) != 0.0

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
