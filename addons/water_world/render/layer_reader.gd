# Generated from scripts/water_world/render/layer_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Draws the heavier liquids of a run over its lightest. Each reaches down to the floor, so no gap can open.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")
const _LayerReader = preload("res://addons/water_world/render/layer_reader.gd")

var net: _Network = null
var quads: _Quads = null

static func create(network: _Network, into: _Quads) -> _LayerReader:
	var reader: _LayerReader = _LayerReader.new()
	reader.net = network
	reader.quads = into
	return reader

## The liquid that shows at a run's surface: the lightest that is more than a film.
func top_liquid(run: int) -> int:
	var kind: int = net.runs.kind[run]
	if kind >= 0:
		return kind
	var volumes: PackedFloat64Array = net.layers.volumes
	var shown: int = -1
	for liquid in net.liquids.order:
		if volumes[liquid - 1 - kind] > (0.0 if shown < 0 else _Liquids.FILM):
			shown = liquid
	return shown

## `layered` holds, for each of a chunk's runs that has layers, its index in `chunk`, its top liquid, and how far its
## surface rose in the step of `stamp`.
func add_lower_layers(chunk: _ChunkMesh, layered: PackedVector3Array, stamp: int) -> void:
	var volumes: PackedFloat64Array = net.layers.volumes
	var base: PackedFloat64Array = net.runs.base
	var level: PackedFloat64Array = net.runs.level
	var kind: PackedInt32Array = net.runs.kind
	var first_end: PackedInt32Array = net.pipes.first_end
	var next_end: PackedInt32Array = net.pipes.next_end
	var lefts: PackedInt32Array = net.pipes.left
	var rights: PackedInt32Array = net.pipes.right
	var sills: PackedFloat64Array = net.pipes.sill
	var heights: PackedFloat32Array = net.pipes.height
	var order: PackedInt32Array = net.liquids.order
	var top: float = -chunk.corner.y
	var size: int = quads.chunk_size
	for entry in layered:
		var run: int = chunk.runs[int(entry.x)]
		var own: int = -1 - kind[run]
		var top_rank: int = order.find(int(entry.y))
		var height: float = base[run]
		for rank in range(top_rank + 1):
			height += volumes[own + order[rank]]
		for rank in range(top_rank - 1, -1, -1):
			height -= volumes[own + order[rank + 1]]
			var y: float = top - height
			if y > size + _Quads.MAX_TILT:
				break
			if volumes[own + order[rank]] <= _Liquids.FILM:
				continue
			var first: Vector4 = Vector4(chunk.slots[int(entry.x)], _Quads.LAYER + _Quads.STILL + order[rank], 0.0, 0.0)
			if y < -_Quads.SURFACE_REACH:
				quads.add(first, _Quads.SUNKEN_TOPS)
				continue
			var tops: Vector4 = Vector4(y, y, y, (entry.z * (height - base[run])) / (level[run] - base[run]))
			if entry.z != 0.0:
				first.y += stamp * _Quads.STAMP
				first.z = tops.w
				first.w = tops.w
			var pipe_end: int = first_end[run]
			while pipe_end >= 0:
				var pipe: int = pipe_end >> 1
				pipe_end = next_end[pipe_end]
				var sill: float = sills[pipe]
				if height <= sill or height > sill + heights[pipe]:
					continue
				var other: int = lefts[pipe] + rights[pipe] - run
				if level[other] <= sill + _Liquids.FILM:
					continue
				# How high the same and heavier liquids reach on the other side.
				var theirs: float = base[other]
				if kind[other] < 0:
					for lower in range(rank + 1):
						theirs += volumes[order[lower] - 1 - kind[other]]
				elif order.find(kind[other]) <= rank:
					theirs = level[other]
				if lefts[pipe] == run:
					tops.z = top - clampf(theirs, sill, sill + heights[pipe])
				else:
					tops.x = top - clampf(theirs, sill, sill + heights[pipe])
			if y < _Quads.MAX_TILT + 0.5 or y > size - _Quads.SURFACE_REACH:
				quads.note_surface(y)
			quads.add(first, tops)

## Carries a run's heavier liquids on into the column beside it, where they stay under the surface `tops`.
func add_layers_beside(run: int, slot: int, top: float, tops: Vector3) -> void:
	if net.runs.kind[run] >= 0:
		return
	var volumes: PackedFloat64Array = net.layers.parts_between(run, -INF, INF)
	var order: PackedInt32Array = net.liquids.order
	var top_rank: int = order.find(self.top_liquid(run))
	var y: float = top - net.runs.level[run]
	for rank in range(order.size() - 1, -1, -1):
		var liquid: int = order[rank]
		if rank < top_rank and volumes[liquid] > _Liquids.FILM:
			quads.add_standing(slot, _Quads.LAYER + liquid, tops.maxf(y))
		y += volumes[liquid]
