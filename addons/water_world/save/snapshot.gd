# Generated from scripts/water_world/save/snapshot.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Everything that a save holds.

const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")

const RUBBLE_FIELDS: int = 5
## Each piece costs a few microseconds in every step.
const MAX_RUBBLE: int = 4096
## Room for Terraria's 4,200 x 1,200, and a few seconds to set up.
const MAX_LOADED_CELLS: int = 8388608

## Every chunk, loaded or not.
var store: _ChunkStore = _ChunkStore.new()
## The keys of the chunks that were loaded.
var loaded: PackedInt64Array = PackedInt64Array()
## Records that have yet to join the store. Listing them takes a tenth of the time, and a worker thread can do the rest.
var live_keys: PackedInt64Array = PackedInt64Array()
var live_records: Array[PackedByteArray] = []
## By liquid, its name in UTF-8.
var names: Array[PackedByteArray] = []
var cells_per_tile: int = 1
## The bounds in cells; a width of 0 means endless.
var x: int = 0
var y: int = 0
var width: int = 0
var height: int = 0
var steps: int = 0
## The falling blocks, RUBBLE_FIELDS numbers each: column, row, 256ths below the row, speed, tile.
var rubble: PackedInt64Array = PackedInt64Array()
## Of the solid cells and the settings that the solver's state is for.
var fingerprint: int = 0
## Has its own version, and may be empty.
var solver: PackedByteArray = PackedByteArray()
## In one that was decoded, the most terrain layers that a chunk has.
var layer_count: int = 0

## Brings it to a chunk size, with the liquids renumbered as `_Patch.renumber` does.
func convert(chunk_size: int, numbers: PackedInt32Array) -> void:
	var old_size: int = store.size
	var old_keys: PackedInt64Array = loaded
	if not _ChunkStore.keeps_numbers(numbers):
		solver = PackedByteArray()
	store = store.converted(chunk_size, numbers)
	if chunk_size == old_size:
		return
	loaded = PackedInt64Array()
	for key in old_keys:
		loaded.append_array(store.keys_under(key, old_size))
