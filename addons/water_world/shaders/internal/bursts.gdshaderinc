// The splashes or puffs of render/bursts.gd.

#include "encoding.gdshaderinc"
#include "frame.gdshaderinc"
#include "noise.gdshaderinc"

// By burst: its cell, radius and strength; and when it began, with its liquid.
uniform vec4 burst_places[24];
uniform vec2 burst_starts[24];
uniform int burst_count;
uniform float burst_clock;

// From 0 to 1: the same for a particle all through its flight, and different for each `which`.
float particle_random(int burst, int particle, int which) {
	vec2 seed = floor(burst_places[burst].xy * 3.0) + floor(burst_starts[burst].x * 60.0);
	return water_hash(seed + vec2(float(particle * 131), float(which * 977)));
}
