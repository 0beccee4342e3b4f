// The demo car's paint, windows and seams. UV and UV2 hold where each vertex began, so all of it folds with the metal.
shader_type spatial;

uniform vec3 paint : source_color = vec3(0.8, 0.1, 0.08);
uniform bool is_cabin = false;

varying float damage;

void vertex() {
	damage = CUSTOM3.r;
}

float random(vec2 cell) {
	return fract(sin(dot(floor(cell), vec2(41.3, 289.1))) * 4375.85);
}

float inside(float value, float low, float high) {
	float blur = fwidth(value) + 0.0001;
	return smoothstep(low - blur, low + blur, value) * (1.0 - smoothstep(high - blur, high + blur, value));
}

float line(float value, float at) {
	return inside(value, at - 0.005, at + 0.005);
}

void fragment() {
	vec3 rest = vec3(UV2.x, UV.y, UV.x);
	float sideways = abs(UV2.y);
	float glass = 0.0;
	float black = 0.0;
	if (is_cabin) {
		float pillars = max(inside(sideways, 0.2, 0.97), inside(rest.z, -0.42, -0.32) * step(0.5, sideways));
		glass = inside(rest.y, 0.98, 1.31) * (1.0 - pillars);
	} else {
		float doors = max(max(line(rest.z, 0.72), line(rest.z, -0.37)), line(rest.y, 0.34) * inside(rest.z, -0.37, 0.72));
		float lids = line(abs(rest.x), 0.66) * step(0.7, rest.y) * step(1.0, abs(rest.z));
		float grille = step(1.95, rest.z) * inside(rest.x, -0.4, 0.4) * inside(rest.y, 0.52, 0.68) * step(0.3, fract(rest.y * 25.0));
		black = max(max(doors * step(0.5, sideways), lids), max(grille, step(rest.y, 0.27)));
	}
	// Streaks of bare metal, more of them where the dent is deeper.
	vec2 slanted = vec2(rest.z + rest.x, rest.y + 0.25 * rest.z + 0.45 * rest.x);
	float streak = random(vec2(slanted.x * 7.0 + 9.0 * random(slanted.yy * 110.0), slanted.y * 110.0));
	float patches = 0.55 + 0.45 * sin(rest.x * 9.0 + rest.y * 13.0) * sin(rest.z * 11.0 - rest.y * 7.0);
	float bare = step(streak, 0.26 * pow(damage, 0.3) * patches - 0.015);
	float crazed = glass * smoothstep(0.03, 0.25, damage) * random(slanted * 70.0);
	ALBEDO = mix(paint * (1.0 - 0.35 * damage), vec3(0.42, 0.42, 0.44), bare);
	ALBEDO = mix(ALBEDO, vec3(0.02, 0.04, 0.06) + 0.3 * crazed, glass) * (1.0 - 0.95 * black);
	METALLIC = mix(0.3, 0.7, max(glass, bare));
	ROUGHNESS = mix(mix(0.28, 0.5, min(damage * 2.0, 1.0)), 0.1 + 0.5 * crazed, glass);
}
