# Generated from scripts/mesh_dent/ground/tiles.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Shows a land, and gives it collision. Untouched ground is a few large squares. One is cut in four, again and again,
## where a chunk gets tracks, and the four are joined when the tracks have gone.

const _BodySettings = preload("res://addons/mesh_dent/ground/body_settings.gd")
const _GroundChunk = preload("res://addons/mesh_dent/ground/chunk.gd")
const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")
const _Land = preload("res://addons/mesh_dent/ground/land.gd")
const _Sheet = preload("res://addons/mesh_dent/ground/sheet.gd")
const _Tile = preload("res://addons/mesh_dent/ground/tile.gd")
const _Tracks = preload("res://addons/mesh_dent/ground/tracks.gd")
const _Tiles = preload("res://addons/mesh_dent/ground/tiles.gd")

## Times the map's stride, the chunks on a side of a square of hills: it then has 64 by 64 of the map's cells.
const HILL_CHUNKS: int = 2
## In ticks, counting that of the change.
const PICTURE_DELAY: int = 4
## In metres.
const OVERLAP: float = 0.001
## In cells.
const RING_DIP: float = 0.25

var ground: StaticBody3D = null
var land: _Land = _Land.new()
var settings: _BodySettings = _BodySettings.new()
# Untouched squares, by their first chunk and their side in chunks.
var squares: Dictionary = Dictionary()
var tracked: Dictionary = Dictionary()
# The ticks that each changed chunk still waits for its picture.
var unpainted: Dictionary = Dictionary()
var largest: int = 1
# By side in chunks, with 0 for a chunk with tracks.
var sheets: Dictionary = Dictionary()
var material: ShaderMaterial = ShaderMaterial.new()
var uniforms: Dictionary = Dictionary()

static func create(node: StaticBody3D, shown: _Land) -> _Tiles:
	var tiles: _Tiles = _Tiles.new()
	var grid: _Grid = shown.grid
	tiles.ground = node
	tiles.land = shown
	tiles.largest = grid.block
	if shown.hills.image != null:
		tiles.largest = mini(grid.block, shown.hills.stride * HILL_CHUNKS)
		tiles.uniforms.set("hills", ImageTexture.create_from_image(shown.hills.image))
		tiles.uniforms.set("hills_stride", float(shown.hills.stride))
		tiles.uniforms.set("hills_unit", shown.hills.unit)
	tiles.uniforms.set("cell", grid.cell)
	tiles.uniforms.set("cells", Vector2(grid.cells))
	tiles.uniforms.set("max_depth", shown.max_depth)
	tiles.follow(true)
	for z in range(0, grid.chunks.y, tiles.largest):
		for x in range(0, grid.chunks.x, tiles.largest):
			tiles.add_square(Vector3i(x, z, tiles.largest))
	for key: Vector2i in shown.tracks.chunks.keys():
		shown.tracks.mark(key)
	return tiles

## Brings the tiles and their collision up to date with the tracks.
func update() -> void:
	for key: Vector2i in land.tracks.changed.keys():
		if land.tracks.chunks.has(key):
			self.show_chunk(key, land.tracks.chunks.get(key))
		elif tracked.has(key):
			self.close(key)
	land.tracks.changed.clear()

## Shows the changes that have waited long enough, after `ticks` more. A track is cut ahead of its body, and would
## otherwise be seen running in front of it.
func paint(ticks: int) -> void:
	for key: Vector2i in unpainted.keys():
		unpainted.set(key, unpainted.get(key) - ticks)
		if unpainted.get(key) > 0:
			continue
		unpainted.erase(key)
		if tracked.has(key):
			tracked.get(key).paint(land.tracks.chunks.get(key).offsets, _Grid.ROW)

## Follows the ground's place and physics settings, and returns whether any had changed. Asking for its space waits
## for a physics thread, so that is optional.
func follow(with_space: bool) -> bool:
	var space: RID = PhysicsServer3D.body_get_space(ground.get_rid()) if with_space else settings.space
	if not settings.read(ground) and space == settings.space:
		return false
	settings.space = space
	uniforms.set("to_ground", ground.global_transform.affine_inverse())
	self.send("to_ground")
	for tile: _Tile in squares.values():
		settings.apply(tile)
	for tile: _Tile in tracked.values():
		settings.apply(tile)
	return true

