// Gases that give no light: billows in the air, and bubbles under a liquid.
shader_type canvas_item;

#include "gas.gdshaderinc"

varying vec2 point;

void vertex() {
	point = VERTEX;
}

// Each square of a rising grid has one bubble, of a size that the gas at its middle decides.
float bubble(vec2 place, int gas) {
	vec2 grid = gas_pattern(place) * 1.5;
	grid.y += clock * 9.0 * (0.7 + 0.6 * water_hash(vec2(grid.x, 0.0)));
	vec2 offset = fract(grid) - 0.5 + 0.14 * sin(clock * 7.0 + water_hash(grid) * vec2(40.0, 70.0));
	float thickness = 1.0 - exp(-4.0 * gas_at(place - offset / 1.5, gas));
	float radius = 0.36 * thickness * (0.4 + 0.6 * water_hash(grid + 91.0));
	float reach = length(offset) / max(radius, 0.001);
	return radius < 0.07 ? 0.0 : (1.0 - smoothstep(0.9, 1.1, reach)) * mix(0.3, 0.85, reach * reach);
}

void fragment() {
	vec2 place = gas_place(point);
	vec2 drift = gas_pattern(place) + vec2(0.0, clock * 1.6);
	vec2 swirl = vec2(water_noise(drift * 0.55), water_noise(drift * 0.55 + 37.0)) - 0.5;
	vec2 swirled = gas_swirl(place, swirl * 1.5);
	vec4 sum = vec4(0.0);
	for (int gas = 0; gas < gas_count; gas++) {
		int liquid = gas_liquids[gas];
		float root = surface_colors[liquid].a > 0.0 ? 0.0 : gas_at(swirled, gas);
		if (root == 0.0 || rock_at(place)) {
			continue;
		}
		vec4 layer = vec4(surface_colors[liquid].rgb, 0.0);
		if (gas_is_sunk(place)) {
			layer.a = max(bubble(place, gas), 0.5 * root * root);
		} else {
			float billow = 0.6 * water_noise(drift * 0.4 + swirl + 11.0) + 0.4 * water_noise(drift * 1.1 + vec2(clock * 0.5, 0.0));
			float thickness = 1.0 - exp(-root * mix(1.0, 9.0, billow * billow));
			if (pixel_art) {
				float dither = 0.5 + 0.5 * (water_dither(place * texels_per_cell) - 0.5);
				thickness = floor(thickness * 5.0 + dither) / 5.0;
			}
			layer.rgb = mix(layer.rgb, shallow_colors[liquid].rgb, min(1.0, thickness * 1.6));
			layer.rgb = mix(layer.rgb, deep_colors[liquid].rgb, max(0.0, thickness * 2.5 - 1.5) * (1.0 - 0.6 * billow));
			layer.a = thickness * shallow_colors[liquid].a;
		}
		sum = vec4(layer.rgb, 1.0) * layer.a + sum * (1.0 - layer.a);
	}
	COLOR = vec4(sum.rgb / max(sum.a, 0.001), sum.a);
}
