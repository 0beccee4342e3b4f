# Generated from scripts/water_world/render/view_areas.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Viewports that share a canvas all draw every view in it, so no two views may cover the same cells.

const _View = preload("res://addons/water_world/render/view.gd")

## Sorts `views` from the finest, and gives each the cells of its window that no finer one has.
static func share_out(views: Array[_View]) -> void:
	views.sort_custom(_is_finer)
	for index in range(views.size()):
		var view: _View = views[index]
		var areas: Array[Rect2] = [view.window.inner]
		for finer in range(index):
			areas = _without(areas, views[finer].window.inner)
		view.picture.cover(Rect2(view.window.cells), areas)
		view.gases.cover(areas)

static func _is_finer(one: _View, other: _View) -> bool:
	var lead: int = one.window.texels_per_cell.y - other.window.texels_per_cell.y
	return one.get_index() < other.get_index() if lead == 0 else lead > 0

static func _without(areas: Array[Rect2], hole: Rect2) -> Array[Rect2]:
	var rest: Array[Rect2] = []
	for area in areas:
		var cut: Rect2 = area.intersection(hole)
		if not cut.has_area():
			rest.append(area)
			continue
		var sides: Array[Rect2] = [Rect2(area.position.x, area.position.y, area.size.x, cut.position.y - area.position.y), Rect2(area.position.x, cut.end.y, area.size.x, area.end.y - cut.end.y), Rect2(area.position.x, cut.position.y, cut.position.x - area.position.x, cut.size.y), Rect2(cut.end.x, cut.position.y, area.end.x - cut.end.x, cut.size.y)]
		for side in sides:
			if side.has_area():
				rest.append(side)
	return rest
