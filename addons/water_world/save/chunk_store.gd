# Generated from scripts/water_world/save/chunk_store.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Chunks kept as records, with the exact total of the liquid in them.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _PatchCodec = preload("res://addons/water_world/save/patch_codec.gd")
const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")

var size: int = 16
## By chunk key.
var records: Dictionary = Dictionary()
## By liquid.
var totals: PackedFloat64Array = _Amount.zeros(_Liquids.MAX_COUNT)
## The size of the records together.
var bytes: int = 0
## Chunks that were decoded to check a save and are about to be needed again. `peek` hands each out once.
var decoded: Dictionary = Dictionary()

static func create(chunk_size: int) -> _ChunkStore:
	var store: _ChunkStore = _ChunkStore.new()
	store.size = chunk_size
	return store

func copy() -> _ChunkStore:
	var store: _ChunkStore = self.create(size)
	store.records.merge(records)
	store.totals = totals.duplicate()
	store.bytes = bytes
	return store

func total(liquid: int = -1) -> float:
	return _Amount.sum(totals) if liquid < 0 else totals[liquid]

## A copy of a chunk, or null.
func peek(key: int) -> _Patch:
	if decoded.has(key):
		var patch: _Patch = decoded.get(key)
		decoded.erase(key)
		return patch
	return _PatchCodec.decode(records.get(key), size, _Liquids.MAX_COUNT) if records.has(key) else null

## Adds a chunk that the store does not hold.
func put(patch: _Patch) -> void:
	self.put_record(patch, _PatchCodec.encode(patch))

func put_record(patch: _Patch, record: PackedByteArray) -> void:
	records.set(_Grid.key(patch.cx, patch.cy), record)
	bytes += record.size()
	self._count(patch, 1.0)

## Removes the chunk that `patch` is an unchanged copy of.
func drop(patch: _Patch) -> void:
	var key: int = _Grid.key(patch.cx, patch.cy)
	bytes -= records.get(key).size()
	records.erase(key)
	self._count(patch, -1.0)

func take(key: int) -> _Patch:
	var patch: _Patch = self.peek(key)
	if patch != null:
		self.drop(patch)
	return patch

## The keys of this store's chunks that overlap a chunk of another size.
func keys_under(key: int, other_size: int) -> PackedInt64Array:
	var ratio: float = float(other_size) / size
	var cx: int = _Grid.key_x(key)
	var cy: int = _Grid.key_y(key)
	var keys: PackedInt64Array = PackedInt64Array()
	for x in range(floori(cx * ratio), ceili((cx + 1) * ratio)):
		for y in range(floori(cy * ratio), ceili((cy + 1) * ratio)):
			keys.append(_Grid.key(x, y))
	return keys

## Writes a patch of any size over what the store holds there.
func merge(patch: _Patch) -> void:
	for key in self.keys_under(_Grid.key(patch.cx, patch.cy), patch.size):
		var target: _Patch = self.take(key)
		if target == null:
			target = _Patch.create(_Grid.key_x(key), _Grid.key_y(key), size)
			target.override_plane().fill(_Patch.UNKNOWN)
		target.overlay(patch)
		self.put(target)

## The same cells in chunks of another size, with the liquids renumbered as `_Patch.renumber` does.
func converted(chunk_size: int, numbers: PackedInt32Array) -> _ChunkStore:
	if chunk_size == size and self.keeps_numbers(numbers):
		return self
	var store: _ChunkStore = self.create(chunk_size)
	for key: int in records.keys():
		var patch: _Patch = self.peek(key)
		patch.renumber(numbers)
		store.merge(patch)
	return store

## Removes the liquid outside a rectangle of cells, and returns the amount.
func clip(left: int, top: int, right: int, bottom: int) -> float:
	var lost: float = 0.0
	for key: int in records.keys():
		var x: int = _Grid.key_x(key) * size
		var y: int = _Grid.key_y(key) * size
		if x >= left and y >= top and x + size <= right and y + size <= bottom:
			continue
		if decoded.has(key) and decoded.get(key).cells.amounts.is_empty():
			continue
		var patch: _Patch = self.take(key)
		lost += patch.clip(left, top, right, bottom)
		self.put(patch)
	return lost

static func keeps_numbers(numbers: PackedInt32Array) -> bool:
	for liquid in range(numbers.size()):
		if numbers[liquid] != liquid:
			return false
	return true

func _count(patch: _Patch, direction: float) -> void:
	for liquid in patch.cells.present():
		totals[liquid] += direction * patch.cells.total(liquid)
