# Generated from scripts/water_world/terrain/tiles/layer_link.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reads and writes one TileMapLayer in the world's cells. A layer that is freed or unusable has no tiles.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _LayerWatcher = preload("res://addons/water_world/terrain/layer_watcher.gd")
const _Autotiles = preload("res://addons/water_world/terrain/tiles/autotiles.gd")
const _RuntimeTiles = preload("res://addons/water_world/terrain/tiles/runtime_tiles.gd")
const _TileBlock = preload("res://addons/water_world/terrain/tiles/tile_block.gd")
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
## A tile is 1 << `shift` cells a side.
var shift: int = 0
## Where the layer was at the last update.
var placed: Transform2D = Transform2D.IDENTITY
## Set when the layer or its TileSet has had anything to say since the last update.
var disturbed: bool = true
## Whether the layer reports its own edits.
var watched: bool = false
## The layer's cells that it has reported since they were last taken.
var reported: Array[Vector2i] = []
# While many chunks are read, all their tiles.
var _held: _TileBlock = null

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

## The layer's coordinates of the tile that holds a cell.
func own(cell: Vector2i) -> Vector2i:
	return Vector2i((cell.x - offset.x) >> shift, (cell.y - offset.y) >> shift)

## The cells of a rectangle of the layer's tiles.
func cells_of(tiles: Rect2i) -> Rect2i:
	var side: int = 1 << shift
	return Rect2i(self.corner_of(tiles.position), Vector2i(tiles.size.x * side, tiles.size.y * side))

## The top left cell of one of the layer's tiles.
func corner_of(place: Vector2i) -> Vector2i:
	var side: int = 1 << shift
	return Vector2i(place.x * side + offset.x, place.y * side + offset.y)

func tiles_under(cells: Rect2i) -> Rect2i:
	var first: Vector2i = self.own(cells.position)
	return Rect2i(first, (self.own((cells.end - Vector2i.ONE)) - first)).grow_individual(0, 0, 1, 1)

func tile_at(cell: Vector2i) -> int:
	if rules == null or not is_instance_valid(layer):
		return _TileNumber.EMPTY
	var place: Vector2i = self.own(cell)
	var source_id: int = layer.get_cell_source_id(place)
	if source_id < 0:
		return _TileNumber.EMPTY
	var coords: Vector2i = layer.get_cell_atlas_coords(place)
	return _TileNumber.of(source_id, coords.x, coords.y, layer.get_cell_alternative_tile(place))

## Makes reading an area fast until it is called with an empty one. Only `write` may change the layer meanwhile.
func hold(area: Rect2i) -> void:
	_held = null
	if area.has_area() and self.is_usable():
		_held = _TileBlock.unpack(layer, self.tiles_under(area).grow(rules.reach), rules)

## The numbers of a rectangle of the layer's tiles, row by row.
func read_own(tiles: Rect2i) -> PackedInt64Array:
	if not self.is_usable():
		return _TileBlock.empty(tiles)
	return _held.part(tiles) if _held != null and _held.area.encloses(tiles) else _TileBlock.read(layer, tiles)

## For each cell of an area of whole tiles, the number of its tile.
func read(area: Rect2i) -> PackedInt64Array:
	var tiles: Rect2i = self.tiles_under(area)
	return _TileBlock.spread(self.read_own(tiles), tiles.size.x, 1 << shift)

## Sets the tile that holds a cell.
func write(cell: Vector2i, tile: int) -> void:
	if not self.is_usable():
		return
	var place: Vector2i = Vector2i((cell.x - offset.x) >> shift, (cell.y - offset.y) >> shift)
	if _held != null:
		_held.put(place, maxi(tile, _TileNumber.EMPTY), rules)
	if tile < _TileNumber.FIRST:
		layer.erase_cell(place)
		return
	# The parts of a tile number, without four calls: streaming spends its time here.
	var bits: int = tile - _TileNumber.FIRST
	layer.set_cell(place, (bits >> 22) & 65535, Vector2i(bits & 2047, (bits >> 11) & 2047), bits >> 38)

## Godot merges the collision of neighbouring tiles in 32-bit floats measured from the origin. Far out that fails and
## leaves holes, so there each tile keeps its own.
func prepare_for(area: Rect2i) -> void:
	var pixels: Vector2 = (Vector2(self.own(area.position)) * Vector2(tile_set.tile_size)).abs()
	if maxf(pixels.x, pixels.y) > MERGING_LIMIT and layer.physics_quadrant_size > 1:
		layer.physics_quadrant_size = 1

