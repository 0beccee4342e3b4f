# Generated from scripts/water_world/world/settings.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A world's settings at one moment. Those in PROPERTIES are copies of WaterWorld's properties.

const _CellSource = preload("res://addons/water_world/generation/cell_source.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")

const PROPERTIES: Array[String] = ["terrain_layers", "paint_layer", "start_settled", "look", "liquids", "reactions", "running", "flow_rule", "flow_speed", "throw_scale", "trapped_air", "steps_per_second", "bounds", "edges", "cell_size", "cells_per_tile", "collision_mask", "blocking_data", "indestructible_data", "loose_data", "keep_open", "placement_layer", "rubble_share", "rubble_tile_source", "rubble_tile_atlas_coords", "generator", "viewers", "manual_loading", "load_margin", "load_budget", "threaded", "work_budget", "poll_budget", "chunk_size", "chunk_provider", "chunk_folder"]
## WaterWorld.Edges.DRAIN.
const DRAIN: int = 1

var terrain_layers: Array[TileMapLayer] = []
var paint_layer: TileMapLayer = null
var start_settled: bool = false
var look: Resource = null
var liquids: Array = []
var reactions: Array = []
var running: bool = false
var flow_rule: int = 0
var flow_speed: float = 0.0
var throw_scale: float = 0.0
var trapped_air: bool = false
var steps_per_second: float = 0.0
var bounds: Rect2i = Rect2i()
var edges: int = 0
var cell_size: Vector2i = Vector2i()
var cells_per_tile: int = 0
var collision_mask: int = 0
var blocking_data: String = ""
var indestructible_data: String = ""
var loose_data: String = ""
var keep_open: Array[Rect2i] = []
var placement_layer: TileMapLayer = null
var rubble_share: float = 0.0
var rubble_tile_source: int = 0
var rubble_tile_atlas_coords: Vector2i = Vector2i()
var generator: Resource = null
var viewers: Array[Node2D] = []
var manual_loading: bool = false
var load_margin: int = 0
var load_budget: int = 0
var threaded: bool = false
var work_budget: int = 0
var poll_budget: int = 0
var chunk_size: int = 0
var chunk_provider: Callable = Callable()
var chunk_folder: String = ""
## What the generator says of each cell. Null with none, and in the editor.
var cell_source: _CellSource = null
## Liquid 0 of a world that lists none.
var plain_water: Resource = null
## Bounds that were asked for and are too large; empty when there are none.
var refused_bounds: Rect2i = Rect2i()
## Whether the world only shows what a server sends.
var mirrored: bool = false

## The server's steps set the pace, and there is none to settle or to give to a thread.
func mirror() -> void:
	mirrored = true
	running = true
	start_settled = false
	threaded = false

## Whether chunks come and go. The editor previews only what is painted.
func is_streamed() -> bool:
	return (generator != null or manual_loading) and not Engine.is_editor_hint()

func has_automatic_bounds() -> bool:
	return not self.is_streamed() and not mirrored and not bounds.has_area()

func drains() -> bool:
	return edges == DRAIN

## The amount in multiples of which this flow rule moves liquid; 0 when it moves any.
func unit() -> float:
	if flow_rule == _Simulation.STEPPED:
		return 0.125
	return 1.0 if flow_rule >= _Simulation.BINARY else 0.0

func paint() -> TileMapLayer:
	return paint_layer if is_instance_valid(paint_layer) else null

## The layer that gets new tiles.
func placement() -> TileMapLayer:
	if is_instance_valid(placement_layer):
		return placement_layer
	for index in range(terrain_layers.size()):
		if is_instance_valid(terrain_layers[index]):
			return terrain_layers[index]
	return null

## The settings that a state is built from. When one changes, the world needs a new state.
func structure() -> Array:
	var grid: Array = [flow_rule, bounds, edges, cell_size, cells_per_tile, chunk_size]
	var layers: Array = [terrain_layers.duplicate(), paint_layer, placement_layer]
	var tiles: Array = [collision_mask, blocking_data, indestructible_data]
	return [grid, layers, tiles, generator, manual_loading, mirrored]
