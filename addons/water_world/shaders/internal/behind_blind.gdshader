// Stands in for behind.gdshader where the screen cannot be read. It shades and lights as if all were a dark wall.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#define BLIND

vec3 drawn_at(vec2 uv) {
	return vec3(0.2);
}

#include "behind.gdshaderinc"
