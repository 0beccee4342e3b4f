# Generated from scripts/water_world/terrain/layer_watcher.ts by `npm run build`. Do not edit.
@tool
extends TileMapLayer
## Lent to a terrain layer that has no script, while the game runs, so that it reports its edits and needs no polling.
## Scenes that were packed in play with version 1.0 name this file, so it must stay where it is.

signal cells_updated(cells: Array[Vector2i])

# Hiding the layer also calls this, so the listener reads the cells again rather than trusting the flag.
func _update_cells(coords: Array[Vector2i], _forced_cleanup: bool) -> void:
	if not coords.is_empty():
		cells_updated.emit(coords)

# Packing and duplicating read the script by this route, and must find none. A plain null would mean "not handled".
func _get(property: StringName) -> Variant:
	return type_convert(null, Variant.Type.TYPE_OBJECT) if property == "script" else null
