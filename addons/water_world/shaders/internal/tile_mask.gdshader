// Marks the pixels of tiles that do not fill their cell. Black marks a whole cell as a gap; white draws a tile over it.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "encoding.gdshaderinc"

varying flat float is_tile;

void vertex() {
	is_tile = COLOR.r;
}

void fragment() {
	// A texel may span several of a large tile's pixels. It counts as tile only if they all are, so no dry hairline shows.
	float alpha = 1.0;
	for (int corner = 0; corner < 4; corner++) {
		vec2 offset = (vec2(float(corner & 1), float(corner >> 1)) - 0.5) * 0.8;
		alpha = min(alpha, textureLod(TEXTURE, UV + dFdx(UV) * offset.x + dFdy(UV) * offset.y, 0.0).a);
	}
	if (alpha < 0.4) {
		discard;
	}
	COLOR = water_encode(is_tile > 0.5 ? WATER_TILE : WATER_GAP, 0, 0.0, 0.0);
}