func set_look(shader: Shader, look: Dictionary) -> void:
	material.shader = shader
	for tile: _Tile in tracked.values():
		tile.material.shader = shader
	uniforms.merge(look, true)
	for uniform: String in uniforms.keys():
		self.send(uniform)

func place_sole(sole: _Tile, size: Vector3, place: Transform3D) -> void:
	# Any change would keep a body at rest from sleeping.
	if sole.box_size.distance_to(size) + sole.box_place.origin.distance_to(place.origin) < _Tracks.LEAST_CHANGE:
		return
	sole.box_place = place
	sole.set_box(size)
	if not sole.body.is_valid():
		sole.add_body(ground, Transform3D.IDENTITY)
	settings.apply(sole, place)

## The chunks with tracks that hold any of `points`.
func tracked_at(points: Rect2i) -> Array[_Tile]:
	var found: Array[_Tile] = []
	for key in land.grid.chunks_with(points):
		if tracked.has(key):
			found.append(tracked.get(key))
	return found

func remove() -> void:
	for tile: _Tile in squares.values():
		tile.remove()
	for tile: _Tile in tracked.values():
		tile.remove()

func send(uniform: String) -> void:
	material.set_shader_parameter(uniform, uniforms.get(uniform))
	for tile: _Tile in tracked.values():
		tile.material.set_shader_parameter(uniform, uniforms.get(uniform))

func show_chunk(key: Vector2i, chunk: _GroundChunk) -> void:
	var is_new: bool = not tracked.has(key)
	var tile: _Tile = self.open(key) if is_new else tracked.get(key)
	if not unpainted.has(key):
		unpainted.set(key, PICTURE_DELAY)
	# In cells, since Godot Physics wants a shape scaled evenly.
	var per_unit: float = 1.0 / land.grid.cell.x
	var offsets: PackedFloat32Array = chunk.offsets
	var base: PackedFloat32Array = tile.base
	var heights: PackedFloat32Array = tile.surface
	var points: Rect2i = land.tracks.changed.get(key)
	for z in range(points.position.y, points.end.y):
		for index in range(z * _Grid.ROW + points.position.x, z * _Grid.ROW + points.end.x):
			heights[index] = base[index] + offsets[index] * per_unit
	var bounds: AABB = tile.instance.custom_aabb
	tile.set_heights(heights.duplicate(), _Grid.ROW, bounds.position.y * per_unit, bounds.end.y * per_unit)
	if is_new:
		self.add_body(tile, Vector3i(key.x, key.y, 1), 1)

# Cuts the square that holds a chunk down to it, and returns a tile for the chunk that has no collision yet.
func open(key: Vector2i) -> _Tile:
	var side: int = 1
	while not squares.has(self.square_of(key, side)):
		side *= 2
	self.remove_square(self.square_of(key, side))
	while side > 1:
		for quarter in self.quarters(self.square_of(key, side)):
			if quarter != self.square_of(key, side >> 1):
				self.add_square(quarter)
		side = side >> 1
	var tile: _Tile = _Tile.new()
	var base: PackedFloat32Array = land.hills.under_chunk(key)
	var heights: Vector2 = Vector2.ZERO if land.hills.image == null else self.scale_to_cells(base)
	# The ring lies just under the neighbours' surface, so that nothing meets this shape's edge and trips on it.
	for along in range(_Grid.ROW):
		base[along] -= RING_DIP
		base[along + _Grid.ROW * (_Grid.ROW - 1)] -= RING_DIP
		base[along * _Grid.ROW] -= RING_DIP
		base[along * _Grid.ROW + _Grid.ROW - 1] -= RING_DIP
	tile.base = base
	tile.surface = base.duplicate()
	tile.material = ShaderMaterial.new()
	tile.material.shader = material.shader
	for uniform: String in uniforms.keys():
		tile.material.set_shader_parameter(uniform, uniforms.get(uniform))
	if not sheets.has(0):
		var coarsest: int = _Grid.SIDE if land.hills.image == null else land.hills.stride
		sheets.set(0, _Sheet.create(_Grid.SIDE, land.grid.cell, coarsest))
	self.add_instance(tile, Vector3i(key.x, key.y, 1), sheets.get(0), heights)
	tracked.set(key, tile)
	return tile

