# Generated from scripts/demo/game/minerals.ts by `npm run build`. Do not edit.
extends Node2D
## Turns each destroyed tile that has a `worth` into a gem, and counts what is collected.

const _Gem = preload("res://scenes/scripts/game/gem.gd")

@export
var world: WaterWorld
@export
var collector: Node2D
@export
var gem_scene: PackedScene
var haul: int = 0
@onready
var _chime: AudioStreamPlayer = self.get_node("Chime")

func _ready() -> void:
	world.tile_destroyed.connect(_on_tile_destroyed)

func _on_tile_destroyed(cell: Vector2i, tile: TileData) -> void:
	var worth: int = tile.get_custom_data("worth")
	if worth == 0:
		return
	var gem: _Gem = gem_scene.instantiate()
	gem.collector = collector
	gem.position = world.cell_to_point(cell)
	gem.modulate = tile.get_custom_data("colour")
	gem.collected.connect(_on_collected.bind(worth))
	self.add_child(gem)

func _on_collected(worth: int) -> void:
	haul += worth
	_chime.play()
