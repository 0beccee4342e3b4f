# Generated from scripts/water_world/terrain/tiles/layer_link.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reads and writes one TileMapLayer in the world's cells. A layer that is freed or unusable has no tiles.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _LayerWatcher = preload("res://addons/water_world/terrain/layer_watcher.gd")
const _Autotiles = preload("res://addons/water_world/terrain/tiles/autotiles.gd")
const _RuntimeTiles = preload("res://addons/water_world/terrain/tiles/runtime_tiles.gd")
const _TileRules = preload("res://addons/water_world/terrain/tiles/tile_rules.gd")
const _TileShape = preload("res://addons/water_world/terrain/tiles/tile_shape.gd")

## In pixels. Merged polygons start to fail some way past this.
const MERGING_LIMIT: float = 262144.0

var layer: TileMapLayer = null
## Null while the layer cannot be used.
var rules: _TileRules = null
## Null unless the layer's script changes its tiles' data cell by cell.
var runtime: _RuntimeTiles = null
## Null unless the TileSet has terrains.
var autotiles: _Autotiles = null
## The TileSet that the rules are for, and whether it has changed since.
var tile_set: TileSet = null
var tile_set_changed: bool = false
## The world's cell at the layer's (0, 0).
var offset: Vector2i = Vector2i.ZERO
## Where the layer was at the last update.
var placed: Transform2D = Transform2D.IDENTITY
## Set when the layer or its TileSet has had anything to say since the last update.
var disturbed: bool = true
## Whether the layer reports its own edits.
var watched: bool = false
## The layer's cells that it has reported since they were last taken.
var reported: Array[Vector2i] = []

func is_usable() -> bool:
	return rules != null and is_instance_valid(layer)

func watch() -> void:
	var target: TileMapLayer = layer
	if target.get_script() == null:
		target.set_script(_LayerWatcher)
	watched = target is _LayerWatcher
	if not (target is _LayerWatcher):
		return
	var watcher: _LayerWatcher = target as _LayerWatcher
	watcher.cells_updated.connect(_on_cells_updated)
	watcher.script_changed.connect(_on_script_changed)

## Takes the lent script back, unless another world still listens.
func release() -> void:
	self.follow(null)
	if not watched or not is_instance_valid(layer):
		return
	var watcher: _LayerWatcher = layer as _LayerWatcher
	watched = false
	watcher.script_changed.disconnect(_on_script_changed)
	watcher.cells_updated.disconnect(_on_cells_updated)
	if not watcher.cells_updated.has_connections():
		watcher.set_script(null)

## Does now what the layer would do at the end of the frame: rebuild its collision and report its edits.
func flush() -> void:
	if self.is_usable() and layer.is_inside_tree():
		layer.update_internals()

func tile_at(cell: Vector2i) -> int:
	if rules == null or not is_instance_valid(layer):
		return _TileNumber.EMPTY
	var own: Vector2i = (cell - offset)
	var source_id: int = layer.get_cell_source_id(own)
	if source_id < 0:
		return _TileNumber.EMPTY
	var coords: Vector2i = layer.get_cell_atlas_coords(own)
	return _TileNumber.of(source_id, coords.x, coords.y, layer.get_cell_alternative_tile(own))

## The tile numbers of an area, row by row.
func read(area: Rect2i) -> PackedInt64Array:
	var tiles: PackedInt64Array = PackedInt64Array()
	tiles.resize(area.get_area())
	tiles.fill(_TileNumber.EMPTY)
	if not self.is_usable():
		return tiles
	var source: TileMapLayer = layer
	var start: Vector2i = (area.position - offset)
	var at: int = -1
	for y in range(start.y, start.y + area.size.y):
		for x in range(start.x, start.x + area.size.x):
			at += 1
			var cell: Vector2i = Vector2i(x, y)
			var source_id: int = source.get_cell_source_id(cell)
			if source_id < 0:
				continue
			var coords: Vector2i = source.get_cell_atlas_coords(cell)
			# _TileNumber.of(), without the call: polling spends its time here.
			var rest: int = source_id + 65536 * source.get_cell_alternative_tile(cell)
			tiles[at] = _TileNumber.FIRST + (coords.x & 2047) + 2048 * (coords.y & 2047) + 4194304 * rest
	return tiles

func write(cell: Vector2i, tile: int) -> void:
	if not self.is_usable():
		return
	var own: Vector2i = (cell - offset)
	if tile < _TileNumber.FIRST:
		layer.erase_cell(own)
		return
	# The parts of a tile number, without four calls: streaming spends its time here.
	var bits: int = tile - _TileNumber.FIRST
	layer.set_cell(own, (bits >> 22) & 65535, Vector2i(bits & 2047, (bits >> 11) & 2047), bits >> 38)

