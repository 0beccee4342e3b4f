# Generated from scripts/water_world/nodes/parts/displacement.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Tells a world how much room one body takes, and where. The place follows at once. The amount lags, since the
## surface that it raises wets the body further: at once, that would feed on itself.

const _Machines = preload("res://addons/water_world/world/machines/machines.gd")
const _Hull = preload("res://addons/water_world/nodes/parts/hull.gd")
const _Sample = preload("res://addons/water_world/nodes/parts/sample.gd")

## In seconds: about the time that a wave takes to leave the body, and more for each cell of its width.
const LAG: float = 0.12
const LAG_PER_CELL: float = 0.04
## In cells. With the lag of this width, a lake's own friction outweighs the feedback however much of it is covered.
const WIDEST_CROWD: float = 48.0
## In cells. A smaller change is not passed on.
const NOTICED: float = 1.0 / 128.0
## In cells. A lower one would be under a pixel high.
const LEAST_WAVE: float = 1.0 / 16.0
## In cells. Each of its columns costs time in every frame.
const WIDEST: float = 4096.0

var _machines: _Machines = null
# In cells.
var _volume: float = 0.0
var _waterline: float = 0.0
var _wave: float = 0.0
var _told_wave: float = 0.0
var _told: Vector4 = Vector4.ZERO

## The height of a bow wave in pixels, signed as the body's `speed` through the liquid is. A deep body makes none.
static func wave_of(rect: Rect2, surface: float, speed: float, gravity: float) -> float:
	var reach: float = minf(rect.end.y - surface, rect.size.y - maxf(0.0, rect.position.y - surface))
	return signf(speed) * minf((speed * speed) / (2.0 * gravity), reach * 0.5) if reach > 0.0 and gravity > 0.0 else 0.0

## The hull has been cut at `waterline`, and has this much `wet_area`. `wave` is from `wave_of`.
func follow(machines: _Machines, hull: _Hull, around: _Sample, waterline: Vector2, wet_area: float, wave: float, delta: float) -> void:
	if machines != _machines:
		self.withdraw()
	var box: Rect2 = (around.to_cells * hull.rect)
	if box.size.x > WIDEST:
		self.withdraw()
		return
	# The liquid takes longer to get out from under a wide body, and a crowd may lie as one.
	var width: float = maxf(box.size.x, minf((machines.hulls_width - box.size.x) * 2.0 + box.size.x, WIDEST_CROWD))
	var share: float = delta / (delta + LAG + width * LAG_PER_CELL)
	_volume = lerpf(_volume, wet_area * absf(around.to_cells.determinant()), share)
	if wet_area == 0.0 and _volume < NOTICED:
		self.withdraw()
		return
	_wave = lerpf(_wave, wave * around.to_cells.x.x, delta / (delta + LAG))
	var shown: float = 0.0 if absf(_wave) < LEAST_WAVE else snappedf(_wave, NOTICED * 4.0)
	var row: float = _told.y
	if wet_area > 0.0:
		var surface: float = (around.to_cells * waterline).y
		_waterline = surface if _machines == null else lerpf(_waterline, surface, share)
		row = floorf((around.to_cells * hull.cut_center).y)
	# A body that only trembles leaves the liquid to fall asleep.
	var now: Vector4 = Vector4(box.get_center().x, row, box.size.x, _volume)
	var moved: Vector4 = (now - _told).abs()
	var changed: bool = moved.y > 0.0 or shown != _told_wave or moved.w > NOTICED * minf(1.0, _volume)
	if _machines != null and not changed and maxf(moved.x, moved.z) < NOTICED:
		return
	_machines = machines
	_told = now
	_told_wave = shown
	var hull_fields: Array[float] = [box.position.x, box.end.x, row, _waterline, _volume, shown]
	machines.set_hull(self.get_instance_id(), PackedFloat64Array(hull_fields))

func withdraw() -> void:
	if _machines == null:
		return
	_machines.set_hull(self.get_instance_id(), PackedFloat64Array())
	_machines = null
	_volume = 0.0
	_wave = 0.0
