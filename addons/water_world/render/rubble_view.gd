# Generated from scripts/water_world/render/rubble_view.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Draws falling rubble with the tiles that it will land as.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _Layers = preload("res://addons/water_world/terrain/tiles/layers.gd")

var _pieces: PackedInt64Array = PackedInt64Array()
var _layers: _Layers = null

func show_pieces(pieces: PackedInt64Array, layers: _Layers) -> void:
	_pieces = pieces.duplicate()
	_layers = layers
	var link: _LayerLink = layers.placement_link()
	if link != null:
		# In the layer's own space, so that its material shades the pieces as it does the tiles.
		global_transform = link.layer.global_transform
		material = link.layer.material
		texture_filter = link.layer.texture_filter
	self.queue_redraw()

func _draw() -> void:
	var link: _LayerLink = null if _layers == null else _layers.placement_link()
	if link == null or link.layer.tile_set == null:
		return
	var tile_set: TileSet = link.layer.tile_set
	var size: Vector2 = Vector2(tile_set.tile_size)
	var offset: Vector2 = (Vector2(link.offset) / float(_layers.per_tile))
	for at in range(0, _pieces.size(), _Snapshot.RUBBLE_FIELDS):
		var tile: int = _layers.placeable(_pieces[at + 4])
		if tile == _TileNumber.EMPTY or not tile_set.has_source(_TileNumber.source_id(tile)):
			continue
		var atlas: TileSetAtlasSource = tile_set.get_source(_TileNumber.source_id(tile)) as TileSetAtlasSource
		if atlas == null or atlas.texture == null:
			continue
		var row: float = _pieces[at + 1] - offset.y + _pieces[at + 2] / 256.0
		var corner: Vector2 = (Vector2(_pieces[at] - offset.x, row) * size).round()
		var region: Rect2i = atlas.get_tile_texture_region(Vector2i(_TileNumber.atlas_x(tile), _TileNumber.atlas_y(tile)))
		self.draw_texture_rect_region(atlas.texture, Rect2(corner, size), Rect2(region))
