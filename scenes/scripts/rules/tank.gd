# Generated from scripts/demo/rules/tank.ts by `npm run build`. Do not edit.
extends Node2D
## The same terrain and water under one flow rule, with a caption that counts the water.

@export
var rule: WaterWorld.FlowRule = WaterWorld.FlowRule.PRESSURE
@export
var steps_per_second: int = 60
@export
var title: String = ""
@export
var description: String = ""
@onready
var _water: WaterWorld = self.get_node("WaterWorld")
@onready
var _count: Label = self.get_node("Count")

# Before the world starts, so that it is made only once.
func _enter_tree() -> void:
	var water: WaterWorld = self.get_node("WaterWorld")
	water.flow_rule = rule
	water.steps_per_second = steps_per_second
	(self.get_node("Title")).text = title
	(self.get_node("Description")).text = description

func _process(_delta: float) -> void:
	_count.text = "" + str(roundi(_water.get_total_amount())) + " cells, " + str("asleep" if _water.is_settled() else "flowing")

func has_point(point: Vector2) -> bool:
	return _water.bounds.has_point(_water.point_to_cell(point))

## Whole cells, which every rule can hold. `place` is in the tank's own space.
func pour(place: Vector2) -> void:
	_water.add_liquid(_water.point_to_cell(self.to_global(place)), 1.0)

func dig(place: Vector2) -> void:
	var cell: Vector2i = _water.point_to_cell(self.to_global(place))
	_water.destroy_terrain(_water.cell_to_point(cell), 2.0)
