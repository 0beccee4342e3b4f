# Generated from scripts/mesh_dent/ground/tracks.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## All the tracks of a ground, in chunks that exist only where it was touched.

const _GroundChunk = preload("res://addons/mesh_dent/ground/chunk.gd")
const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")
const _Imprint = preload("res://addons/mesh_dent/ground/imprint.gd")

## A chunk takes up to 55 KB in all, and 5 KB of a save at most.
const MAX_CHUNKS: int = 8192
const LEAST_CHANGE: float = 0.0005
const FILL_STEP: float = 0.002
const FILLS_PER_TICK: int = 3

var grid: _Grid = _Grid.new()
var chunks: Dictionary = Dictionary()
## The chunks that were made, changed or removed since the tiles last showed them, and which of their points.
var changed: Dictionary = Dictionary()
## All the filling so far, in metres. A chunk catches up with it in its turn, or when it is next used.
var filled: float = 0.0
## No rim is higher.
var highest: float = 0.0
var unfilled: float = 0.0
var turns: Array[Vector2i] = []
var turns_began_at: float = 0.0
var warned: bool = false

## How far the surface is above the untouched one, at a point of the grid.
func offset_at(point: Vector2) -> float:
	var x: int = clampi(floori(point.x), 0, grid.cells.x - 1)
	var z: int = clampi(floori(point.y), 0, grid.cells.y - 1)
	var key: Vector2i = Vector2i(x >> _Grid.SIDE_BITS, z >> _Grid.SIDE_BITS)
	if not chunks.has(key):
		return 0.0
	self.catch_up(key)
	var index: int = ((z % _Grid.SIDE) + 1) * _Grid.ROW + (x % _Grid.SIDE) + 1
	var within: Vector2 = Vector2(point.x - x, point.y - z).clampf(0.0, 1.0)
	return _Grid.on_triangle(chunks.get(key).offsets, index, _Grid.ROW, within)

## Lowers the surface to the imprint, and raises its rim. It does all of that or, at the limit of chunks, nothing.
func press(imprint: _Imprint) -> void:
	var keys: Array[Vector2i] = []
	var missing: int = 0
	for key in grid.chunks_with(imprint.area):
		if not chunks.has(key) and imprint.depth <= 0.0:
			continue
		keys.append(key)
		if not chunks.has(key):
			missing += 1
	if chunks.size() + missing > MAX_CHUNKS:
		if not warned:
			push_warning("DentGround: tracks cover " + str(MAX_CHUNKS) + " chunks, which is the limit, so untouched ground stays smooth. Set fill_speed, raise cell_size or call repair().")
		warned = true
		return
	for key in keys:
		if not chunks.has(key):
			chunks.set(key, _GroundChunk.create(filled))
			self.mark(key)
		self.press_chunk(key, imprint)
	highest = maxf(highest, imprint.rim_height)

## Adds to the filling. It goes in steps, so that the chunks are not rebuilt for what nobody can see.
func add_filling(metres: float) -> void:
	unfilled += metres
	if unfilled < FILL_STEP:
		return
	filled += unfilled
	unfilled = 0.0

## Lets a few chunks catch up with the filling, and frees those that it has made smooth.
func fill_some() -> void:
	if turns.is_empty() and turns_began_at < filled:
		turns.assign(chunks.keys())
		turns_began_at = filled
	for _turn in range(mini(turns.size(), FILLS_PER_TICK)):
		var key: Vector2i = turns.pop_back()
		if not chunks.has(key):
			continue
		self.catch_up(key)
		if not chunks.get(key).is_smooth():
			continue
		chunks.erase(key)
		self.mark(key)

## Multiplies every offset by `factor`, and holds it within `limit`.
func shrink(factor: float, limit: float) -> void:
	highest = 0.0
	for key: Vector2i in chunks.keys():
		var chunk: _GroundChunk = chunks.get(key)
		self.mark(key)
		if factor > 0.0:
			self.catch_up(key)
			highest = maxf(highest, chunk.shrink(factor, limit))
		if factor == 0.0 or chunk.is_smooth():
			chunks.erase(key)
	warned = false

func replace(saved: Dictionary, limit: float) -> void:
	self.shrink(0.0, limit)
	for key: Vector2i in saved.keys():
		saved.get(key).filled = filled
	chunks = saved
	self.shrink(1.0, limit)

## Has all of a chunk shown anew.
func mark(key: Vector2i) -> void:
	changed.set(key, Rect2i(0, 0, _Grid.ROW, _Grid.ROW))

func catch_up(key: Vector2i) -> void:
	if chunks.get(key).filled == filled:
		return
	chunks.get(key).fill_to(filled)
	self.mark(key)

# A point's new value depends on its old value alone, so the chunks that share it agree.
func press_chunk(key: Vector2i, imprint: _Imprint) -> void:
	self.catch_up(key)
	var chunk: _GroundChunk = chunks.get(key)
	var corner: Vector2i = ((key * _Grid.SIDE) - Vector2i.ONE)
	var area: Rect2i = imprint.area
	var shared: Rect2i = area.intersection(Rect2i(corner, Vector2i(_Grid.ROW, _Grid.ROW)))
	var offsets: PackedFloat32Array = chunk.offsets
	var before: PackedFloat32Array = offsets.duplicate()
	var rises: PackedFloat32Array = imprint.rises
	var runs: PackedFloat32Array = imprint.runs
	var depth: float = imprint.depth
	var rim_height: float = imprint.rim_height
	var rim_width: float = imprint.rim_width
	for z in range(shared.position.y, shared.end.y):
		var start: int = (z - area.position.y) * area.size.x + shared.position.x - area.position.x
		var shift: int = (z - corner.y) * _Grid.ROW + shared.position.x - corner.x - start
		for index in range(start, start + shared.size.x):
			if rises[index] == INF:
				continue
			var underside: float = rises[index] - depth
			var old: float = offsets[index + shift]
			if old > underside:
				# By a margin, so that a body which trembles at rest does not rebuild its chunk.
				if old > underside + LEAST_CHANGE:
					offsets[index + shift] = underside
			elif old >= 0.0:
				# No rim grows in an older track.
				var outward: float = smoothstep(0.0, rim_width, underside * runs[index])
				var rim: float = minf(rim_height * (1.0 - outward), underside)
				if rim > old + LEAST_CHANGE:
					offsets[index + shift] = rim
	if offsets == before:
		return
	var touched: Rect2i = Rect2i((shared.position - corner), shared.size)
	changed.set(key, changed.get(key, touched).merge(touched))
