// Rings that wobble up through standing liquid, and end at its surface or at rock. A burst's radius is the seconds over
// which they set out, and its strength the share of them that do.
shader_type canvas_item;
render_mode unshaded;

#include "bursts.gdshaderinc"

const int BUBBLES = 40;
const float LIFE = 2.5;

varying vec2 point;
// Its middle and its radius.
varying flat vec3 bubble;

void vertex() {
	int burst = (VERTEX_ID >> 2) / BUBBLES;
	int number = (VERTEX_ID >> 2) % BUBBLES;
	vec4 source = burst_places[burst];
	float age = burst_clock - burst_starts[burst].x - source.z * particle_random(burst, number, 0);
	float size = particle_random(burst, number, 1);
	float side = particle_random(burst, number, 2) * 2.0 - 1.0;
	vec2 start = source.xy - vec2(frame_area.xy) - vec2(0.0, 0.1);
	float rise = age * mix(5.0, 10.0, size);
	vec2 place = start + vec2(side * (0.25 + 0.25 * sqrt(max(rise, 0.0))) + 0.12 * sin(age * 11.0 + side * 9.0), -rise);
	bool alive = burst < burst_count && float(number) < source.w * float(BUBBLES) && age >= 0.0 && age < LIFE;
	if (alive) {
		// A shaft that is still filling holds the lake above it, so the runs beside it count too.
		Run shaft = run_at(start);
		float top = shaft.top;
		for (int way = -2; way <= 2; way++) {
			Run beside = run_at(vec2(start.x + float(way), place.y));
			top = beside.exists && beside.top < beside.floor_y && beside.floor_y < start.y ? min(top, beside.top) : top;
		}
		alive = shaft.exists && place.y > max(top, shaft.ceiling_y) && !rock_at(place);
	}
	bubble = vec3(place, max(mix(0.12, 0.42, size * size), 1.0 / texels_per_cell.y));
	point = place + (quad_corner(VERTEX_ID) * 2.0 - 1.0) * (bubble.z + 1.0 / texels_per_cell.y);
	VERTEX = alive ? point : vec2(0.0);
}

void fragment() {
	vec2 here = pixel_art ? (floor(point * texels_per_cell) + 0.5) / texels_per_cell : point;
	float inside = (bubble.z - length(here - bubble.xy)) * texels_per_cell.y;
	float cover = pixel_art ? step(0.0, inside) : clamp(inside + 0.5, 0.0, 1.0);
	float rim = pixel_art ? step(inside, 1.0) : 1.0 - smoothstep(0.5, 2.0, inside);
	COLOR = vec4(0.88, 0.96, 1.0, cover * mix(0.2, 0.85, rim));
}
