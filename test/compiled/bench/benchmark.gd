# Generated from scripts/testing/bench/benchmark.ts by `npm run build`. Do not edit.
extends Node
## The base of every benchmark. One in this folder whose file name ends in `_bench` is run by `npm run bench`.

func run() -> void:
	await self.get_tree().process_frame

## Prints a figure that has no mark.
func report(measure: String, figure: String) -> void:
	print("  " + str(measure.rpad(66)) + " " + str(figure))

func report_at_most(measure: String, ratio: float, mark: float, detail: String) -> void:
	self._report_mark(measure, ratio, "at most " + str(mark), ratio <= mark, detail)

func report_at_least(measure: String, ratio: float, mark: float, detail: String) -> void:
	self._report_mark(measure, ratio, "at least " + str(mark), ratio >= mark, detail)

## The value that a share of the samples, from 0 to 1, does not exceed.
static func percentile(samples: PackedFloat64Array, share: float) -> float:
	var sorted: PackedFloat64Array = samples.duplicate()
	sorted.sort()
	return sorted[mini(floori(share * sorted.size()), sorted.size() - 1)]

static func median(samples: PackedFloat64Array) -> float:
	return percentile(samples, 0.5)

func _report_mark(measure: String, ratio: float, mark: String, met: bool, detail: String) -> void:
	var rounded: float = snappedf(ratio, 0.0001 if ratio < 0.1 else 0.01)
	self.report(measure, "" + str("" + str(rounded) + "x".rpad(9)) + " " + str("met" if met else "MISSED") + " (" + str(mark) + "x)  " + str(detail))
