# Generated from scripts/water_world/render/quads.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The quads of one chunk, as the attributes that shaders/internal/chunk.gdshader reads. Coordinates are in cells from
## the chunk's top left corner. Each of a quad's four vertices has the same two vectors:
##
##   SURFACE, LAYER   (slot, code, rise left, rise right)   (top left, top, top right, rise)
##   STREAM           (top, code, bottom, 0)                (left and right at the top, then at the bottom)
##   SPRAY            (top, code, bottom, 0)                (left, right, and the x of its foot twice)
##   FALL             (place, code, bottom, fifth amount)   (the amounts in four cells, from the lowest up)
##
## "Left" and "right" tops are those of the neighbouring columns, and a rise is the way gone in the last step.
## A place packs, from its lowest bits: the column (5), where the stream runs in it (2), the sides on which it joins
## another (2), the y of the lowest cell's floor plus 16 (6), the y of the stream's top plus 1 (6), and whether it
## curves over a ledge there.
## A code is a liquid plus a shape plus a stamp times STAMP, with the flow, or a strength, as its fraction.

## Vectors in a quad.
const STRIDE: int = 8
const SURFACE: int = 16
const LAYER: int = 32
const STREAM: int = 48
const SPRAY: int = 64
const FALL: int = 80
const STAMP: int = 128
const STAMPS: int = 1024
## A code's fraction for no flow, and what the fastest flow adds or takes.
const STILL: float = 0.5
const FULL_FLOW: float = 0.45
## A column's side is at most this far above or below its middle.
const MAX_TILT: float = 2.0
## A pool leans over a brink as if the next column were at most this much lower.
const BRINK_DROP: float = 1.2
## A surface this far above a chunk no longer shows in it.
const SURFACE_REACH: float = 4.5
## The top of liquid whose surface does not show. Being constant, it keeps a deep chunk's mesh unchanged.
const SUNKEN: float = -8.0
const SUNKEN_TOPS: Vector4 = Vector4(SUNKEN, SUNKEN, SUNKEN, 0.0)

var data: PackedVector4Array = PackedVector4Array()
var used: int = 0
var chunk_size: int = 16
## The highest and the lowest surface, which tell whether the chunks above and below show part of it.
var highest: float = INF
var lowest: float = -INF

func clear() -> void:
	used = 0
	highest = INF
	lowest = -INF

## Makes room for some more quads.
func reserve(count: int) -> void:
	var needed: int = used + count * STRIDE
	if needed > data.size():
		data.resize(needed * 2)

## Packs a column with the rows of its ceiling and its floor.
func slot(column: int, ceiling_y: float, floor_y: float) -> int:
	var last: float = chunk_size + 1.0
	return column + (int(clampf(ceiling_y, -1.0, last)) + 1) * 32 + (int(clampf(floor_y, -1.0, last)) + 1) * 2048

## Standing liquid that is not moving between steps. `tops` holds those to the left, here and to the right.
func add_standing(packed_slot: int, shape_and_liquid: int, tops: Vector3) -> void:
	self.note_surface(tops.y)
	self.add(Vector4(packed_slot, shape_and_liquid + STILL, 0.0, 0.0), Vector4(tops.x, tops.y, tops.z, 0.0))

## Falling liquid. `anchor` is from 0, which hugs the column's left side, to 1.
func add_stream(column: int, anchor: float, liquid: int, rows: Vector2, widths: Vector2) -> void:
	var upper: float = column + (1.0 - widths.x) * anchor
	var lower: float = column + (1.0 - widths.y) * anchor
	self.add(Vector4(rows.x, STREAM + liquid + STILL, rows.y, 0.0), Vector4(upper, upper + widths.x, lower, lower + widths.y))

## The drops that leap from the foot of a stream, but not into a wall that it runs down. `strength` is from 0 to 1.
func add_spray(foot: Vector2, anchor: float, liquid: int, strength: float) -> void:
	var code: float = SPRAY + liquid + STILL + minf(strength, 1.0) * FULL_FLOW
	var left: float = floorf(foot.x) if anchor == 0.0 else foot.x - 1.5
	var right: float = ceilf(foot.x) if anchor == 1.0 else foot.x + 1.5
	self.add(Vector4(foot.y - 1.5, code, foot.y, 0.0), Vector4(left, right, foot.x, foot.x))

func note_surface(y: float) -> void:
	if y < 0.0 or y > chunk_size:
		return
	highest = minf(highest, y)
	lowest = maxf(lowest, y)

func add(first: Vector4, second: Vector4) -> void:
	var at: int = used
	if at + STRIDE > data.size():
		self.reserve(1)
	# Written out, as a loop would take twice as long.
	data[at] = first
	data[at + 1] = second
	data[at + 2] = first
	data[at + 3] = second
	data[at + 4] = first
	data[at + 5] = second
	data[at + 6] = first
	data[at + 7] = second
	used += STRIDE

## How wide a falling amount is drawn: wider than it is, or a trickle could not be seen.
static func stream_width(amount: float) -> float:
	return minf(sqrt(amount) * 1.2, 1.0)
