// Draws a splash's particles into the shared viewport. A particle's red is its liquid, in sixteenths.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "encoding.gdshaderinc"

varying flat float liquid;

void vertex() {
	liquid = COLOR.r * 16.0;
}

void fragment() {
	if (!pixel_art && length(UV - 0.5) > 0.5) {
		discard;
	}
	COLOR = water_encode(WATER_DROPLET, int(liquid), 0.1, 0.0);
}
