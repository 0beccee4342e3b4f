# Generated from scripts/mesh_dent/physics/mould.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Takes the shape of a hitter as a hit's map of heights, by casting rays at a copy of it. That works for any shape of
## any body, whatever its layers. It must be used in a physics tick.

const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Hit = preload("res://addons/mesh_dent/model/hit.gd")
const _Stamp = preload("res://addons/mesh_dent/model/stamp.gd")
const _Touch = preload("res://addons/mesh_dent/physics/touch.gd")
const _Mould = preload("res://addons/mesh_dent/physics/mould.gd")

## The last, which few bodies are on.
const LAYER: int = 0x80000000
## In metres: how far from the contact the hitter's surface may be, since fast bodies overlap before they are parted.
const PLAY: float = 0.75
## The finest map that fits a hit, and about how many rays fit a frame.
const MOST_SIDE: int = 25
const FINE_RAYS: float = 130.0
## Each look can narrow the area to a third, so these find a marble on a ship.
const COARSE_SIDE: int = 7
const MOST_LOOKS: int = 6
const RAY_COST: float = 8.0

var space: PhysicsDirectSpaceState3D = null
var copy: RID = RID()
var query: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.new()
var depth: float = 0.0
var rays: int = 0
# The z of the hitter's tip, and the most that it can be: what lies further ahead is not what touched.
var tip: float = -INF
var furthest_tip: float = INF

## `pose` is the hitter's transform and `to_map` leads from the world, both to the map's space. `target` is the model there.
static func take(hit: _Hit, touch: _Touch, pose: Transform3D, to_map: Transform3D, target: Rect2, world: World3D, budget: _Budget) -> void:
	var mould: _Mould = _Mould.new()
	mould.depth = hit.push.length()
	mould.make_copy(touch, pose, world)
	var touched: Rect2 = mould.feel_contacts((to_map * touch.contacts))
	mould.fill(hit, target.merge(touched), touched)
	PhysicsServer3D.free_rid(mould.copy)
	budget.spend(mould.rays * RAY_COST)

