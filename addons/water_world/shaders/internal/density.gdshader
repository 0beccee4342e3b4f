// Adds up the parcels' blobs. Red and blue are their density, and green is that times how white the liquid is.
shader_type canvas_item;
render_mode unshaded, blend_add;

#include "parcel.gdshaderinc"

const float FRAYING = 0.9;

varying vec2 offset;
varying vec2 place;
// A place in the pattern of streaks: across the stream, and the time at which this liquid set out. Then how white it is
// at least, and how much whiter its streaks are.
varying vec4 grain;
varying flat vec4 shape;
// The parcel's bar: its x, its top and its bottom.
varying flat vec3 bar;

void vertex() {
	Parcel parcel = parcel_at(VERTEX_ID >> 2);
	Blob blob = parcel_blob(parcel);
	offset = blob_corner(blob, VERTEX_ID);
	place = blob_place(blob, offset);
	shape = vec4(blob.size, blob.blur);
	bar = vec3(parcel.place.x, parcel.place.y + vec2(-0.45, 0.45) * parcel.height);
	float speed = length(parcel.velocity);
	// The pattern is fixed to where and when the liquid set out, so it flies with it and stretches as it speeds up.
	float along = dot(blob.middle - parcel.place, blob.direction) + offset.x + speed * parcel_lag(parcel);
	float began = frame_step() - parcel.age - along / max(speed, 0.1);
	float across = offset.y * max(parcel.height * 0.6, blob.size.y) / blob.size.y;
	vec2 in_world = place + vec2(frame_area.xy & ivec2(255));
	if (is_block(parcel) || !glides) {
		float fallen = glides ? (parcel.velocity.y - gravity * parcel.age * 0.5) * parcel.age - speed * parcel_lag(parcel) : frame_step() * 0.4;
		grain.xy = vec2(in_world.x, (in_world.y - fallen) * 2.5);
	} else {
		grain.xy = vec2(across + parcel.place.x - parcel.velocity.x * parcel.age + float(frame_area.x & 255), began);
	}
	float drop = parcel.trail == 0.0 ? 1.0 - smoothstep(0.1, 0.9, parcel.volume) : 0.0;
	float aired = glides ? smoothstep(0.0, 14.0, parcel.age) : 1.0;
	grain.zw = vec2(drop * 0.58, mix(0.55, 1.0, smoothstep(0.1, 0.7, speed)) * aired * (1.0 - drop * 0.6));
	VERTEX = parcel.exists ? place : vec2(0.0);
}

void fragment() {
	float own = blob_density(offset, shape);
	// A blob may be longer than a wall is thick.
	if (own <= 0.0 || rock_between(place, vec2(bar.x, clamp(place.y, bar.y, bar.z)), 5)) {
		discard;
	}
	float streaks = water_noise(grain.xy * vec2(3.6, 0.16));
	if (!pixel_art) {
		streaks = mix(streaks, water_noise(grain.xy * vec2(10.0, 0.3)), 0.35);
	}
	// The streaks also fray the edges of what is thick enough not to tear.
	own *= 1.0 + (streaks - 0.5) * grain.w * FRAYING * smoothstep(0.3, 1.0, shape.y);
	COLOR = vec4(own * vec3(FINE_SCALE, COARSE_SCALE * min(grain.z + streaks * grain.w, 1.0), COARSE_SCALE), 1.0);
}
