#include "encoding.gdshaderinc"

uniform sampler2D shapes : filter_nearest, repeat_disable;

// The shared viewport's texel at a point, in cells from its corner.
WaterTexel water_texel(vec2 point) {
	return water_decode(textureLod(shapes, (floor(point * texels_per_cell) + 0.5) / vec2(textureSize(shapes, 0)), 0.0));
}

// A cell's bottom row, which is wet whenever any liquid stands in it. `across` is from 0 to 1.
WaterTexel water_cell(vec2 cell, float across) {
	return water_texel(cell + vec2(across, 0.999));
}
