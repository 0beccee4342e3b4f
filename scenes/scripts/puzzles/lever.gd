# Generated from scripts/demo/puzzles/lever.ts by `npm run build`. Do not edit.
extends Button
## A button that gives a property of some nodes another value while it is down.

## Each is a node and a property, as in "../Gate:position:y".
@export
var targets: Array[NodePath] = []
@export
var value: Variant = 1.0
## How long the change takes. At 0 the value may be of any type.
@export
var seconds: float = 0.0
## Whether it stays down.
@export
var once: bool = false
var _before: Array = []
var _tween: Tween = null

func _ready() -> void:
	toggle_mode = true
	for target in targets:
		_before.append(self._node_of(target).get_indexed(self._property_of(target)))
	toggled.connect(_throw)

func _throw(down: bool) -> void:
	disabled = once
	if _tween != null:
		_tween.kill()
	if seconds > 0.0:
		_tween = self.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_parallel().set_trans(Tween.TRANS_SINE)
	for index in range(targets.size()):
		var node: Node = self._node_of(targets[index])
		var property: String = self._property_of(targets[index])
		var wanted: Variant = value if down else (_before[index])
		if _tween == null:
			node.set_indexed(property, wanted)
		else:
			_tween.tween_property(node, property, wanted, seconds)

func _node_of(target: NodePath) -> Node:
	return self.get_node(NodePath(target.get_concatenated_names()))

static func _property_of(target: NodePath) -> String:
	return target.get_concatenated_subnames()
