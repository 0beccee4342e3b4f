# Generated from scripts/water_world/terrain/destruction/rubble.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Tiles that fall and land as solids: what a blast leaves, and loose tiles, which also slide into heaps. Places are in
## tiles. It touches only the simulation, so a worker thread may step it.

const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Chance = preload("res://addons/water_world/sim/chance.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")

## In 256ths of a tile, a step. Half the liquid's gravity, so that a fall can be seen and dodged.
const GRAVITY: int = 4
## Under a tile a step, so that no floor is missed.
const FALLING_SPEED: int = 160
## Slow enough to read as sinking.
const SINKING_SPEED: int = 48
## The steps between two layers of a heap that slides, so that it is seen to crumble.
const SLIDE_PERIOD: int = 6

## As `_Snapshot.rubble`. Whole numbers, so that a save resumes exactly.
var pieces: PackedInt64Array = PackedInt64Array()
## The x and y of each cell in which a piece has landed. Whoever signals takes them.
var landed: PackedInt32Array = PackedInt32Array()
## False when there is none, or all of it waits over chunks that are not loaded.
var moving: bool = false
# By column, the pieces that are coming down it. A heap that slid regardless of them would end flat.
var _coming: Dictionary = Dictionary()

func add(place: Vector2i, tile: int) -> void:
	self._add(place.x, place.y, tile)

## Call when chunks have loaded, for the pieces that wait.
func wake() -> void:
	moving = not pieces.is_empty()

func has_work(sim: _Simulation) -> bool:
	return moving or not sim.tiles.unsteady.is_empty()

func step(sim: _Simulation) -> void:
	_coming.clear()
	for at in range(0, 0 if sim.tiles.marks_of_tile.is_empty() else pieces.size(), _Snapshot.RUBBLE_FIELDS):
		if sim.grid.is_loaded(pieces[at] * sim.tiles.side, (pieces[at + 1] + 1) * sim.tiles.side):
			self._count(pieces[at], 1)
	if not sim.tiles.unsteady.is_empty():
		self._loosen(sim)
	var before: PackedInt64Array = pieces
	pieces = PackedInt64Array()
	moving = false
	for at in range(0, before.size(), _Snapshot.RUBBLE_FIELDS):
		var piece: PackedInt64Array = before.slice(at, at + _Snapshot.RUBBLE_FIELDS)
		if self._fall(sim, piece):
			pieces.append_array(piece)
	moving = moving and not pieces.is_empty()

func _add(x: int, y: int, tile: int) -> bool:
	if pieces.size() >= _Snapshot.MAX_RUBBLE * _Snapshot.RUBBLE_FIELDS:
		return false
	pieces.append_array(PackedInt64Array([x, y, 0, 0, tile]))
	moving = true
	return true

func _count(x: int, more: int) -> void:
	_coming.set(x, int(_coming.get(x, 0)) + more)

# All are judged before any moves, so it makes no difference which steady tiles were looked at too.
func _loosen(sim: _Simulation) -> void:
	var tiles: _Tiles = sim.tiles
	var keys: PackedInt64Array = PackedInt64Array(tiles.unsteady.keys())
	var lifted: PackedInt64Array = PackedInt64Array()
	keys.sort()
	tiles.unsteady.clear()
	for key in keys:
		var x: int = floori(float(_Grid.key_x(key)) / tiles.side)
		var y: int = floori(float(_Grid.key_y(key)) / tiles.side)
		if not self._is_loose_at(sim, x, y):
			continue
		if not self._is_blocked(sim, x, y + 1):
			# A stack falls as one.
			var row: int = y
			while self._is_loose_at(sim, x, row) and self._lift(sim, x, row, 0, true, lifted):
				row -= 1
		elif not self._is_loose_at(sim, x, y - 1):
			# A heap slides from its top, a layer at a time.
			if self._way_down(sim, x, y, false) == 0:
				continue
			var under: int = y + 1
			while self._is_loose_at(sim, x, under):
				under += 1
			var slide: int = self._way_down(sim, x, y, true) if sim.steps % SLIDE_PERIOD == 0 else 0
			if self._is_blocked(sim, x, under):
				self._lift(sim, x, y, slide, slide != 0, lifted)
	tiles.put_all(lifted, _Tiles.GONE)

# Makes a piece of a tile and notes it in `lifted`; or has it wait for its turn, or for there to be fewer pieces.
func _lift(sim: _Simulation, x: int, y: int, slide: int, now: bool, lifted: PackedInt64Array) -> bool:
	var side: int = sim.tiles.side
	var goes: bool = now and self._add(x + slide, y, sim.tiles.number_at(x * side, y * side))
	if goes:
		lifted.append(_Grid.key(x * side, y * side))
	if goes:
		self._count(x + slide, 1)
	else:
		sim.tiles.unsteady.set(_Grid.key(x * side, y * side), true)
	return goes

