// What a shader needs to draw the water: water_at() says what is at a point, and water_color() gives its usual colour.
// WaterWorld sets every uniform here.

#include "internal/buffer.gdshaderinc"
#include "internal/noise.gdshaderinc"

uniform sampler2D field : filter_linear, repeat_disable;
uniform float line_width = 0.125;
uniform float foam;
uniform float shimmer;
uniform float glow;

struct WaterSample {
	// The point in cells. In the pixel-art style it is the middle of an art pixel.
	vec2 cell;
	// 1 in liquid and 0 outside it; between the two on a smooth edge.
	float cover;
	// WATER_STANDING, WATER_LAYER (under another liquid), WATER_STREAM or WATER_DROPLET.
	int kind;
	// An index into surface_colors, shallow_colors and deep_colors.
	int liquid;
	// Cells from the surface, or from the side of a stream, up to 2.
	float inset;
	// From 0 at the surface to 1 at the look's depth range.
	float depth;
	// Sideways, from -1 to 1.
	float flow;
	// From 0 to 1.
	float churn;
	// 1 on the line along the surface.
	float line;
	// How near liquid is, from 0 to 1. Valid outside the liquid too.
	float nearness;
};

vec4 water_field(vec2 point, float part) {
	vec2 size = vec2(textureSize(field, 0));
	return textureLod(field, (point + vec2(part * size.x * 0.5, 0.0)) / size, 0.0);
}

// Blends the distances of the four nearest texels, which gives an edge that is sharp at any zoom.
float water_smooth_inset(vec2 point, WaterTexel nearest) {
	vec2 corner = point * texels_per_cell - 0.5;
	vec2 blend = fract(corner);
	vec2 sum = vec2(0.0);
	for (int i = 0; i < 4; i++) {
		vec2 side = vec2(float(i & 1), float(i >> 1));
		WaterTexel texel = water_texel((floor(corner) + side + 0.5) / texels_per_cell);
		vec2 weights = mix(1.0 - blend, blend, side);
		sum += vec2(texel.inset, 1.0) * weights.x * weights.y * float(texel.kind == nearest.kind);
	}
	return sum.x / max(sum.y, 0.001);
}

// `point` is VERTEX - window_origin, carried from vertex() in a varying. Call this outside any branch.
WaterSample water_at(vec2 point) {
	float pixel = max(length(dFdx(point)), length(dFdy(point)));
	vec2 here = pixel_art ? (floor(point * texels_per_cell) + 0.5) / texels_per_cell : point;
	WaterTexel texel = water_texel(here);
	float cover = float(water_is_liquid(texel.kind));
	float width = max(line_width, 1.0 / texels_per_cell.y) * step(0.001, line_width);
	float line = step(texel.inset, width - 0.004);
	if (!pixel_art && cover > 0.0) {
		texel.inset = water_smooth_inset(here, texel);
		line = clamp((width - texel.inset) / pixel + 0.5, 0.0, 1.0);
		if ((texel.kind == WATER_STANDING || texel.kind == WATER_STREAM) && texel.inset < pixel) {
			// A pool has no edge where a stream enters it.
			WaterTexel above = water_texel(here - vec2(0.0, 3.0 / texels_per_cell.y));
			bool joined = texel.kind == WATER_STANDING && (above.kind == WATER_DROPLET || (above.kind == WATER_STREAM && above.inset > 0.0));
			cover = joined ? 1.0 : clamp(texel.inset / pixel + 0.5, 0.0, 1.0);
		}
	}
	vec4 around = water_field(here, 0.0);
	float depth = texel.kind >= WATER_STREAM ? 0.0 : clamp(around.r / max(around.g, 0.02), 0.0, 1.0);
	// Each layer starts from its own shallow colour.
	depth *= texel.kind == WATER_LAYER ? clamp(0.3 + 0.7 * texel.inset / WATER_REACH, 0.0, 1.0) : 1.0;
	line *= step(0.001, line_width) * float(texel.kind == WATER_STANDING);
	return WaterSample(
		window_origin + here, cover, texel.kind, texel.liquid, texel.inset, depth, texel.flow, around.a, line, around.b
	);
}

// In the pixel-art style, rounds a value from 0 to 1 to one of a few, dithering where they meet.
float water_banded(float value, float bands, vec2 cell) {
	float threshold = mix(0.5, water_dither(cell * texels_per_cell), 0.45);
	return pixel_art ? floor(value * bands + threshold) / bands : value;
}

// A hard step in the pixel-art style, and a soft one otherwise.
float water_step(float edge, float value) {
	return pixel_art ? step(edge, value) : smoothstep(edge - 0.07, edge + 0.07, value);
}

