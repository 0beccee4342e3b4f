// Shapes a chunk's standing liquid, and draws it into the shared viewport. VERTEX names a run by one of its cells, and
// the run's quads are its layers from the top down. Each reaches the floor, so no gap can open between them.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "encoding.gdshaderinc"
#include "frame.gdshaderinc"

// A column's side is at most this far above or below its middle.
const float MAX_TILT = 2.0;
// A sheet that runs down a step no higher than this joins the surface below: SPILL_HEIGHT of sim/pressure/tuning.gd.
const float STEP_HEIGHT = 1.1;
// A pool leans over a brink as if the next column were lower by this many cells.
const float BRINK_DROP = 0.25;
// The speed, in cells a step, that counts as the fastest flow.
const float FULL_SPEED = 0.6;
// Liquid goes down a hole in a floor as parcels, but over a drowned hole the lake is drawn whole. It is drowned under this
// many times the width that falls to each side, and is at most so wide; as in sim/pressure/step/spills.gd.
const float DROWNING = 1.6;
const float WIDEST_HOLE = 11.0;
// As in sim/pressure/state/throats.gd.
const float COVERED = 0.8;
// Between lips further apart in height, with no wall between them, a whole lake would be seen to stand in the air.
const float LIPS_APART = 4.0;
// How far the surface dips over such a hole, for each cell to its middle.
const float FUNNEL_DIP = 0.3;
// The top of liquid that has no surface.
const float SUNKEN = -64.0;

uniform float ripples;
uniform bool tilts;
uniform int liquid_count = 1;
// By liquid, its place among the layers from the bottom.
uniform int ranks[16];

varying vec2 point;
// The ceiling, the floor and the flow.
varying flat vec3 span;
// The tops at the column's left side, middle and right side, and its x.
varying flat vec4 edges;
// How far the column reaches over a hole on its left and on its right, and the top there on each side.
varying flat vec4 funnels;
varying flat vec4 origin_layer_liquid;

// A run's layer, counted from the top, as its liquid and its top. The liquid is -1 if there is none.
vec2 layer_of(Run run, int number) {
	if (run.liquid >= 0) {
		return vec2(number == 0 ? float(run.liquid) : -1.0, run.top);
	}
	int at = -1 - run.liquid;
	for (int passed = 0; passed < number && frame_float(at) >= 0.0; passed++) {
		at += 2;
	}
	return vec2(frame_float(at), frame_float(at + 1));
}

// A layer rises and sinks with the surface, in proportion to its height.
float shown_top(Run run, float top) {
	return top + run.lag * (run.floor_y - top) / max(run.floor_y - run.top, FILM);
}

// The surface in the next column. Both columns choose the same pair of heights, so their tops meet half way.
float surface_beside(Run run, float x) {
	float own = run.top + run.lag;
	float row = floor(run.top);
	Run other = run_at(vec2(x, row));
	if (!other.exists) {
		// Below a step: rise to meet a sheet that is running down it.
		other = run_at(vec2(x, row - 1.0));
		bool fed = other.exists && other.top < other.floor_y && other.speed != 0.0;
		if (!fed || run.top > row + STEP_HEIGHT || row <= run.ceiling_y) {
			return own;
		}
		return max(other.top + other.lag, max(run.ceiling_y, other.ceiling_y)) + row - own;
	}
	float sill = min(run.floor_y, other.floor_y);
	if (other.top < sill - FILM) {
		return max(other.top + other.lag, max(run.ceiling_y, other.ceiling_y));
	}
	if (run.speed == 0.0) {
		return own;
	}
	// At a brink, or at the front of a flood.
	return other.top > sill + STEP_HEIGHT ? min(own + BRINK_DROP, mix(own, sill, 0.4)) : sill;
}

// How high a liquid, with those heavier than it, reaches in the next column.
float layer_beside(Run run, vec2 layer, float x) {
	Run other = run_at(vec2(x, floor(layer.y)));
	float sill = min(run.floor_y, other.floor_y);
	if (!other.exists || other.top >= sill - FILM) {
		return shown_top(run, layer.y);
	}
	for (int number = 0; number < liquid_count; number++) {
		vec2 theirs = layer_of(other, number);
		if (theirs.x >= 0.0 && ranks[int(theirs.x)] <= ranks[int(layer.x)]) {
			return clamp(shown_top(other, theirs.y), max(run.ceiling_y, other.ceiling_y), sill);
		}
	}
	return sill;
}

// If a run drains into a drowned hole on one side: how far to its middle, and how high the liquid stands there.
vec2 funnel_beside(Run run, float x, float way) {
	float sill = run.floor_y;
	Run shaft = run_at(vec2(x + way, sill - 0.5));
	if (!shaft.exists || shaft.top <= sill || run.speed == 0.0) {
		return vec2(0.0);
	}
	float under_surface = max(run.top, run.ceiling_y) + 0.5;
	float top = run.top + run.lag;
	for (float width = 1.0; width <= WIDEST_HOLE; width += 1.0) {
		top = max(top, shaft.ceiling_y);
		float beyond = x + way * (width + 1.0);
		bool walled = rock_at(vec2(beyond, sill + 0.5));
		// In a sloping floor the far lip is higher or lower, and is known by the lake on it.
		Run far = run_at(vec2(beyond, under_surface));
		shaft = run_at(vec2(beyond, sill - 0.5));
		if (walled && shaft.exists) {
			far = shaft;
		}
		float lip = far.exists ? min(far.floor_y, sill) : sill;
		if (!walled && !(far.exists && far.top < lip - COVERED && abs(far.floor_y - sill) <= LIPS_APART)) {
			if (!shaft.exists) {
				break;
			}
			continue;
		}
		float reach = far.exists ? width * 0.5 : width;
		top = far.exists ? max(top, far.top + far.lag) : top;
		return lip - top <= reach * DROWNING ? vec2(0.0) : vec2(reach, top + reach * FUNNEL_DIP);
	}
	return vec2(0.0);
}

