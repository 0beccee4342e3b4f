# Generated from scripts/water_world/net/client/chunk_news.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A chunk as one packet leaves it.

const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _ChunkRuns = preload("res://addons/water_world/net/chunk_runs.gd")

var key: int = 0
## Its tiles and overrides; null if they have not changed.
var patch: _Patch = null
var runs: _ChunkRuns = null
## See `_Wire.DEPTH_UNITS`. They are shared, and never written to.
var planes: Array[PackedInt32Array] = []
## Null while it moves.
var cells: _Cells = null
## Whether the packet tells its gas anew: exactly, in `cells`, or else as this picture.
var has_gases: bool = false
var gases: PackedByteArray = PackedByteArray()
