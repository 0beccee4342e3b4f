# Generated from scripts/water_world/world/api/calls.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The base of each group of WaterWorld's calls. They check what the caller gave, open the world and do the work.

const _World = preload("res://addons/water_world/world/world.gd")

var world: _World
