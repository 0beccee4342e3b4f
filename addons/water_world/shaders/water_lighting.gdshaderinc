// The lighting model of the water. Include it in your terrain's shader, and tiles and water answer lights alike:
// a light brightens everything it reaches, and gives its own colour to the edges that face it.

// How strongly a light colours an edge that faces it.
uniform float edge_light : hint_range(0.0, 4.0) = 1.0;

// For vertex(): pass CANVAS_MATRIX * MODEL_MATRIX, and keep the result in a varying for water_facing().
vec4 water_axes(mat4 local_to_screen) {
	return vec4(normalize(local_to_screen[0].xy), normalize(local_to_screen[1].xy));
}

// Turns a direction in the item's own space into the space of the lights, which turns with the camera.
vec2 water_facing(vec2 direction, vec4 axes) {
	return axes.xy * direction.x + axes.zw * direction.y;
}

// Which way the side of a tile faces at `point`: outward within `width` of its border, and zero in the middle.
vec2 water_tile_side(vec2 point, vec2 tile_size, float width) {
	vec2 inside = mod(point, tile_size);
	vec2 side = step(tile_size - width, inside) - step(inside, vec2(width));
	return side / max(length(side), 1.0);
}

// For light(): the value for LIGHT. `facing` points out of the edge, with a length from 0 (no edge) to 1.
// `wrap` is how far the light reaches round an edge that faces away, from 0 (not at all) to 1 (fully).
vec4 water_light(vec3 albedo, vec2 facing, float wrap, vec4 light_color, float light_energy, vec3 light_direction) {
	vec2 to_light = light_direction.xy / max(length(light_direction.xy), 0.001);
	float edge = mix(max(dot(facing, to_light), 0.0), length(facing), wrap) * edge_light;
	vec3 light = light_color.rgb * light_energy;
	// Adding colour to a pale edge only whitens it, so the colours that the light lacks are taken away too.
	vec3 lacking = max(light.r, max(light.g, light.b)) - light;
	return vec4(light * (albedo + edge * 0.55) - lacking * albedo * min(edge, 1.0) * 0.45, light_color.a);
}
