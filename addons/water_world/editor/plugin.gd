# Generated from scripts/water_world/editor/plugin.ts by `npm run build`. Do not edit.
@tool
extends EditorPlugin
## Adds resize handles to every kind of WaterRegion. Everything else works with the plugin off.
## Its plugin.cfg stays in this folder: Godot's Create Node dialog hides every class below that of a disabled plugin.

const _RegionHandles = preload("res://addons/water_world/editor/region_handles.gd")

var _handle_tool: _RegionHandles = _RegionHandles.new()

# The converter has no name for Godot's Object.
@warning_ignore("untyped_declaration")
func _handles(object) -> bool:
	return object is WaterRegion

@warning_ignore("untyped_declaration")
func _edit(object) -> void:
	_handle_tool.cancel()
	_handle_tool.edited = object if object is WaterRegion else null
	self.update_overlays()

func _forward_canvas_draw_over_viewport(overlay: Control) -> void:
	_handle_tool.draw(overlay)

func _forward_canvas_gui_input(event: InputEvent) -> bool:
	var used: bool = _handle_tool.input(event, self.get_undo_redo())
	if used:
		self.update_overlays()
	return used
