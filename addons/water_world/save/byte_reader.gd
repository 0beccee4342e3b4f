# Generated from scripts/water_world/save/byte_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reads what `_ByteWriter` wrote, from bytes that may be anything. After the first fault `failed` stays set and every
## read gives zero or nothing, so callers check once, and in loops.

const _ByteReader = preload("res://addons/water_world/save/byte_reader.gd")

## 2^53 - 1, the largest number in a save.
const MOST: int = 9007199254740991

var failed: bool = false
var _bytes: PackedByteArray = PackedByteArray()
var _at: int = 0

static func create(bytes: PackedByteArray) -> _ByteReader:
	var reader: _ByteReader = _ByteReader.new()
	reader._bytes = bytes
	return reader

func remaining() -> int:
	return _bytes.size() - _at

## A number from 0 to `most`.
func number(most: int) -> int:
	if _at < _bytes.size() and _bytes[_at] <= mini(most, 127) and not failed:
		_at += 1
		return _bytes[_at - 1]
	var value: int = 0
	var weight: int = 1
	for place in range(8):
		if failed or _at >= _bytes.size():
			break
		var part: int = _bytes[_at]
		_at += 1
		if place == 7 and part > 15:
			break
		value += (part & 127) * weight
		if value > most:
			break
		if part < 128:
			return value
		weight *= 128
	failed = true
	return 0

## A number from `-most` to `most`.
func signed(most: int) -> int:
	var folded: int = self.number(2 * most)
	return folded >> 1 if (folded & 1) == 0 else -1 - (folded >> 1)

func block() -> PackedByteArray:
	var length: int = self.number(self.remaining())
	if length > self.remaining():
		failed = true
	if failed:
		return PackedByteArray()
	_at += length
	return _bytes.slice(_at - length, _at)

## `count` numbers from 0 to `most`; an empty array when the plane is left out, which means all zeros.
func plane(count: int, most: int) -> PackedInt64Array:
	var values: PackedInt64Array = PackedInt64Array()
	var kinds: int = self.number(count)
	if kinds == 0:
		return values
	var palette: PackedInt64Array = PackedInt64Array()
	while palette.size() < kinds:
		palette.append(self.number(most))
	values.resize(count)
	var first: int = palette[0]
	values.fill(first)
	var filled: int = 0
	var bytes: PackedByteArray = _bytes
	var size: int = bytes.size()
	var divisor: float = kinds
	var next: int = _at
	while filled < count:
		# Most runs fit in a byte, and a large world has a great many.
		var run: int = bytes[next] if next < size else 128
		next += 1
		if run > 127 or run >= (count - filled) * kinds:
			_at = next - 1
			run = self.number((count - filled) * kinds - 1)
			next = _at
			if failed:
				break
		var value: int = palette[run % kinds]
		var end: int = filled + floori(run / divisor) + 1
		if value != first:
			for at in range(filled, end):
				values[at] = value
		filled = end
	_at = next
	return values

func flags(count: int) -> PackedByteArray:
	var values: PackedByteArray = PackedByteArray()
	values.resize(count)
	var filled: int = 0
	var value: int = 0
	while filled < count and not failed:
		var end: int = filled + self.number(count - filled)
		for at in range(filled, filled if value == 0 else end):
			values[at] = 1
		filled = end
		value = 1 - value
	return values
