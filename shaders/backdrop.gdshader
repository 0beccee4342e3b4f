// The demos' background, in art pixels: sky, clouds and hills above `ground_y`, and a cave wall below it.
shader_type canvas_item;

#include "res://addons/water_world/shaders/water_lighting.gdshaderinc"
#include "res://addons/water_world/shaders/internal/noise.gdshaderinc"

uniform float ground_y = 0.0;
uniform vec3 sky_high : source_color = vec3(0.22, 0.33, 0.62);
uniform vec3 sky_low : source_color = vec3(0.98, 0.72, 0.58);
uniform vec3 hill_color : source_color = vec3(0.17, 0.18, 0.33);
uniform vec3 wall_color : source_color = vec3(0.22, 0.2, 0.29);

varying vec2 point;
varying flat vec2 camera;
varying flat vec4 axes;
varying vec2 facing;
varying float lit;

void vertex() {
	point = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	camera = (inverse(SCREEN_MATRIX * CANVAS_MATRIX) * vec4(0.0, 0.0, 0.0, 1.0)).xy;
	axes = water_axes(CANVAS_MATRIX);
}

float ridge(float x, float seed) {
	return water_noise(vec2(x, seed)) * 0.65 + water_noise(vec2(x * 2.7, seed + 5.0)) * 0.25 + water_noise(vec2(x * 8.0, seed)) * 0.1;
}

vec3 sky(vec2 at) {
	float height = floor(ground_y - at.y);
	vec2 far = floor(at - vec2(camera.x * 0.9, 0.0));
	float band = floor(clamp(height / 170.0, 0.0, 1.0) * 14.0 + mix(0.5, water_dither(far), 0.5)) / 14.0;
	vec3 color = mix(sky_low, sky_high, pow(band, 0.7));
	vec2 cloud_at = vec2(floor(far.x + TIME * 1.5), far.y) * vec2(0.014, 0.09);
	float cloud = (water_noise(cloud_at) * 0.75 + water_noise(cloud_at * vec2(4.0, 2.5)) * 0.25) * smoothstep(35.0, 75.0, height);
	color = mix(color, sky_low + 0.1, step(0.66, cloud) * 0.22 + step(0.73, cloud) * 0.25);
	for (int range = 0; range < 3; range++) {
		float near = float(range);
		float x = floor(at.x - camera.x * (0.8 - 0.2 * near));
		if (height < ridge(x * (0.014 + 0.005 * near), near * 11.0) * (72.0 - 18.0 * near)) {
			color = mix(mix(sky_low, sky_high, 0.5), hill_color, 0.3 + 0.3 * near);
		}
	}
	return color;
}

// The nearest of some scattered stones: the way out from its middle, its shade, and how far off its border is.
vec4 stone(vec2 pixel) {
	vec2 at = pixel / vec2(15.0, 9.0);
	vec4 nearest = vec4(0.0, 0.0, 0.0, 9.0);
	float second = 9.0;
	for (int i = 0; i < 9; i++) {
		vec2 square = floor(at) + vec2(float(i % 3 - 1), float(i / 3 - 1));
		float shade = water_hash(square);
		vec2 offset = at - square - vec2(shade, fract(shade * 61.0));
		float apart = length(offset);
		second = min(second, max(apart, nearest.w));
		if (apart < nearest.w) {
			nearest = vec4(offset, fract(shade * 17.0), apart);
		}
	}
	return vec4(nearest.xyz, second - nearest.w);
}

void fragment() {
	vec2 pixel = floor(point);
	facing = vec2(0.0);
	lit = step(ground_y + ridge(pixel.x * 0.06, 3.0) * 8.0 - 4.0, pixel.y);
	if (lit > 0.5) {
		vec4 rock = stone(pixel);
		float rim = step(rock.w, 0.24) * step(0.1, rock.w);
		float shade = (0.85 + 0.25 * rock.z) * (0.8 + 0.3 * water_noise(pixel * 0.02)) - rim * sign(rock.y) * 0.09;
		COLOR = vec4(wall_color * (rock.w < 0.1 ? shade * 0.68 : shade), 1.0);
		facing = water_facing(normalize(rock.xy + 0.0001), axes) * rim * 0.1;
	} else {
		COLOR = vec4(sky(point), 1.0);
	}
}

void light() {
	// Lamps do not reach the sky.
	LIGHT = water_light(COLOR.rgb, facing, 0.0, LIGHT_COLOR, LIGHT_ENERGY, LIGHT_DIRECTION) * lit;
}
