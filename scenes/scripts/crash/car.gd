# Generated from scripts/demo/crash/car.ts by `npm run build`. Do not edit.
extends VehicleBody3D
## A car that can be driven, and whose damage has effects: lamps break, the steering pulls, and the bumper drops.

const ENGINE_FORCE: float = 2600.0
const BRAKE: float = 25.0

@export
var denter: MeshDenter = null
@export
var lamps: Array[MeshInstance3D] = []
@export
var broken_lamp: Material = null
@export
var bumper: MeshInstance3D = null
@export
var is_driven: bool = false
## What a bent front axle adds to the steering, in radians.
var pull: float = 0.0
var lamp_homes: PackedVector3Array = PackedVector3Array()
var loose_bumper: RigidBody3D = null

func _ready() -> void:
	for lamp in lamps:
		lamp_homes.append(lamp.position)
	denter.dented.connect(on_dented)

func _physics_process(delta: float) -> void:
	var throttle: float = Input.get_axis("ui_down", "ui_up") if is_driven else 0.0
	var turn: float = Input.get_axis("ui_right", "ui_left") if is_driven else 0.0
	var speed: float = linear_velocity.dot(global_basis.z)
	var is_braking: bool = throttle * speed < -1.0 or (throttle == 0.0 and absf(speed) < 3.0)
	engine_force = 0.0 if is_braking else throttle * ENGINE_FORCE
	brake = BRAKE if is_braking else 0.0
	steering = move_toward(steering, (turn * 0.6) / (1.0 + absf(speed) * 0.08) + pull, 2.0 * delta)

func place_at(where: Transform3D, speed: float) -> void:
	global_transform = where
	# Otherwise the next tick's state would overwrite it.
	self.force_update_transform()
	linear_velocity = (where.basis.z * speed)
	angular_velocity = Vector3.ZERO

## Reads the damage, and breaks or mends the parts to match.
func inspect() -> void:
	for index in range(lamps.size()):
		var is_broken: bool = denter.get_damage_at(self.to_global(lamp_homes[index]), 0.25) > 0.1
		lamps[index].material_override = broken_lamp if is_broken else null
	var left: Vector3 = denter.get_displacement(self.to_global(Vector3(0.6, 0.6, 1.8)))
	var right: Vector3 = denter.get_displacement(self.to_global(Vector3(-0.6, 0.6, 1.8)))
	pull = (right - left).dot(global_basis.z) * 0.3
	var is_loose: bool = denter.get_damage_at(self.to_global(Vector3(0.0, 0.4, 2.1)), 0.5) > 0.33
	if is_loose and bumper.visible:
		self.drop_bumper()
	if not is_loose and is_instance_valid(loose_bumper):
		loose_bumper.queue_free()
	bumper.visible = not is_loose

func on_dented(_point: Vector3, _push: Vector3, _radius: float, _hit_by: Node3D) -> void:
	self.inspect()

# A copy falls. The bumper itself is only hidden, so that saves and replays still find the same meshes.
func drop_bumper() -> void:
	var look: MeshInstance3D = MeshInstance3D.new()
	look.mesh = bumper.mesh.duplicate()
	var collider: CollisionShape3D = CollisionShape3D.new()
	var box: BoxShape3D = BoxShape3D.new()
	box.size = Vector3(1.6, 0.14, 0.14)
	collider.shape = box
	var loose: RigidBody3D = RigidBody3D.new()
	loose.mass = 6.0
	loose.collision_layer = 0
	loose.transform = bumper.global_transform.translated_local(Vector3(0.0, 0.0, -0.25))
	look.position = Vector3(0.0, 0.0, 0.25)
	loose.linear_velocity = (linear_velocity + global_basis.x)
	loose.add_child(look)
	loose.add_child(collider)
	loose.add_collision_exception_with(self)
	self.add_sibling(loose)
	loose_bumper = loose
