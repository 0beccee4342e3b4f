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
	var palette: PackedInt64Array = PackedInt64Array([values[0]])
	# For each run, its length less one and its place in the palette.
	var runs: PackedInt32Array = PackedInt32Array()
	var value: int = values[0]
	var entry: int = 0
	var start: int = 0
	var at: int = -1
	for next in PackedInt64Array() if values.count(value) == values.size() else values:
		at += 1
		if next == value:
			continue
		runs.append(at - start - 1)
		runs.append(entry)
		start = at
		value = next
		entry = palette.find(value)
		if entry >= 0:
			continue
		entry = palette.size()
		palette.append(value)
	runs.append(values.size() - start - 1)
	runs.append(entry)
	var kinds: int = palette.size()
	self.number(kinds)
	for each in palette:
		self.number(each)
	var out: PackedByteArray = bytes
	for pair in range(0, runs.size(), 2):
		var run: int = runs[pair] * kinds + runs[pair + 1]
		# Most fit in a byte, and a large world has a great many.
		if run < 128:
			out.append(run)
		else:
			self.number(run)

## Zeros and ones, as the lengths of their runs in turn, starting with zeros.
func flags(values: PackedByteArray) -> void:
	var start: int = 0
	var next: int = 1
	while start < values.size():
		var found: int = values.find(next, start)
		self.number((values.size() if found < 0 else found) - start)
		start = values.size() if found < 0 else found
		next = 1 - next