# Returns whether the piece is still in the air.
func _fall(sim: _Simulation, piece: PackedInt64Array) -> bool:
	var side: int = sim.tiles.side
	var x: int = piece[0]
	if not sim.grid.contains(x * side, piece[1] * side):
		return false
	if not sim.grid.is_loaded(x * side, piece[1] * side) or not sim.grid.is_loaded(x * side, (piece[1] + 1) * side):
		return true
	moving = true
	if self._is_blocked(sim, x, piece[1]):
		return self._land_nearby(sim, piece)
	if not self._is_blocked(sim, x, piece[1] + 1):
		var below: int = (piece[1] + 1) * side
		var wet: bool = sim.amount_at(x * side, below) > 0.5
		if wet and piece[3] > SINKING_SPEED:
			sim.plunge(x * side + (side >> 1), below, piece[3] / 256.0)
		piece[3] = mini(piece[3] + GRAVITY, SINKING_SPEED if wet else FALLING_SPEED)
		piece[2] += piece[3]
		if piece[2] < 256:
			return true
		piece[1] += 1
		piece[2] -= 256
		if not sim.grid.contains(x * side, below):
			return false
		if not sim.grid.is_loaded(x * side, below + side) or not self._is_blocked(sim, x, piece[1] + 1):
			return true
	var slide: int = self._way_down(sim, x, piece[1], true) if self._is_loose(sim, piece) else 0
	self._count(x, -1)
	if slide != 0:
		self._count(x + slide, 1)
	piece[0] += slide
	piece[2] = 0
	piece[3] = mini(piece[3], SINKING_SPEED)
	return slide != 0 or not self._land(sim, x, piece[1], piece[4])

# Another piece has landed in its place first. Rubble may be lost; a loose tile finds the nearest room around its heap.
func _land_nearby(sim: _Simulation, piece: PackedInt64Array) -> bool:
	var side: int = sim.tiles.side
	var loose: bool = self._is_loose(sim, piece)
	var queue: PackedInt64Array = PackedInt64Array([_Grid.key(piece[0], piece[1])])
	var seen: Dictionary = Dictionary()
	var index: int = 0
	while index < queue.size():
		for offset in PackedInt64Array([-1, -_Grid.KEY_STRIDE, _Grid.KEY_STRIDE, 1] if loose else [-1]):
			var key: int = queue[index] + offset
			var x: int = _Grid.key_x(key)
			var y: int = _Grid.key_y(key)
			if seen.has(key) or not sim.grid.contains(x * side, y * side):
				continue
			seen.set(key, true)
			if not self._is_blocked(sim, x, y):
				return not self._land(sim, x, y, piece[4])
			if loose and self._is_loose_at(sim, x, y):
				queue.append(key)
		index += 1
	return false

# Returns false where no solid may form. The piece then waits.
func _land(sim: _Simulation, x: int, y: int, tile: int) -> bool:
	var side: int = sim.tiles.side
	if sim.tiles.is_kept_open(x * side, y * side):
		return false
	sim.tiles.put(x * side, y * side, tile)
	if sim.chemistry != null and sim.tiles.marks_of_tile.has(tile):
		sim.chemistry.note_marks(x * side, y * side, side)
	landed.append_array(PackedInt32Array([x * side, y * side]))
	return true

# The side, -1 or 1, to which a tile can slide off what it rests on; or 0.
func _way_down(sim: _Simulation, x: int, y: int, heeds_pieces: bool) -> int:
	var first: int = -1 if _Chance.at(x, y, sim.steps) < 0.5 else 1
	for way in PackedInt32Array([first, -first]):
		var end: int = y + 2 + (maxi(0, int(_coming.get(x + way, 0))) if heeds_pieces else 0)
		var row: int = y
		while row < end and not self._is_blocked(sim, x + way, row):
			row += 1
		if row == end:
			return way
	return 0

static func _is_loose_at(sim: _Simulation, x: int, y: int) -> bool:
	return (sim.tiles.marks_at(x * sim.tiles.side, y * sim.tiles.side) & _Tiles.LOOSE) != 0

static func _is_loose(sim: _Simulation, piece: PackedInt64Array) -> bool:
	return (int(sim.tiles.marks_of_tile.get(piece[4], 0)) & _Tiles.LOOSE) != 0

static func _is_blocked(sim: _Simulation, x: int, y: int) -> bool:
	var side: int = sim.tiles.side
	if side == 1:
		return sim.grid.is_solid(x, y)
	for row in range(y * side, (y + 1) * side):
		for column in range(x * side, (x + 1) * side):
			# Under a draining edge only the first row is open.
			if sim.grid.is_solid(column, row) and (not sim.grid.drains or sim.grid.contains(column, row)):
				return true
	return false