func erase(area: Rect2i) -> void:
	if not self.is_usable():
		return
	var target: TileMapLayer = layer
	var tiles: Rect2i = self.tiles_under(area)
	for y in range(tiles.position.y, tiles.end.y):
		for x in range(tiles.position.x, tiles.end.x):
			target.erase_cell(Vector2i(x, y))

## Sets to 1 the cells of `blocked`, which covers `area`, that this layer blocks. Returns a hash of the tiles, if it read them.
func mark_blocked(area: Rect2i, blocked: PackedByteArray) -> int:
	if not self.is_usable():
		return 0
	var around: Rect2i = self.tiles_under(area).grow(rules.reach)
	var plain: bool = around.size == area.size and shift == 0 and runtime == null
	if plain and _held != null and _held.area.encloses(around) and not blocked.has(1):
		blocked.clear()
		_held.copy_blocking(around, blocked)
		return 0
	var tiles: PackedInt64Array = self.read_own(around)
	if tiles.count(_TileNumber.EMPTY) == tiles.size():
		return 0
	if plain:
		self._mark_each(tiles, blocked)
	else:
		self._mark_shapes(tiles, around, area, blocked)
	return hash(tiles)

## What the tile in a cell means to the water.
func shape_at(cell: Vector2i, tile: int) -> _TileShape:
	return rules.shape_of(tile) if runtime == null else runtime.shape_at(self.own(cell), tile)

func is_blocking(cell: Vector2i) -> bool:
	return not self.owners_of(cell).is_empty()

## For the tiles that block `cell`, its own or a neighbour's large one: the x and y of the top left cell, and the tile.
func owners_of(cell: Vector2i) -> PackedInt64Array:
	var owners: PackedInt64Array = PackedInt64Array()
	# A blast asks for each of its cells, and usually only the cell's own tile can block it.
	if rules != null and rules.reach == 0 and shift == 0:
		var own_tile: int = self.tile_at(cell)
		var blocks: bool = own_tile != _TileNumber.EMPTY and not self.shape_at(cell, own_tile).blocked.is_empty()
		return PackedInt64Array([cell.x, cell.y, own_tile]) if blocks else owners
	var near: Rect2i = Rect2i(self.own(cell), Vector2i.ONE).grow(0 if rules == null else rules.reach)
	for y in range(near.position.y, near.end.y):
		for x in range(near.position.x, near.end.x):
			var corner: Vector2i = self.corner_of(Vector2i(x, y))
			var tile: int = self.tile_at(corner)
			if tile != _TileNumber.EMPTY and self.shape_at(corner, tile).blocked.has((cell - corner)):
				owners.append_array(PackedInt64Array([corner.x, corner.y, tile]))
	return owners

func forget_reports_in(area: Rect2i) -> void:
	var tiles: Rect2i = self.tiles_under(area)
	var kept: Array[Vector2i] = []
	for cell in reported:
		if not tiles.has_point(cell):
			kept.append(cell)
	reported = kept

func follow(next: TileSet) -> void:
	if tile_set != null:
		tile_set.changed.disconnect(_on_tile_set_changed)
	tile_set = next
	tile_set_changed = false
	if next != null:
		next.changed.connect(_on_tile_set_changed)

# Where each tile is one cell and reaches no other: the usual case.
func _mark_each(tiles: PackedInt64Array, blocked: PackedByteArray) -> void:
	var last: int = _TileNumber.EMPTY
	var blocks: bool = false
	for at in range(tiles.size()):
		var tile: int = tiles[at]
		if tile == _TileNumber.EMPTY:
			continue
		if tile != last:
			last = tile
			blocks = not rules.shape_of(tile).blocked.is_empty()
		if blocks:
			blocked[at] = 1

func _mark_shapes(tiles: PackedInt64Array, around: Rect2i, area: Rect2i, blocked: PackedByteArray) -> void:
	var side: int = 1 << shift
	var start: Vector2i = (self.corner_of(around.position) - area.position)
	var size: Vector2i = area.size
	var last: int = _TileNumber.EMPTY
	var parts: Array[Vector2i] = []
	var at: int = -1
	for y in range(start.y, start.y + around.size.y * side, side):
		for x in range(start.x, start.x + around.size.x * side, side):
			at += 1
			if tiles[at] == _TileNumber.EMPTY:
				continue
			if tiles[at] != last or runtime != null:
				last = tiles[at]
				parts = self.shape_at(Vector2i(area.position.x + x, area.position.y + y), last).blocked
			for part in parts:
				var column: int = x + part.x
				var row: int = y + part.y
				if column >= 0 and column < size.x and row >= 0 and row < size.y:
					blocked[row * size.x + column] = 1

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
