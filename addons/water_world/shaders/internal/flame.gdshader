// Gases that glow: tongues of flame, from the deep colour at their tips to the surface colour at their heart.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "gas.gdshaderinc"

// The look's, which scales each liquid's own.
uniform float glow = 1.0;

varying vec2 point;

void vertex() {
	point = VERTEX;
}

// The gas round a place, which lights it.
float halo(vec2 place, int gas) {
	float sum = gas_at(place, gas);
	vec2 way = vec2(0.9, 0.3);
	for (int tap = 0; tap < 10; tap++) {
		sum += gas_at(place + way, gas);
		way = mat2(vec2(-0.737, 0.675), vec2(-0.675, -0.737)) * way * 1.12;
	}
	return sum / 11.0;
}

void fragment() {
	vec2 place = gas_place(point);
	vec4 sum = vec4(0.0);
	for (int gas = 0; gas < gas_count; gas++) {
		int liquid = gas_liquids[gas];
		float around = surface_colors[liquid].a > 0.0 ? halo(place, gas) : 0.0;
		if (around == 0.0) {
			continue;
		}
		vec2 pattern = gas_pattern(place);
		float flicker = 0.8 + 0.4 * water_noise(vec2(pattern.x * 0.25, clock * 7.0));
		float light = (1.0 - exp(-4.0 * around)) * flicker * min(surface_colors[liquid].a * glow, 2.0);
		sum.rgb += mix(deep_colors[liquid].rgb, shallow_colors[liquid].rgb, 0.5) * light * 0.35;
		if (rock_at(place) || gas_is_sunk(place)) {
			continue;
		}
		// Tall noise that races upward, and sways, eats the gas away into tongues.
		float sway = water_noise(vec2(pattern.x * 0.5, pattern.y * 0.5 + clock * 3.0)) - 0.5;
		vec2 rising = vec2(pattern.x + sway * 0.9, pattern.y + clock * 7.0);
		float gaps = 0.65 * water_noise(rising * vec2(0.85, 0.3)) + 0.35 * water_noise(rising * vec2(2.0, 0.8) + vec2(0.0, clock * 3.0));
		float root = max(gas_at(place, gas) * 0.8, gas_at(gas_swirl(place, vec2(sway * 0.9, 0.7)), gas));
		float heat = 1.5 * (1.0 - exp(-5.5 * root)) - 0.95 * gaps - 0.04;
		vec3 bands = vec3(0.0, 0.18, 0.47);
		vec3 reached = pixel_art ? step(bands, vec3(heat)) : smoothstep(bands - vec3(0.0, 0.12, 0.15), bands + vec3(0.09, 0.1, 0.2), vec3(heat));
		vec3 color = mix(mix(deep_colors[liquid].rgb, shallow_colors[liquid].rgb, reached.y), surface_colors[liquid].rgb, reached.z);
		float alpha = reached.x * shallow_colors[liquid].a;
		sum = vec4(color, 1.0) * alpha + sum * (1.0 - alpha);
	}
	COLOR = sum;
}
