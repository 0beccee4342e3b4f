# Generated from scripts/water_world/save/byte_writer.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Appends the numbers and blocks that docs/save-format.md describes.

var bytes: PackedByteArray = PackedByteArray()

## A number from 0 to 2^53 - 1, seven bits a byte. It divides rather than shifts, which Node does in 32 bits.
func number(value: int) -> void:
	var rest: int = value
	while rest >= 128:
		bytes.append(128 + (rest % 128))
		rest = floori(rest / 128.0)
	bytes.append(rest)

func signed(value: int) -> void:
	self.number(-2 * value - 1 if value < 0 else 2 * value)

func block(contents: PackedByteArray) -> void:
	self.number(contents.size())
	bytes.append_array(contents)

## One number a cell, as a palette and runs. An empty array stands for all zeros.
func plane(values: PackedInt64Array) -> void:
	if values.count(0) == values.size():
		self.number(0)
		return
	var palette: PackedInt64Array = PackedInt64Array()
	var lengths: PackedInt32Array = PackedInt32Array()
	var entries: PackedInt32Array = PackedInt32Array()
	var count: int = values.size()
	var start: int = 0
	for at in range(1, count + 1):
		if at < count and values[at] == values[start]:
			continue
		if not palette.has(values[start]):
			palette.append(values[start])
		entries.append(palette.find(values[start]))
		lengths.append(at - start)
		start = at
	var kinds: int = palette.size()
	self.number(kinds)
	for value in palette:
		self.number(value)
	for run in range(lengths.size()):
		self.number((lengths[run] - 1) * kinds + entries[run])
