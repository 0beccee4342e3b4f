// Liquid in the air. Each parcel is a blob with soft edges, and the blobs' densities are added up, so those that touch
// are one body. Liquid is drawn where the sum passes SURFACE_DENSITY.

#include "encoding.gdshaderinc"
#include "frame.gdshaderinc"
#include "noise.gdshaderinc"

const float SURFACE_DENSITY = 0.5;
// The density viewport has eight bits a channel. Red holds the sum finely but fills up soon; green and blue, which only
// give an average, have more room.
const float FINE_SCALE = 0.75;
const float COARSE_SCALE = 0.16;
// The widest that a blob's edge is blurred. Blobs nearer than about half of this join.
const float BLUR = 0.9;

// What a parcel gains in downward speed in a step.
uniform float gravity;

// See sim/frame/frame_reader.gd.
struct Parcel {
	bool exists;
	vec2 place;
	vec2 velocity;
	float volume;
	float height;
	int liquid;
	float age;
	float trail;
};

// A parallelogram. Its sizes are along its direction and across it.
struct Blob {
	vec2 middle;
	vec2 direction;
	// How far it leans along its direction for each cell across it.
	float shear;
	vec2 size;
	vec2 blur;
};

Parcel parcel_at(int index) {
	if (index >= frame_int(2)) {
		return Parcel(false, vec2(0.0), vec2(0.0), 1.0, 1.0, 0, 0.0, 0.0);
	}
	int at = frame_int(1) + index * 9;
	vec2 place = vec2(frame_float(at), frame_float(at + 1));
	vec2 velocity = vec2(frame_float(at + 2), frame_float(at + 3));
	int liquid = int(frame_float(at + 6));
	return Parcel(true, place, velocity, frame_float(at + 4), frame_float(at + 5), liquid, frame_float(at + 7), frame_float(at + 8));
}

bool is_block(Parcel parcel) {
	return parcel.trail == 0.0 && parcel.height <= parcel.volume * 1.01;
}

// How many steps before the frame's own the parcel is shown.
float parcel_lag(Parcel parcel) {
	return glides ? min(1.0 - step_fraction, parcel.age) : 0.0;
}

// The surface or floor under a parcel, and whether the parcel reaches it within about a step.
bool is_landing(Parcel parcel, out float surface) {
	Run run = run_at(parcel.place);
	surface = run.top;
	return run.exists && parcel.velocity.y > 0.0 && parcel.place.y + parcel.height * 0.5 + parcel.velocity.y * 1.5 > surface;
}

// Anything thinner could fall between the texels.
float least_width() {
	return 1.25 / min(texels_per_cell.x, texels_per_cell.y);
}

// Its ends blur as it falls, and the streaks tear them.
Blob block_blob(Parcel parcel, vec2 middle) {
	float torn = min(parcel.age * 0.1, parcel.height - BLUR);
	return Blob(middle, vec2(0.0, 1.0), 0.0, vec2(parcel.height, parcel.volume / parcel.height), vec2(BLUR + clamp(torn, 0.0, 3.0), BLUR));
}

// Drops are drawn in many sizes. A new one is drawn out towards where it came from, so that those of a splash are a crown.
Blob drop_blob(Parcel parcel, vec2 head, vec2 direction, float speed, float age) {
	float steps = mix(min(age, mix(1.2, 4.5, smoothstep(0.08, 0.4, parcel.volume))), 0.9, smoothstep(3.0, 13.0, age));
	float luck = water_hash(vec2(parcel.volume * 4096.0, (parcel.velocity.y - gravity * parcel.age) * 50.0));
	float across = sqrt(parcel.volume) * mix(0.6, 1.2, max(luck, smoothstep(0.15, 0.6, parcel.volume)));
	across = max(across, least_width());
	vec2 size = vec2(max(speed * steps, across), across);
	return Blob(head - direction * (size.x - across) * 0.5, direction, 0.0, size, size);
}

