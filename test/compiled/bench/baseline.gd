# Generated from scripts/testing/bench/baseline.ts by `npm run build`. Do not edit.
extends RefCounted
## What every water figure is a ratio to: the classic float rule on one flat array, with no chunks, no drawing and no
## bookkeeping. It is the fastest plain form of what most tile games do.

const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Baseline = preload("res://test/compiled/bench/baseline.gd")

var width: int = 0
var solid: PackedByteArray = PackedByteArray()
var amounts: PackedFloat64Array = PackedFloat64Array()

static func create(scene: _Scene) -> _Baseline:
	var baseline: _Baseline = _Baseline.new()
	baseline.width = scene.width
	baseline.solid = scene.solid
	baseline.amounts = scene.cells.plane(0).duplicate()
	return baseline

## The mean microseconds of the scene's first 100 steps.
static func step_time(scene: _Scene) -> float:
	return create(scene).time_steps(100) / 100.0

## The microseconds that some steps take.
func time_steps(count: int) -> float:
	var start: int = Time.get_ticks_usec()
	for _index in range(count):
		self.step()
	return float(Time.get_ticks_usec() - start)

func step() -> void:
	for cell in range(amounts.size() - width - 1, width, -1):
		var here: float = amounts[cell]
		if here == 0.0:
			continue
		if here < 0.01:
			amounts[cell] = 0.0
			continue
		if solid[cell + width] == 0:
			var down: float = minf(here, 1.0 - amounts[cell + width]) * 0.99
			if down > 0.0:
				here -= down
				amounts[cell + width] += down
		if solid[cell + 1] == 0 and here > amounts[cell + 1]:
			here = (here + amounts[cell + 1]) * 0.5
			amounts[cell + 1] = here
		if solid[cell - 1] == 0 and here > amounts[cell - 1]:
			here = (here + amounts[cell - 1]) * 0.5
			amounts[cell - 1] = here
		amounts[cell] = here
