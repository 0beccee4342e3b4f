# Generated from scripts/mesh_dent/nodes/dent_soil.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/mesh_dent/icons/dent_soil.svg")
class_name DentSoil
extends Resource
## What a [DentGround] is made of: how it gives way, and how it looks.
##
## The defaults are snow. The addon's [code]soils[/code] folder has presets for snow, mud and sand.

const _Checks = preload("res://addons/mesh_dent/nodes/checks.gd")

## The pressure that presses it in by 10 cm. Four times the pressure goes twice as deep.
@export_range(0.1, 10000.0, 0.1, "exp", "suffix:kPa")
var firmness: float = 10.0:
	set(value):
		if not _Checks.in_range("DentSoil: firmness", value, 0.1, 10000.0):
			return
		firmness = value
		self.emit_changed()

## The height of the rim beside a track, as a share of the track's depth.
@export_range(0.0, 1.0, 0.01)
var rim: float = 0.3:
	set(value):
		if not _Checks.in_range("DentSoil: rim", value, 0.0, 1.0):
			return
		rim = value
		self.emit_changed()

@export_group("Look")
## The colour of the untouched surface.
@export_color_no_alpha
var color: Color = Color(0.9, 0.92, 0.96):
	set(value):
		if not DentSoil._is_color("color", value):
			return
		color = value
		self.emit_changed()

## The colour of a deep track's floor.
@export_color_no_alpha
var track_color: Color = Color(0.62, 0.7, 0.84):
	set(value):
		if not DentSoil._is_color("track_color", value):
			return
		track_color = value
		self.emit_changed()

## From 0, as wet mud shines, to 1.
@export_range(0.0, 1.0, 0.01)
var roughness: float = 0.8:
	set(value):
		if not _Checks.in_range("DentSoil: roughness", value, 0.0, 1.0):
			return
		roughness = value
		self.emit_changed()

## Multiplies both colours, repeated over the ground.
@export
var texture: Texture2D = null:
	set(value):
		texture = value
		self.emit_changed()

## The width of one repeat of [member texture].
@export_range(0.01, 100.0, 0.01, "or_greater", "suffix:m")
var texture_size: float = 2.0:
	set(value):
		if not _Checks.in_range("DentSoil: texture_size", value, 0.01, 100000.0):
			return
		texture_size = value
		self.emit_changed()

## Draws the ground in place of [code]shaders/ground.gdshader[/code]. Start from a copy of that.
@export
var shader: Shader = null:
	set(value):
		shader = value
		self.emit_changed()

func _shader() -> Shader:
	return (load("res://addons/mesh_dent/shaders/ground.gdshader")) if shader == null else shader

func _uniforms() -> Dictionary:
	var uniforms: Dictionary = Dictionary()
	uniforms.set("color", color)
	uniforms.set("track_color", track_color)
	uniforms.set("roughness", roughness)
	uniforms.set("pattern", texture)
	uniforms.set("pattern_size", texture_size)
	return uniforms

static func _is_color(what: String, value: Color) -> bool:
	return _Checks.in_range("DentSoil: the brightness of " + str(what), value.get_luminance(), 0.0)