// How much of a liquid's colour is its own light, which the dark does not dim.
float water_emission(int liquid) {
	return min(surface_colors[liquid].a * glow, 1.0);
}

// Shafts of light and a net of bright threads in clear liquids; drifting veins in glowing ones. From 0 to 1.
float water_shimmer(WaterSample water, float time) {
	vec2 at = water.cell;
	if (surface_colors[water.liquid].a > 0.0) {
		vec2 drift = vec2(water_noise(at * 0.4 + time * 0.35), water_noise(at * 0.4 - time * 0.3 + 40.0));
		float veins = abs(water_noise(at * vec2(0.55, 0.9) + drift * 1.6) - 0.5);
		return water_banded(smoothstep(0.2, 0.0, veins), 2.0, at) * (0.9 - 0.5 * water.depth);
	}
	float slant = at.x + at.y * 0.35;
	float shafts = water_noise(vec2(slant * 0.55 + time * 0.15, time * 0.3)) * water_noise(vec2(slant * 0.3, time * 0.2 + 9.0));
	shafts = smoothstep(0.25, 0.6, shafts) * (1.0 - water.depth) * (1.0 - water.depth);
	float glints = water_noise(at * vec2(1.1, 5.0) + vec2(time * 0.7, 0.0)) * water_noise(at * vec2(0.9, 3.0) - vec2(time * 0.6, 7.0));
	glints = water_step(0.52 + water.inset * 0.16 + water.depth * 0.3, glints) * step(water.inset, 1.9);
	float threads = water_noise(at * vec2(0.5, 0.8) + time * vec2(0.22, 0.1)) - water_noise(at * vec2(0.6, 0.9) - time * vec2(0.17, 0.2) + 31.0);
	threads = water_banded(smoothstep(0.1, 0.0, abs(threads)), 1.0, at) * (0.075 - 0.05 * water.depth);
	return water_banded(shafts, 3.0, at) * 0.22 + glints * 0.35 + threads;
}

// The liquid's colour and opacity, before any light.
vec4 water_color(WaterSample water) {
	vec4 shallow = shallow_colors[water.liquid];
	vec4 deep = deep_colors[water.liquid];
	vec4 bright = vec4(surface_colors[water.liquid].rgb, 1.0);
	vec2 at = water.cell;
	float pace = 1.0 - 0.8 * deep.a;
	float time = clock * pace;
	if (water.kind == WATER_DROPLET) {
		return mix(shallow, bright, 0.8);
	}
	if (water.kind == WATER_STREAM) {
		float streaks = water_noise(vec2(at.x * 6.0, at.y * 0.5 - time * 8.0));
		if (!pixel_art) {
			streaks = mix(streaks, water_noise(vec2(at.x * 17.0, at.y * 1.1 - time * 15.0)), 0.4) + 0.04;
		}
		float lit = water_step(0.62, streaks) * 0.45 * min(max(shimmer, foam), 1.0) + (1.0 - water_step(0.125, water.inset)) * 0.2;
		return mix(vec4(shallow.rgb, sqrt(shallow.a)), bright, lit + 0.03);
	}
	// What shines is less shaded by what is over it.
	float depth = water_banded(water.depth * (2.0 - water.depth - 0.3 * water_emission(water.liquid)), 6.0, at);
	vec4 color = vec4(mix(shallow.rgb, deep.rgb, depth), mix(shallow.a, sqrt(shallow.a), 0.1 + 0.4 * depth));
	if (shimmer > 0.0) {
		color = mix(color, bright, min(water_shimmer(water, time) * shimmer, 1.0) * 0.6);
	}
	float rim = pixel_art ? step(water.inset, line_width * 2.0) : smoothstep(line_width * 5.0, 0.0, water.inset);
	color = mix(color, bright, rim * step(0.001, line_width) * 0.22);
	float churn = water.churn * foam * mix(pace, 1.0, 0.3);
	if (churn > 0.02) {
		vec2 drift = vec2(sign(water.flow) * step(0.15, abs(water.flow)) * time * 5.0, -time * 1.2);
		float bubbles = water_noise((at - drift) * vec2(2.6, 4.0)) * 0.6 + water_noise((at + vec2(0.0, time * 2.5)) * 6.0) * 0.4;
		float amount = churn * (0.8 - 0.22 * water.inset);
		color = mix(color, bright, water_step(1.0, bubbles + amount) * 0.7 + water_step(0.85, bubbles + amount) * 0.2 * min(churn * 4.0, 1.0));
	}
	return mix(color, bright, water.line * 0.95);
}
