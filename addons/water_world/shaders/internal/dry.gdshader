// Wipes the liquid from the inside of a hull.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

void fragment() {
	COLOR = vec4(0.0);
}
