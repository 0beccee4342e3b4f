# Generated from scripts/demo/game/ambience.ts by `npm run build`. Do not edit.
extends CanvasModulate
## The light and sound of the place: darker with depth, a hiss where lava meets water, a thud where rubble lands.

const _Astronaut = preload("res://scenes/scripts/game/astronaut.gd")

## In pixels.
const DEEP: float = 1200.0

@export
var world: WaterWorld
@export
var astronaut: _Astronaut
## The ambient light, from the surface down to DEEP.
@export
var light: Gradient
@onready
var _hiss: AudioStreamPlayer2D = self.get_node("Hiss")
@onready
var _thud: AudioStreamPlayer2D = self.get_node("Thud")

func _ready() -> void:
	world.reacted.connect(_on_reacted)
	world.rubble_landed.connect(_on_rubble_landed)

func _process(_delta: float) -> void:
	color = light.sample(clampf(astronaut.position.y / DEEP, 0.0, 1.0))

func _on_reacted(cell: Vector2i, _reaction: WaterReaction) -> void:
	if not _hiss.playing or _hiss.get_playback_position() > 0.2:
		self._play_at(_hiss, cell)

func _on_rubble_landed(cell: Vector2i) -> void:
	self._play_at(_thud, cell)

func _play_at(sound: AudioStreamPlayer2D, cell: Vector2i) -> void:
	sound.global_position = world.cell_to_point(cell)
	sound.play()
