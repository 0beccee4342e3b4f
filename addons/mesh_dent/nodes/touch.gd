# Generated from scripts/mesh_dent/nodes/touch.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Another body touching the denter's from one side. It lasts as long as they stay in contact, and dents only as it begins.

var other_id: int = 0
## Into the denter's body.
var direction: Vector3 = Vector3.ZERO
var point: Vector3 = Vector3.ZERO
## How fast the bodies were closing along `direction`.
var speed: float = 0.0
var began: float = 0.0
var last_seen: float = 0.0
## Where the bodies touched most recently.
var last_point: Vector3 = Vector3.ZERO
var weight: float = 0.0

## Blends in one of the contact points of the first tick. The faster count for more.
func add_contact(at: Vector3, along: Vector3, closing: float) -> void:
	if not (closing > 0.0):
		return
	weight += closing
	point = point.lerp(at, closing / weight)
	direction = direction.lerp(along, closing / weight).normalized()
	speed = maxf(speed, closing)
