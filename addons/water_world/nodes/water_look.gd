# Generated from scripts/water_world/nodes/water_look.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_look.svg")
class_name WaterLook
extends Resource
## How a [WaterWorld] draws its liquids. Their colours are in each [WaterLiquid].
##
## Give one to [member WaterWorld.look]. Two presets are in [code]res://addons/water_world/looks[/code]. Every effect
## can be turned off, and none changes the simulation or keeps resting water awake.

const _Checks = preload("res://addons/water_world/world/checks.gd")

## Keeps the water to the tiles' own pixels, in a few dithered shades. Off, it is smooth, which suits large tiles.
@export
var pixel_art: bool = true:
	set(value):
		pixel_art = value
		self.emit_changed()

## The width of the light line along the surface, in cells. 0 removes it.
@export_range(0, 0.5, 0.005)
var line_width: float = 0.125:
	set(value):
		line_width = _Checks.clamped("line_width", value, 0.0, 0.5, line_width)
		self.emit_changed()

## How many cells below the surface a liquid reaches its deep colour.
@export_range(2, 24, 0.5)
var depth_range: float = 10.0:
	set(value):
		depth_range = _Checks.clamped("depth_range", value, 2.0, 24.0, depth_range)
		self.emit_changed()

## How dark the soft shadow on the wall near the water is. A pale sky takes little of it. 0 removes it.
@export_range(0, 1, 0.01)
var wall_shadow: float = 0.3:
	set(value):
		wall_shadow = _Checks.clamped("wall_shadow", value, 0.0, 1.0, wall_shadow)
		self.emit_changed()

## How strongly a [Light2D] gives the surface line its own colour. At 0 it only brightens the water.
@export_range(0, 4, 0.01)
var edge_light: float = 1.0:
	set(value):
		edge_light = _Checks.clamped("edge_light", value, 0.0, 4.0, edge_light)
		self.emit_changed()

## Draws the water in place of [code]res://addons/water_world/shaders/water.gdshader[/code]. Start from a copy of
## that.
@export
var shader: Shader = null:
	set(value):
		shader = value
		self.emit_changed()

@export_group("Motion")
## Moves the surface between steps, so that it is smooth at any frame rate. It is then drawn up to one step late.
@export
var smooth_motion: bool = true:
	set(value):
		smooth_motion = value
		self.emit_changed()

## The height of the small ripples on a surface. 0 leaves it flat.
@export_range(0, 3, 0.01)
var ripples: float = 1.0:
	set(value):
		ripples = _Checks.clamped("ripples", value, 0.0, 3.0, ripples)
		self.emit_changed()

## The strength of the glints and shafts of light in clear liquids, and of the veins in glowing ones. 0 removes them.
@export_range(0, 2, 0.01)
var shimmer: float = 1.0:
	set(value):
		shimmer = _Checks.clamped("shimmer", value, 0.0, 2.0, shimmer)
		self.emit_changed()

## How much foam there is where liquid runs fast or lands. 0 removes it.
@export_range(0, 2, 0.01)
var foam: float = 1.0:
	set(value):
		foam = _Checks.clamped("foam", value, 0.0, 2.0, foam)
		self.emit_changed()

## Throws up droplets from a splash and from the foot of a fall.
@export
var droplets: bool = true:
	set(value):
		droplets = value
		self.emit_changed()

## Lets steam rise from a [WaterReaction] that asks for it.
@export
var steam: bool = true:
	set(value):
		steam = value
		self.emit_changed()

@export_group("Surroundings")
## How strongly a liquid colours what is behind it. 0 leaves only its [member WaterLiquid.opacity].
@export_range(0, 1, 0.01)
var tint: float = 0.5:
	set(value):
		tint = _Checks.clamped("tint", value, 0.0, 1.0, tint)
		self.emit_changed()

## How far what is behind the water sways. 0 keeps it still.
@export_range(0, 3, 0.01)
var refraction: float = 1.0:
	set(value):
		refraction = _Checks.clamped("refraction", value, 0.0, 3.0, refraction)
		self.emit_changed()

## How clearly what is above the surface is mirrored just under it. 0 removes the reflection.
@export_range(0, 1, 0.01)
var reflection: float = 0.6:
	set(value):
		reflection = _Checks.clamped("reflection", value, 0.0, 1.0, reflection)
		self.emit_changed()

## Multiplies each liquid's [member WaterLiquid.glow]. At 0 no liquid shines or lights its surroundings.
@export_range(0, 2, 0.01)
var glow: float = 1.0:
	set(value):
		glow = _Checks.clamped("glow", value, 0.0, 2.0, glow)
		self.emit_changed()
