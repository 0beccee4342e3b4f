// Round puffs that rise, and slide along the rock that they meet. In the pixel-art style they keep to the art's pixels.
shader_type canvas_item;
render_mode unshaded;

#include "bursts.gdshaderinc"

const int PUFFS = 7;
// The last puff sets out LAST_START seconds after the first.
const float LIFE = 1.5;
const float LAST_START = 0.7;
// The seconds between the points of a flight. No puff goes half a cell in that time.
const float STRIDE = 0.075;
// How far a puff's middle keeps from rock.
const float CLEARANCE = 0.2;

varying vec2 point;
// Its middle, its radius, and the share of its life that it has had.
varying flat vec4 puff;

// Steam often comes from a cell that has just turned to stone, so it sets out from an open one beside that.
vec2 open_cell_near(vec2 cell) {
	vec2 ways[4] = {vec2(0.0), vec2(0.0, -1.0), vec2(-1.0, 0.0), vec2(1.0, 0.0)};
	for (int way = 0; way < 4; way++) {
		if (!rock_at(cell + ways[way])) {
			return cell + ways[way];
		}
	}
	return cell;
}

void vertex() {
	int burst = (VERTEX_ID >> 2) / PUFFS;
	int number = (VERTEX_ID >> 2) % PUFFS;
	float age = burst_clock - burst_starts[burst].x - LAST_START * float(number) / float(PUFFS);
	float life = LIFE * mix(0.7, 1.0, particle_random(burst, number, 0));
	vec2 place = open_cell_near(burst_places[burst].xy - vec2(frame_area.xy));
	bool alive = burst < burst_count && age >= 0.0 && age < life && !rock_at(place);
	float side = particle_random(burst, number, 1) * 2.0 - 1.0;
	place.x += side * 0.3;
	vec2 velocity = vec2(side * 0.4, -1.0) * mix(1.5, 3.2, particle_random(burst, number, 2));
	for (float time = 0.0; alive && time < age; time += STRIDE) {
		vec2 move = (velocity + vec2(0.3, -1.2) * time) * min(STRIDE, age - time);
		if (rock_at(place + vec2(0.0, move.y - CLEARANCE))) {
			// Under a roof it spreads out.
			move = vec2(move.x - move.y * 0.5 * side, 0.0);
		}
		place.y += move.y;
		place.x += rock_at(place + vec2(move.x + sign(move.x) * CLEARANCE, 0.0)) ? 0.0 : move.x;
	}
	float lived = clamp(age / life, 0.0, 1.0);
	puff = vec4(place, mix(0.5, 0.95, particle_random(burst, number, 3)) * mix(0.35, 1.0, lived * (2.0 - lived)), lived);
	point = place + (quad_corner(VERTEX_ID) * 2.0 - 1.0) * puff.z;
	VERTEX = alive ? point : vec2(0.0);
}

void fragment() {
	vec2 here = pixel_art ? (floor(point * texels_per_cell) + 0.5) / texels_per_cell : point;
	float radius = length(here - puff.xy) / puff.z;
	COLOR *= mix(vec4(0.95, 0.96, 1.0, 0.55), vec4(0.7, 0.74, 0.82, 0.0), puff.w);
	COLOR.a *= pixel_art ? step(radius, 0.8) : 1.0 - smoothstep(0.2, 1.0, radius);
	COLOR.a *= float(!rock_between(puff.xy, here, 2));
}
