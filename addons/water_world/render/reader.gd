# Generated from scripts/water_world/render/reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns the liquid of a flow rule into quads.

const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")

var quads: _Quads = _Quads.new()
## Tells the quads of the latest step from older ones, which are drawn where they ended.
var stamp: int = 0
## Whether any quad may have that stamp, so that the next step must change it.
var stamp_in_use: bool = false

## Called once a frame, before any chunk is read.
func advance(_steps: int, _any_changed: bool) -> void:
	pass

## Adds a loaded chunk's liquid to `quads`. A reader keeps what it knows of the chunk in `chunk`.
func read(_chunk: _ChunkMesh) -> void:
	pass
