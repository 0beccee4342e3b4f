// Lights the demos' tiles as the water is lit: a light tints the side of a tile that faces it.
shader_type canvas_item;

#include "res://addons/water_world/shaders/water_lighting.gdshaderinc"

uniform vec2 tile_size = vec2(8.0);
// How wide a tile's side is, in pixels.
uniform float side_width = 1.0;
uniform float side_strength : hint_range(0.0, 1.0) = 0.35;

varying vec2 point;
varying flat vec4 axes;
varying vec2 facing;

void vertex() {
	// A layer draws its tiles around their centres.
	point = VERTEX + tile_size * 0.5;
	axes = water_axes(CANVAS_MATRIX * MODEL_MATRIX);
}

void fragment() {
	// The art's pale pixels stand out and catch more of the light, which roughens the sides.
	float relief = clamp(dot(COLOR.rgb, vec3(0.6, 1.1, 0.3)), 0.2, 1.0);
	facing = water_facing(water_tile_side(point, tile_size, side_width), axes) * side_strength * relief;
}

void light() {
	LIGHT = water_light(COLOR.rgb, facing, 0.0, LIGHT_COLOR, LIGHT_ENERGY, LIGHT_DIRECTION);
}
