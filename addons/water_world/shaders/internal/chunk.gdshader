// Draws a chunk's mesh into the shared viewport. VERTEX only says which corner of a quad this is;
// render/quads.gd describes what CUSTOM0 and CUSTOM1 hold.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "encoding.gdshaderinc"
#include "noise.gdshaderinc"

const int SURFACE = 1;
const int LAYER = 2;
const int STREAM = 3;
const int SPRAY = 4;
const int FALL = 5;
// Less than this, falling through a cell, is not drawn.
const float FAINTEST = 0.0005;
const float MAX_TILT = 2.0;
const int SPRAY_DROPS = 12;

uniform float chunk_size = 16.0;
uniform float ripples;
uniform bool droplets;
// Quads made at this stamp are drawn part of the way from their earlier place.
uniform int stamp;
uniform float step_fraction = 1.0;

varying vec2 point;
// The top and the bottom that the liquid may reach, and its flow. A fall has instead the middle of its
// lowest cell, its bottom, and the ledge that it curves over.
varying flat vec3 span;
// A standing column's tops (left, middle, right) and its x; a stream's sides; or a fall's amounts.
varying flat vec4 edges;
// A fall's column, where it runs in it, the sides on which it joins another, and its fifth amount.
varying flat vec4 fall;
varying flat vec4 origin_shape_liquid;

void vertex() {
	int code = int(CUSTOM0.y);
	int shape = (code >> 4) & 7;
	span = vec3(CUSTOM0.xz, (fract(CUSTOM0.y) - 0.5) / 0.45);
	edges = CUSTOM1;
	vec2 rows = span.xy;
	vec2 columns = vec2(min(edges.x, edges.z) - 0.25, max(edges.y, edges.w) + 0.25);
	if (shape <= LAYER) {
		int slot = int(CUSTOM0.x + 0.5);
		vec3 tops = CUSTOM1.xyz;
		if ((code >> 7) == stamp) {
			tops += vec3(CUSTOM0.z, CUSTOM1.w, CUSTOM0.w) * (1.0 - step_fraction);
		}
		tops.xz = tops.y + clamp((tops.xz - tops.y) * 0.5, -MAX_TILT, MAX_TILT);
		span.xy = vec2(float((slot >> 5) & 63), float(slot >> 11)) - 1.0;
		edges = vec4(tops, float(slot & 31));
		columns = edges.w + vec2(0.0, 1.0);
		rows = vec2(max(span.x, min(tops.y, min(tops.x, tops.z)) - 1.0), span.y);
	} else if (shape == FALL) {
		int place = int(CUSTOM0.x + 0.5);
		fall = vec4(float(place & 31), float((place >> 5) & 3) * 0.5, float((place >> 7) & 3), CUSTOM0.w);
		span.x = float((place >> 9) & 63) - 16.5;
		columns = fall.x + vec2(-0.25, 1.25);
		float top = float((place >> 15) & 63) - 1.0;
		rows.x = max(span.x - 4.0, top);
		span.z = place >> 21 == 1 ? top : -9.0;
	}
	// A chunk draws its own rows alone, so that no two meshes overlap.
	if (shape == SPRAY) {
		columns = edges.xy;
	} else {
		rows = clamp(rows, 0.0, chunk_size);
	}
	VERTEX = vec2(mix(columns.x, columns.y, VERTEX.x), mix(rows.x, max(rows.x, rows.y), VERTEX.y));
	point = VERTEX;
	origin_shape_liquid = vec4(MODEL_MATRIX[3].xy, float(shape), float(code & 15));
}

float ripple(float x, float time) {
	float swell = 0.65 + 0.35 * sin(x * 0.37 - time * 0.5);
	return (sin(x * 1.5 + time * 1.9) * 0.6 + sin(x * 2.6 - time * 2.7) * 0.4) * swell * 0.125;
}

// How far `x` is inside a stream's sides. It is never thinner than a texel.
float inside_stream(float x, vec2 sides) {
	float half_width = max((sides.y - sides.x) * 0.5, 0.55 / texels_per_cell.x);
	return half_width - abs(x - (sides.x + sides.y) * 0.5);
}

