# Generated from scripts/water_world/render/view_window.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Decides which cells the shared viewport covers, and how finely. It moves by whole cells, so nothing shimmers.

## The window moves by this many cells, so that its panels are seldom laid out anew.
const STRIDE: float = 4.0
## A cell more than a glow reaches.
const GLOW_MARGIN: float = 7.0
## Under physics interpolation, the water may be drawn this many cells from where the window was fitted.
const SLACK: float = 3.0
## With its margins, the field viewport of two texels a cell then stays within MAX_TEXELS.
const MAX_CELLS: float = 1960.0
## The side of a texture that even old phones allow.
const MAX_TEXELS: int = 4096
## An edge is blended from its texels, so more would cost memory and show nothing.
const MAX_TEXELS_PER_CELL: int = 32

var cells: Rect2i = Rect2i()
var texels_per_cell: Vector2i = Vector2i(8, 8)
## The part of `cells` that is on the screen, or about to be.
var on_screen: Rect2i = Rect2i()
## The part of `cells` far enough from its edges to be shaded rightly. It holds all that is on the screen.
var inner: Rect2 = Rect2()
## The art's pixels in a cell.
var cell_pixels: Vector2i = Vector2i(8, 8)
var pixel_art: bool = true
var depth_range: float = 10.0

## `to_screen` maps cells into `screen`, whose units are `pixel_scale` real pixels. Returns whether `cells` or the texels changed.
func fit(to_screen: Transform2D, screen: Rect2, pixel_scale: float) -> bool:
	if to_screen.determinant() == 0.0 or not to_screen.is_finite():
		return false
	var whole: Rect2 = (to_screen.affine_inverse() * screen)
	var size: Vector2 = whole.size.minf(MAX_CELLS)
	var seen: Rect2 = Rect2((whole.get_center() - (size * 0.5)), size)
	on_screen = Rect2i(seen.grow(2.0))
	# Light comes down from a surface, and from lava on any side, that is just off the screen.
	var side: float = maxf(GLOW_MARGIN, depth_range * 0.75 + 1.0)
	var above: float = maxf(GLOW_MARGIN, depth_range + 1.0)
	var needed: Rect2 = seen.grow_individual(side, above, side, GLOW_MARGIN)
	var stride: float = STRIDE
	var corner: Vector2 = ((needed.position / stride).floor() * stride)
	# Snapped first, so that rounding cannot resize the viewport while the camera only pans.
	var strides: Vector2 = (needed.size.snappedf(0.25) / stride).ceil()
	var extent: Vector2 = ((strides + Vector2.ONE) * stride)
	var wanted: Rect2i = Rect2i(Vector2i(corner), Vector2i(extent))
	var texels: Vector2i = Vector2i(self._texels(cell_pixels.x, to_screen.x.length() * pixel_scale, wanted.size.x), self._texels(cell_pixels.y, to_screen.y.length() * pixel_scale, wanted.size.y))
	if wanted == cells and texels == texels_per_cell:
		return false
	cells = wanted
	var beside: float = SLACK - floorf(side)
	inner = Rect2(wanted).grow_individual(beside, SLACK - floorf(above), beside, SLACK - GLOW_MARGIN)
	texels_per_cell = texels
	return true

## The cells of the chunks to read, given those read so far. A frame that gains or loses a row is listed anew, so the
## rows change seldom: when they must, a tall view takes some to spare.
func chunks_for(chunk_size: int, before: Rect2i) -> Rect2i:
	var size: float = chunk_size
	var left: int = floori(cells.position.x / size) * chunk_size
	var width: int = ceili(cells.end.x / size) * chunk_size - left
	var spare: int = cells.size.y >> 3
	var holds: bool = before.position.y <= cells.position.y and before.end.y >= cells.end.y
	if holds and before.size.y <= cells.size.y + (spare + chunk_size) * 2:
		return Rect2i(left, before.position.y, width, before.size.y)
	var top: int = floori((cells.position.y - spare) / size) * chunk_size
	return Rect2i(left, top, width, ceili((cells.end.y + spare) / size) * chunk_size - top)

# Along one axis: the art's own pixels, or fewer where the screen could not show them.
func _texels(art_pixels: int, screen_pixels: float, cell_count: int) -> int:
	var count: int = maxi(art_pixels, 1)
	while not pixel_art and count * 2 <= MAX_TEXELS_PER_CELL:
		count *= 2
	while count > 1 and (count > MAX_TEXELS_PER_CELL or count >= screen_pixels * 2.0 or count * cell_count > MAX_TEXELS):
		count = count >> 1
	return count
