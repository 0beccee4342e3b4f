# Generated from scripts/water_world/terrain/terrain.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Keeps the simulation's solid cells equal to what the barriers, the overrides and the tiles say, in that order.

const _TileNumber = preload("res://addons/water_world/sim/generation/tile_number.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Patch = preload("res://addons/water_world/sim/save/patch.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _LayerLink = preload("res://addons/water_world/terrain/layer_link.gd")
const _Layers = preload("res://addons/water_world/terrain/layers.gd")
const _SolidEdits = preload("res://addons/water_world/terrain/solid_edits.gd")
const _TerrainChunk = preload("res://addons/water_world/terrain/terrain_chunk.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")

var sim: _Simulation
var layers: _Layers
var size: int = 16
## The cells simulated.
var area: Rect2i = Rect2i()
## Whether chunks come and go.
var streamed: bool = false
## The layer whose tiles come and go with the chunks, or -1.
var generated_layer: int = -1
var chunks: Dictionary = Dictionary()
var barriers: Dictionary = Dictionary()
## By chunk key, the cells in which a tile was seen to change. Whoever draws takes them.
var retiled: Dictionary = Dictionary()
## Set when a layer reports a tile outside `area`.
var outgrown: bool = false
var _edits: _SolidEdits = _SolidEdits.new()

static func create(simulation: _Simulation, terrain_layers: _Layers) -> _Terrain:
	var terrain: _Terrain = _Terrain.new()
	terrain.sim = simulation
	terrain.layers = terrain_layers
	terrain.size = simulation.grid.chunk_size
	return terrain

func chunk_of(cell: Vector2i) -> Vector2i:
	return Vector2i(cell.x >> sim.grid.shift, cell.y >> sim.grid.shift)

## The coordinates of the chunks that a rectangle of cells touches.
func chunks_under(cells: Rect2i) -> Rect2i:
	if not cells.has_area():
		return Rect2i()
	var first: Vector2i = self.chunk_of(cells.position)
	var last: Vector2i = self.chunk_of((cells.end - Vector2i.ONE))
	return Rect2i(first, (last - first)).grow_individual(0, 0, 1, 1)

## Every chunk that the simulation may need: it also works on the cells just outside its bounds.
func chunk_limits() -> Rect2i:
	return self.chunks_under(area.grow(1)) if area.has_area() else Rect2i()

func chunk_area(coords: Vector2i) -> Rect2i:
	return Rect2i(Vector2i(coords.x * size, coords.y * size), Vector2i(size, size))

func chunk_at(cell: Vector2i) -> _TerrainChunk:
	var shift: int = sim.grid.shift
	return chunks.get((cell.x >> shift) * _Grid.KEY_STRIDE + (cell.y >> shift))

## The loaded chunks that a rectangle of cells touches, however large it is.
func loaded_in(cells: Rect2i) -> Array[_TerrainChunk]:
	var found: Array[_TerrainChunk] = []
	var span: Rect2i = self.chunks_under(cells.intersection(area))
	if span.size.x * span.size.y > chunks.size():
		for each: _TerrainChunk in chunks.values():
			if span.has_point(each.coords):
				found.append(each)
		return found
	for x in range(span.position.x, span.end.x):
		for y in range(span.position.y, span.end.y):
			var chunk: _TerrainChunk = chunks.get(x * _Grid.KEY_STRIDE + y)
			if chunk != null:
				found.append(chunk)
	return found

## Whether a cell is solid, barriers apart.
func is_ground(chunk: _TerrainChunk, at: int) -> bool:
	var forced: int = chunk.override_at(at)
	return chunk.blocked[at] != 0 if forced == _Patch.NO_OVERRIDE else forced == _Patch.SOLID

func is_barred(cell: Vector2i) -> bool:
	if barriers.is_empty():
		return false
	for barrier: Rect2i in barriers.values():
		if barrier.has_point(cell):
			return true
	return false

## A chunk's solid cells, for loading it into the simulation.
func solid_plane(chunk: _TerrainChunk) -> PackedByteArray:
	var solid: PackedByteArray = chunk.blocked.duplicate()
	for at in range(chunk.overrides.size()):
		if chunk.overrides[at] != _Patch.NO_OVERRIDE:
			solid[at] = 1 if chunk.overrides[at] == _Patch.SOLID else 0
	for barrier: Rect2i in barriers.values():
		var part: Rect2i = barrier.intersection(chunk.area)
		for y in range(part.position.y, part.end.y):
			for x in range(part.position.x, part.end.x):
				solid[chunk.index(Vector2i(x, y))] = 1
	return solid

## A cell that closes does so at `commit`.
func apply(chunk: _TerrainChunk, cell: Vector2i) -> void:
	_edits.add(sim, cell, self.is_ground(chunk, chunk.index(cell)) or self.is_barred(cell))

func commit() -> void:
	_edits.commit(sim)

## Reads the tiles of a rectangle again.
func reread(cells: Rect2i) -> void:
	if layers.links.is_empty():
		return
	for chunk in self.loaded_in(cells):
		self._reread_part(chunk, cells.intersection(chunk.area))
	self.commit()

func reread_cell(chunk: _TerrainChunk, cell: Vector2i) -> void:
	var blocks: bool = false
	for link in layers.links:
		blocks = blocks or link.is_blocking(cell)
	if blocks != (chunk.blocked[chunk.index(cell)] != 0):
		self.reread_part(chunk, Rect2i(cell, Vector2i.ONE))

func reread_part(chunk: _TerrainChunk, part: Rect2i) -> void:
	self._reread_part(chunk, part)
	self.commit()

func _reread_part(chunk: _TerrainChunk, part: Rect2i) -> void:
	var blocked: PackedByteArray = layers.blocked(part)
	if part == chunk.area:
		if layers.signature != chunk.signature:
			self._note_retiled(chunk, part)
		chunk.signature = layers.signature
		if blocked == chunk.blocked:
			return
	var at: int = 0
	for y in range(part.position.y, part.end.y):
		var row: int = chunk.index(Vector2i(0, y))
		for x in range(part.position.x, part.end.x):
			if chunk.blocked[row + x] != blocked[at]:
				chunk.blocked[row + x] = blocked[at]
				self._note_retiled(chunk, Rect2i(x, y, 1, 1))
				self.apply(chunk, Vector2i(x, y))
			at += 1

## Follows what has happened to the layers themselves, and reads the cells that they have reported.
func catch_up() -> void:
	if layers.is_still():
		return
	if layers.update():
		self.reread(area)
	for link in layers.links:
		if not link.reported.is_empty():
			self._take_reported(link)

func set_override(cell: Vector2i, value: int) -> void:
	var chunk: _TerrainChunk = self.chunk_at(cell)
	chunk.set_override(chunk.index(cell), value)
	sim.set_solid(cell.x, cell.y, self.is_ground(chunk, chunk.index(cell)) or self.is_barred(cell))

## An empty rectangle removes the barrier. New cells close before old ones open, so a sliding door does not leak.
func set_barrier(id: int, cells: Rect2i) -> void:
	var before: Rect2i = barriers.get(id, Rect2i())
	if cells.has_area():
		barriers.set(id, cells)
	else:
		barriers.erase(id)
	self._apply_outside(cells, before)
	self._apply_outside(before, cells)

## Changes a tile of a loaded chunk. The caller reads the cell again.
func edit_tile(layer: int, cell: Vector2i, tile: int) -> void:
	var link: _LayerLink = layers.links[layer]
	var chunk: _TerrainChunk = self.chunk_at(cell)
	if streamed and layer != generated_layer and chunk != null:
		var originals: PackedInt64Array = chunk.original_plane(layer)
		if originals[chunk.index(cell)] == _TileNumber.KEEP:
			originals[chunk.index(cell)] = link.tile_at(cell)
	link.write(cell, tile)

## Makes a cell solid with a tile, or with an override where there is no tile that blocks.
func place(cell: Vector2i, tile: int) -> void:
	var chunk: _TerrainChunk = self.chunk_at(cell)
	if chunk == null:
		return
	var chosen: int = layers.placeable(tile)
	if chosen != _TileNumber.EMPTY:
		self.edit_tile(layers.placement, cell, chosen)
	chunk.set_override(chunk.index(cell), _Patch.SOLID)
	self.reread(Rect2i(cell, Vector2i.ONE).grow(layers.reach))
	self.set_override(cell, _Patch.NO_OVERRIDE if chunk.blocked[chunk.index(cell)] != 0 else _Patch.SOLID)

func _take_reported(link: _LayerLink) -> void:
	var spans: Dictionary = Dictionary()
	var shift: int = sim.grid.shift
	for own in link.reported:
		var cell: Rect2i = Rect2i((own + link.offset), Vector2i.ONE)
		var coords: Vector2i = Vector2i(cell.position.x >> shift, cell.position.y >> shift)
		var span: Rect2i = spans.get(coords, cell)
		spans.set(coords, span.merge(cell))
	link.reported.clear()
	for cells: Rect2i in spans.values():
		if not area.encloses(cells):
			outgrown = true
		for chunk in self.loaded_in(cells):
			self._note_retiled(chunk, cells)
		self.reread(cells.grow(layers.reach))

func _apply_outside(cells: Rect2i, except: Rect2i) -> void:
	for chunk in self.loaded_in(cells):
		var part: Rect2i = cells.intersection(chunk.area)
		for y in range(part.position.y, part.end.y):
			for x in range(part.position.x, part.end.x):
				if not except.has_point(Vector2i(x, y)):
					self.apply(chunk, Vector2i(x, y))
	self.commit()

func _note_retiled(chunk: _TerrainChunk, cells: Rect2i) -> void:
	var known: Rect2i = retiled.get(chunk.key, cells)
	retiled.set(chunk.key, known.merge(cells))
