# Generated from scripts/mesh_dent/geometry/backlog.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Points that wait for their turn, when a change is too large to show in one frame.

var points: PackedInt32Array = PackedInt32Array()
var next_round: PackedInt32Array = PackedInt32Array()

func size() -> int:
	return points.size() + next_round.size()

func add(more: PackedInt32Array) -> void:
	points.append_array(more)

## For a change that comes every frame, such as a gradual repair. `all` must hold what the last call's did.
func add_round(all: PackedInt32Array) -> void:
	next_round = all.slice(0)

## Whether a round has been begun and not finished.
func is_under_way() -> bool:
	return not points.is_empty()

func take(most: int) -> PackedInt32Array:
	if points.is_empty():
		points = next_round
		next_round = PackedInt32Array()
	var taken: PackedInt32Array = points.slice(0, mini(most, points.size()))
	points = points.slice(taken.size())
	return taken