void vertex() {
	int number = (VERTEX_ID >> 2) % liquid_count;
	float size = float(1 << chunk_shift);
	vec2 corner = round(MODEL_MATRIX[3].xy) - vec2(frame_area.xy);
	vec2 cell = corner + VERTEX;
	Run run = run_at(cell);
	vec2 layer = layer_of(run, number);
	vec2 rows = vec2(0.0);
	vec3 tops = vec3(corner.y + SUNKEN);
	funnels = vec4(0.0);
	if (run.exists && run.top < min(run.floor_y, corner.y + size) && layer.x >= 0.0) {
		if (number > 0 || run.top > run.ceiling_y + FILM) {
			tops = vec3(shown_top(run, layer.y));
			if (tilts) {
				vec2 beside = number == 0
					? vec2(surface_beside(run, cell.x - 1.0), surface_beside(run, cell.x + 1.0))
					: vec2(layer_beside(run, layer, cell.x - 1.0), layer_beside(run, layer, cell.x + 1.0));
				tops.xz += clamp((beside - tops.y) * 0.5, -MAX_TILT, MAX_TILT);
				// A thin sheet runs straight down a stair of single cells, which is how a slope is simulated.
				float thin = run.speed == 0.0 ? 0.0 : 1.0 - smoothstep(0.6, 1.2, run.floor_y - run.top);
				tops.y -= max(tops.y - (tops.x + tops.z) * 0.5, 0.0) * thin * smoothstep(0.5, 0.9, abs(tops.x - tops.z));
			}
		}
		funnels.xz = funnel_beside(run, cell.x, -1.0);
		funnels.yw = funnel_beside(run, cell.x, 1.0);
		tops.xz = mix(tops.xz, tops.yy, sign(funnels.xy));
		// Under a ceiling there is no surface to dip.
		funnels.zw = tops.y < run.ceiling_y ? tops.yy - corner.y : max(funnels.zw, tops.y) - corner.y;
		// The chunk that holds the surface also draws what leans out above it. The others keep to their own rows.
		float highest = run.top < corner.y ? corner.y : -1e6;
		rows.x = max(max(run.ceiling_y, highest), min(tops.y, min(tops.x, tops.z)) - 1.0);
		rows.y = max(min(run.floor_y, corner.y + size), rows.x);
	}
	span = vec3(vec2(run.ceiling_y, run.floor_y) - corner.y, number == 0 ? run.speed / FULL_SPEED : 0.0);
	edges = vec4(tops - corner.y, VERTEX.x);
	origin_layer_liquid = vec4(MODEL_MATRIX[3].xy, float(number), layer.x);
	vec2 side = quad_corner(VERTEX_ID);
	VERTEX = vec2(VERTEX.x + mix(-funnels.x, 1.0 + funnels.y, side.x), mix(rows.x, rows.y, side.y) - corner.y);
	point = VERTEX;
}

float ripple(float x, float time) {
	float swell = 0.65 + 0.35 * sin(x * 0.37 - time * 0.5);
	return (sin(x * 1.5 + time * 1.9) * 0.6 + sin(x * 2.6 - time * 2.7) * 0.4) * swell * 0.125;
}

void fragment() {
	bool covered = origin_layer_liquid.z > 0.5;
	int liquid = int(origin_layer_liquid.w + 0.5);
	// Texel centres, so that rounding in the rasterizer cannot differ between chunks.
	vec2 here = (floor(point * texels_per_cell) + 0.5) / texels_per_cell;
	float across = (here.x - edges.w) * 2.0 - 1.0;
	float tilt = (across < 0.0 ? edges.x : edges.z) - edges.y;
	float top = edges.y + tilt * abs(across);
	if (abs(across) > 1.0) {
		if (rock_at(origin_layer_liquid.xy - vec2(frame_area.xy) + here)) {
			discard;
		}
		vec2 funnel = across < 0.0 ? funnels.xz : funnels.yw;
		float over = (abs(across) - 1.0) * 0.5 / max(funnel.x, 0.5);
		top = mix(edges.y, funnel.y, over * over);
		tilt = (funnel.y - edges.y) * over / max(funnel.x, 0.5);
	}
	float room = clamp(min(span.y - top, top - span.x) * 2.0, 0.0, 1.0);
	top += ripple(origin_layer_liquid.x + here.x, clock * water_pace(liquid)) * ripples * room * (covered ? 0.6 : 1.0);
	// The thinnest sheet still covers a texel.
	top = min(top, span.y - 0.75 / texels_per_cell.y);
	// Near a steep face the distance is taken across it, which keeps the line unbroken.
	float inset = max((here.y - top) / max(1.0, abs(tilt) * 2.0), here.y - top - abs(tilt) * 0.5);
	if (inset < (covered ? 0.0 : -water_margin())) {
		discard;
	}
	COLOR = water_encode(covered ? WATER_LAYER : WATER_STANDING, liquid, inset, span.z);
}
