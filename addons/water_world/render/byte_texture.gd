# Generated from scripts/water_world/render/byte_texture.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Bytes for a shader to read, four to a texel. A float texture would not do: where a GPU cannot filter one, Godot halves
## its precision.

## As in frame.gdshaderinc. It is the most that OpenGL ES 3.0 guarantees.
const WIDTH: int = 2048

var texture: ImageTexture = ImageTexture.create_from_image(Image.create(WIDTH, 1, false, Image.FORMAT_RGBA8))
var _rows: int = 1

## It pads `bytes`.
func send(bytes: PackedByteArray) -> void:
	var needed: int = ceili(bytes.size() / (WIDTH * 4.0))
	# Resizing costs more than sending some rows too many.
	var fits: bool = needed <= _rows and _rows <= needed * 2 + 4
	if not fits:
		_rows = needed + (needed >> 2) + 1
	bytes.resize(_rows * WIDTH * 4)
	var image: Image = Image.create_from_data(WIDTH, _rows, false, Image.FORMAT_RGBA8, bytes)
	if fits:
		texture.update(image)
	else:
		texture.set_image(image)
