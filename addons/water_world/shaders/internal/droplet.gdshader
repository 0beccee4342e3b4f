// Flies a splash's droplets, and draws them into the shared viewport. One that has met rock is gone.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "bursts.gdshaderinc"

const int DROPLETS = 48;
const float SECONDS = 0.8;
// In cells a second, a second.
const float GRAVITY = 50.0;
// The seconds between the points of a flight that are checked for rock. No droplet goes half a cell in that time.
const float STRIDE = 0.015;

varying vec2 corner;
varying vec2 point;
varying flat float liquid;

void vertex() {
	int burst = (VERTEX_ID >> 2) / DROPLETS;
	int drop = (VERTEX_ID >> 2) % DROPLETS;
	vec4 splash = burst_places[burst];
	float force = sqrt(clamp(splash.w, 0.02, 1.5));
	float age = burst_clock - burst_starts[burst].x - particle_random(burst, drop, 0) * 0.06;
	bool flying = burst < burst_count && age >= 0.0 && age < SECONDS - 0.06;
	flying = flying && float(drop) < max((8.0 + splash.z * 14.0) * force, 4.0);

	// Those at the rim lean outward, which makes a crown.
	float side = particle_random(burst, drop, 1) * 2.0 - 1.0;
	float angle = side * 0.35 + (particle_random(burst, drop, 2) - 0.5) * 0.5;
	vec2 velocity = vec2(sin(angle), -cos(angle)) * mix(3.0 + 3.0 * force, 6.0 + 12.0 * force, particle_random(burst, drop, 3));
	vec2 middle = splash.xy - vec2(frame_area.xy) + vec2(0.0, 0.02);
	vec2 start = middle + vec2(side * clamp(splash.z * 0.7, 0.1, 6.0), 0.0);
	flying = flying && !rock_between(middle, start, 12);
	vec2 place = start;
	for (float time = 0.0; flying && time < age; time += STRIDE) {
		vec2 before = place;
		float now = min(time + STRIDE, age);
		place = start + (velocity + vec2(0.0, GRAVITY * 0.5 * now)) * now;
		// The second test keeps it from slipping between two tiles that meet at a corner.
		flying = !rock_at(place) && !rock_at(vec2(before.x, place.y));
	}
	corner = quad_corner(VERTEX_ID) - 0.5;
	liquid = burst_starts[burst].y;
	point = place + corner * mix(0.13, 0.24, particle_random(burst, drop, 4));
	VERTEX = flying ? point : vec2(0.0);
}

void fragment() {
	if ((!pixel_art && length(corner) > 0.5) || rock_at(point)) {
		discard;
	}
	COLOR = water_encode(WATER_DROPLET, int(liquid + 0.5), 0.1, 0.0);
}
