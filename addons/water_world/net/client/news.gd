# Generated from scripts/water_world/net/client/news.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One packet from the server, checked and decoded. `_Wire` says what its parts mean.

const _ChunkNews = preload("res://addons/water_world/net/client/chunk_news.gd")

var step: int = 0
var steps: int = 0
var missing: int = 0
var starts: bool = false
var bounds: Rect2i = Rect2i()
var tilts: bool = false
var glides: bool = false
var dropped: PackedInt64Array = PackedInt64Array()
var chunks: Array[_ChunkNews] = []
var has_parcels: bool = false
var gravity: float = 0.0
## By parcel held, whether it has gone.
var gone: PackedByteArray = PackedByteArray()
## The new parcels, field by field.
var launches: PackedInt32Array = PackedInt32Array()
var has_rubble: bool = false
var rubble: PackedInt64Array = PackedInt64Array()
var events: PackedInt64Array = PackedInt64Array()
