# Generated from scripts/mesh_dent/model/hit.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## All that decides what a hit does, in the denter's space, so that its bytes repeat it on any copy of the model.
##
## A round hit is a call of `dent()`, and a swing is the share of a hit that goes into a wobble. The others press in a
## stamp: a square map of heights that lies across `push`.

const _SaveFormat = preload("res://addons/mesh_dent/geometry/save_format.gd")
const _Lattice = preload("res://addons/mesh_dent/model/lattice.gd")

enum Kind {
	ROUND,
	IMPACT,
	BLAST,
	SWING,
}
## "H"
const MAGIC: int = 72
const VERSION: int = 1
const HEADER_SIZE: int = 88
const CHECKSUM_SIZE: int = 4
## So that a hit fits one network packet.
const MAX_SIZE: int = 1000
const MISS: int = 255
## In metres. No stamp is smaller or shallower.
const SHORTEST: float = 0.00001
## The crushed zone is this many times as deep as the imprint. Under 2, the metal in it would pass through itself.
const ZONE: float = 2.6

var kind: int = Kind.ROUND
## For a stamp, as it would be if the model were neither bent nor posed.
var point: Vector3 = Vector3.ZERO
## The move at the deepest place.
var push: Vector3 = Vector3.ZERO
var radius: float = 0.0
var falloff: float = 1.0
var crumple: float = 0.0
var spring_back: float = 0.0
var spring_time: float = 0.0
## How far behind the surface the metal is crushed.
var zone: float = 0.0
## How far the hit bends the model, and the layout of the lattice that it does so in.
var bend: float = 0.0
var layout: int = 0
## The map's x, which is at right angles to `push`, and the rectangle that it covers around `point`.
var across: Vector3 = Vector3.ZERO
var area: Rect2 = Rect2()
## Row by row, how far the hitter stays behind its tip: from 0 to MISS, which is twice the depth or more.
var heights: PackedByteArray = PackedByteArray()
var folds_seed: int = 0
## The rest is not in the bytes.
var other_id: int = 0
## A round hit's point, push and radius, just as the caller gave them.
var as_called: Array = []
var is_strike: bool = false
var is_replay: bool = false
## From the model at rest to the model as it stood, around the point.
var pose: Transform3D = Transform3D.IDENTITY
## What came of it: the vertices moved, and how far along `push` from `point` the surface was.
var moved: int = 0
var found_at: float = 0.0

## From the map's space, whose z is along `push`, to the denter's.
func frame() -> Transform3D:
	var z: Vector3 = push.normalized()
	var y: Vector3 = z.cross(across).normalized()
	return Transform3D(Basis(y.cross(z), y, z), point)

## The point on the surface, the push and the radius, in a space that `space` leads to from the denter's.
func described_in(space: Transform3D) -> Array:
	if kind == Kind.ROUND:
		return as_called
	var posed: Transform3D = (space * pose)
	var surface: Vector3 = (point + (push.normalized() * found_at))
	return [(posed * surface), (posed.basis * push), radius]

func side() -> int:
	return roundi(sqrt(heights.size()))

func to_bytes() -> PackedByteArray:
	var bytes: PackedByteArray = PackedByteArray([MAGIC, VERSION, kind, layout])
	bytes.append_array(PackedVector3Array([point, push, across]).to_byte_array())
	bytes.append_array(PackedVector2Array([area.position, area.size]).to_byte_array())
	bytes.append_array(PackedFloat32Array([radius, falloff, crumple, spring_back, spring_time, zone, bend, folds_seed]).to_byte_array())
	bytes.append_array(heights)
	bytes.append_array(_SaveFormat.checksum(bytes).slice(0, CHECKSUM_SIZE))
	return bytes

## Returns why the bytes are refused, or nothing. They may come from anyone, so it trusts no number.
func read(bytes: PackedByteArray) -> String:
	var end: int = bytes.size() - CHECKSUM_SIZE
	if end < HEADER_SIZE or bytes.size() > MAX_SIZE or bytes[0] != MAGIC:
		return "it is not a hit"
	if bytes[1] > VERSION:
		return "its format version, " + str(bytes[1]) + ", is newer than this addon reads"
	if _SaveFormat.checksum(bytes.slice(0, end)).slice(0, CHECKSUM_SIZE) != bytes.slice(end):
		return "its checksum is wrong"
	var numbers: PackedFloat32Array = bytes.slice(4, HEADER_SIZE).to_float32_array()
	for value in numbers:
		if not (absf(value) <= _SaveFormat.MAX_LENGTH * 4.0):
			return "it has a number out of range"
	kind = bytes[2]
	layout = bytes[3]
	point = Vector3(numbers[0], numbers[1], numbers[2])
	push = Vector3(numbers[3], numbers[4], numbers[5])
	across = Vector3(numbers[6], numbers[7], numbers[8])
	area = Rect2(numbers[9], numbers[10], numbers[11], numbers[12])
	radius = absf(numbers[13])
	falloff = clampf(numbers[14], 0.01, 100.0)
	crumple = clampf(numbers[15], 0.0, 1.0)
	spring_back = clampf(numbers[16], 0.0, 1.0)
	spring_time = numbers[17]
	zone = numbers[18]
	bend = numbers[19]
	folds_seed = int(numbers[20]) & 0xffff
	heights = bytes.slice(HEADER_SIZE, end)
	is_replay = true
	var is_stamp: bool = kind != Kind.ROUND and kind != Kind.SWING
	return "" if not is_stamp or self.is_sound_stamp() else "it has a number out of range"

func is_sound_stamp() -> bool:
	var shortest: float = minf(minf(area.size.x, area.size.y), minf(push.length(), zone))
	var is_square: bool = self.side() > 1 and self.side() * self.side() == heights.size()
	var has_frame: bool = push.normalized().cross(across).length() > 0.5
	return (kind <= Kind.BLAST and layout < _Lattice.LAYOUTS and shortest >= SHORTEST * 0.5 and is_square and has_frame)
