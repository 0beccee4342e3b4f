# Generated from scripts/water_world/net/client/mirror_reader.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/rules/cell_reader.gd"
## Tells a client's liquid as a frame. Its runs follow from the solid cells, as under the simple rules.

const _CellReader = preload("res://addons/water_world/sim/rules/cell_reader.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _Arcs = preload("res://addons/water_world/net/client/arcs.gd")
const _Pool = preload("res://addons/water_world/net/client/pool.gd")
const _Pools = preload("res://addons/water_world/net/client/pools.gd")

var pools: _Pools
var arcs: _Arcs

func gravity() -> float:
	return arcs.gravity

# `run_ids` has the strip's run for each run of its pools, from the top pool down.
func list_runs(strip: _Strip) -> void:
	_CellReader.cut_runs(strip)
	strip.run_ids = PackedInt32Array()
	for top in range(0, strip.height, strip.width):
		var pool: _Pool = pools.chunks.get(grid.key_at(strip.x, strip.y + top))
		if pool != null:
			strip.run_ids.append_array(pool.runs.places_in(strip.first_runs, strip.ceilings, top))

# A run that spans several chunks is as deep as its parts together.
func read_liquid(strip: _Strip) -> void:
	var depths: Dictionary = Dictionary()
	var end: int = strip.run_ids.size()
	for top in range(strip.height - strip.width, -1, -strip.width):
		var pool: _Pool = pools.chunks.get(grid.key_at(strip.x, strip.y + top))
		if pool == null:
			continue
		end -= pool.runs.count
		for liquid in pool.liquids:
			var sums: PackedFloat32Array = depths.get_or_add(liquid, PackedFloat32Array())
			sums.resize(strip.tops.size())
			self._add_pool(strip, pool, liquid, end, sums)
	strip.wet = not depths.is_empty()
	if depths.size() == 1:
		strip.liquids.fill(depths.keys()[0])
	elif strip.wet:
		self._stack(strip, depths)

func read_parcels(strips: Array[_Strip]) -> PackedFloat32Array:
	if arcs.is_empty() or strips.is_empty():
		return PackedFloat32Array()
	return arcs.read(Rect2i(strips[0].x, strips[0].y, strips[0].width * strips.size(), strips[0].height))

func _add_pool(strip: _Strip, pool: _Pool, liquid: int, first: int, sums: PackedFloat32Array) -> void:
	var earlier: PackedInt32Array = pool.earlier[liquid + 1]
	var later: PackedInt32Array = pool.planes[liquid + 1]
	var flows: PackedInt32Array = pool.planes[0]
	var places: PackedInt32Array = strip.run_ids
	var tops: PackedFloat32Array = strip.tops
	var speeds: PackedFloat32Array = strip.speeds
	var weight: float = pools.weight
	for run in range(later.size()):
		if later[run] == 0 and earlier[run] == 0:
			continue
		var depth: float = (earlier[run] + (later[run] - earlier[run]) * weight) / _Wire.DEPTH_UNITS
		var place: int = places[first + run]
		sums[place] += depth
		tops[place] -= depth
		speeds[place] = flows[run] / _Wire.SPEED_UNITS

func _stack(strip: _Strip, depths: Dictionary) -> void:
	var order: PackedInt32Array = pools.order
	var liquids: PackedInt32Array = PackedInt32Array()
	var sums: Array[PackedFloat32Array] = []
	for rank in range(order.size() - 1, -1, -1):
		if not depths.has(order[rank]):
			continue
		liquids.append(order[rank])
		sums.append(depths.get(order[rank]))
	var layers: PackedFloat32Array = strip.layers
	for run in range(strip.tops.size()):
		var y: float = strip.tops[run]
		if y == strip.floors[run]:
			continue
		var start: int = layers.size()
		for index in range(liquids.size()):
			if sums[index][run] == 0.0:
				continue
			layers.append(liquids[index])
			layers.append(y)
			y += sums[index][run]
		var single: bool = layers.size() == start + 2
		strip.liquids[run] = int(layers[start]) if single else -1 - start
		if single:
			layers.resize(start)
		else:
			layers.append(-1.0)
