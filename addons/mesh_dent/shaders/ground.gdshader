// Draws a DentGround. To restyle it, copy this file and set the copy as a DentSoil's shader.
shader_type spatial;

#include "res://addons/mesh_dent/shaders/ground.gdshaderinc"

// The DentSoil sets these.
uniform vec3 color : source_color;
uniform vec3 track_color : source_color;
uniform float roughness;
uniform sampler2D pattern : source_color, hint_default_white, filter_linear_mipmap_anisotropic, repeat_enable;
uniform float pattern_size = 2.0;

varying vec2 on_ground;
varying vec2 in_chunk;
varying float skirt;

vec2 scatter(ivec2 at) {
	uint mixed = uint(at.x) * 0x9e3779b1u ^ uint(at.y) * 0x85ebca6bu;
	mixed = (mixed ^ (mixed >> 15u)) * 0x2c1b3c6du;
	return vec2(float(mixed >> 16u), float((mixed ^ (mixed >> 13u)) & 0xffffu)) / 32768.0 - 1.0;
}

// A slope that wanders from lump to lump. It fades where the lumps would be smaller than a pixel.
vec2 lumps(vec2 at) {
	ivec2 p = ivec2(floor(at));
	vec2 f = smoothstep(0.0, 1.0, fract(at));
	vec2 near = mix(scatter(p), scatter(p + ivec2(1, 0)), f.x);
	vec2 far = mix(scatter(p + ivec2(0, 1)), scatter(p + ivec2(1, 1)), f.x);
	return mix(near, far, f.y) * (1.0 - smoothstep(0.3, 1.2, length(fwidth(at))));
}

void vertex() {
	on_ground = ground_point(MODEL_MATRIX, VERTEX);
	in_chunk = chunk_point(VERTEX);
	skirt = -VERTEX.y;
	VERTEX.y = lift(VERTEX, on_ground, in_chunk);
}

void fragment() {
	vec2 place = on_ground * cell;
	vec3 surface = surface_at(on_ground, in_chunk);
	float depth = surface.x;
	// Ground that has been pushed about is broken into clods.
	float broken = smoothstep(0.0, 0.02, abs(depth));
	vec2 turned = mat2(vec2(0.8, 0.6), vec2(-0.6, 0.8)) * place;
	vec2 slope = surface.yz + 0.05 * lumps(turned * 0.7) + 0.03 * lumps(place * 4.0) + 0.06 * lumps(place * 45.0);
	slope += (0.02 + 0.2 * broken) * lumps(turned * 16.0);

	// Steep at first, so that a light body's track shows too.
	float packed = sqrt(clamp(depth / min(max_depth, 0.15), 0.0, 1.0));
	ALBEDO = mix(color, track_color, packed) * texture(pattern, place / pattern_size).rgb;
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	// That renderer adds a light with shadows on top of the finished colour, which would burn snow out to a blank white.
	ALBEDO *= 1.0 - 0.44 * color.g * color.g;
#endif
	ROUGHNESS = roughness;
	NORMAL = normalize(mat3(VIEW_MATRIX) * (mat3(MODEL_MATRIX) * surface_normal(slope, on_ground, skirt)));
}
