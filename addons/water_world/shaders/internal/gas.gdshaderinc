// Reads a frame's gases: for each, one under the other, the root of its amount in every cell of the frame.
#include "frame.gdshaderinc"
#include "noise.gdshaderinc"

uniform sampler2D gas_now : filter_linear, repeat_disable;
uniform sampler2D gas_before : filter_linear, repeat_disable;
uniform float gas_fade = 1.0;
uniform int gas_count;
// By gas, its liquid.
uniform int gas_liquids[16];
// Their alphas are the glow and the opacity.
uniform vec4 surface_colors[16] : source_color;
uniform vec4 shallow_colors[16] : source_color;
uniform vec4 deep_colors[16] : source_color;
uniform bool pixel_art;
uniform vec2 texels_per_cell;
uniform float clock;

// A point in the world's cells, as a place in the frame. In the pixel-art style it keeps to the art's pixels.
vec2 gas_place(vec2 point) {
	vec2 place = point - vec2(frame_area.xy);
	return pixel_art ? (floor(place * texels_per_cell) + 0.5) / texels_per_cell : place;
}

// Where a place is for the noise, which must not slip when the frame moves.
vec2 gas_pattern(vec2 place) {
	return place + vec2(frame_area.xy & ivec2(4095));
}

float gas_at(vec2 place, int gas) {
	vec2 size = vec2(frame_area.zw);
	vec2 uv = (clamp(place, vec2(0.5), size - 0.5) / size + vec2(0.0, float(gas))) / vec2(1.0, float(gas_count));
	return mix(textureLod(gas_before, uv, 0.0).r, textureLod(gas_now, uv, 0.0).r, gas_fade);
}

// A place moved by less than a cell, but not into rock, through which the gas behind would show.
vec2 gas_swirl(vec2 place, vec2 by) {
	return rock_at(place + by) ? place : place + by;
}

bool gas_is_sunk(vec2 place) {
	Run run = run_at(place);
	return run.exists && place.y > run.top + run.lag;
}
