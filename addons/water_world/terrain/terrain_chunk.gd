# Generated from scripts/water_world/terrain/terrain_chunk.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The terrain of one loaded chunk. Planes go row by row.

var key: int = 0
var coords: Vector2i = Vector2i.ZERO
var area: Rect2i = Rect2i()
## 1 where a tile blocked the cell when it was last read.
var blocked: PackedByteArray = PackedByteArray()
## A hash of its tiles when it was last read whole.
var signature: int = 0
## By cell, one of `_Patch`'s overrides; empty while there is none.
var overrides: PackedByteArray = PackedByteArray()
## In a streamed world, by layer, the tile that each cell held before we changed it, or KEEP. Unloading puts these
## back, so a layer holds nothing of ours outside the loaded chunks, and loading a save needs no other undo.
var originals: Array[PackedInt64Array] = []
## A hash of the terrain as generated, when the chunk was made dry and can be made again; otherwise -1.
var as_generated: int = -1
## Streaming leaves it loaded until this frame.
var kept_until: int = 0
## On the poller's clock: when it was last read, and when its neighbours are next due.
var read_at: int = 0
var neighbours_due: int = 0
## Whether liquid is in it or beside it; known only while `damp_known`.
var damp: bool = false
var damp_known: bool = false

func index(cell: Vector2i) -> int:
	return (cell.y - area.position.y) * area.size.x + cell.x - area.position.x

func cell_at(at: int) -> Vector2i:
	return (area.position + Vector2i(at % area.size.x, floori(float(at) / area.size.x)))

func override_at(at: int) -> int:
	return 0 if overrides.is_empty() else overrides[at]

func set_override(at: int, value: int) -> void:
	if value == self.override_at(at):
		return
	overrides.resize(area.get_area())
	overrides[at] = value

## One layer's originals, made on first use.
func original_plane(layer: int) -> PackedInt64Array:
	while originals.size() <= layer:
		originals.append(PackedInt64Array())
	var plane: PackedInt64Array = originals[layer]
	plane.resize(area.get_area())
	return plane
