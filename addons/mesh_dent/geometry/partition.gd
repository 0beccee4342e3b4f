# Generated from scripts/mesh_dent/geometry/partition.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A mesh cut into pieces, so that a dent rebuilds only the collision shapes under it. Instances share it.

const _Piece = preload("res://addons/mesh_dent/geometry/piece.gd")
const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")
const _Partition = preload("res://addons/mesh_dent/geometry/partition.gd")

const PIECE_TRIANGLES: int = 256

var pieces: Array[_Piece] = []
# The pieces that use each point, as lists linked through `next_use`.
var first_use: PackedInt32Array = PackedInt32Array()
var next_use: PackedInt32Array = PackedInt32Array()
var piece_of_use: PackedInt32Array = PackedInt32Array()

## Pieces of a few hundred triangles each, however unevenly the mesh is detailed.
static func for_triangles(topology: _Topology) -> _Partition:
	var partition: _Partition = _Partition.new()
	var centers: PackedVector3Array = face_centers(topology)
	var most: int = maxi(PIECE_TRIANGLES, centers.size() >> 8)
	partition.split(topology, centers, PackedInt32Array(range(centers.size())), most)
	partition.link(topology)
	return partition

## One piece for each occupied cell of a grid with `cells` along each axis.
static func for_hulls(topology: _Topology, cells: Vector3) -> _Partition:
	var partition: _Partition = _Partition.new()
	var centers: PackedVector3Array = face_centers(topology)
	var size: Vector3 = (topology.high - topology.low).maxf(topology.tolerance)
	var last: Vector3 = (cells - Vector3.ONE)
	var piece_in_cell: Dictionary = Dictionary()
	for face in range(centers.size()):
		var at: Vector3 = (((centers[face] - topology.low) / size) * cells).clamp(Vector3.ZERO, last)
		var cell: int = (int(at.z) * int(cells.y) + int(at.y)) * int(cells.x) + int(at.x)
		if not piece_in_cell.has(cell):
			piece_in_cell.set(cell, _Piece.new())
		var piece: _Piece = piece_in_cell.get(cell)
		for corner in range(face * 3, face * 3 + 3):
			piece.points.append(topology.corners[corner])
	for piece: _Piece in piece_in_cell.values():
		piece.reduce_to_hull(topology)
		partition.pieces.append(piece)
	partition.link(topology)
	return partition

## Sets `marks` to 1 for each piece that uses one of the points.
func mark(points: PackedInt32Array, marks: PackedByteArray) -> void:
	for point in points:
		var use: int = first_use[point]
		while use >= 0:
			marks[piece_of_use[use]] = 1
			use = next_use[use]

static func face_centers(topology: _Topology) -> PackedVector3Array:
	var rest: PackedVector3Array = topology.points
	var corners: PackedInt32Array = topology.corners
	var centers: PackedVector3Array = PackedVector3Array()
	for first in range(0, corners.size(), 3):
		var sum: Vector3 = ((rest[corners[first]] + rest[corners[first + 1]]) + rest[corners[first + 2]])
		centers.append((sum / 3.0))
	return centers

# Halves the faces across their longest side, which a sample of them shows well enough.
func split(topology: _Topology, centers: PackedVector3Array, faces: PackedInt32Array, most: int) -> void:
	if faces.size() <= most:
		var piece: _Piece = _Piece.new()
		for face in faces:
			# A triangle with no area stops nothing, and physics engines complain of it.
			if topology.faces[face].length() == 0.0:
				continue
			for corner in range(face * 3, face * 3 + 3):
				piece.points.append(topology.corners[corner])
		if not piece.points.is_empty():
			pieces.append(piece)
		return
	var low: Vector3 = centers[faces[0]]
	var high: Vector3 = low
	for index in range(0, faces.size(), 7):
		low = low.min(centers[faces[index]])
		high = high.max(centers[faces[index]])
	var size: Vector3 = (high - low)
	var axis: Vector3 = Vector3(0.0, 1.0, 0.0) if size.y > size.z else Vector3(0.0, 0.0, 1.0)
	if size.x > size.dot(axis):
		axis = Vector3(1.0, 0.0, 0.0)
	var middle: float = low.lerp(high, 0.5).dot(axis)
	var below: PackedInt32Array = PackedInt32Array()
	var above: PackedInt32Array = PackedInt32Array()
	for face in faces:
		if centers[face].dot(axis) < middle:
			below.append(face)
		else:
			above.append(face)
	if below.is_empty() or above.is_empty():
		below = faces.slice(0, faces.size() >> 1)
		above = faces.slice(faces.size() >> 1)
	self.split(topology, centers, below, most)
	self.split(topology, centers, above, most)

func link(topology: _Topology) -> void:
	first_use.resize(topology.points.size())
	first_use.fill(-1)
	for piece in range(pieces.size()):
		for point in pieces[piece].points:
			var use: int = first_use[point]
			if use >= 0 and piece_of_use[use] == piece:
				continue
			first_use[point] = next_use.size()
			next_use.append(use)
			piece_of_use.append(piece)
