extends Node
# Networking by hand, as games without a WaterSync do it.

@export var water: WaterWorld

func _ready():
	water.running = multiplayer.is_server()
	if water.running:
		water.chunks_changed.connect(send)

func send(chunks: Array[Vector2i]):
	for chunk in chunks:
		receive.rpc(water.save_chunk(chunk))

@rpc("reliable")
func receive(bytes: PackedByteArray):
	water.restore_chunk(bytes)
