@tool
extends EditorPlugin
# Runs inside the editor, and does to the platformer what the getting-started page says.


func _ready():
	await idle(10)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await idle(1)
	EditorInterface.open_scene_from_path("res://level.tscn")
	await idle(5)
	var level = EditorInterface.get_edited_scene_root()

	var water = add(WaterWorld.new(), "WaterWorld", level)
	var layers: Array[TileMapLayer] = [level.get_node("Ground")]
	water.terrain_layers = layers
	await idle(5)
	press(water, "Add Paint Layer")
	await idle(5)
	# A heap of water at one side of the pit, which has to find its level.
	for x in range(8, 12):
		for y in range(4, 15):
			water.paint_layer.set_cell(Vector2i(x, y), 0, Vector2i(0, 0))
	var swimmer = add(WaterSwimmer.new(), "WaterSwimmer", level.get_node("Player"))
	var sensor = add(WaterSensor.new(), "WaterSensor", level)
	sensor.position = Vector2(24.5, 14.5) * 36
	await idle(30)
	for node in [water, swimmer, sensor]:
		for warning in node._get_configuration_warnings():
			push_error("%s warns: %s" % [node.name, warning])
	press(water, "Settled")
	await idle(30)

	EditorInterface.edit_node(sensor)
	for enabled in [true, false, true, false]:
		EditorInterface.set_plugin_enabled("water_world/editor", enabled)
		await idle(3)
		if EditorInterface.is_plugin_enabled("water_world/editor") != enabled:
			push_error("The plugin did not switch.")
	EditorInterface.save_scene_as("res://level.tscn", false)
	await idle(5)
	print("EDITED")
	EditorInterface.get_base_control().get_parent().notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)


func idle(count):
	for i in count:
		await get_tree().physics_frame


func add(node, node_name, parent):
	node.name = node_name
	parent.add_child(node)
	node.owner = EditorInterface.get_edited_scene_root()
	return node


func press(node, label):
	for property in node.get_property_list():
		if property.hint == PROPERTY_HINT_TOOL_BUTTON and label in property.hint_string:
			node.get(property.name).call()
			return
	push_error("There is no button " + label)