Blob stream_blob(Parcel parcel, vec2 head, vec2 direction, float speed, float age) {
	float swept = speed * parcel.trail;
	// Seen along its way, a bar is partly the stream's thickness and partly more length.
	float thick = parcel.height * abs(direction.x);
	float upright = parcel.height * abs(direction.y) * sqrt(0.1 / (thick * thick + 0.1));
	float shear = direction.x * direction.y * parcel.height * parcel.height / (thick * thick + 0.1);
	float extent = max(max(swept, upright), parcel.volume / max(thick, sqrt(parcel.volume)));
	float width = parcel.volume / extent;
	// A thin stream is drawn wider than it is, or a trickle could not be seen; but it leaves its pool as thick as that is.
	float flown = glides ? min(age / 12.0, 1.0) : 1.2;
	float widened = sqrt(width) * mix(0.6, 1.0, flown);
	// Tall bars that fall straight, as down a hole, each fill their column.
	float tall = smoothstep(1.0, 2.5, upright);
	float filling = min(sqrt(width) * 4.0, 0.85) * tall;
	width = max(max(width, thick * mix(1.0, 0.7, flown)), max(max(widened, filling), least_width()));
	vec2 size = vec2(max(extent, min(width, 0.5)), width);
	// A thick sheet's bars drift apart, as each has its own speed. They grow to hide that.
	float spread = smoothstep(0.7, 2.5, width) * min(age * 0.09, 2.5);
	vec2 blur = vec2(max(min(swept, upright), min(size.x, BLUR)) + spread, min(width, BLUR + spread * 0.5));
	// The ends of a stream reach into its source and its pool, so that no gap opens between two steps.
	float surface;
	float ahead = is_landing(parcel, surface) ? speed * (parcel.age - age + 1.0) + blur.x * 0.5 : 0.0;
	float back = parcel.age <= parcel.trail + 1.0 ? blur.x * 0.5 * abs(direction.x) : spread;
	// Their tops stay under the lake that they drain.
	back -= tall * (1.0 + blur.x * 0.25);
	size.x += ahead + back;
	return Blob(head + direction * (ahead - back - swept) * 0.5, direction, shear, size, blur);
}

Blob parcel_blob(Parcel parcel) {
	float lag = parcel_lag(parcel);
	vec2 head = parcel.place - parcel.velocity * lag;
	if (is_block(parcel)) {
		return block_blob(parcel, head);
	}
	// The mean over its trail, which thus ends at the next parcel of the stream.
	vec2 velocity = parcel.velocity - vec2(0.0, gravity * (max(parcel.trail - 1.0, 0.0) * 0.5 + lag));
	float speed = length(velocity);
	vec2 direction = speed > 0.001 ? velocity / speed : vec2(0.0, 1.0);
	if (parcel.trail == 0.0) {
		return drop_blob(parcel, head, direction, speed, parcel.age - lag);
	}
	return stream_blob(parcel, head, direction, speed, parcel.age - lag);
}

// A corner of the quad that holds a blob, along and across it.
vec2 blob_corner(Blob blob, int vertex) {
	return (quad_corner(vertex) - 0.5) * (blob.size + blob.blur);
}

vec2 blob_place(Blob blob, vec2 offset) {
	vec2 along = blob.direction * (offset.x + blob.shear * offset.y);
	return blob.middle + along + vec2(-blob.direction.y, blob.direction.x) * offset.y;
}

// `shape` is a blob's size and then its blur. Blobs that lie end to end, or side by side, add up to exactly 1.
float blob_density(vec2 offset, vec4 shape) {
	vec2 near = smoothstep(-0.5, 0.5, (shape.xy * 0.5 - offset) / shape.zw);
	vec2 far = smoothstep(-0.5, 0.5, (-shape.xy * 0.5 - offset) / shape.zw);
	return (near.x - far.x) * (near.y - far.y);
}

// The density viewport at a place in the frame.
vec3 densities_at(sampler2D densities, vec2 place) {
	vec2 texel = floor((place + (vec2(frame_area.xy) - window_origin)) * texels_per_cell);
	return textureLod(densities, (texel + 0.5) / vec2(textureSize(densities, 0)), 0.0).rgb;
}

float density_at(sampler2D densities, vec2 place) {
	return densities_at(densities, place).r / FINE_SCALE;
}
