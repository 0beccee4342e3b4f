# Generated from scripts/water_world/terrain/tiles/layers.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The terrain layers together: the grid they share, and the cells they block.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Autotiles = preload("res://addons/water_world/terrain/tiles/autotiles.gd")
const _CustomData = preload("res://addons/water_world/terrain/tiles/custom_data.gd")
const _LayerChecks = preload("res://addons/water_world/terrain/tiles/layer_checks.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _RuntimeTiles = preload("res://addons/water_world/terrain/tiles/runtime_tiles.gd")
const _TileRules = preload("res://addons/water_world/terrain/tiles/tile_rules.gd")
const _TileShape = preload("res://addons/water_world/terrain/tiles/tile_shape.gd")

## Equal to no layer's transform.
const NOWHERE: Transform2D = Transform2D(Vector2.INF, Vector2.INF, Vector2.INF)

## One for each entry of the user's list, because saves know layers by their place in it.
var links: Array[_LayerLink] = []
## The link that gets generated tiles, rubble and stone; -1 for none.
var placement: int = -1
## The cells along a tile's side.
var per_tile: int = 1
## How many cells beyond its own the largest tile blocks.
var overhang: int = 0
## How far from any of its cells a tile may block.
var reach: int = 0
## Whether some tile may leave part of its cell open.
var has_gaps: bool = false
## Whether some layer cannot report its edits.
var polled: bool = false
## Goes up when a layer comes, goes or changes its TileSet.
var revision: int = 0
## Maps cell space, in which cell (x, y) spans x to x + 1, to global space.
var grid: Transform2D = Transform2D.IDENTITY
## In pixels. With no layer a tile is `per_tile` cells of the world's `cell_size`.
var tile_size: Vector2i = Vector2i(16, 16)
## A hash of the tiles that the last call of `blocked` read.
var signature: int = 0
var collision_mask: int = _TileRules.EVERY_LAYER
var blocking_data: String = ""
var indestructible_data: String = ""
## Gives the grid while there has never been a layer.
var fallback: Node2D = null
var _anchor: _LayerLink = null
var _fallback_placed: Transform2D = Transform2D.IDENTITY
var _grid_made_for: Transform2D = NOWHERE
var _open_cells: PackedByteArray = PackedByteArray()
var _errors: Dictionary = Dictionary()

## Entries may be null. In the editor layers are only read, so that nothing of ours is saved with them.
func link(list: Array[TileMapLayer]) -> void:
	for layer in list:
		var added: _LayerLink = _LayerLink.new()
		added.layer = layer
		while 1 << added.shift < per_tile:
			added.shift += 1
		links.append(added)
		if layer != null and not Engine.is_editor_hint():
			added.watch()
	self._relink()

func release() -> void:
	for each in links:
		each.release()

## Has the layers that report their edits do so now.
func flush() -> void:
	for each in links:
		if each.watched:
			each.flush()

## Whether `flush` makes every edit known.
func all_report() -> bool:
	for each in links:
		if each.is_usable() and not (each.watched and each.layer.is_inside_tree()):
			return false
	return true

## See `_LayerLink.hold`.
func hold(area: Rect2i) -> void:
	for each in links:
		each.hold(area)

func forget_runtime_tiles() -> void:
	for each in links:
		if each.runtime != null:
			each.runtime.forget()

## A quick test that `update` would find nothing, and that no layer has reported an edit.
func is_still() -> bool:
	for each in links:
		if not is_instance_valid(each.layer):
			if each.rules != null:
				return false
		elif each.disturbed or each.layer.get_global_transform() != each.placed or each.layer.get_tile_set() != each.tile_set:
			return false
	return _anchor != null or fallback.get_global_transform() == _fallback_placed

## Follows layers that have moved, been freed or changed their TileSet. Returns whether all tiles need reading.
func update() -> bool:
	var changed: bool = false
	polled = false
	_fallback_placed = fallback.global_transform
	for each in links:
		each.disturbed = false
		if is_instance_valid(each.layer):
			each.placed = each.layer.global_transform
		if not each.watched and each.rules != null:
			polled = true
		if not is_instance_valid(each.layer):
			changed = changed or each.rules != null
		elif each.tile_set_changed or each.layer.get_tile_set() != each.tile_set:
			changed = true
		elif each != _anchor and each.rules != null:
			changed = changed or self._has_shifted(each)
	if changed:
		self._relink()
	else:
		self.update_grid()
	return changed

func update_grid() -> Transform2D:
	var anchored: bool = _anchor != null and is_instance_valid(_anchor.layer)
	if anchored and _anchor.layer.get_global_transform() == _grid_made_for:
		return grid
	if _anchor == null:
		grid = fallback.get_global_transform().scaled_local((Vector2(tile_size) / per_tile))
	elif anchored:
		_grid_made_for = _anchor.layer.global_transform
		var tiles: Transform2D = _grid_made_for.scaled_local((Vector2(tile_size) / per_tile))
		grid = tiles.translated_local(Vector2(-_anchor.offset))
	return grid

func usable() -> Array[TileMapLayer]:
	var found: Array[TileMapLayer] = []
	for each in links:
		if each.is_usable():
			found.append(each.layer)
	return found

func placement_link() -> _LayerLink:
	return links[placement] if placement >= 0 and links[placement].is_usable() else null

## The tile to put on the placement layer for `tile`, or EMPTY when it has none, and the cell needs an override.
func placeable(tile: int) -> int:
	var target: _LayerLink = self.placement_link()
	if target == null:
		return _TileNumber.EMPTY
	var chosen: int = target.rules.first_solid if _TileNumber.source_id(tile) == 65535 else tile
	if target.rules.shape_of(chosen).exists:
		return chosen
	self.report_lacking(target, chosen)
	return _TileNumber.EMPTY

func report_lacking(target: _LayerLink, tile: int) -> void:
	var coords: Vector2i = Vector2i(_TileNumber.atlas_x(tile), _TileNumber.atlas_y(tile))
	var lacking: String = "no tile at " + str(coords) + " in source " + str(_TileNumber.source_id(tile))
	if tile == _TileNumber.ANY_SOLID:
		lacking = "no tile that blocks water"
	self._report("The layer \"" + str(target.layer.name) + "\" has " + str(lacking) + ", so such cells are solid but not drawn.")

## For each cell of an area, row by row, 1 where a tile blocks it.
func blocked(area: Rect2i) -> PackedByteArray:
	# Godot shares a copy until it is written to, so all the chunks with no tiles have one plane.
	_open_cells.resize(area.get_area())
	var cells: PackedByteArray = _open_cells.duplicate()
	var sum: int = 0
	for each in links:
		sum += each.mark_blocked(area, cells)
	signature = sum
	return cells if cells.has(1) else _open_cells.duplicate()

## As `_TileShape.open_rows`, for all the tiles that block a cell; empty when they leave nothing open.
func open_rows(cell: Vector2i) -> PackedByteArray:
	var rows: PackedByteArray = PackedByteArray()
	rows.resize(_TileShape.BITS)
	rows.fill(255)
	for each in links:
		var owners: PackedInt64Array = each.owners_of(cell)
		for at in range(0, owners.size(), 3):
			var owner: Vector2i = Vector2i(owners[at], owners[at + 1])
			var own: PackedByteArray = each.shape_at(owner, owners[at + 2]).open_rows((cell - owner))
			for row in range(rows.size()):
				rows[row] = rows[row] & own[row]
	return PackedByteArray() if rows.count(0) == rows.size() else rows

## The outlines of the tiles that block a cell, from its top left corner.
func outlines_in(cell: Vector2i) -> Array[PackedVector2Array]:
	var found: Array[PackedVector2Array] = []
	for each in links:
		var owners: PackedInt64Array = each.owners_of(cell)
		for at in range(0, owners.size(), 3):
			var owner: Vector2i = Vector2i(owners[at], owners[at + 1])
			var shift: Transform2D = Transform2D(0.0, Vector2((owner - cell)))
			for outline in each.shape_at(owner, owners[at + 2]).outlines:
				found.append((shift * outline))
	return found

## The cells that tiles may block; empty when there are no tiles.
func used_area() -> Rect2i:
	var area: Rect2i = Rect2i()
	for each in links:
		var used: Rect2i = each.layer.get_used_rect() if each.is_usable() else Rect2i()
		if not used.has_area():
			continue
		var placed: Rect2i = each.cells_of(used)
		area = area.merge(placed) if area.has_area() else placed
	return area

func _relink() -> void:
	# The grid stays where it was when the layer that gave it goes.
	var first_time: bool = _anchor == null
	self.update_grid()
	var first: TileMapLayer = null
	overhang = 0
	reach = per_tile - 1
	has_gaps = false
	revision += 1
	for each in links:
		each.rules = null
		each.autotiles = null
		if not is_instance_valid(each.layer):
			continue
		var layer: TileMapLayer = each.layer
		each.follow(layer.tile_set)
		if layer.tile_set == null:
			continue
		var problem: String = _LayerChecks.problem(layer, first)
		if problem != "":
			self._report(problem)
			continue
		each.rules = _TileRules.create(layer.tile_set, collision_mask, blocking_data, indestructible_data, per_tile)
		each.runtime = _RuntimeTiles.create(layer, each.rules) if _RuntimeTiles.is_needed(layer) else null
		var names: PackedStringArray = PackedStringArray([blocking_data, indestructible_data])
		for doubt in _CustomData.problems(layer, names, _CustomData.FLAG):
			self._report(doubt, true)
		each.autotiles = _Autotiles.create(layer.tile_set, each.rules)
		has_gaps = has_gaps or each.rules.has_gaps or each.runtime != null
		polled = polled or not each.watched
		overhang = maxi(overhang, each.rules.reach * per_tile)
		reach = overhang + per_tile - 1
		if first != null or (not first_time and each != _anchor):
			each.offset = self._offset_of(layer)
		if first != null:
			continue
		first = layer
		_anchor = each
		_grid_made_for = NOWHERE
		tile_size = layer.tile_set.tile_size
		self.update_grid()

func _has_shifted(moved: _LayerLink) -> bool:
	self.update_grid()
	return self._offset_of(moved.layer) != moved.offset

func _offset_of(layer: TileMapLayer) -> Vector2i:
	if grid.determinant() == 0.0:
		return Vector2i.ZERO
	var cells: Vector2 = (grid.affine_inverse() * layer.global_position)
	return Vector2i(cells.snappedf(per_tile))

func _report(problem: String, as_warning: bool = false) -> void:
	if _errors.has(problem) or Engine.is_editor_hint():
		return
	_errors.set(problem, true)
	if as_warning:
		push_warning("WaterWorld: " + str(problem))
	else:
		push_error("WaterWorld: " + str(problem))
