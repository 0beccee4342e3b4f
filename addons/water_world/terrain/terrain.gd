# Generated from scripts/water_world/terrain/terrain.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/terrain/chunk_map.gd"
## Keeps the simulation's solid cells equal to what the barriers, the overrides and the tiles say, in that order.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Barrier = preload("res://addons/water_world/terrain/barrier.gd")
const _ChunkEdits = preload("res://addons/water_world/terrain/chunk_edits.gd")
const _ChunkMap = preload("res://addons/water_world/terrain/chunk_map.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _Layers = preload("res://addons/water_world/terrain/tiles/layers.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")

## How far from such a tile edits are looked for: the smallest chunk's side, so that the chunk size plays no part.
const NEAR: int = 8

var sim: _Simulation
var layers: _Layers
## Whether chunks come and go.
var streamed: bool = false
## The layer whose tiles come and go with the chunks, or -1.
var generated_layer: int = -1
## For each loaded chunk, by key, 1 where a tile blocked the cell when it was last read.
var chunks: Dictionary = Dictionary()
var edits: _ChunkEdits = _ChunkEdits.new()
var barriers: Dictionary = Dictionary()
## By chunk key, the cells in which a tile was seen to change. Whoever draws takes them.
var retiled: Dictionary = Dictionary()
## The loaded chunks as they were last saved, and those that have changed since; see `_Records`.
var records: Dictionary = Dictionary()
var digests: Dictionary = Dictionary()
var unsaved: Dictionary = Dictionary()
## Whether custom data marks any tiles for the simulation, and by chunk key the cells whose marks are out of date.
var is_marked: bool = false
var unmarked: Dictionary = Dictionary()
## Goes up whenever a tile is seen to change.
var edition: int = 0
## Set when a layer reports a tile outside `area`.
var outgrown: bool = false
## Whether any change of a solid cell waits for `commit`.
var has_waiting: bool = false
var _waiting: Dictionary = Dictionary()
# For each chunk that had tiles when it was last read whole, their hash.
var _signatures: Dictionary = Dictionary()

static func create(simulation: _Simulation, terrain_layers: _Layers) -> _Terrain:
	var terrain: _Terrain = _Terrain.new()
	terrain.sim = simulation
	terrain.layers = terrain_layers
	terrain.size = simulation.grid.chunk_size
	terrain.shift = simulation.grid.shift
	terrain.edits.cell_count = terrain.size * terrain.size
	return terrain

func has_cell(cell: Vector2i) -> bool:
	return chunks.has(self.key_at(cell))

## The keys of the loaded chunks that a rectangle of cells touches, however large it is.
func loaded_in(cells: Rect2i) -> PackedInt64Array:
	var found: PackedInt64Array = PackedInt64Array()
	var span: Rect2i = self.chunks_under(cells.intersection(area.grow(size + 1)))
	if span.size.x * span.size.y > chunks.size():
		for key: int in chunks.keys():
			if span.has_point(_ChunkMap.coords_of(key)):
				found.append(key)
		return found
	for x in range(span.position.x, span.end.x):
		for y in range(span.position.y, span.end.y):
			if chunks.has(x * _Grid.KEY_STRIDE + y):
				found.append(x * _Grid.KEY_STRIDE + y)
	return found

## The loaded cells of a rectangle, as one rectangle for each chunk, by column and then by row.
func loaded_parts(cells: Rect2i) -> Array[Rect2i]:
	var within: Rect2i = _Extent.within(cells, area)
	var keys: PackedInt64Array = self.loaded_in(within)
	keys.sort()
	var parts: Array[Rect2i] = []
	for key in keys:
		parts.append(within.intersection(self.area_of(key)))
	return parts

## Whether a loaded cell is solid, barriers apart.
func is_ground(cell: Vector2i) -> bool:
	var forced: int = edits.override_at(self.key_at(cell), self.index(cell))
	return self._is_blocked(cell) if forced == _Patch.NO_OVERRIDE else forced == _Patch.SOLID

## Row by row, 1 for the cells of a rectangle that are loaded and ground.
func ground_in(cells: Rect2i) -> PackedByteArray:
	var ground: PackedByteArray = PackedByteArray()
	ground.resize(cells.get_area())
	for key in self.loaded_in(cells):
		var plane: PackedByteArray = self._ground_plane(key)
		var part: Rect2i = cells.intersection(self.area_of(key))
		for y in range(part.position.y, part.end.y):
			var source: int = self.index(Vector2i(part.position.x, y))
			var target: int = (y - cells.position.y) * cells.size.x + part.position.x - cells.position.x
			for x in range(part.size.x):
				ground[target + x] = plane[source + x]
	return ground

## Whether nothing but its tiles makes a cell solid.
func is_solid_by_tiles(cell: Vector2i) -> bool:
	if not area.has_point(cell) or not self.has_cell(cell) or not self._is_blocked(cell) or self.is_barred(cell):
		return false
	return edits.override_at(self.key_at(cell), self.index(cell)) == _Patch.NO_OVERRIDE

func is_barred(cell: Vector2i) -> bool:
	if barriers.is_empty():
		return false
	for barrier: _Barrier in barriers.values():
		if barrier.has_point(cell):
			return true
	return false

## Reads a chunk's tiles and counts it as loaded. Returns its solid cells, for the simulation.
func add_chunk(key: int) -> PackedByteArray:
	var cells: Rect2i = self.area_of(key)
	var blocked: PackedByteArray = layers.blocked(cells)
	chunks.set(key, blocked)
	unsaved.set(key, true)
	if layers.signature != 0:
		_signatures.set(key, layers.signature)
	if streamed:
		self._note_retiled(key, cells)
	if is_marked:
		unmarked.set(key, cells)
	var solid: PackedByteArray = self._ground_plane(key)
	for barrier: _Barrier in barriers.values():
		var part: Rect2i = barrier.cells.intersection(cells)
		for y in range(part.position.y, part.end.y):
			for x in range(part.position.x, part.end.x):
				if barrier.has_point(Vector2i(x, y)):
					solid[self.index(Vector2i(x, y))] = 1
	return solid

func remove_chunk(key: int) -> void:
	chunks.erase(key)
	_signatures.erase(key)
	retiled.erase(key)
	records.erase(key)
	digests.erase(key)
	unsaved.erase(key)
	edits.forget_overrides(key)

## Brings a loaded cell of the simulation up to date, at the next `commit`.
func apply(cell: Vector2i) -> void:
	_waiting.set(cell, self.is_ground(cell) or self.is_barred(cell))
	has_waiting = true

## Gives the simulation the waiting changes as one, so that liquid pushed aside can use the room that others make.
func commit() -> void:
	if not has_waiting:
		return
	if not layers.links.is_empty():
		self._read_around_flooded()
	var triples: PackedInt32Array = PackedInt32Array()
	for cell: Vector2i in _waiting.keys():
		unsaved.set(self.key_at(cell), true)
		triples.append(cell.x)
		triples.append(cell.y)
		triples.append(int(_waiting.get(cell)))
	# Clearing it would keep the room of the largest edit.
	_waiting = Dictionary()
	has_waiting = false
	sim.set_solids(triples)

## Reads the tiles of a rectangle again. What has changed waits for `commit`.
func read_tiles(cells: Rect2i) -> void:
	if layers.links.is_empty():
		return
	for key in self.loaded_in(cells):
		self._reread_part(key, cells.intersection(self.area_of(key)))

func read_all_tiles() -> void:
	edition += 1
	if layers.links.is_empty():
		return
	if not streamed:
		layers.hold(self.chunks_area())
	for key: int in chunks.keys():
		unsaved.set(key, true)
		self._reread_part(key, self.area_of(key))
	layers.hold(Rect2i())

## Takes in the cells of larger bounds that lie in the chunks already loaded. The simulation has them already.
func grow(larger: Rect2i) -> void:
	var strips: Array[Rect2i] = _Extent.between(larger, area)
	area = larger
	for strip in strips:
		self.read_tiles(strip)
		# The gutter has moved, too.
		for key in self.loaded_in(strip.grow(1)):
			unsaved.set(key, true)
	for strip in strips:
		self._apply_changed(_Barrier.create(strip, PackedByteArray()), _Barrier.new())

func reread(cells: Rect2i) -> void:
	self.read_tiles(cells)
	self.commit()

## A quicker `reread`, for one loaded cell.
func reread_cell(cell: Vector2i) -> void:
	var blocks: bool = false
	for link in layers.links:
		blocks = blocks or link.is_blocking(cell)
	if blocks != self._is_blocked(cell):
		self.reread(Rect2i(cell, Vector2i.ONE))

## Follows what has happened to the layers themselves, and takes up the cells that they have reported.
func catch_up() -> void:
	if not layers.is_still():
		if layers.update():
			self.read_all_tiles()
		for link in layers.links:
			if not link.reported.is_empty():
				self._take_reported(link)
	self.commit()

func set_override(cell: Vector2i, value: int) -> void:
	edits.set_override(self.key_at(cell), self.index(cell), value)
	self.apply(cell)

## One with no cells removes the barrier. New cells close before old ones open, so a sliding door does not leak.
func set_barrier(id: int, barrier: _Barrier) -> void:
	var before: _Barrier = barriers.get(id, _Barrier.new())
	if barrier.cells.has_area():
		barriers.set(id, barrier)
	else:
		barriers.erase(id)
	self._apply_changed(barrier, before)
	self._apply_changed(before, barrier)

## Changes a tile of a loaded chunk. The caller reads the cell again.
func edit_tile(layer: int, cell: Vector2i, tile: int) -> void:
	var link: _LayerLink = layers.links[layer]
	var corner: Vector2i = link.corner_of(link.own(cell))
	if self.has_cell(corner):
		self._note_retiled(self.key_at(corner), Rect2i(corner, Vector2i.ONE))
	if streamed and layer != generated_layer and self.has_cell(corner):
		var originals: PackedInt64Array = edits.original_plane(self.key_at(corner), layer)
		if originals[self.index(corner)] == _TileNumber.KEEP:
			originals[self.index(corner)] = link.tile_at(corner)
	link.write(cell, tile)

## Fits the tiles in and around cells that have changed to the layer's terrains. The caller reads them again.
func fit_tiles(layer: int, changed: Array[Vector2i]) -> void:
	var link: _LayerLink = layers.links[layer]
	if link.autotiles == null or changed.is_empty():
		return
	var around: Rect2i = Rect2i(link.own(changed[0]), Vector2i.ONE)
	for cell in changed:
		around = around.merge(Rect2i(link.own(cell), Vector2i.ONE))
	around = around.grow(2)
	var width: int = around.size.x
	var tiles: PackedInt64Array = link.read_own(around)
	var near: PackedByteArray = PackedByteArray()
	near.resize(tiles.size())
	for cell in changed:
		var middle: int = (link.own(cell).y - around.position.y) * width + link.own(cell).x - around.position.x
		for row in range(middle - width, middle + width + 1, width):
			for at in range(row - 1, row + 2):
				near[at] = 1
	# What lies in a chunk that is not loaded is not known to be empty.
	for at in range(tiles.size() if streamed else 0):
		if not self.has_cell(link.corner_of(self._cell_in(around, at))):
			tiles[at] = _TileNumber.KEEP
	for at in range(tiles.size()):
		if near[at] == 0 or tiles[at] < _TileNumber.FIRST:
			continue
		var own: Vector2i = self._cell_in(around, at)
		var fitting: int = link.autotiles.fit(tiles, width, at, own)
		if fitting != tiles[at]:
			self.edit_tile(layer, link.corner_of(own), fitting)

## Makes a cell solid with a tile, which fills its whole place; or with an override, where no tile can do it.
func place(cell: Vector2i, tile: int) -> void:
	if not self.has_cell(cell):
		return
	var chosen: int = layers.placeable(tile)
	if chosen != _TileNumber.EMPTY and not self._holds_indestructible(cell):
		self.edit_tile(layers.placement, cell, chosen)
		self.fit_tiles(layers.placement, [cell])
	edits.set_override(self.key_at(cell), self.index(cell), _Patch.SOLID)
	self.reread(Rect2i(cell, Vector2i.ONE).grow(layers.reach))
	self.set_override(cell, _Patch.NO_OVERRIDE if self._is_blocked(cell) else _Patch.SOLID)
	self.commit()

func _holds_indestructible(cell: Vector2i) -> bool:
	var link: _LayerLink = layers.placement_link()
	return layers.per_tile > 1 and link.shape_at(cell, link.tile_at(cell)).indestructible

static func _cell_in(cells: Rect2i, at: int) -> Vector2i:
	return Vector2i(cells.position.x + (at % cells.size.x), cells.position.y + floori(float(at) / cells.size.x))

func _ground_plane(key: int) -> PackedByteArray:
	var blocked: PackedByteArray = chunks.get(key)
	var solid: PackedByteArray = blocked.duplicate()
	var overrides: PackedByteArray = edits.overrides(key)
	for at in range(overrides.size()):
		if overrides[at] != _Patch.NO_OVERRIDE:
			solid[at] = 1 if overrides[at] == _Patch.SOLID else 0
	return solid

func _is_blocked(cell: Vector2i) -> bool:
	var blocked: PackedByteArray = chunks.get(self.key_at(cell))
	return blocked[self.index(cell)] != 0

func _reread_part(key: int, part: Rect2i) -> void:
	var known: PackedByteArray = chunks.get(key)
	var blocked: PackedByteArray = layers.blocked(part)
	if blocked.size() == known.size():
		if layers.signature != _signatures.get(key, 0):
			self._note_retiled(key, part)
			_signatures.set(key, layers.signature)
		if blocked == known:
			return
	var plain: bool = barriers.is_empty() and edits.overrides(key).is_empty()
	var changed: Rect2i = Rect2i()
	var at: int = 0
	for y in range(part.position.y, part.end.y):
		var row: int = self.index(Vector2i(part.position.x, y)) - part.position.x
		for x in range(part.position.x, part.end.x):
			if known[row + x] != blocked[at]:
				known[row + x] = blocked[at]
				changed = changed.merge(Rect2i(x, y, 1, 1)) if changed.has_area() else Rect2i(x, y, 1, 1)
				if plain:
					_waiting.set(Vector2i(x, y), blocked[at] != 0)
				else:
					self.apply(Vector2i(x, y))
			at += 1
	if not changed.has_area():
		return
	has_waiting = true
	self._note_retiled(key, changed)

func _take_reported(link: _LayerLink) -> void:
	var reported: Array[Vector2i] = link.reported
	link.reported = []
	# A level that has just been built or loaded reports every tile, and reading them all at once is quicker.
	if not streamed and reported.size() > maxi(4 * size * size, 32 * chunks.size()):
		outgrown = true
		self.read_all_tiles()
		return
	var spans: Dictionary = Dictionary()
	for own in reported:
		var cells: Rect2i = link.cells_of(Rect2i(own, Vector2i.ONE))
		var span: Rect2i = spans.get(self.key_at(cells.position), cells)
		spans.set(self.key_at(cells.position), span.merge(cells))
	for key: int in spans.keys():
		var changed: Rect2i = spans.get(key)
		if not area.encloses(changed):
			outgrown = true
		if chunks.has(key):
			self._note_retiled(key, changed)
		self.read_tiles(changed.grow(layers.overhang))

# A tile that closes on liquid may have been moved there from a cell whose edit has not been reported or polled yet.
func _read_around_flooded() -> void:
	var blocks: Dictionary = Dictionary()
	for cell: Vector2i in _waiting.keys():
		if _waiting.get(cell) and sim.amount_at(cell.x, cell.y) > 0.0:
			blocks.set(Vector2i(cell.x & -NEAR, cell.y & -NEAR), true)
	for corner: Vector2i in blocks.keys():
		self.read_tiles(Rect2i(corner.x, corner.y, NEAR, NEAR).grow(NEAR))

func _apply_changed(barrier: _Barrier, except: _Barrier) -> void:
	for part in self.loaded_parts(barrier.cells):
		for y in range(part.position.y, part.end.y):
			for x in range(part.position.x, part.end.x):
				if barrier.has_point(Vector2i(x, y)) and not except.has_point(Vector2i(x, y)):
					self.apply(Vector2i(x, y))
	self.commit()

func _note_retiled(key: int, cells: Rect2i) -> void:
	edition += 1
	unsaved.set(key, true)
	if is_marked:
		unmarked.set(key, cells.merge(unmarked.get(key, cells)))
	var known: Rect2i = retiled.get(key, cells)
	retiled.set(key, known.merge(cells))
