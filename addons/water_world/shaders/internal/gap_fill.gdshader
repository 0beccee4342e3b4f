// Lets the liquid next to a slope run on behind it, as far as the tile's see-through pixels are connected.
// terrain/gaps.gd senses liquid there by the same rule.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "encoding.gdshaderinc"
#include "frame.gdshaderinc"

const int STEPS_PER_CELL = 8;

uniform sampler2D drawn : hint_screen_texture, filter_nearest, repeat_disable;

varying vec2 place;

void vertex() {
	place = VERTEX - vec2(frame_area.xy);
}

// The first texel that is no gap in a direction, with the distance to it in its alpha. It looks just past each eighth of
// a cell, so that all the texels of a gap find the same.
vec4 beyond_gap(vec2 uv, vec2 pixel, vec2 way, int cells) {
	float texels = abs(dot(texels_per_cell, way));
	float along = dot((floor(uv / pixel) + 0.5) / texels_per_cell, way);
	for (int i = 1; i <= cells * STEPS_PER_CELL; i++) {
		float reach = (floor(along * float(STEPS_PER_CELL)) + float(i)) / float(STEPS_PER_CELL) + 0.5 / texels - along;
		vec4 texel = textureLod(drawn, uv + way * texels_per_cell * pixel * reach, 0.0);
		if (water_decode(texel).kind != WATER_GAP) {
			return vec4(texel.rgb, reach);
		}
	}
	return vec4(0.0);
}

// Whether what `beyond_gap` found to one side of `from` is open air.
bool meets_air(vec4 beyond, vec2 from, float way) {
	return beyond.a > 0.0 && !rock_at(from + vec2(way * beyond.a, 0.0));
}

void fragment() {
	if (water_decode(textureLod(drawn, SCREEN_UV, 0.0)).kind != WATER_GAP) {
		discard;
	}
	vec4 left = beyond_gap(SCREEN_UV, SCREEN_PIXEL_SIZE, vec2(-1.0, 0.0), 4);
	vec4 right = beyond_gap(SCREEN_UV, SCREEN_PIXEL_SIZE, vec2(1.0, 0.0), 4);
	WaterTexel found = water_decode(left);
	if (!water_is_standing(found.kind)) {
		found = water_decode(right);
	}
	if (!water_is_standing(found.kind)) {
		vec4 above = beyond_gap(SCREEN_UV, SCREEN_PIXEL_SIZE, vec2(0.0, -1.0), 2);
		found = water_decode(above);
		found.inset += water_is_standing(found.kind) ? above.a : 0.0;
		found.flow *= float(found.kind != WATER_STREAM);
	}
	if (!water_is_liquid(found.kind) || found.kind == WATER_DROPLET) {
		// A notch in a flooded ceiling fills from below. One that is open to the side has that side's level.
		found = water_decode(beyond_gap(SCREEN_UV, SCREEN_PIXEL_SIZE, vec2(0.0, 1.0), 1));
		if (meets_air(left, place, -1.0) || meets_air(right, place, 1.0) || !water_is_standing(found.kind) || found.inset < 1.0) {
			discard;
		}
	}
	COLOR = water_encode(found.kind, found.liquid, found.inset, found.flow);
}
