# Generated from scripts/mesh_dent/model/lattice.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Bends a whole model. The model is embedded in a row of cells along its longest side. The walls between cells are
## rigid, so it keeps its thickness, and each cell is a hinged spring that yields where a load's moment is greatest.
## A place moves as the two walls beside it do, so panels that lie close move alike. All is in the denter's space.

const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")

enum Support {
	NONE,
	ENDS,
	LOW_FOOT,
	HIGH_FOOT,
}
const LAYOUTS: int = 12
## Enough for a smooth curve. Saves hold this many turns. END is just inside the last cell.
const CELLS: int = 12
const END: float = 11.99999
## A hinge with less than this share of the greatest moment springs back whole.
const ELASTIC: float = 0.4
## These are in radians. A slighter bend would move every vertex, and not be seen.
const LEAST_PER_HIT: float = 0.005
const MOST_PER_HIT: float = 0.7
const MOST_PER_HINGE: float = 0.55
const STRAIGHT: float = 0.00001

var is_bent: bool = false
## No place of the model has moved further than this.
var reach: float = 0.0
## The axis, from 0 to 2, plus 3 times the Support. It is -1 until the lattice is laid out.
var layout: int = -1
var bounds: AABB = AABB()
var axis: Vector3 = Vector3.UP
var start: float = 0.0
var cell_length: float = 1.0
# What each cell holds of the model, at rest. Its hinge is in the middle of that.
var sections: Array[AABB] = []
# Each hinge's axis, as long as its angle.
var turns: PackedVector3Array = PackedVector3Array()
var walls: Array[Transform3D] = []

## The layout for a model of some size. One that is fixed and upright stands on its foot; a level one, on its ends.
static func layout_for(size: Vector3, up: Vector3, is_fixed: bool) -> int:
	var longest: int = size.max_axis_index()
	var rise: float = unit(longest).dot(up)
	var held: int = Support.ENDS if is_fixed else Support.NONE
	if is_fixed and absf(rise) > 0.7:
		held = Support.LOW_FOOT if rise > 0.0 else Support.HIGH_FOOT
	return longest + 3 * held

## Makes a straight lattice around a sample of the model's points.
func lay_out(code: int, whole: AABB, sample: PackedVector3Array) -> void:
	layout = code
	bounds = whole
	axis = self.unit(code % 3)
	if self.support() == Support.HIGH_FOOT:
		axis = -axis
	start = minf(whole.position.dot(axis), whole.end.dot(axis))
	cell_length = maxf(absf(whole.size.dot(axis)) / CELLS, 0.000001)
	sections.resize(CELLS)
	sections.fill(whole)
	var filled: PackedByteArray = PackedByteArray()
	filled.resize(CELLS)
	for place in sample:
		var cell: int = int(self.along(place))
		sections[cell] = sections[cell].expand(place) if filled[cell] == 1 else AABB(place, Vector3.ZERO)
		filled[cell] = 1
	turns.resize(CELLS)
	self.repair(1.0)

## How thick the model is along `direction` at a place.
func thickness(place: Vector3, direction: Vector3) -> float:
	var across: float = sections[int(self.along(place))].size.dot(direction.slide(axis).abs())
	return across + absf(direction.dot(axis)) * cell_length * CELLS

## Yields to a load at `place`, which it would move by `push` if it had the leverage. Returns whether it did.
func yield_to(place: Vector3, push: Vector3) -> bool:
	var moments: PackedVector3Array = self.moments_of(place, push.normalized())
	var greatest: float = 0.0
	for moment in moments:
		greatest = maxf(greatest, moment.length())
	if greatest < 0.000001:
		return false
	var total: float = 0.0
	for moment in moments:
		total += maxf(moment.length() / greatest - ELASTIC, 0.0)
	# A load with little leverage, such as one from straight ahead, crushes the model and hardly bends it.
	var least_lever: float = cell_length * CELLS * 0.06
	var angle: float = minf((push.length() * greatest) / (greatest * greatest + least_lever * least_lever), MOST_PER_HIT)
	if angle < LEAST_PER_HIT:
		return false
	for cell in range(CELLS):
		var turn: float = (angle * maxf(moments[cell].length() / greatest - ELASTIC, 0.0)) / total
		turns[cell] = (turns[cell] + (moments[cell].normalized() * turn))
	self.place_walls()
	return is_bent

