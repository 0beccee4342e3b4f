# Generated from scripts/water_world/terrain/tiles/custom_data.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds a TileSet's custom data layers by the names that users type.

const FLAG: int = 0
const NUMBER: int = 1

## The layer of that name, else the first that has it in another letter case, else -1.
static func find(tile_set: TileSet, wanted: String) -> int:
	var exact: int = tile_set.get_custom_data_layer_by_name(wanted)
	var alike: PackedInt32Array = _alike(tile_set, wanted)
	return exact if exact >= 0 or alike.is_empty() else alike[0]

## A bit for each of the names whose layer is true for a tile.
static func flags(tile_set: TileSet, data: TileData, names: PackedStringArray) -> int:
	var bits: int = 0
	for bit in range(names.size()):
		var index: int = -1 if names[bit] == "" else find(tile_set, names[bit])
		if index >= 0 and type_convert(data.get_custom_data_by_layer_id(index), Variant.Type.TYPE_BOOL) == true:
			bits += 1 << bit
	return bits

## What is doubtful about the layers of these names, which should hold a FLAG or a NUMBER.
static func problems(layer: TileMapLayer, names: PackedStringArray, kind: int) -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	var tile_set: TileSet = layer.tile_set
	if tile_set == null:
		return found
	for wanted in names:
		var index: int = find(tile_set, wanted)
		if index < 0:
			continue
		var own_name: String = tile_set.get_custom_data_layer_name(index)
		var subject: String = "The custom data layer \"" + str(own_name) + "\" of \"" + str(layer.name) + "\""
		var type: int = tile_set.get_custom_data_layer_type(index)
		if own_name != wanted and _alike(tile_set, wanted).size() > 1:
			found.append("" + str(subject) + " is one of several that could be \"" + str(wanted) + "\". Give one of them exactly that name.")
		if _suits(type, kind):
			continue
		var right: String = "bool" if kind == FLAG else "int or float"
		found.append("" + str(subject) + " is of type " + str(type_string(type)) + ". Set its Type to " + str(right) + ".")
	return found

# A layer of type Any holds whatever was entered, and 0 and 1 make a good flag.
static func _suits(type: int, kind: int) -> bool:
	if type == Variant.Type.TYPE_NIL or type == Variant.Type.TYPE_INT:
		return true
	return type == (Variant.Type.TYPE_BOOL if kind == FLAG else Variant.Type.TYPE_FLOAT)

static func _alike(tile_set: TileSet, wanted: String) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	for index in range(0 if wanted == "" else tile_set.get_custom_data_layers_count()):
		if tile_set.get_custom_data_layer_name(index).strip_edges().nocasecmp_to(wanted.strip_edges()) == 0:
			found.append(index)
	return found
