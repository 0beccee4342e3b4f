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
const float MAX_TILT = 2.0;
const int SPRAY_DROPS = 9;

uniform float chunk_size = 16.0;
uniform float ripples;
uniform bool droplets;
// Quads made at this stamp are drawn part of the way from their earlier place.
uniform int stamp;
uniform float step_fraction = 1.0;

varying vec2 point;
// The top and the bottom that the liquid may reach, and its flow.
varying flat vec3 span;
// A standing column's tops (left, middle, right) and its x; or a stream's sides.
varying flat vec4 edges;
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
	}
	// A chunk draws its own rows alone, so that no two meshes overlap.
	if (shape != SPRAY) {
		rows = clamp(rows, 0.0, chunk_size);
	}
	VERTEX = vec2(mix(columns.x, columns.y, VERTEX.x), mix(rows.x, max(rows.x, rows.y), VERTEX.y));
	point = VERTEX;
	origin_shape_liquid = vec4(MODEL_MATRIX[3].xy, float(shape), float(code & 15));
}

float ripple(float x, float time) {
	float swell = 0.65 + 0.35 * sin(x * 0.37 - time * 0.5);
	return (sin(x * 1.5 + time * 1.9) * 0.6 + sin(x * 2.6 - time * 2.7) * 0.4) * swell * 0.1;
}

// Whether one of the drops that leap from the foot of a fall covers `offset`, which is measured from that foot.
bool in_spray(vec2 offset, float seed, float strength) {
	for (int drop = 0; drop < SPRAY_DROPS; drop++) {
		float age = clock * 2.1 + float(drop) * 0.618;
		vec2 flight = vec2(seed * 16.0 + float(drop), floor(age));
		age = fract(age);
		float reach = (water_hash(flight) * 2.0 - 1.0) * 1.3;
		float height = (0.3 + water_hash(flight + 77.0)) * (0.4 + 0.6 * strength);
		vec2 apart = offset - vec2(reach * (0.2 + 0.8 * age), -height * 4.0 * age * (1.0 - age));
		bool hit = pixel_art ? all(lessThan(abs(apart * texels_per_cell), vec2(0.5))) : length(apart) < 0.09 - 0.05 * age;
		if (hit && float(drop) < strength * float(SPRAY_DROPS)) {
			return true;
		}
	}
	return false;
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
		float half_width = max((sides.y - sides.x) * 0.5, texel.x * 0.55);
		inset = half_width - abs(here.x - (sides.x + sides.y) * 0.5);
		if (inset >= 0.0 && (half_width > 0.48 || span.z > 0.02)) {
			// Part of a wider sheet, so its sides are no edges.
			inset = 0.5;
		}
		if (span.z > 0.02) {
			float streaks = water_noise(vec2(cell.x * 3.7, cell.y * 0.45 - clock * pace * 9.0));
			float core = span.z > 0.2 ? texel.x * 0.55 - abs(fract(cell.x) - 0.5) : -1.0;
			inset = min(inset, max((mix(0.05, 1.1, span.z) - streaks) * 0.5, core));
		}
		kind = WATER_STREAM;
	} else if (shape == SPRAY) {
		vec2 foot = vec2((edges.x + edges.y) * 0.5, span.y);
		bool hit = droplets && in_spray(here - foot, floor(origin_shape_liquid.x + foot.x), span.z * pace);
		inset = hit ? 0.1 : -1.0;
		kind = WATER_DROPLET;
	}
	if (inset < -margin) {
		discard;
	}
	COLOR = water_encode(kind, liquid, inset, span.z);
}
