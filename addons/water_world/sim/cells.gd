# Generated from scripts/water_world/sim/cells.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid in a rectangle of cells: how it enters and leaves the simulation in bulk.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")

var x: int = 0
var y: int = 0
var width: int = 0
var height: int = 0
## By liquid, then row by row. An empty or missing array means none of that liquid.
var amounts: Array[PackedFloat64Array] = []

static func create(left: int, top: int, columns: int, rows: int) -> _Cells:
	var cells: _Cells = _Cells.new()
	cells.x = left
	cells.y = top
	cells.width = columns
	cells.height = rows
	return cells

## The amounts of one liquid, made on first use.
func plane(liquid: int) -> PackedFloat64Array:
	while amounts.size() <= liquid:
		amounts.append(PackedFloat64Array())
	var found: PackedFloat64Array = amounts[liquid]
	if found.is_empty():
		found.resize(width * height)
	return found

func index(cell_x: int, cell_y: int) -> int:
	return (cell_y - y) * width + cell_x - x

## A copy of `count` rows from `top` down, with no plane for a liquid that they hold none of.
func band(top: int, count: int) -> _Cells:
	var part: _Cells = self.create(x, top, width, count)
	var first: int = self.index(x, top)
	for liquid in self.present():
		var held: PackedFloat64Array = amounts[liquid].slice(first, first + count * width)
		if held.count(0.0) == held.size():
			continue
		while part.amounts.size() < liquid:
			part.amounts.append(PackedFloat64Array())
		part.amounts.append(held)
	return part

## The cells of rectangles that lie one under the other, from the top down, as one.
static func stacked(parts: Array[_Cells]) -> _Cells:
	var whole: _Cells = create(parts[0].x, parts[0].y, parts[0].width, 0)
	for part in parts:
		for liquid in part.present():
			while whole.amounts.size() <= liquid:
				whole.amounts.append(PackedFloat64Array())
			var joined: PackedFloat64Array = whole.amounts[liquid]
			joined.resize(whole.width * whole.height)
			joined.append_array(part.amounts[liquid])
		whole.height += part.height
	for liquid in whole.present():
		whole.plane(liquid).resize(whole.width * whole.height)
	return whole

## The liquids that have a plane.
func present() -> PackedInt32Array:
	var liquids: PackedInt32Array = PackedInt32Array()
	for liquid in range(amounts.size()):
		if not amounts[liquid].is_empty():
			liquids.append(liquid)
	return liquids

## By cell, the amount of one liquid, or of all for -1. Empty when there is none.
func summed(liquid: int) -> PackedFloat64Array:
	var sums: PackedFloat64Array = PackedFloat64Array()
	for each in self.present():
		var more: PackedFloat64Array = amounts[each]
		if liquid >= 0 and each != liquid:
			continue
		if sums.is_empty():
			sums = more.duplicate()
		else:
			for at in range(more.size()):
				sums[at] += more[at]
	return sums

## The sum of one liquid, or of all for -1.
func total(liquid: int = -1) -> float:
	var sum: float = 0.0
	for each in self.present():
		if liquid >= 0 and each != liquid:
			continue
		var held: PackedFloat64Array = amounts[each]
		# Counting is done by the engine, and most cells are full or empty.
		sum += float(held.count(1.0)) if held.count(1.0) + held.count(0.0) == held.size() else _Amount.sum(held)
	return sum
