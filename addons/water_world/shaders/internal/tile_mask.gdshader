// Marks the pixels of tiles that do not fill their cell. Black marks a whole cell as a gap; white draws a tile over it.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "encoding.gdshaderinc"

varying flat float is_tile;

void vertex() {
	is_tile = COLOR.r;
}

void fragment() {
	if (COLOR.a < 0.4) {
		discard;
	}
	COLOR = water_encode(is_tile > 0.5 ? WATER_TILE : WATER_GAP, 0, 0.0, 0.0);
}
