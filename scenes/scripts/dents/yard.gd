# Generated from scripts/demo/dents/yard.ts by `npm run build`. Do not edit.
extends Node3D
## The dent demo's controls and read-out. The dents themselves need no code: each target just has a MeshDenter.

const _Thrower = preload("res://scenes/scripts/dents/thrower.gd")

@export
var thrower: _Thrower = null
@export
var readout: Label = null
var denters: Array[MeshDenter] = []
var repair_time_left: float = 0.0

func _init() -> void:
	# The Compatibility renderer needs this before any mesh is built.
	RenderingServer.set_debug_generate_wireframes(true)

func _ready() -> void:
	for node in self.find_children("*", "MeshDenter"):
		var denter: MeshDenter = node
		denter.dented.connect(on_dented)
		denters.append(denter)
	self.update_readout()

func _exit_tree() -> void:
	self.get_viewport().debug_draw = Viewport.DEBUG_DRAW_DISABLED
	RenderingServer.set_debug_generate_wireframes(false)

func _process(delta: float) -> void:
	if repair_time_left <= 0.0:
		return
	# The last fraction is 1 or more, which is a full repair.
	for denter in denters:
		denter.repair(delta / repair_time_left)
	repair_time_left -= delta
	self.update_readout()

func _unhandled_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	if event is InputEventMouseButton and event.button_index == MouseButton.MOUSE_BUTTON_LEFT:
		self.throw_through(event.position)
	if not (event is InputEventKey):
		return
	if event.physical_keycode >= Key.KEY_1 and event.physical_keycode <= Key.KEY_3:
		thrower.kind = event.physical_keycode - Key.KEY_1
		self.update_readout()
	elif event.keycode == Key.KEY_R:
		repair_time_left = 0.4
	elif event.keycode == Key.KEY_W:
		var viewport: Viewport = self.get_viewport()
		viewport.debug_draw = Viewport.DEBUG_DRAW_DISABLED if viewport.debug_draw == Viewport.DEBUG_DRAW_WIREFRAME else Viewport.DEBUG_DRAW_WIREFRAME

func throw_through(pixel: Vector2) -> void:
	var camera: Camera3D = self.get_viewport().get_camera_3d()
	var far: Vector3 = camera.project_position(pixel, 25.0)
	var query: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(camera.global_position, far)
	var target: Vector3 = self.get_world_3d().direct_space_state.intersect_ray(query).get("position", far)
	thrower.throw_at(camera.to_global(Vector3(0.3, -0.4, -0.3)), target)

func on_dented(_point: Vector3, _push: Vector3, _radius: float, _hit_by: Node3D) -> void:
	self.update_readout()

func update_readout() -> void:
	var lines: PackedStringArray = PackedStringArray(["Ball: " + str(roundi(thrower.mass())) + " kg"])
	for denter in denters:
		lines.append("" + str(denter.get_parent().name) + ": " + str(snappedf(100.0 * denter.get_damage(), 0.1)) + "% damage")
	readout.text = "
".join(lines)
