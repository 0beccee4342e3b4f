# Generated from scripts/water_world/render/layer_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Draws the heavier liquids of a run over its lightest. Each reaches down to the floor, so no gap can open.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")

var net: _Network = _Network.new()
var quads: _Quads = _Quads.new()

## The liquid that shows at a run's surface: the lightest that is more than a film.
func top_liquid(run: int) -> int:
	if net.runs.kind[run] >= 0:
		return net.runs.kind[run]
	var volumes: PackedFloat64Array = net.runs.layers.get(run)
	var shown: int = -1
	for liquid in net.liquids.order:
		if volumes[liquid] > _Liquids.FILM or (shown < 0 and volumes[liquid] > 0.0):
			shown = liquid
	return shown

## `top` is the height of the chunk's top, and `rise` how far the run's surface rose in the step of `stamp`.
func add_lower_layers(run: int, slot: int, top: float, rise: float, stamp: int) -> void:
	if net.runs.kind[run] >= 0:
		return
	var volumes: PackedFloat64Array = net.runs.layers.get(run)
	var order: PackedInt32Array = net.liquids.order
	var base: float = net.runs.base[run]
	for rank in range(order.find(self.top_liquid(run)) - 1, -1, -1):
		if volumes[order[rank]] <= _Liquids.FILM:
			continue
		var height: float = self._boundary(run, rank)
		if top - height > quads.chunk_size + _Quads.MAX_TILT:
			continue
		quads.note_surface(top - height)
		if top - height < -_Quads.SURFACE_REACH:
			quads.add_standing(slot, _Quads.LAYER + order[rank], Vector3(_Quads.SUNKEN, _Quads.SUNKEN, _Quads.SUNKEN))
			continue
		var own_rise: float = (rise * (height - base)) / (net.runs.level[run] - base)
		var code: float = _Quads.LAYER + order[rank] + _Quads.STILL + (0 if rise == 0.0 else stamp * _Quads.STAMP)
		var tops: Vector4 = Vector4(top - height, top - height, top - height, own_rise)
		for pipe in net.pipes.of_run[run]:
			var sill: float = net.pipes.sill[pipe]
			var lintel: float = sill + net.pipes.height[pipe]
			var other: int = net.pipes.other_end(pipe, run)
			if height <= sill or height > lintel or net.runs.level[other] <= sill + _Liquids.FILM:
				continue
			var theirs: float = top - clampf(self._boundary(other, rank), sill, lintel)
			if net.pipes.left[pipe] == run:
				tops.z = theirs
			else:
				tops.x = theirs
		quads.add(Vector4(slot, code, own_rise, own_rise), tops)

## Carries a run's heavier liquids on into the column beside it, where they stay under the surface `tops`.
func add_layers_beside(run: int, slot: int, top: float, tops: Vector3) -> void:
	if net.runs.kind[run] >= 0:
		return
	var order: PackedInt32Array = net.liquids.order
	for rank in range(order.find(self.top_liquid(run)) - 1, -1, -1):
		if net.runs.layers.get(run)[order[rank]] <= _Liquids.FILM:
			continue
		quads.add_standing(slot, _Quads.LAYER + order[rank], tops.maxf(top - self._boundary(run, rank)))

# The height that a run's liquids reach, from the heaviest up to the one of `rank`.
func _boundary(run: int, rank: int) -> float:
	var order: PackedInt32Array = net.liquids.order
	var kind: int = net.runs.kind[run]
	if kind >= 0:
		return net.runs.level[run] if order.find(kind) <= rank else net.runs.base[run]
	var volumes: PackedFloat64Array = net.runs.layers.get(run)
	var height: float = net.runs.base[run]
	for lower in range(rank + 1):
		height += volumes[order[lower]]
	return height
