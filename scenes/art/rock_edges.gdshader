// For a CanvasGroup around a TileMapLayer of plain square tiles. It finds the open space in the group's alpha, so
// edges need no autotiling and are right the moment a tile is dug out.
shader_type canvas_item;
// The tiles were lit as they were drawn into the group.
render_mode unshaded;

uniform sampler2D tiles : hint_screen_texture, repeat_disable, filter_nearest;
/** Multiplies the brightness of the tile under it. */
uniform vec3 moss = vec3(0.85, 1.7, 0.8);
/** No moss grows below this y. */
uniform float moss_depth = 560.0;
/** The brightness far from any open space. */
uniform float core : hint_range(0.0, 1.0) = 0.5;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

float rock(vec2 uv, vec2 pixel, float x, float y) {
	return textureLod(tiles, uv + pixel * vec2(x, y), 0.0).a;
}

void fragment() {
	// One pixel of the art, in screen UV.
	vec2 pixel = vec2(dFdx(SCREEN_UV.x) / dFdx(place.x), dFdy(SCREEN_UV.y) / dFdy(place.y));
	vec4 tile = textureLod(tiles, SCREEN_UV, 0.0);
	if (tile.a == 0.0) {
		discard;
	}
	vec3 colour = tile.rgb / tile.a;

	float buried = 0.0;
	for (int i = 0; i < 10; i++) {
		vec2 tap = round(vec2(cos(float(i) * 2.4), sin(float(i) * 2.4)) * (4.0 + float(i) * 1.3));
		buried += rock(SCREEN_UV, pixel, tap.x, tap.y) / 10.0;
	}
	// Minerals and other bright specks still show deep in the rock.
	float glint = smoothstep(0.6, 0.8, 1.0 - min(colour.r, min(colour.g, colour.b)) / max(0.001, max(colour.r, max(colour.g, colour.b))));
	colour *= mix(1.1, mix(core, 1.2, glint), smoothstep(0.5, 1.0, buried));

	float tuft = fract(sin(floor(place.x) * 12.9898) * 43758.5453);
	float top = 1.0 - rock(SCREEN_UV, pixel, 0.0, -1.0);
	float under = 1.0 - rock(SCREEN_UV, pixel, 0.0, 1.0);
	float side = 1.0 - rock(SCREEN_UV, pixel, -1.0, 0.0) * rock(SCREEN_UV, pixel, 1.0, 0.0);
	float mossy = (1.0 - rock(SCREEN_UV, pixel, 0.0, -2.0 - floor(tuft * tuft * 3.0))) * step(place.y, moss_depth);
	colour = mix(colour, moss * dot(colour, vec3(0.3)), mossy);
	colour *= 1.0 + 0.5 * top + 0.2 * side - 0.4 * under;
	COLOR = vec4(colour, tile.a * (1.0 - side * max(top, under)));
}
