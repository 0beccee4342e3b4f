// Reads a frame of the simulation (sim/frame), which render/frame_textures.gd sends as raw bytes. Places are in cells
// from the frame's corner. The liquid's texture holds, a word to a texel:
//   where the floats start, where the parcels start, their count, and the step's number;
//   for each strip, where its ints start, where among the floats its own start, and its steps_apart;
//   the ints: each strip's first_runs and liquids;
//   the floats: each strip's floors, ceilings, tops, earlier_tops, speeds and layers; and then the parcels.
// The rock's texture holds each strip's solid cells, a byte to a cell.

const float FILM = 0.03125;

uniform sampler2D frame_liquid : filter_nearest, repeat_disable;
uniform sampler2D frame_rock : filter_nearest, repeat_disable;
// The frame's corner and size.
uniform ivec4 frame_area;
uniform int chunk_shift = 4;
// The world's left, top, right and bottom, in its own cells.
uniform ivec4 bounds;
// Whether the liquid can be shown between steps, and how far the time is from the step before to this one.
uniform bool glides;
uniform float step_fraction = 1.0;

struct Run {
	bool exists;
	float floor_y;
	float ceiling_y;
	float top;
	// How much lower than `top` the surface is drawn, as it is still on its way there.
	float lag;
	float speed;
	// Its one liquid, or -1 less the word at which its layers start.
	int liquid;
};

int frame_int(int at) {
	uvec4 bytes = uvec4(texelFetch(frame_liquid, ivec2(at & 2047, at >> 11), 0) * 255.0 + 0.5);
	return int(bytes.x | (bytes.y << 8u) | (bytes.z << 16u) | (bytes.w << 24u));
}

float frame_float(int at) {
	return intBitsToFloat(frame_int(at));
}

float frame_step() {
	return float(frame_int(3));
}

// The sky over the bounds is a wall to the simulation, but not to the eye.
bool rock_at(vec2 place) {
	ivec2 cell = clamp(ivec2(floor(place)), ivec2(0), frame_area.zw - 1);
	int at = (((cell.x >> chunk_shift) * frame_area.w + cell.y) << chunk_shift) + (cell.x & ((1 << chunk_shift) - 1));
	vec4 four = texelFetch(frame_rock, ivec2((at >> 2) & 2047, at >> 13), 0);
	return four[at & 3] > 0.0 && frame_area.y + cell.y >= bounds.y;
}

// Whether rock lies on the way between two places, going by so many points of it.
bool rock_between(vec2 from, vec2 to, int points) {
	for (int point = 1; point <= points; point++) {
		if (rock_at(mix(from, to, float(point) / float(points)))) {
			return true;
		}
	}
	return false;
}

// The run that holds a place.
Run run_at(vec2 place) {
	Run none = Run(false, 0.0, 0.0, 0.0, 0.0, 0.0, 0);
	int x = int(floor(place.x));
	if (x < 0 || x >= frame_area.z) {
		return none;
	}
	int header = 4 + (x >> chunk_shift) * 3;
	int start = frame_int(header);
	int liquids = start + (1 << chunk_shift) + 1;
	int count = frame_int(liquids - 1);
	int column = start + (x & ((1 << chunk_shift) - 1));
	int floors = frame_int(0) + frame_int(header + 1);
	// The lowest of the column's runs whose ceiling is above the place.
	int low = frame_int(column);
	int end = frame_int(column + 1);
	int high = end;
	while (low < high) {
		int middle = (low + high) >> 1;
		if (frame_float(floors + count + middle) <= place.y) {
			high = middle;
		} else {
			low = middle + 1;
		}
	}
	int at = floors + low;
	if (low == end || frame_float(at) <= place.y) {
		return none;
	}
	float top = frame_float(at + count * 2);
	int steps = frame_int(header + 2);
	float lag = steps == 0 ? 0.0 : (frame_float(at + count * 3) - top) * (1.0 - step_fraction) / float(steps);
	int liquid = frame_int(liquids + low);
	liquid -= liquid < 0 ? floors + count * 5 : 0;
	return Run(true, frame_float(at), frame_float(at + count), top, lag, frame_float(at + count * 4), liquid);
}

// From (0, 0) to (1, 1), for the vertices of render/quads.gd.
vec2 quad_corner(int vertex) {
	return vec2(float(vertex & 1), float((vertex >> 1) & 1));
}