func repair(share: float) -> void:
	for cell in range(turns.size()):
		turns[cell] = turns[cell].lerp(Vector3.ZERO, share)
	if layout >= 0:
		self.place_walls()

## The layout and the turns, or nothing when straight.
func save() -> PackedFloat32Array:
	if not is_bent:
		return PackedFloat32Array()
	var numbers: PackedFloat32Array = PackedFloat32Array([layout % 3, self.support()])
	numbers.append_array(turns.to_byte_array().to_float32_array())
	return numbers

static func saved_layout(numbers: PackedFloat32Array) -> int:
	return clampi(int(numbers[0]), 0, 2) + 3 * clampi(int(numbers[1]), 0, 3)

func load_turns(numbers: PackedFloat32Array) -> void:
	turns = numbers.slice(2).to_byte_array().to_vector3_array()
	self.place_walls()

## What carries the surroundings of a place at rest to where they are now.
func motion_at(place: Vector3) -> Transform3D:
	if not is_bent:
		return Transform3D.IDENTITY
	var at: float = self.along(place)
	var turned: Transform3D = walls[int(at)].interpolate_with(walls[int(at) + 1], at - int(at))
	return turned.translated((self.moved(place) - (turned * place)))

## The same for a place as it is now.
func motion_to(place: Vector3) -> Transform3D:
	var motion: Transform3D = Transform3D.IDENTITY
	if not is_bent:
		return motion
	var least: float = INF
	for cell in range(CELLS):
		var distance: float = (walls[cell] * self.hinge(cell)).distance_to(place)
		if distance < least:
			motion = walls[cell]
		least = minf(least, distance)
	for _round in range(3):
		motion = self.motion_at((motion.affine_inverse() * place))
	return motion

func moved(place: Vector3) -> Vector3:
	if not is_bent:
		return place
	var at: float = self.along(place)
	return (walls[int(at)] * place).lerp((walls[int(at) + 1] * place), (at - int(at)))

## Writes the whole `offsets`, dent and bend, of some of a mesh's points. It is `moved` for many, in the mesh's space.
func bend_points(points: PackedInt32Array, field: _DentField, to_model: Transform3D, offsets: PackedVector3Array) -> void:
	var rest: PackedVector3Array = field.topology.points
	var dents: PackedVector3Array = field.shown
	var own_walls: Array[Transform3D] = []
	for wall in walls:
		own_walls.append(((to_model.affine_inverse() * wall) * to_model))
	var gradient: Vector3 = ((to_model.basis.transposed() * axis) / cell_length)
	var base: float = (to_model.origin.dot(axis) - start) / cell_length
	for point in points:
		var place: Vector3 = (rest[point] + dents[point])
		var at: float = clampf(base + gradient.dot(place), 0.0, END)
		var cell: int = int(at)
		var now: Vector3 = (own_walls[cell] * place).lerp((own_walls[cell + 1] * place), (at - cell))
		offsets[point] = (now - rest[point])

static func unit(index: int) -> Vector3:
	return Vector3(float(index == 0), float(index == 1), float(index == 2))

func support() -> int:
	return floori(layout / 3.0)

# In cells from the first wall.
func along(place: Vector3) -> float:
	return clampf((place.dot(axis) - start) / cell_length, 0.0, END)

func hinge(cell: int) -> Vector3:
	var height: float = start + (cell + 0.5) * cell_length
	return (sections[cell].get_center().slide(axis) + (axis * height))

