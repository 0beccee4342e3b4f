// Lets the liquid next to a slope run on behind it, as far as the tile's see-through pixels are connected.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "encoding.gdshaderinc"

const int STEPS_PER_CELL = 8;

uniform sampler2D drawn : hint_screen_texture, filter_nearest, repeat_disable;

// The first texel that is no gap in a direction, with the distance to it in its alpha.
vec4 beyond_gap(vec2 uv, vec2 cell_in_uv, int cells) {
	for (int i = 1; i <= cells * STEPS_PER_CELL; i++) {
		float reach = float(i) / float(STEPS_PER_CELL);
		vec4 texel = textureLod(drawn, uv + cell_in_uv * reach, 0.0);
		if (water_decode(texel).kind != WATER_GAP) {
			return vec4(texel.rgb, reach);
		}
	}
	return vec4(0.0);
}

void fragment() {
	if (water_decode(textureLod(drawn, SCREEN_UV, 0.0)).kind != WATER_GAP) {
		discard;
	}
	vec2 cell = texels_per_cell * SCREEN_PIXEL_SIZE;
	WaterTexel left = water_decode(beyond_gap(SCREEN_UV, vec2(-cell.x, 0.0), 4));
	WaterTexel right = water_decode(beyond_gap(SCREEN_UV, vec2(cell.x, 0.0), 4));
	WaterTexel found = left;
	if (!water_is_standing(left.kind)) {
		found = right;
	}
	if (!water_is_standing(found.kind)) {
		vec4 above = beyond_gap(SCREEN_UV, vec2(0.0, -cell.y), 2);
		found = water_decode(above);
		found.inset += water_is_standing(found.kind) ? above.a : 0.0;
	}
	if (!water_is_liquid(found.kind) || found.kind == WATER_DROPLET) {
		// A notch in a flooded ceiling fills from below. One that is open to the side has that side's level.
		vec4 below = beyond_gap(SCREEN_UV, vec2(0.0, cell.y), 1);
		found = water_decode(below);
		bool closed = below.a < 0.3 || (left.kind == WATER_TILE && right.kind == WATER_TILE);
		if (!closed || !water_is_standing(found.kind) || found.inset < 1.0) {
			discard;
		}
	}
	COLOR = water_encode(found.kind, found.liquid, found.inset, found.flow);
}
