# Generated from scripts/mesh_dent/wobble/mode.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One way of swinging: a strain that goes back and forth like a damped spring. A step turns and shrinks the strain and
## its speed exactly, so it is stable however long it is.

## The columns of the matrix that takes a point to its displacement.
var strain: PackedVector3Array = PackedVector3Array([Vector3.ZERO, Vector3.ZERO, Vector3.ZERO])
# The strain that it would have a quarter of a swing later.
var speed: PackedVector3Array = PackedVector3Array([Vector3.ZERO, Vector3.ZERO, Vector3.ZERO])

## Sets points moving along `way`, the faster the further they lie along `across`.
func kick(way: Vector3, across: Vector3) -> void:
	speed[0] = (speed[0] + (way * across.x))
	speed[1] = (speed[1] + (way * across.y))
	speed[2] = (speed[2] + (way * across.z))

## Starts to flatten the body by a `share` along `axis`, and to widen it across that.
func squeeze(axis: Vector3, share: float) -> void:
	self.kick(axis, (axis * (-1.5 * share)))
	for other in PackedVector3Array([Vector3.RIGHT, Vector3.UP, Vector3.BACK]):
		self.kick(other, (other * (0.5 * share)))

func advance(angle: float, decay: float) -> void:
	var keep: float = cos(angle) * decay
	var trade: float = sin(angle) * decay
	for column in range(3):
		var before: Vector3 = strain[column]
		strain[column] = ((before * keep) + (speed[column] * trade))
		speed[column] = ((speed[column] * keep) - (before * trade))

## No length will change by a larger share than this.
func amplitude() -> float:
	return sqrt(self.squared(strain) + self.squared(speed))

## Slows it, so that it swings no further than `most`. The shape does not jump.
func limit(most: float) -> void:
	if self.amplitude() <= most or self.squared(speed) == 0.0:
		return
	var factor: float = sqrt(maxf(most * most - self.squared(strain), 0.0) / self.squared(speed))
	for column in range(3):
		speed[column] = (speed[column] * factor)

static func squared(columns: PackedVector3Array) -> float:
	return columns[0].length_squared() + columns[1].length_squared() + columns[2].length_squared()
