// Draws liquid in the air into the shared viewport: around each parcel, wherever all of them together are dense enough.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "parcel.gdshaderinc"

uniform sampler2D density : filter_nearest, repeat_disable;

varying vec2 offset;
varying vec2 place;
varying flat vec4 shape;
// Its liquid; whether it is a block at rest, which is drawn as it was placed; and if so the y of its surface.
varying flat vec3 facts;

void vertex() {
	Parcel parcel = parcel_at(VERTEX_ID >> 2);
	Blob blob = parcel_blob(parcel);
	shape = vec4(blob.size, blob.blur);
	bool placed = is_block(parcel) && parcel.age == 0.0;
	float top = blob.middle.y - blob.size.x * 0.5;
	if (placed) {
		blob.blur = vec2(0.0);
		for (int above = 0; above < 2 && density_at(density, vec2(blob.middle.x, top - 0.5)) > 0.8; above++) {
			top -= 1.0;
		}
	}
	facts = vec3(float(parcel.liquid), float(placed), top);
	offset = blob_corner(blob, VERTEX_ID);
	place = blob_place(blob, offset);
	VERTEX = parcel.exists ? place : vec2(0.0);
}

void fragment() {
	int liquid = int(facts.x + 0.5);
	vec2 texel = 1.0 / texels_per_cell;
	vec2 here = (floor(place * texels_per_cell) + 0.5) * texel;
	if (rock_at(here)) {
		discard;
	}
	if (facts.y > 0.5) {
		COLOR = water_encode(WATER_STANDING, liquid, here.y - facts.z, 0.0);
	} else {
		vec3 sums = densities_at(density, here);
		vec2 slope = vec2(
			density_at(density, here + vec2(texel.x, 0.0)) - density_at(density, here - vec2(texel.x, 0.0)),
			density_at(density, here + vec2(0.0, texel.y)) - density_at(density, here - vec2(0.0, texel.y))
		) * texels_per_cell * 0.5;
		float steepness = max(length(slope), 0.4);
		float inset = (sums.r / FINE_SCALE - SURFACE_DENSITY) / steepness;
		if (inset < -water_margin() || blob_density(offset, shape) <= 0.0) {
			discard;
		}
		COLOR = water_encode(WATER_STREAM, liquid, inset, slope.y / steepness);
		COLOR.a -= sums.g / max(sums.b, 0.001);
	}
}