# Returns the least and the greatest, still in metres.
func scale_to_cells(heights: PackedFloat32Array) -> Vector2:
	var sorted: PackedFloat32Array = heights.duplicate()
	sorted.sort()
	var per_unit: float = 1.0 / land.grid.cell.x
	for index in range(heights.size()):
		heights[index] *= per_unit
	return Vector2(sorted[0], sorted[sorted.size() - 1])

func close(key: Vector2i) -> void:
	tracked.get(key).remove()
	tracked.erase(key)
	var whole: Vector3i = self.square_of(key, 1)
	while whole.z < largest:
		var others: Array[Vector3i] = self.quarters(self.square_of(key, whole.z * 2))
		others.erase(whole)
		if not squares.has_all(others):
			break
		for other in others:
			self.remove_square(other)
		whole = self.square_of(key, whole.z * 2)
	self.add_square(whole)

func add_square(square: Vector3i) -> void:
	var tile: _Tile = _Tile.new()
	var image: Image = land.hills.image
	var stride: int = square.z * _Grid.SIDE if image == null else land.hills.stride
	var per_chunk: float = float(_Grid.SIDE) / stride
	var cells: int = roundi(square.z * per_chunk)
	var cell: Vector2 = (land.grid.cell * stride)
	var heights: Vector2 = Vector2(land.hills.lowest, land.hills.highest)
	if not sheets.has(square.z):
		sheets.set(square.z, _Sheet.create(cells, cell, 1))
	self.add_instance(tile, square, sheets.get(square.z), heights)
	if image == null:
		tile.set_box(Vector3(cell.x, land.max_depth, cell.y))
		self.add_body(tile, square, 0)
	else:
		var region: Rect2i = Rect2i(roundi(square.x * per_chunk), roundi(square.y * per_chunk), cells + 1, cells + 1)
		var values: PackedFloat32Array = image.get_region(region).get_data().to_float32_array()
		tile.set_heights(values, cells + 1, heights.x / land.hills.unit, heights.y / land.hills.unit)
		self.add_body(tile, square, stride)
	squares.set(square, tile)

func remove_square(square: Vector3i) -> void:
	squares.get(square).remove()
	squares.erase(square)

# `heights` has the least and the greatest of the untouched surface.
func add_instance(tile: _Tile, square: Vector3i, mesh: Mesh, heights: Vector2) -> void:
	var size: Vector2 = (land.grid.cell * (square.z * _Grid.SIDE))
	var below: float = heights.x - land.max_depth - land.grid.grain
	tile.instance = MeshInstance3D.new()
	tile.instance.mesh = mesh
	tile.instance.material_override = material if tile.material == null else tile.material
	tile.instance.position = land.grid.place_of(Vector2(square.x * _Grid.SIDE, square.y * _Grid.SIDE))
	tile.instance.custom_aabb = AABB(Vector3(0.0, below, 0.0), Vector3(size.x, heights.y + land.max_depth - below, size.y))
	# Baking would see the flat sheet, not the surface that the shader makes of it.
	tile.instance.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	ground.add_child(tile.instance, false, Node.INTERNAL_MODE_BACK)

# `stride` is the grid's cells to one of a height field's, or 0 for a box.
func add_body(tile: _Tile, square: Vector3i, stride: int) -> void:
	var cell: Vector2 = (land.grid.cell * stride)
	var middle: Vector2 = Vector2(square.x + square.z * 0.5, square.y + square.z * 0.5)
	var place: Transform3D = Transform3D(Basis.IDENTITY, land.grid.place_of((middle * _Grid.SIDE)))
	if stride == 0:
		place.origin.y = -0.5 * land.max_depth
	else:
		place.basis = Basis.from_scale(Vector3(cell.x, cell.x, cell.y))
	# A ray exactly between two squares of hills could miss both.
	if stride > 0 and tile.material == null:
		var grown: float = 1.0 + OVERLAP / (square.z * _Grid.SIDE * land.grid.grain)
		place.basis = place.basis.scaled(Vector3(grown, 1.0, grown))
	tile.add_body(ground, place)
	settings.apply(tile)

static func square_of(key: Vector2i, side: int) -> Vector3i:
	return Vector3i(key.x & -side, key.y & -side, side)

static func quarters(square: Vector3i) -> Array[Vector3i]:
	var half: int = square.z >> 1
	var result: Array[Vector3i] = []
	for index in range(4):
		result.append(Vector3i(square.x + (index & 1) * half, square.y + (index >> 1) * half, half))
	return result
