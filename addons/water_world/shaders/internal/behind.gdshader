// Changes what the game has drawn so far. A lit shader cannot do this, as CanvasModulate would darken the screen again.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

uniform sampler2D screen : hint_screen_texture, filter_nearest, repeat_disable;

vec3 drawn_at(vec2 uv) {
	return textureLod(screen, uv, 0.0).rgb;
}

#include "behind.gdshaderinc"
