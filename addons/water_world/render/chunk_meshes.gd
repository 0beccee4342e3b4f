# Generated from scripts/water_world/render/chunk_meshes.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## One mesh for each chunk that has been wet while in view, in cell space. A mesh only names the chunk's runs, each by
## its lowest cell there, so it lasts until the terrain changes.

const _Frame = preload("res://addons/water_world/sim/frame/frame.gd")
const _Strip = preload("res://addons/water_world/sim/frame/strip.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")

## About a screenful, so that a camera that turns back rebuilds nothing.
const KEPT_OUT_OF_VIEW: int = 64
## How many cells a surface may reach out of its chunk, as it leans or lies over a hole.
const OVERHANG: float = 11.0

## How many times a mesh has been written.
var rebuilt: int = 0
## The keys of the frame's chunks that have a mesh.
var shown: Dictionary = Dictionary()
# By chunk key, the meshes and the solid cells that each was made for.
var _meshes: Dictionary = Dictionary()
var _solids: Dictionary = Dictionary()

func clear() -> void:
	for mesh: _Quads in _meshes.values():
		mesh.free()
	_meshes.clear()
	_solids.clear()
	shown.clear()

## Call after the frame has been updated with `changed`. Returns whether `shown` may differ.
func follow(frame: _Frame, changed: PackedInt64Array) -> bool:
	var count_before: int = shown.size()
	var due: Array[_Strip] = []
	for strip in frame.strips:
		if strip.recut:
			due.append(strip)
	for key in changed:
		if shown.has(key):
			continue
		var holder: _Strip = frame.strip_of(key)
		if holder != null and not due.has(holder):
			due.append(holder)
	for strip in due:
		self._mesh_strip(strip, frame.sim.liquids.count)
	if frame.recut:
		self._forget_outside(frame)
	return frame.recut or shown.size() != count_before

func _mesh_strip(strip: _Strip, liquid_count: int) -> void:
	var size: int = strip.width
	var wet: PackedByteArray = self._wet_chunks(strip)
	var first_key: int = _Grid.key(roundi(float(strip.x) / size), roundi(float(strip.y) / size))
	for row in range(wet.size()):
		var key: int = first_key + row
		if not strip.recut if shown.has(key) else wet[row] == 0 and not _meshes.has(key):
			continue
		shown.set(key, true)
		var solid: PackedByteArray = strip.solid.slice(row * size * size, (row + 1) * size * size)
		if solid == _solids.get(key, PackedByteArray()):
			continue
		if not _meshes.has(key):
			_meshes.set(key, _Quads.create(self, null))
		var mesh: _Quads = _meshes.get(key)
		mesh.position = Vector2(strip.x, strip.y + row * size)
		var reach: Rect2 = Rect2(0.0, 0.0, size, size).grow(OVERHANG)
		mesh.set_names(self._names(solid, size, liquid_count), reach)
		_solids.set(key, solid)
		rebuilt += 1

# From the top down, 1 for each chunk in which liquid stands.
static func _wet_chunks(strip: _Strip) -> PackedByteArray:
	var tops: PackedFloat32Array = strip.tops
	var floors: PackedFloat32Array = strip.floors
	var size: float = strip.width
	var wet: PackedByteArray = PackedByteArray()
	var count: int = roundi(strip.height / size)
	wet.resize(count)
	if not strip.wet:
		return wet
	for run in range(tops.size()):
		if tops[run] == floors[run]:
			continue
		for row in range(maxi(floori(tops[run] / size), 0), mini(ceili(floors[run] / size), count)):
			wet[row] = 1
	return wet

# A run has a quad for each liquid that it could hold.
static func _names(solid: PackedByteArray, size: int, liquid_count: int) -> PackedVector2Array:
	var names: PackedVector2Array = PackedVector2Array()
	var corners: PackedVector2Array = PackedVector2Array()
	corners.resize(liquid_count * 4)
	var last_row: int = solid.size() - size
	for at in range(solid.size()):
		if solid[at] != 0 or (at < last_row and solid[at + size] == 0):
			continue
		corners.fill(Vector2(at % size, floori(float(at) / size)))
		names.append_array(corners)
	return names

# Some are kept, for a camera that comes back. A Dictionary keeps its order, so the oldest go first.
func _forget_outside(frame: _Frame) -> void:
	if frame.moved:
		for key: int in shown.keys():
			if frame.strip_of(key) == null:
				shown.erase(key)
	var surplus: int = _meshes.size() - shown.size() - KEPT_OUT_OF_VIEW
	if surplus <= 0:
		return
	for key: int in _meshes.keys():
		if shown.has(key):
			continue
		_meshes.get(key).free()
		_meshes.erase(key)
		_solids.erase(key)
		surplus -= 1
		if surplus == 0:
			return
