// The shape of a DentGround. Its meshes are flat sheets: ground.gdshader shows how to lift and shade them.

// The ground sets these. A point is counted in cells from the ground's corner, or from a chunk's.
uniform mat4 to_ground;
uniform vec2 cell = vec2(1.0);
uniform vec2 cells = vec2(1.0);
uniform float max_depth = 0.3;
uniform highp sampler2D hills : hint_default_black, filter_nearest, repeat_disable;
uniform float hills_stride = 1.0;
uniform float hills_unit = 0.0;
// One chunk's heights above the untouched surface, with a ring of its neighbours'.
uniform highp sampler2D tracks : hint_default_black, filter_nearest, repeat_disable;

float height_in(highp sampler2D map, ivec2 at) {
	return texelFetch(map, clamp(at, ivec2(0), textureSize(map, 0) - 1), 0).r;
}

// The height at `at`, and its change for each step along x and z, all blended between the four points around it.
// Not every device can filter a texture of floats.
vec3 smooth_in(highp sampler2D map, vec2 at) {
	ivec2 p = ivec2(floor(at));
	vec2 f = fract(at);
	vec4 inner = vec4(height_in(map, p), height_in(map, p + ivec2(1, 0)), height_in(map, p + ivec2(0, 1)), height_in(map, p + ivec2(1, 1)));
	vec4 beside = vec4(height_in(map, p + ivec2(-1, 0)), height_in(map, p + ivec2(2, 0)), height_in(map, p + ivec2(-1, 1)), height_in(map, p + ivec2(2, 1)));
	vec4 beyond = vec4(height_in(map, p + ivec2(0, -1)), height_in(map, p + ivec2(1, -1)), height_in(map, p + ivec2(0, 2)), height_in(map, p + ivec2(1, 2)));
	vec4 weights = vec4(1.0 - f.x, f.x, 1.0 - f.x, f.x) * vec4(1.0 - f.y, 1.0 - f.y, f.y, f.y);
	vec4 along_x = (inner.yxwz - beside) * vec4(0.5, -0.5, 0.5, -0.5);
	vec4 along_z = (inner.zwxy - beyond) * vec4(0.5, 0.5, -0.5, -0.5);
	return vec3(dot(inner, weights), dot(along_x, weights), dot(along_z, weights));
}

// The point of the whole ground that a vertex stands on.
vec2 ground_point(mat4 model, vec3 vertex) {
	return round((to_ground * model * vec4(vertex, 1.0)).xz / cell + cells * 0.5);
}

// The point of `tracks` that a vertex stands on.
vec2 chunk_point(vec3 vertex) {
	return round(vertex.xz / cell) + 1.0;
}

// A vertex's height. The hills are cut into the same triangles as their collision, so that all sheets meet.
float lift(vec3 vertex, vec2 on_ground, vec2 in_chunk) {
	ivec2 p = ivec2(floor(on_ground / hills_stride));
	vec2 f = fract(on_ground / hills_stride);
	float right = height_in(hills, p + ivec2(1, 0));
	float below = height_in(hills, p + ivec2(0, 1));
	float back = 1.0 - f.x - f.y;
	float hill = back >= 0.0
			? height_in(hills, p) * back + right * f.x + below * f.y
			: right * (1.0 - f.y) + below * (1.0 - f.x) - height_in(hills, p + ivec2(1, 1)) * back;
	return hill * hills_unit + (vertex.y < 0.0 ? -max_depth : height_in(tracks, ivec2(in_chunk)));
}

// The depth of the track, and the surface's rise for each metre along x and z.
vec3 surface_at(vec2 on_ground, vec2 in_chunk) {
	vec3 track = smooth_in(tracks, in_chunk);
	vec2 slope = track.yz;
	if (hills_unit > 0.0) {
		slope += smooth_in(hills, on_ground / hills_stride).yz * hills_unit / hills_stride;
	}
	return vec3(-track.x, slope / cell);
}

// The normal in the ground's space: of the surface, or of its side at the ground's edge.
vec3 surface_normal(vec2 slope, vec2 on_ground, float skirt) {
	vec2 outward = step(cells - 0.01, on_ground) - step(on_ground, vec2(0.01));
	bool is_side = skirt > 0.0001 && outward != vec2(0.0);
	return normalize(is_side ? vec3(outward.x, 0.2, outward.y) : vec3(-slope.x, 1.0, -slope.y));
}