## Godot merges the collision of neighbouring tiles in 32-bit floats measured from the origin. Far out that fails and
## leaves holes, so there each tile keeps its own.
func prepare_for(area: Rect2i) -> void:
	var pixels: Vector2 = (Vector2((area.position - offset)) * Vector2(tile_set.tile_size)).abs()
	if maxf(pixels.x, pixels.y) > MERGING_LIMIT and layer.physics_quadrant_size > 1:
		layer.physics_quadrant_size = 1

func erase(area: Rect2i) -> void:
	if not self.is_usable():
		return
	var target: TileMapLayer = layer
	var start: Vector2i = (area.position - offset)
	for y in range(start.y, start.y + area.size.y):
		for x in range(start.x, start.x + area.size.x):
			target.erase_cell(Vector2i(x, y))

## Sets to 1 the cells of `blocked`, which covers `area`, that this layer blocks. Returns a hash of the tiles read.
func mark_blocked(area: Rect2i, blocked: PackedByteArray) -> int:
	if not self.is_usable():
		return 0
	var reach: int = rules.reach
	var around: Rect2i = area.grow(reach)
	var tiles: PackedInt64Array = self.read(around)
	if tiles.count(_TileNumber.EMPTY) == tiles.size():
		return 0
	var last: int = _TileNumber.EMPTY
	var shape: _TileShape = _TileShape.new()
	var blocks: bool = false
	for at in range(tiles.size()):
		var tile: int = tiles[at]
		if tile == _TileNumber.EMPTY:
			continue
		if tile != last or runtime != null:
			last = tile
			shape = self.shape_at((around.position + Vector2i(at % around.size.x, floori(float(at) / around.size.x))), tile)
			blocks = not shape.blocked.is_empty()
		if not blocks:
			continue
		if reach == 0:
			blocked[at] = 1
			continue
		var own: Vector2i = Vector2i((at % around.size.x) - reach, floori(float(at) / around.size.x) - reach)
		for part in shape.blocked:
			var cell: Vector2i = (own + part)
			if Rect2i(Vector2i.ZERO, area.size).has_point(cell):
				blocked[cell.y * area.size.x + cell.x] = 1
	return hash(tiles)

## What the tile in a cell means to the water.
func shape_at(cell: Vector2i, tile: int) -> _TileShape:
	return rules.shape_of(tile) if runtime == null else runtime.shape_at((cell - offset), tile)

func is_blocking(cell: Vector2i) -> bool:
	if rules != null and rules.reach > 0:
		return not self.owners_of(cell).is_empty()
	var tile: int = self.tile_at(cell)
	return tile != _TileNumber.EMPTY and not self.shape_at(cell, tile).blocked.is_empty()

## Triples of x, y and tile for the tiles that block `cell`: its own, or a neighbour's large one.
func owners_of(cell: Vector2i) -> PackedInt64Array:
	var owners: PackedInt64Array = PackedInt64Array()
	var reach: int = 0 if rules == null else rules.reach
	for y in range(-reach, reach + 1):
		for x in range(-reach, reach + 1):
			var tile: int = self.tile_at(Vector2i(cell.x - x, cell.y - y))
			if tile != _TileNumber.EMPTY and self.shape_at(Vector2i(cell.x - x, cell.y - y), tile).blocked.has(Vector2i(x, y)):
				owners.append_array(PackedInt64Array([cell.x - x, cell.y - y, tile]))
	return owners

func forget_reports_in(area: Rect2i) -> void:
	var own: Rect2i = Rect2i((area.position - offset), area.size)
	var kept: Array[Vector2i] = []
	for cell in reported:
		if not own.has_point(cell):
			kept.append(cell)
	reported = kept

func follow(next: TileSet) -> void:
	if tile_set != null:
		tile_set.changed.disconnect(_on_tile_set_changed)
	tile_set = next
	tile_set_changed = false
	if next != null:
		next.changed.connect(_on_tile_set_changed)

func _on_tile_set_changed() -> void:
	tile_set_changed = true
	disturbed = true

func _on_cells_updated(cells: Array[Vector2i]) -> void:
	reported.append_array(cells)
	disturbed = true

# The game has given the layer a script of its own.
func _on_script_changed() -> void:
	disturbed = true
	watched = false
	layer.script_changed.disconnect(_on_script_changed)
