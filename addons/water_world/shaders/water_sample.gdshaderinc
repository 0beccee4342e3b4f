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
	// From 0 in calm liquid to 1 under a fall. In a stream, how white its streak is.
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

// Blends the distances and the froth of the four nearest texels, which gives an edge that is sharp at any zoom.
WaterTexel water_blended(vec2 point, WaterTexel nearest) {
	vec2 corner = point * texels_per_cell - 0.5;
	vec2 blend = fract(corner);
	vec4 sum = vec4(0.0);
	for (int i = 0; i < 4; i++) {
		vec2 side = vec2(float(i & 1), float(i >> 1));
		WaterTexel texel = water_texel((floor(corner) + side + 0.5) / texels_per_cell);
		vec2 weights = mix(1.0 - blend, blend, side);
		sum += vec4(texel.inset, texel.flow, texel.froth, 1.0) * weights.x * weights.y * float(texel.kind == nearest.kind);
	}
	sum /= max(sum.w, 0.001);
	return WaterTexel(nearest.kind, nearest.liquid, sum.x, sum.y, sum.z);
}

// The distance alone. Users' shaders may call it.
float water_smooth_inset(vec2 point, WaterTexel nearest) {
	return water_blended(point, nearest).inset;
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
		texel = water_blended(here, texel);
		line = clamp((width - texel.inset) / pixel + 0.5, 0.0, 1.0);
		if ((texel.kind == WATER_STANDING || texel.kind == WATER_STREAM) && texel.inset < pixel) {
			// A pool has no edge where a stream enters it.
			WaterTexel above = water_texel(here - vec2(0.0, 3.0 / texels_per_cell.y));
			bool joined = texel.kind == WATER_STANDING && (above.kind == WATER_DROPLET || (above.kind == WATER_STREAM && above.inset > 0.0));
			cover = joined ? 1.0 : clamp(texel.inset / pixel + 0.5, 0.0, 1.0);
		}
	}
	vec4 around = water_field(here, 0.0);
	float depth = texel.kind == WATER_DROPLET ? 0.0 : clamp(around.r / max(around.g, texel.kind == WATER_STREAM ? 0.7 : 0.02), 0.0, 1.0);
	// Each layer starts from its own shallow colour.
	depth *= texel.kind == WATER_LAYER ? clamp(0.3 + 0.7 * texel.inset / WATER_REACH, 0.0, 1.0) : 1.0;
	bool stream = texel.kind == WATER_STREAM;
	// The line runs on over a brink, along the side of the stream that faces up.
	line *= step(0.001, line_width) * (stream ? smoothstep(0.1, 0.7, texel.flow) : float(texel.kind == WATER_STANDING));
	float flow = stream ? 0.0 : texel.flow;
	float churn = stream ? texel.froth : around.a;
	return WaterSample(window_origin + here, cover, texel.kind, texel.liquid, texel.inset, depth, flow, churn, line, around.b);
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
		return water_banded(1.0 - smoothstep(0.0, 0.2, veins), 2.0, at) * (0.9 - 0.5 * water.depth);
	}
	float slant = at.x + at.y * 0.35;
	float shafts = water_noise(vec2(slant * 0.55 + time * 0.15, time * 0.3)) * water_noise(vec2(slant * 0.3, time * 0.2 + 9.0));
	shafts = smoothstep(0.25, 0.6, shafts) * (1.0 - water.depth) * (1.0 - water.depth);
	float glints = water_noise(at * vec2(1.1, 5.0) + vec2(time * 0.7, 0.0)) * water_noise(at * vec2(0.9, 3.0) - vec2(time * 0.6, 7.0));
	glints = water_step(0.52 + water.inset * 0.16 + water.depth * 0.3, glints) * step(water.inset, 1.9);
	float threads = water_noise(at * vec2(0.5, 0.8) + time * vec2(0.22, 0.1)) - water_noise(at * vec2(0.6, 0.9) - time * vec2(0.17, 0.2) + 31.0);
	threads = water_banded(1.0 - smoothstep(0.0, 0.1, abs(threads)), 1.0, at) * (0.075 - 0.05 * water.depth);
	return water_banded(shafts, 3.0, at) * 0.22 + glints * 0.35 + threads;
}

// The liquid's colour and opacity, before any light.
vec4 water_color(WaterSample water) {
	vec4 shallow = shallow_colors[water.liquid];
	vec4 deep = deep_colors[water.liquid];
	vec4 bright = vec4(surface_colors[water.liquid].rgb, 1.0);
	vec2 at = water.cell;
	float pace = water_pace(water.liquid);
	float time = clock * pace;
	if (water.kind == WATER_DROPLET) {
		return mix(shallow, bright, 0.8);
	}
	// What shines is less shaded by what is over it.
	float depth = water_banded(water.depth * (2.0 - water.depth - 0.3 * water_emission(water.liquid)), 6.0, at);
	vec4 color = vec4(mix(shallow.rgb, deep.rgb, depth), mix(shallow.a, sqrt(shallow.a), 0.1 + 0.4 * depth));
	// A stream leaves its pool in the pool's colours, and whitens as it takes in air.
	float aired = water.kind == WATER_STREAM ? min(water.churn * 2.5, 1.0) * (1.0 - water.depth) : 0.0;
	if (shimmer > 0.0 && aired < 1.0) {
		color = mix(color, bright, min(water_shimmer(water, time) * shimmer, 1.0) * 0.6 * (1.0 - aired));
	}
	float rim = pixel_art ? step(water.inset, line_width * 2.0) : 1.0 - smoothstep(0.0, max(line_width, 0.001) * 5.0, water.inset);
	color = mix(color, bright, rim * step(0.001, line_width) * 0.22);
	float churn = water.churn * foam * mix(pace, 1.0, 0.3);
	if (water.kind == WATER_STREAM) {
		float streaks = (water_step(0.54, water.churn) + water_step(0.72, water.churn)) * 0.28 * (1.0 - water.depth) * min(max(shimmer, foam), 1.0);
		color = mix(mix(color, vec4(shallow.rgb, sqrt(shallow.a)), water_banded(aired, 3.0, at) * 0.6), bright, streaks);
	} else if (churn > 0.02) {
		vec2 drift = vec2(sign(water.flow) * step(0.15, abs(water.flow)) * time * 5.0, -time * 1.2);
		float bubbles = water_noise((at - drift) * vec2(2.6, 4.0)) * 0.6 + water_noise((at + vec2(0.0, time * 2.5)) * 6.0) * 0.4;
		float amount = churn * (0.8 - 0.22 * water.inset);
		color = mix(color, bright, water_step(1.0, bubbles + amount) * 0.7 + water_step(0.85, bubbles + amount) * 0.2 * min(churn * 4.0, 1.0));
	}
	return mix(color, bright, water.line * 0.95);
}
