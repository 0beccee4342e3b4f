// Integer hashing, which gives the same pattern on every GPU and far from the origin.
float water_hash(vec2 lattice) {
	uvec2 bits = uvec2(ivec2(floor(lattice)) + 0x2000000);
	uint mixed = (bits.x * 1597334677u) ^ (bits.y * 1812015801u);
	mixed = (mixed ^ (mixed >> 15u)) * 1540483477u;
	return float(mixed >> 16u) / 65535.0;
}

// Smooth noise from 0 to 1, with features about one unit wide.
float water_noise(vec2 point) {
	vec2 blend = smoothstep(0.0, 1.0, fract(point));
	vec2 corner = floor(point);
	float above = mix(water_hash(corner), water_hash(corner + vec2(1.0, 0.0)), blend.x);
	float below = mix(water_hash(corner + vec2(0.0, 1.0)), water_hash(corner + 1.0), blend.x);
	return mix(above, below, blend.y);
}

// An ordered dither's threshold at a pixel, from 0 to 1.
float water_dither(vec2 pixel) {
	vec2 fine = mod(floor(pixel), 2.0);
	vec2 coarse = mod(floor(pixel * 0.5), 2.0);
	return (mod(fine.x * 2.0 + fine.y * 3.0, 4.0) * 4.0 + mod(coarse.x * 2.0 + coarse.y * 3.0, 4.0) + 0.5) / 16.0;
}
