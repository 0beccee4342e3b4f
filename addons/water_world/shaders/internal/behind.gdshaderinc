// Tints, refracts and reflects what `drawn_at` gives in the water, shades it beside the water, and lights it near lava.

#include "../water_sample.gdshaderinc"

uniform float wall_shadow;
uniform float tint;
uniform float refraction;
uniform float reflection;
uniform bool any_glow;

varying vec2 point;

void vertex() {
	point = VERTEX - window_origin;
}

// Whole art pixels keep what is refracted crisp.
vec2 snapped(vec2 offset) {
	return pixel_art ? round(offset * texels_per_cell) / texels_per_cell : offset;
}

// Blends the light of the four nearest cells. In the open it leaves out those of rock, which may be lit from beyond.
vec3 glow_at(vec2 here) {
	bool in_rock = water_field(floor(here) + 0.5, 1.0).a < 0.5;
	vec2 blend = fract(here - 0.5);
	vec4 sum = vec4(0.0);
	for (int i = 0; i < 4; i++) {
		vec2 side = vec2(float(i & 1), float(i >> 1));
		vec4 light = water_field(floor(here - 0.5) + side + 0.5, 1.0);
		vec2 weights = mix(1.0 - blend, blend, side);
		sum += vec4(light.rgb, 1.0) * weights.x * weights.y * (in_rock ? 1.0 : light.a);
	}
	return sum.rgb / max(sum.a, 0.001);
}

void fragment() {
	WaterSample water = water_at(point);
	mat2 cells_to_uv = mat2(dFdx(SCREEN_UV), dFdy(SCREEN_UV)) * inverse(mat2(dFdx(point), dFdy(point)));
	vec2 here = water.cell - window_origin;
	vec3 light = any_glow ? glow_at(here) * glow : vec3(0.0);
	float brightest = max(light.r, max(light.g, light.b));
	float shadow = water_banded(water.nearness * water.nearness, 6.0, water.cell) * wall_shadow * (1.0 - water.cover);
	if (water.cover <= 0.0 && brightest < 0.004 && shadow <= 0.0) {
		discard;
	}
	vec3 before = drawn_at(SCREEN_UV);
	vec3 color = before;
	// A pale background is most likely sky, which takes no shadow. Nor does a wall that lava lights.
	float wall = 1.0 - 0.8 * smoothstep(0.5, 0.7, dot(color, vec3(0.3, 0.5, 0.2)));
	color *= 1.0 - shadow * wall * max(1.0 - brightest * 2.0, 0.0) * vec3(1.0, 0.9, 0.7);
	if (water.cover > 0.0) {
		float time = clock * water_pace(water.liquid);
		float sway = sin(water.cell.y * 2.4 + time * 2.2 + sin(water.cell.x * 0.6 + time * 0.7) * 1.5);
		vec2 bend = snapped(vec2(sway * 0.1 * refraction, 0.0));
		// Only what is under water may be pulled aside, or the banks would smear into it.
		if (!water_is_liquid(water_texel(here + bend).kind)) {
			bend = vec2(0.0);
		}
		vec3 seen = drawn_at(SCREEN_UV + cells_to_uv * bend);
		vec3 shallow = shallow_colors[water.liquid].rgb;
		// The tint keeps some of the brightness that it filters out, or a dark cave would vanish under water.
		seen *= mix(vec3(1.0), shallow / max(max(shallow.r, shallow.g), max(shallow.b, 0.01)) * 1.3, tint);
		if (water.kind == WATER_STANDING && water.inset < WATER_REACH - 0.02) {
			vec2 mirrored = SCREEN_UV + cells_to_uv * snapped(vec2(sin(water.inset * 9.0 - time * 3.0) * 0.1, -2.0 * water.inset));
			vec2 on_screen = clamp(min(mirrored, 1.0 - mirrored) * 30.0, 0.0, 1.0);
			float strength = water_banded(1.0 - water.inset / WATER_REACH, 4.0, water.cell) * on_screen.x * on_screen.y;
			seen = mix(seen, drawn_at(mirrored), strength * reflection);
		}
		color = mix(color, seen, water.cover);
	}
	if (brightest > 0.0) {
		light *= water_banded(brightest, 14.0, water.cell) / brightest;
		// Dark surroundings gain the most, as they would from a lamp.
		light *= mix(vec3(1.0), light / max(light.r, max(light.g, max(light.b, 0.001))), 0.25);
		color += light * (sqrt(max(color, 0.0)) * 1.25 + 0.06) * max(1.0 - color, 0.0);
		color *= max(1.0 - 0.45 * (max(light.r, max(light.g, light.b)) - light), 0.0);
	}
	float emission = water_emission(water.liquid) * water.cover;
	if (emission > 0.0) {
		vec4 own = water_color(water);
		emission *= own.a;
		color = mix(color, own.rgb, emission);
	}
	// The least opaque colour that gives this one when it is blended in, so that a transparent viewport stays so.
	vec3 lost = max(before - color, 0.0) / max(before, 0.001);
	float alpha = max(max(lost.r, lost.g), max(lost.b, emission));
#ifdef BLIND
	// A CanvasGroup drops light that has no opacity.
	alpha = min(alpha + brightest * 0.5, 1.0);
#endif
	// COLOR holds the node's modulate.
	COLOR = vec4(max(color - before * (1.0 - alpha), 0.0) * COLOR.rgb, alpha) * COLOR.a;
}
