# Generated from scripts/demo/sandbox/recording.ts by `npm run build`. Do not edit.
extends Node2D
## Shows tools/record.mjs a close-up of the sandbox, in the look that is named after `--`.

## Enough for the springs to reach the lake.
const WARM_UP_STEPS: int = 420

func _ready() -> void:
	seed(1)
	(self.get_node("Sandbox/Controls")).hide()
	(self.get_node("Sandbox/Menu")).hide()
	self.get_node("Sandbox").set_process_unhandled_input(false)
	var water: WaterWorld = self.get_node("Sandbox/WaterWorld")
	water.step(WARM_UP_STEPS)
	for look in OS.get_cmdline_user_args():
		water.look = load("res://addons/water_world/looks/" + str(look) + ".tres")
	(self.get_node("CloseUp")).make_current()
