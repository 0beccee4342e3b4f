# Generated from scripts/water_world/render/bursts.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## A small pool of one-shot particle emitters, in cell space. When all are busy, a burst is left out.

const POOL_SIZE: int = 24
const SPLASH_SECONDS: float = 0.7
const STEAM_SECONDS: float = 1.5

var _emitters: Array[CPUParticles2D] = []
var _ends: PackedFloat64Array = PackedFloat64Array()

func splash(at: Vector2, radius: float, strength: float, liquid: int, now: float) -> void:
	var drops: CPUParticles2D = self._take(at, SPLASH_SECONDS, now)
	if drops == null:
		return
	var force: float = sqrt(clampf(strength, 0.02, 1.5))
	drops.amount = clampi(roundi((8.0 + radius * 14.0) * force), 4, 64)
	drops.explosiveness = 0.92
	drops.emission_rect_extents = Vector2(clampf(radius * 0.7, 0.1, 6.0), 0.1)
	drops.spread = 32.0
	drops.gravity = Vector2(0.0, 50.0)
	drops.initial_velocity_min = 3.0 + 3.0 * force
	drops.initial_velocity_max = 6.0 + 12.0 * force
	drops.scale_amount_min = 0.13
	drops.scale_amount_max = 0.24
	drops.color = Color((liquid + 0.5) / 16.0, 0.0, 0.0)
	drops.restart()

func steam(at: Vector2, now: float) -> void:
	for index in range(_emitters.size()):
		var fresh: bool = _ends[index] - now > STEAM_SECONDS * 1.5
		if fresh and _emitters[index].position.distance_to(at) < 1.5:
			return
	var puffs: CPUParticles2D = self._take(at, STEAM_SECONDS, now)
	if puffs == null:
		return
	if puffs.color_ramp == null:
		self._shape_as_steam(puffs)
	puffs.restart()

## Whether any particle may still be in the air.
func is_busy(now: float) -> bool:
	for end in _ends:
		if end > now:
			return true
	return false

func _take(at: Vector2, seconds: float, now: float) -> CPUParticles2D:
	var index: int = 0
	while index < _ends.size() and _ends[index] > now:
		index += 1
	if index == POOL_SIZE:
		return null
	if index == _ends.size():
		self._add_emitter(seconds)
	# The last particle may set out a whole lifetime after the first.
	_ends[index] = now + seconds * 2.0
	_emitters[index].position = at
	return _emitters[index]

func _add_emitter(seconds: float) -> void:
	var emitter: CPUParticles2D = CPUParticles2D.new()
	emitter.emitting = false
	emitter.one_shot = true
	emitter.local_coords = true
	emitter.use_parent_material = true
	emitter.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	emitter.lifetime = seconds
	emitter.lifetime_randomness = 0.3
	emitter.direction = Vector2.UP
	emitter.emission_shape = CPUParticles2D.EMISSION_SHAPE_RECTANGLE
	self.add_child(emitter)
	_emitters.append(emitter)
	_ends.append(0.0)

static func _shape_as_steam(puffs: CPUParticles2D) -> void:
	puffs.amount = 7
	puffs.explosiveness = 0.55
	puffs.emission_rect_extents = Vector2(0.6, 0.3)
	puffs.spread = 22.0
	puffs.gravity = Vector2(0.3, -1.2)
	puffs.initial_velocity_min = 1.5
	puffs.initial_velocity_max = 3.2
	puffs.scale_amount_min = 1.0
	puffs.scale_amount_max = 1.9
	var growth: Curve = Curve.new()
	growth.add_point(Vector2(0.0, 0.35), 0.0, 1.2)
	growth.add_point(Vector2.ONE)
	puffs.scale_amount_curve = growth
	var fade: Gradient = Gradient.new()
	fade.colors = PackedColorArray([Color(0.95, 0.96, 1.0, 0.55), Color(0.7, 0.74, 0.82, 0.0)])
	puffs.color_ramp = fade
