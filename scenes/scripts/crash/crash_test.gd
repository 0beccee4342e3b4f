# Generated from scripts/demo/crash/crash_test.ts by `npm run build`. Do not edit.
extends Node3D
## The crash test's controls and read-out. Each marker under `starts` is a test, with its speed as metadata.

const _Car = preload("res://scenes/scripts/crash/car.gd")
const _ChaseCamera = preload("res://scenes/scripts/crash/chase_camera.gd")
const _Press = preload("res://scenes/scripts/crash/press.gd")

@export
var car: _Car = null
@export
var press: _Press = null
@export
var starts: Node3D = null
@export
var camera: _ChaseCamera = null
@export
var readout: Label = null
var repair_time_left: float = 0.0

func _process(delta: float) -> void:
	if repair_time_left > 0.0:
		self.repair(delta)
	if Input.is_key_pressed(Key.KEY_H):
		self.hammer(delta)
	var lines: PackedStringArray = PackedStringArray(["" + str(roundi(car.linear_velocity.length() * 3.6)) + " km/h", "Damage: " + str(snappedf(100.0 * car.denter.get_damage(), 0.1)) + "%", "Steering pulls by " + str(snappedf(rad_to_deg(car.pull), 0.1)) + "°", ""])
	for start in starts.get_children():
		lines.append("" + str(start.get_index() + 1) + ": " + str(start.name))
	readout.text = "
".join(lines)

func _unhandled_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	if event is InputEventMouseButton and event.button_index == MouseButton.MOUSE_BUTTON_LEFT:
		self.shoot_through(event.position)
	if not (event is InputEventKey):
		return
	var test: int = event.physical_keycode - Key.KEY_1
	if test >= 0 and test < starts.get_child_count():
		self.run_test(starts.get_child(test))
	if event.keycode == Key.KEY_R:
		repair_time_left = 1.0
	if event.keycode == Key.KEY_B:
		car.denter.blast(car.to_global(Vector3(-1.6, 0.6, 0.3)), 0.6, 2.2)

func run_test(start: Node3D) -> void:
	car.place_at(start.global_transform, (start.get_meta("speed")) / 3.6)
	camera.angles = Vector2(1.35, 0.3)
	if start.name == "Press":
		press.run()

func denters() -> Array[MeshDenter]:
	var found: Array[MeshDenter] = []
	found.assign(self.find_children("*", "MeshDenter", true, false))
	return found

func repair(delta: float) -> void:
	# The last fraction is 1 or more, which is a full repair.
	for denter in self.denters():
		denter.repair(delta / repair_time_left)
	repair_time_left -= delta
	if repair_time_left <= 0.0:
		self.propagate_call("inspect")

# What is under a pixel: a ray's result, which is empty for the sky.
func pick(pixel: Vector2) -> Dictionary:
	var far: Vector3 = camera.project_position(pixel, 100.0)
	return self.get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(camera.global_position, far))

func shoot_through(pixel: Vector2) -> void:
	var target: Node = self.pick(pixel).get("collider") as Node
	var denter: MeshDenter = null if target == null else target.get_node_or_null("MeshDenter") as MeshDenter
	if denter != null:
		denter.shoot(camera.global_position, camera.project_ray_normal(pixel), 0.05, 0.16)

func hammer(delta: float) -> void:
	var found: Dictionary = self.pick(self.get_viewport().get_mouse_position())
	if found.get("collider") == car:
		car.denter.repair_at(found.get("position"), 0.6, 4.0 * delta)