float inside_fall(vec2 here, vec2 cell, float time) {
	float up = clamp(span.x - here.y, 0.0, 4.0);
	float amount = dot(edges, max(1.0 - abs(up - vec4(0.0, 1.0, 2.0, 3.0)), 0.0)) + fall.w * max(up - 3.0, 0.0);
	if (amount < FAINTEST) {
		return -1.0;
	}
	float bend = max(0.7 - (here.y - span.z) * 0.7, 0.0);
	float width = min(sqrt(amount) * 1.2, 1.0) * (1.0 - bend * bend * 0.9);
	vec2 sides = fall.x + (1.0 - width) * fall.y + vec2(0.0, width);
	int joins = int(fall.z + 0.5);
	if (joins == 0) {
		return inside_stream(here.x, sides);
	}
	// A sheet is spread to its neighbours, and torn into streaks where there is too little liquid to cover that.
	float core = width > 0.2 ? inside_stream(here.x, vec2(sides.x + sides.y) * 0.5) : -1.0;
	if (here.x < fall.x || here.x > fall.x + 1.0) {
		return -1.0;
	}
	sides = vec2((joins & 1) != 0 ? fall.x - 1.0 : sides.x, (joins & 2) != 0 ? fall.x + 2.0 : sides.y);
	float streaks = water_noise(vec2(cell.x * 3.7, cell.y * 0.45 - time * 9.0));
	return min(inside_stream(here.x, sides), max((mix(0.05, 1.1, width) - streaks) * 0.5, core));
}

// How far `offset`, measured from the foot of a fall, is inside one of the drops that leap from there.
float inside_spray(vec2 offset, float seed, float strength) {
	float inset = -1.0;
	for (int drop = 0; drop < SPRAY_DROPS; drop++) {
		float age = clock * 2.1 + float(drop) * 0.618;
		vec2 flight = vec2(seed * 16.0 + float(drop), floor(age));
		age = fract(age);
		float reach = (water_hash(flight) * 2.0 - 1.0) * 1.3;
		float height = (0.3 + water_hash(flight + 77.0)) * (0.4 + 0.6 * strength);
		vec2 apart = offset - vec2(reach * (0.2 + 0.8 * age), -height * 4.0 * age * (1.0 - age));
		vec2 square = (0.5 - abs(apart * texels_per_cell)) / texels_per_cell;
		if (float(drop) < strength * float(SPRAY_DROPS)) {
			inset = max(inset, pixel_art ? min(square.x, square.y) : 0.09 - 0.06 * age - length(apart));
		}
	}
	return inset;
}

void fragment() {
	int shape = int(origin_shape_liquid.z + 0.5);
	int liquid = int(origin_shape_liquid.w + 0.5);
	// Texel centres, so that rounding in the rasterizer cannot differ between chunks.
	vec2 here = (floor(point * texels_per_cell) + 0.5) / texels_per_cell;
	vec2 cell = origin_shape_liquid.xy + here;
	vec2 texel = 1.0 / texels_per_cell;
	float pace = 1.0 - 0.8 * deep_colors[liquid].a;
	float margin = pixel_art ? 0.0 : min(WATER_MARGIN, texel.y * 1.5);
	int kind = WATER_STANDING;
	float inset = WATER_REACH;
	if (shape <= LAYER) {
		float across = (here.x - edges.w) * 2.0 - 1.0;
		float tilt = (across < 0.0 ? edges.x : edges.z) - edges.y;
		float top = edges.y + tilt * abs(across);
		float room = clamp(min(span.y - top, top - span.x) * 2.0, 0.0, 1.0);
		top += ripple(cell.x, clock * pace) * ripples * room * (shape == LAYER ? 0.6 : 1.0);
		// The thinnest sheet still covers a texel.
		top = min(top, span.y - texel.y * 0.75);
		// Near a steep face the distance is taken across it, which keeps the line unbroken.
		inset = max((here.y - top) / max(1.0, abs(tilt) * 2.0), here.y - top - abs(tilt) * 0.5);
		if (shape == LAYER) {
			kind = WATER_LAYER;
			margin = 0.0;
		}
	} else if (shape == STREAM) {
		vec2 sides = mix(edges.xy, edges.zw, clamp((here.y - span.x) / (span.y - span.x), 0.0, 1.0));
		inset = inside_stream(here.x, sides);
		kind = WATER_STREAM;
	} else if (shape == FALL) {
		inset = inside_fall(here, cell, clock * pace);
		kind = WATER_STREAM;
	} else if (shape == SPRAY) {
		vec2 foot = vec2(edges.z, span.y);
		inset = droplets ? inside_spray(here - foot, floor(origin_shape_liquid.x + foot.x), span.z * pace) : -1.0;
		// A margin would cut a ring out of the stream behind the drop.
		margin = 0.0;
		kind = WATER_DROPLET;
	}
	if (inset < -margin) {
		discard;
	}
	COLOR = water_encode(kind, liquid, inset, shape <= LAYER ? span.z : 0.0);
}
