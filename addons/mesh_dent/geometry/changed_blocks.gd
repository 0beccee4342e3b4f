# Generated from scripts/mesh_dent/geometry/changed_blocks.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Remembers which stretches of a buffer have been written, so that only those are uploaded.

const _ChangedBlocks = preload("res://addons/mesh_dent/geometry/changed_blocks.gd")

## Few enough to scan in every upload. A gap of MERGED_GAP blocks costs less to send than another upload.
const MOST_BLOCKS: int = 256
const MERGED_GAP: int = 4

## Set `marks[vertex >> shift]` to 1 for each vertex written.
var marks: PackedByteArray = PackedByteArray()
var shift: int = 6
var count: int = 0

static func create(vertices: int) -> _ChangedBlocks:
	var blocks: _ChangedBlocks = _ChangedBlocks.new()
	blocks.count = vertices
	while vertices >> blocks.shift >= MOST_BLOCKS:
		blocks.shift += 1
	blocks.marks.resize((vertices >> blocks.shift) + 1)
	return blocks

## The vertices written since the last call, as pairs of start and end. Near ones merge: each upload has a fixed cost.
func take() -> PackedInt32Array:
	var ranges: PackedInt32Array = PackedInt32Array()
	var block: int = marks.find(1)
	while block >= 0:
		ranges.append(block << shift)
		var last: int = block
		while block >= 0 and block - last <= MERGED_GAP:
			last = block
			block = marks.find(1, block + 1)
		ranges.append(mini((last + 1) << shift, count))
	marks.fill(0)
	return ranges
