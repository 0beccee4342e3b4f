# Generated from scripts/water_world/render/bursts.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The latest splashes or puffs of one view. A shader flies their particles, so a burst costs nothing once begun.

const _Quads = preload("res://addons/water_world/render/quads.gd")
const _Bursts = preload("res://addons/water_world/render/bursts.gd")

## As in bursts.gdshaderinc.
const MOST: int = 24

var quads: _Quads
# By burst: its x and y in cells, its radius and its strength; and when it began, with its liquid.
var _places: PackedVector4Array = PackedVector4Array()
var _starts: PackedVector2Array = PackedVector2Array()
var _seconds: float = 0.0
var _particles: int = 0
# Seconds since the first of the bursts that have followed each other without a pause, and when the last will end.
var _age: float = 0.0
var _end: float = 0.0

## `particles` and `seconds` are those of each burst in the shader of `material`.
static func create(parent: Node, material: ShaderMaterial, particles: int, seconds: float) -> _Bursts:
	var bursts: _Bursts = _Bursts.new()
	bursts.quads = _Quads.create(parent, material)
	bursts.quads.visible = false
	bursts._particles = particles
	bursts._seconds = seconds
	return bursts

## When all the bursts are busy, it is left out. `at` is in cells.
func add(at: Vector2, radius: float, strength: float, liquid: int) -> void:
	var index: int = 0
	while index < _starts.size() and _starts[index].x + _seconds > _age:
		index += 1
	if index == MOST:
		return
	if quads.mesh.get_surface_count() == 0:
		quads.set_count(MOST * _particles)
	_places.resize(maxi(_places.size(), index + 1))
	_starts.resize(_places.size())
	_places[index] = Vector4(at.x, at.y, radius, strength)
	_starts[index] = Vector2(_age, liquid)
	_end = _age + _seconds
	self._pass("burst_places", _places)
	self._pass("burst_starts", _starts)
	self._pass("burst_count", _starts.size())
	self._pass("burst_clock", _age)
	quads.visible = true

## Whether a burst began near a point in the last `seconds`.
func has_recent(at: Vector2, distance: float, seconds: float) -> bool:
	for index in range(_starts.size()):
		var place: Vector2 = Vector2(_places[index].x, _places[index].y)
		if _age - _starts[index].x < seconds and place.distance_to(at) < distance:
			return true
	return false

func advance(delta: float) -> void:
	if _starts.is_empty():
		return
	_age += delta
	self._pass("burst_clock", _age)
	if _age < _end:
		return
	_places.clear()
	_starts.clear()
	_age = 0.0
	quads.visible = false

func _pass(parameter: String, value: Variant) -> void:
	(quads.material).set_shader_parameter(parameter, value)
