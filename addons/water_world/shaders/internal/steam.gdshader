// A round puff. In the pixel-art style it keeps to the art's pixels.
shader_type canvas_item;
render_mode unshaded;

#include "encoding.gdshaderinc"

// Maps the canvas to cells: the axes, then the origin.
uniform vec4 canvas_axes;
uniform vec2 canvas_origin;

varying vec2 cell;

void vertex() {
	cell = mat2(canvas_axes.xy, canvas_axes.zw) * (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy + canvas_origin;
}

void fragment() {
	vec2 to_pixel = pixel_art ? (floor(cell * texels_per_cell) + 0.5) / texels_per_cell - cell : vec2(0.0);
	float radius = length(UV - 0.5 + to_pixel * length(dFdx(UV)) / length(dFdx(cell))) * 2.0;
	COLOR.a *= pixel_art ? step(radius, 0.8) : smoothstep(1.0, 0.2, radius);
}
