// Works out, once a cell, what depends on the liquid some way off. The left half of the target holds
// depth, the weight of that depth, shadow and foam; the right half holds the light of glowing liquids, and
// whether the cell is open.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "buffer.gdshaderinc"
#include "frame.gdshaderinc"

const int GLOW_RADIUS = 6;
// The share of a glow that goes one cell deeper into rock.
const float ROCK_GLOW = 0.55;

uniform float depth_range = 10.0;
uniform bool any_glow;

varying vec2 point;

void vertex() {
	point = VERTEX;
}

// Whether a cell is part of a body of liquid: a pool, or a stream that fills it.
bool is_body(vec2 cell, WaterTexel middle) {
	if (middle.kind != WATER_STREAM) {
		return water_is_standing(middle.kind);
	}
	return water_is_liquid(water_cell(cell, 0.1).kind) && water_is_liquid(water_cell(cell, 0.9).kind) && middle.inset > 0.3;
}

// How dark it is in a cell, from 0 to 1, by light that comes down at a slant from an open surface.
float darkness_along(vec2 cell, float slant) {
	for (float rise = 0.0; rise < depth_range; rise += 1.0) {
		vec2 passed = cell + vec2(floor(slant * rise + 0.5), -rise);
		WaterTexel texel = water_cell(passed, 0.5);
		if (!is_body(passed, texel)) {
			// Rock stops the light, but a ceiling only dims it, so that caves are shaded too.
			bool blocked = rock_at(passed + 0.5 + (window_origin - vec2(frame_area.xy)));
			return min(max(rise - 0.5, 0.0) / depth_range + (blocked ? (slant == 0.0 ? 0.25 : 1.0) : 0.0), 1.0);
		}
		if (texel.kind == WATER_STANDING && texel.inset < WATER_REACH - 0.1) {
			return clamp((rise + texel.inset - 0.5) / depth_range, 0.0, 1.0);
		}
	}
	return 1.0;
}

float darkness(vec2 cell) {
	float least = 1.0;
	float sum = 0.0;
	for (int ray = -3; ray <= 3; ray++) {
		float dark = darkness_along(cell, float(ray) * 0.25);
		least = min(least, dark);
		sum += dark;
	}
	return mix(least, sum / 7.0, 0.35);
}

// How full a cell is, going by its bottom row.
float fill(WaterTexel texel) {
	if (texel.kind == WATER_STREAM) {
		return clamp(0.4 + texel.inset * 2.0, 0.0, 1.0);
	}
	return water_is_standing(texel.kind) ? clamp(texel.inset + 0.1 + float(texel.kind == WATER_LAYER), 0.0, 1.0) : 0.0;
}

float stream_in(vec2 cell) {
	float most = 0.0;
	for (int i = 0; i < 3; i++) {
		WaterTexel texel = water_cell(cell, 0.04 + 0.46 * float(i));
		most = max(most, texel.kind == WATER_STREAM ? fill(texel) : 0.0);
	}
	return most;
}

vec4 surroundings(vec2 cell) {
	WaterTexel own = water_cell(cell, 0.5);
	float weight = float(is_body(cell, own));
	vec2 lit_cell = cell;
	if (own.kind == WATER_TILE) {
		// The liquid behind a slope is as dark as that above it.
		lit_cell.y -= 1.0;
		weight = float(water_is_standing(water_cell(lit_cell, 0.5).kind));
	}
	float shadow = 0.0;
	float foam = 0.0;
	for (int dx = -1; dx <= 1; dx++) {
		float near = dx == 0 ? 1.0 : 0.6;
		// A stream that only passes by, as over a brink, makes no foam.
		bool lands = dx == 0 || water_is_standing(water_cell(cell + vec2(float(dx), 1.0), 0.5).kind) || water_is_standing(water_cell(cell + vec2(float(dx), 0.0), 0.5).kind);
		for (int dy = -2; dy <= 1; dy++) {
			vec2 other = cell + vec2(float(dx), float(dy));
			WaterTexel texel = water_cell(other, 0.5);
			float stream = stream_in(other);
			shadow += dy < -1 ? 0.0 : max(fill(texel), stream * 0.6) * near * (dy == 0 ? 1.0 : 0.6);
			foam = max(foam, dy > 0 || !lands ? 0.0 : min(stream * 1.6, 1.0) * near * (dy < -1 ? 0.55 : 1.0));
			if (dy == 0 && water_is_standing(texel.kind)) {
				foam = max(foam, smoothstep(0.2, 0.9, abs(texel.flow)) * (1.0 - smoothstep(0.8, 2.0, texel.inset)) * near * 0.8);
			}
		}
	}
	foam *= float(water_is_standing(own.kind) || water_is_standing(water_cell(cell + vec2(0.0, 1.0), 0.5).kind));
	return vec4(weight > 0.0 ? darkness(lit_cell) : 0.0, weight, min(shadow / 3.0, 1.0), foam);
}

// What lies outside the bounds is not known, and is most likely open.
bool stops_light(vec2 place) {
	ivec2 cell = ivec2(floor(place)) + frame_area.xy;
	return cell.x >= bounds.x && cell.x < bounds.z && cell.y < bounds.w && rock_at(place);
}

// The share of the light from one cell that reaches another. It fades into rock, and never comes out again.
float light_passed(vec2 from, vec2 to) {
	vec2 way = to - from;
	float steps = max(abs(way.x), abs(way.y));
	float passed = 1.0;
	vec2 before = from;
	for (float taken = 1.0; taken <= steps; taken += 1.0) {
		vec2 place = from + way * (taken / steps);
		if (stops_light(place)) {
			passed *= taken < steps ? ROCK_GLOW : 1.0;
		} else if (passed < 1.0 || (stops_light(vec2(before.x, place.y)) && stops_light(vec2(place.x, before.y)))) {
			return 0.0;
		}
		before = place;
	}
	return passed;
}

vec4 glow_at(vec2 cell) {
	vec2 in_frame = cell + 0.5 + (window_origin - vec2(frame_area.xy));
	vec3 sum = vec3(0.0);
	for (int dy = -GLOW_RADIUS; dy <= GLOW_RADIUS; dy++) {
		// Each row looks at another part of its cells, so that a thin stream is found.
		float across = 0.04 + 0.46 * mod(window_origin.y + cell.y + float(dy), 3.0);
		for (int dx = -GLOW_RADIUS; dx <= GLOW_RADIUS; dx++) {
			vec2 offset = vec2(float(dx), float(dy));
			WaterTexel texel = water_cell(cell + offset, across);
			float falloff = max(1.0 - length(offset) / float(GLOW_RADIUS + 1), 0.0);
			float strength = sqrt(fill(texel)) * surface_colors[texel.liquid].a * falloff * falloff;
			if (strength > 0.0) {
				sum += shallow_colors[texel.liquid].rgb * strength * light_passed(in_frame + offset, in_frame);
			}
		}
	}
	// A puddle is seen, and a lake does not blind.
	return vec4(sum / (3.0 + max(sum.r, max(sum.g, sum.b))), float(!stops_light(in_frame)));
}

void fragment() {
	float width = float(textureSize(shapes, 0).x) / texels_per_cell.x;
	vec2 cell = floor(point);
	if (point.x < width) {
		COLOR = surroundings(cell);
	} else {
		COLOR = any_glow ? glow_at(cell - vec2(width, 0.0)) : vec4(0.0);
	}
}
