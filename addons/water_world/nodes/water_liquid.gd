# Generated from scripts/water_world/nodes/water_liquid.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_liquid.svg")
class_name WaterLiquid
extends Resource
## A kind of liquid: how it flows, how it looks and what it does to swimmers.
##
## List liquids in [member WaterWorld.liquids]. A new one is plain water until you change it. Water, oil, lava,
## steam, fire and more are in [code]res://addons/water_world/liquids[/code].

const _Checks = preload("res://addons/water_world/world/checks.gd")

## Identifies the liquid in saved games, so give each liquid its own and keep it.
@export
var liquid_name: String = "water":
	set(value):
		liquid_name = value
		self.emit_changed()

## Weight relative to water. A lighter liquid floats on a heavier one.
@export_range(0.05, 10, 0.01, "or_greater")
var density: float = 1.0:
	set(value):
		density = _Checks.clamped("density", value, 0.001, _Checks.LARGE, density)
		self.emit_changed()

## From 0, which runs like water, to 1, which barely moves. Every liquid ends level. A thick gas rises slowly.
@export_range(0, 1, 0.01)
var viscosity: float = 0.0:
	set(value):
		viscosity = _Checks.clamped("viscosity", value, 0.0, 1.0, viscosity)
		self.emit_changed()

## A gas rises, gathers under roofs and leaves by the open sky. It takes no room from liquids, and cannot be breathed.
@export
var is_gas: bool = false:
	set(value):
		is_gas = value
		self.emit_changed()

## The seconds that it lasts on average, before it turns into [member decays_to]. 0 is for ever.
@export_range(0, 60, 0.05, "or_greater", "suffix:s")
var lifetime: float = 0.0:
	set(value):
		if _Checks.within("lifetime", value, 0.0, _Checks.LARGE):
			lifetime = value
		self.emit_changed()

## What it turns into, volume for volume. With none, it disappears.
@export
var decays_to: WaterLiquid = null:
	set(value):
		decays_to = value
		self.emit_changed()

@export_group("Look")
## The colour of the line along the surface.
@export_color_no_alpha
var surface_color: Color = Color(0.78, 0.94, 1.0):
	set(value):
		if _Checks.color("surface_color", value):
			surface_color = value
		self.emit_changed()

## The colour just under the surface.
@export_color_no_alpha
var shallow_color: Color = Color(0.2, 0.62, 0.88):
	set(value):
		if _Checks.color("shallow_color", value):
			shallow_color = value
		self.emit_changed()

## The colour that it fades to with depth.
@export_color_no_alpha
var deep_color: Color = Color(0.05, 0.2, 0.5):
	set(value):
		if _Checks.color("deep_color", value):
			deep_color = value
		self.emit_changed()

## How much it hides what is behind it, from 0 to 1.
@export_range(0, 1, 0.01)
var opacity: float = 0.6:
	set(value):
		opacity = _Checks.clamped("opacity", value, 0.0, 1.0, opacity)
		self.emit_changed()

## How brightly it shines in the dark and lights its surroundings. 0 gives no light.
@export_range(0, 4, 0.01)
var glow: float = 0.0:
	set(value):
		glow = _Checks.clamped("glow", value, 0.0, _Checks.LARGE, glow)
		self.emit_changed()

@export_group("Swimming", "swim_")
## Multiplies [member WaterSwimmer.speed_scale] in this liquid. Below 1, swimmers are slower than in water.
@export_range(0, 2, 0.01)
var swim_speed_scale: float = 1.0:
	set(value):
		if _Checks.within("swim_speed_scale", value, 0.0, _Checks.LARGE):
			swim_speed_scale = value

## Multiplies [member WaterSwimmer.gravity_scale] in this liquid. Below 0, swimmers rise.
@export_range(-2, 2, 0.01)
var swim_gravity_scale: float = 1.0:
	set(value):
		if _Checks.within("swim_gravity_scale", value, -_Checks.LARGE, _Checks.LARGE):
			swim_gravity_scale = value

# How many times as much drag it has as water.
func _thickness() -> float:
	return 1.0 + 3.0 * viscosity
