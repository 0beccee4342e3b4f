# Generated from scripts/water_world/world/paint.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns the tiles of the paint layer into liquid. Its tile (x, y) lies on the terrain's, whatever its tile size.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _CustomData = preload("res://addons/water_world/terrain/tiles/custom_data.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _State = preload("res://addons/water_world/world/state.gd")

static func apply(state: _State, layer: TileMapLayer) -> void:
	if layer.tile_set == null:
		return
	var liquid_data: int = _CustomData.find(layer.tile_set, "liquid")
	var amount_data: int = _CustomData.find(layer.tile_set, "amount")
	for problem in problems(layer):
		if not Engine.is_editor_hint():
			push_warning("WaterWorld: " + str(problem))
	var painted: Dictionary = Dictionary()
	var unknown: int = -1
	var cells: Array[Vector2i] = layer.get_used_cells()
	var side: int = state.layers.per_tile
	for place in cells:
		var data: TileData = layer.get_cell_tile_data(place)
		var liquid: int = maxi(0, int(_number(data, liquid_data, 0.0)))
		var depth: float = clampf(_number(data, amount_data, 1.0), 0.0, 1.0) * side
		if liquid >= state.liquid_set.held:
			unknown = liquid
		for row in range(0 if liquid >= state.liquid_set.held else side):
			var amount: float = _Amount.snap(clampf(depth - (side - 1 - row), 0.0, 1.0))
			for x in range(place.x * side, (place.x + 1) * side):
				_fill(painted, state, Vector2i(x, place.y * side + row), liquid, amount)
	for chunk_cells: _Cells in painted.values():
		state.sim.write(chunk_cells)
	if state.streamer != null:
		state.streamer.replan_soon()
	if unknown >= 0 and not Engine.is_editor_hint():
		_Checks.fail(unknown_liquid(unknown))

static func problems(layer: TileMapLayer) -> PackedStringArray:
	return _CustomData.problems(layer, PackedStringArray(["liquid", "amount"]), _CustomData.NUMBER)

static func unknown_liquid(liquid: int) -> String:
	return "The paint layer has liquid " + str(liquid) + ", which this world does not hold. Add it to Liquids."

## The highest liquid painted.
static func last_liquid(layer: TileMapLayer) -> int:
	var liquid_data: int = -1 if layer.tile_set == null else _CustomData.find(layer.tile_set, "liquid")
	if liquid_data < 0:
		return 0
	var last: int = 0
	var cells: Array[Vector2i] = layer.get_used_cells()
	for cell in cells:
		last = maxi(last, int(_number(layer.get_cell_tile_data(cell), liquid_data, 0.0)))
	return last

static func _fill(painted: Dictionary, state: _State, cell: Vector2i, liquid: int, amount: float) -> void:
	if not state.terrain.area.has_point(cell):
		return
	if not state.terrain.has_cell(cell):
		state.loader.load_now(state.terrain.chunk_of(cell))
	if not state.terrain.has_cell(cell):
		return
	var key: int = state.terrain.key_at(cell)
	var area: Rect2i = state.terrain.area_of(key)
	if not painted.has(key):
		painted.set(key, state.sim.read(area.position.x, area.position.y, area.size.x, area.size.y))
	var cells: _Cells = painted.get(key)
	for other in cells.present():
		cells.plane(other)[cells.index(cell.x, cell.y)] = 0.0
	cells.plane(liquid)[cells.index(cell.x, cell.y)] = amount

static func _number(data: TileData, layer: int, fallback: float) -> float:
	if data == null or layer < 0:
		return fallback
	var value: float = type_convert(data.get_custom_data_by_layer_id(layer), Variant.Type.TYPE_FLOAT)
	return value if is_finite(value) else fallback
