# Generated from scripts/water_world/render/tile_mask.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Draws some see-through tiles in cell space, each as its layer draws it, over a mark on the solid cells it covers.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")

var _gaps: Array[Vector2i] = []
var _textures: Array[Texture2D] = []
var _regions: Array[Rect2] = []
var _places: Array[Transform2D] = []

func is_empty() -> bool:
	return _textures.is_empty()

## `own` is the tile's place on its layer. A tile that is solid nowhere, such as grass, is left out.
func add_tile(link: _LayerLink, own: Vector2i, grid: _Grid) -> void:
	var layer: TileMapLayer = link.layer
	var atlas: TileSetAtlasSource = layer.tile_set.get_source(layer.get_cell_source_id(own))
	var region: Rect2 = Rect2(atlas.get_tile_texture_region(layer.get_cell_atlas_coords(own)))
	var cells: Rect2i = link.cells_of(Rect2i(own, Vector2i.ONE))
	var place: Transform2D = self._place(layer, own).scaled(Vector2(cells.size)).translated(Rect2(cells).get_center())
	var covered: Rect2 = (place * self._centred(region)).merge(Rect2(cells))
	var gaps: Array[Vector2i] = []
	var blocks: bool = false
	for y in range(roundi(covered.position.y), roundi(covered.end.y)):
		for x in range(roundi(covered.position.x), roundi(covered.end.x)):
			if not grid.is_solid(x, y):
				continue
			var inside: bool = cells.has_point(Vector2i(x, y))
			if inside or layer.get_cell_source_id(link.own(Vector2i(x, y))) < 0:
				gaps.append(Vector2i(x, y))
			blocks = blocks or inside
	if not blocks:
		return
	_gaps.append_array(gaps)
	_textures.append(atlas.texture)
	_regions.append(region)
	_places.append(place)

## Draws in this frame, where `_draw` might wait for the next.
func draw_now() -> void:
	use_parent_material = true
	texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	self._draw()

func _draw() -> void:
	var item: RID = self.get_canvas_item()
	RenderingServer.canvas_item_clear(item)
	for gap in _gaps:
		RenderingServer.canvas_item_add_rect(item, Rect2(Vector2(gap), Vector2.ONE), Color.BLACK)
	for index in range(_textures.size()):
		RenderingServer.canvas_item_add_set_transform(item, _places[index])
		_textures[index].draw_rect_region(item, self._centred(_regions[index]), _regions[index])

static func _centred(region: Rect2) -> Rect2:
	return Rect2((region.size * -0.5), region.size)

# From a tile's pixels, measured from their middle, to tiles from the middle of its place. Godot applies the tile's own flips, then its
# origin, then the cell's flips.
static func _place(layer: TileMapLayer, cell: Vector2i) -> Transform2D:
	var tile: TileData = layer.get_cell_tile_data(cell)
	var own: Transform2D = _flips(tile.transpose, tile.flip_h, tile.flip_v)
	var placed: Transform2D = _flips(layer.is_cell_transposed(cell), layer.is_cell_flipped_h(cell), layer.is_cell_flipped_v(cell))
	return (placed * own.translated(Vector2(-tile.texture_origin))).scaled((Vector2.ONE / Vector2(layer.tile_set.tile_size)))

static func _flips(transposed: bool, across: bool, down: bool) -> Transform2D:
	var turned: Transform2D = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO) if transposed else Transform2D.IDENTITY
	return turned.scaled(Vector2(-1.0 if across else 1.0, -1.0 if down else 1.0))
