# Generated from scripts/water_world/terrain/streaming/arrival.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A chunk on its way into the world.

const _Patch = preload("res://addons/water_world/save/patch.gd")

var key: int = 0
## What the store held of it, or null.
var stored: _Patch = null
## That, with the rest from the generator.
var patch: _Patch
## Of a generated chunk's tiles and overrides.
var terrain_hash: int = 0