# For each hinge, the moment of all that acts beyond it: the load, and the far support or the model's own inertia.
func moments_of(place: Vector3, force: Vector3) -> PackedVector3Array:
	var loaded: float = maxf(self.along(place), 1.0)
	var reactions: PackedVector3Array = self.reactions_to(place, force)
	var moments: PackedVector3Array = PackedVector3Array()
	for cell in range(CELLS):
		var moment: Vector3 = (place - self.hinge(cell)).cross(force) if loaded > cell + 0.5 else Vector3.ZERO
		for beyond in range(cell + 1, CELLS):
			moment = (moment + (self.hinge(beyond) - self.hinge(cell)).cross(reactions[beyond]))
		# It bends, and does not twist.
		moments.append(moment.slide(axis))
	return moments

func reactions_to(place: Vector3, force: Vector3) -> PackedVector3Array:
	var reactions: PackedVector3Array = PackedVector3Array()
	reactions.resize(CELLS)
	var last: int = CELLS - 1
	if self.support() == Support.ENDS:
		var share: float = clampf((self.along(place) - 0.5) / last, 0.0, 1.0)
		reactions[last] = (force.slide(axis) * -share)
	if self.support() != Support.NONE:
		return reactions
	var middle: Vector3 = self.hinge(0).lerp(self.hinge(last), 0.5)
	var inertia: float = 0.0
	for cell in range(CELLS):
		inertia += self.hinge(cell).distance_squared_to(middle)
	var spin: Vector3 = ((place - middle).cross(force).slide(axis) / inertia)
	for cell in range(CELLS):
		var turning: Vector3 = spin.cross((self.hinge(cell) - middle))
		reactions[cell] = -((force / CELLS) + turning)
	return reactions

func place_walls() -> void:
	walls = [Transform3D.IDENTITY]
	var total: float = 0.0
	for cell in range(CELLS):
		# Any further, and the cell's walls would meet on the inside of the bend.
		var width: float = sections[cell].size.dot(turns[cell].normalized().cross(axis).abs())
		var most: float = minf(MOST_PER_HINGE, cell_length / maxf(width, 0.000001))
		if turns[cell].length() > most * 1.0001:
			turns[cell] = turns[cell].limit_length(most)
		var angle: float = turns[cell].length()
		var turn: Basis = Basis(turns[cell].normalized(), angle) if angle > 0.0000001 else Basis.IDENTITY
		walls.append((walls[cell] * self.about(self.hinge(cell), turn)))
		total += angle
	is_bent = total > STRAIGHT
	if self.support() <= Support.ENDS:
		self.keep_in_line()
	reach = 0.0
	for wall in range(CELLS + 1):
		var height: Vector3 = (axis * (start + wall * cell_length))
		for corner in range(8):
			var place: Vector3 = (bounds.get_endpoint(corner).slide(axis) + height)
			reach = maxf(reach, (walls[wall] * place).distance_to(place))

# Turns the whole row back, so that its ends stay on their supports, or so that a free body stays where it was.
func keep_in_line() -> void:
	var first: Vector3 = self.hinge(0)
	var last: Vector3 = self.hinge(CELLS - 1)
	var now: Vector3 = (walls[CELLS] * last)
	var turn: Vector3 = first.direction_to(now).cross(first.direction_to(last))
	var angle: float = first.direction_to(now).angle_to(first.direction_to(last))
	var back: Transform3D = self.about(first, Basis(turn.normalized(), angle) if turn.length() > 0.0000001 else Basis.IDENTITY)
	var shortfall: Vector3 = (last - (back * now))
	var drift: Vector3 = Vector3.ZERO
	for wall in range(CELLS + 1):
		walls[wall] = (back * walls[wall])
		var place: Vector3 = first.lerp(last, float(wall) / CELLS)
		drift = (drift + ((place - (walls[wall] * place)) / (CELLS + 1)))
	for wall in range(CELLS + 1):
		var stretch: Vector3 = Vector3.ZERO.lerp(shortfall, float(wall) / CELLS)
		walls[wall] = walls[wall].translated(stretch if self.support() == Support.ENDS else drift)

static func about(center: Vector3, turn: Basis) -> Transform3D:
	return Transform3D(turn, (center - (turn * center)))