# It is freed before the next step, so nothing ever meets it.
func make_copy(touch: _Touch, pose: Transform3D, world: World3D) -> void:
	copy = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(copy, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_collision_layer(copy, LAYER)
	PhysicsServer3D.body_set_collision_mask(copy, 0)
	var rid: RID = touch.other_rid
	for index in touch.shapes:
		if index >= PhysicsServer3D.body_get_shape_count(rid):
			continue
		PhysicsServer3D.body_add_shape(copy, PhysicsServer3D.body_get_shape(rid, index), PhysicsServer3D.body_get_shape_transform(rid, index))
	PhysicsServer3D.body_set_state(copy, PhysicsServer3D.BODY_STATE_TRANSFORM, pose)
	PhysicsServer3D.body_set_space(copy, world.space)
	# Asking the server also waits for the calls above, if physics has its own thread.
	space = PhysicsServer3D.space_get_direct_state(PhysicsServer3D.body_get_space(copy))
	query.collision_mask = LAYER
	query.hit_back_faces = false

# Returns a rectangle around them.
func feel_contacts(contacts: PackedVector3Array) -> Rect2:
	var touched: Rect2 = Rect2()
	for contact in contacts:
		var place: Vector2 = Vector2(contact.x, contact.y)
		touched = touched.expand(place)
		# A contact is often on the hitter's very edge.
		self.cast(place.move_toward(Vector2.ZERO, 0.005))
	if tip > -INF:
		furthest_tip = tip + depth * 0.5
	return touched

func fill(hit: _Hit, target: Rect2, touched: Rect2) -> void:
	# A few coarse looks close in on the part of the hitter that will touch.
	var area: Rect2 = target
	for look in range(MOST_LOOKS):
		var grid: Rect2 = self.snapped(area, COARSE_SIDE)
		var heights: PackedByteArray = self.sample(grid, COARSE_SIDE, area)
		if look == 0 and heights.count(0) + heights.count(1) + heights.count(2) == heights.size():
			hit.area = target
			hit.heights = PackedByteArray([0, 0, 0, 0])
			return
		var before: Vector2 = area.size
		area = self.footprint(heights, grid, touched).intersection(area)
		if area.size.x > before.x * 0.5 and area.size.y > before.y * 0.5:
			break
	# Only the hitter needs rays, so a map that is mostly skirt can be finer.
	var whole: Rect2 = area.grow(_Stamp.skirt_of(hit)).intersection(target)
	var side: int = clampi(int(sqrt((FINE_RAYS * whole.get_area()) / maxf(area.get_area(), 1e-12))), 13, MOST_SIDE)
	hit.area = self.snapped(whole, side)
	var step: Vector2 = (hit.area.size / (side - 1.0))
	hit.heights = self.sample(hit.area, side, area.grow_individual(step.x, step.y, step.x, step.y))
	if tip > -INF:
		return
	# The hitter is finer than any grid, so it counts as a point.
	var middle: Vector2 = ((hit.area.position * (1.0 - side)) / hit.area.size).round()
	hit.heights[clampi(int(middle.y) * side + int(middle.x), 0, hit.heights.size() - 1)] = 0

# A grid that covers `area` and has a row and a column through the contact, so that it cannot miss a thin pole.
static func snapped(area: Rect2, side: int) -> Rect2:
	var step: Vector2 = (area.size / (side - 2.0)).maxf(_Hit.SHORTEST)
	return Rect2(((area.position / step).floor() * step), (step * (side - 1.0)))

static func footprint(heights: PackedByteArray, grid: Rect2, touched: Rect2) -> Rect2:
	var side: int = COARSE_SIDE
	var step: Vector2 = (grid.size / (side - 1.0))
	var found: Rect2 = touched
	for cell in range(heights.size()):
		var at: Vector2 = Vector2(cell % side, floori(float(cell) / side))
		if heights[cell] * 2 < _Hit.MISS:
			found = found.expand((grid.position + (at * step)))
	return found.grow_individual(step.x, step.y, step.x, step.y)

func sample(grid: Rect2, side: int, area: Rect2) -> PackedByteArray:
	var step: Vector2 = (grid.size / (side - 1.0))
	var found: PackedFloat32Array = PackedFloat32Array()
	for row in range(side):
		for column in range(side):
			var place: Vector2 = (grid.position + (Vector2(column, row) * step))
			var within: Vector2 = place.clamp(area.position, area.end)
			found.append(self.cast(within) if side == COARSE_SIDE else self.cast_near(place, step, area))
	var heights: PackedByteArray = PackedByteArray()
	for z in found:
		heights.append(_Hit.MISS if z == -INF else roundi(clampf((tip - z) / (2.0 * depth), 0.0, 1.0) * _Hit.MISS))
	return heights

# A place just beside the hitter counts as under it, so that the hitter fits into its own dent.
func cast_near(place: Vector2, step: Vector2, area: Rect2) -> float:
	if not area.has_point(place):
		return -INF
	var z: float = self.cast(place)
	var inward: Vector2 = (place.sign() * (step * 0.7))
	if z > -INF:
		return z
	# That is for a hitter with an edge. A round one falls away gently, and would get a ledge.
	var beside: float = self.cast((place - inward))
	return beside if beside > tip - depth * 0.1 else -INF

# The z of the hitter's surface at a place, or -INF.
func cast(wanted: Vector2) -> float:
	# A ray exactly along an edge of a level's triangles can slip between them.
	var place: Vector2 = (wanted + Vector2(0.00013, 0.00007))
	rays += 1
	query.from = Vector3(place.x, place.y, PLAY)
	query.to = Vector3(place.x, place.y, -PLAY - 2.0 * depth)
	var found: Dictionary = space.intersect_ray(query)
	while not found.is_empty() and found.get("rid") != copy:
		var excluded: Array[RID] = query.exclude
		excluded.append(found.get("rid"))
		query.exclude = excluded
		found = space.intersect_ray(query)
	if found.is_empty():
		return -INF
	var z: float = (found.get("position")).z
	if z > tip and z <= furthest_tip:
		tip = z
	return z
