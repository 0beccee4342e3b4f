// Draws the drops that leap from the foot of a stream, around each parcel that is about to land.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "parcel.gdshaderinc"

const int DROPS = 12;
// How far the drops go, sideways and up.
const float REACH = 1.5;

uniform bool droplets;

varying vec2 place;
// The foot, how many of the drops fly, and their liquid.
varying flat vec4 foot;

void vertex() {
	Parcel parcel = parcel_at(VERTEX_ID >> 2);
	float landing;
	bool lands = is_landing(parcel, landing);
	float strength = min(sqrt(parcel.volume / max(parcel.trail, 1.0)) * 2.0, 1.0) * smoothstep(0.15, 0.45, parcel.velocity.y);
	// Every parcel of the stream must give the same drops.
	foot = vec4(floor(parcel.place.x) + 0.5, landing, strength * water_pace(parcel.liquid), float(parcel.liquid));
	place = foot.xy + (quad_corner(VERTEX_ID) * vec2(2.0, 1.0) - 1.0) * REACH;
	// A lone drop would make the spray flicker.
	VERTEX = droplets && lands && parcel.trail > 0.0 ? place : vec2(0.0);
}

void fragment() {
	vec2 here = (floor(place * texels_per_cell) + 0.5) / texels_per_cell;
	float seed = foot.x + float(frame_area.x);
	float inset = -1.0;
	for (int drop = 0; drop < DROPS && float(drop) + 0.5 < foot.z * float(DROPS); drop++) {
		float age = clock * 2.1 + float(drop) * 0.618;
		vec2 flight = vec2(floor(seed) * 16.0 + float(drop), floor(age));
		age = fract(age);
		float reach = (water_hash(flight) * 2.0 - 1.0) * 1.3;
		float height = (0.3 + water_hash(flight + 77.0)) * (0.4 + 0.6 * foot.z);
		vec2 apart = here - foot.xy - vec2(reach * (0.2 + 0.8 * age), -height * 4.0 * age * (1.0 - age));
		vec2 square = (0.5 - abs(apart * texels_per_cell)) / texels_per_cell;
		inset = max(inset, pixel_art ? min(square.x, square.y) : 0.09 - 0.06 * age - length(apart));
	}
	if (inset < 0.0 || rock_between(foot.xy - vec2(0.0, 0.05), here, 4)) {
		discard;
	}
	COLOR = water_encode(WATER_DROPLET, int(foot.w + 0.5), inset, 0.0);
}
