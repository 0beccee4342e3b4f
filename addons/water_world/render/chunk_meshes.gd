# Generated from scripts/water_world/render/chunk_meshes.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Shows the meshes of the chunks in view, in cell space, and forgets those left far behind. Only `covers` may be called
## while a worker has the builder.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _MeshBuilder = preload("res://addons/water_world/render/mesh_builder.gd")

const KEPT_OUT_OF_VIEW: int = 256

var builder: _MeshBuilder = null
## How many times a mesh has been rewritten.
var rebuilt: int = 0
## The keys of the wet chunks in view.
var wet: Dictionary = Dictionary()
## Set when `wet` changes. Whoever acts on that clears it.
var wet_changed: bool = false
var _chunk_size: int = 16
# The chunks that had all been read at the last upload.
var _drawn: Rect2i = Rect2i()

func attach(sim: _Simulation) -> void:
	if builder != null:
		for mesh: _ChunkMesh in builder.meshes.values():
			mesh.release()
	builder = _MeshBuilder.create(sim)
	_chunk_size = sim.grid.chunk_size
	_drawn = Rect2i()
	wet.clear()
	wet_changed = true

func covers(cells: Rect2i) -> bool:
	return _drawn.encloses(self._chunks_of(cells))

## Shows the chunks that touch some cells. It does not read the simulation. Upload what has been built first.
func look_at_cells(cells: Rect2i, on_screen: Rect2i) -> void:
	var before: Rect2i = builder.view
	var view: Rect2i = self._chunks_of(cells)
	builder.set_screen(self._chunks_of(on_screen).intersection(view))
	if view == before:
		return
	builder.view = view
	_drawn = _drawn.intersection(view)
	for left in self._outside(before, view):
		self._show(self._mesh_at(left), false)
	for entered in self._outside(view, before):
		var mesh: _ChunkMesh = self._mesh_at(entered)
		self._show(mesh, mesh.wet)
		if mesh.stale:
			builder.request(mesh)
	self._forget_oldest()

func upload() -> void:
	for mesh in builder.built:
		var was_wet: bool = mesh.wet
		mesh.upload(self, _chunk_size)
		if mesh.wet != was_wet:
			self._show(mesh, mesh.wet)
	rebuilt += builder.built.size()
	builder.built.clear()
	_drawn = builder.view if builder.is_complete() else Rect2i()

func _chunks_of(cells: Rect2i) -> Rect2i:
	var size: float = _chunk_size
	var x: int = floori(cells.position.x / size)
	var y: int = floori(cells.position.y / size)
	return Rect2i(x, y, ceili(cells.end.x / size) - x, ceili(cells.end.y / size) - y)

static func _outside(chunks: Rect2i, other: Rect2i) -> Array[Vector2i]:
	var found: Array[Vector2i] = []
	for x in range(chunks.position.x, chunks.end.x):
		for y in range(chunks.position.y, chunks.end.y):
			if not other.has_point(Vector2i(x, y)):
				found.append(Vector2i(x, y))
	return found

func _mesh_at(place: Vector2i) -> _ChunkMesh:
	var key: int = _Grid.key(place.x, place.y)
	if not builder.meshes.has(key):
		builder.meshes.set(key, _ChunkMesh.create(key, place, _chunk_size))
	return builder.meshes.get(key)

func _forget_oldest() -> void:
	var meshes: Dictionary = builder.meshes
	var surplus: int = meshes.size() - builder.view.get_area() - KEPT_OUT_OF_VIEW
	if surplus <= 0:
		return
	surplus += KEPT_OUT_OF_VIEW >> 1
	# A Dictionary keeps its order.
	for mesh: _ChunkMesh in meshes.values():
		if builder.view.has_point(mesh.place):
			continue
		meshes.erase(mesh.key)
		mesh.release()
		surplus -= 1
		if surplus == 0:
			return

func _show(mesh: _ChunkMesh, shown: bool) -> void:
	if shown == wet.has(mesh.key):
		return
	mesh.instance.visible = shown
	if shown:
		wet.set(mesh.key, true)
	else:
		wet.erase(mesh.key)
	wet_changed = true
