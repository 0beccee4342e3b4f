// Draws the water over the game, lit by its Light2Ds. To restyle the water, give a copy to WaterLook.shader.
shader_type canvas_item;

#include "res://addons/water_world/shaders/water_sample.gdshaderinc"
#include "res://addons/water_world/shaders/water_lighting.gdshaderinc"

varying vec2 point;
varying flat vec4 axes;
varying vec2 facing;

void vertex() {
	point = VERTEX - window_origin;
	axes = water_axes(CANVAS_MATRIX * MODEL_MATRIX);
}

void fragment() {
	WaterSample water = water_at(point);
	if (water.cover <= 0.0) {
		discard;
	}
	// COLOR holds the node's modulate.
	COLOR *= water_color(water);
	// What a liquid emits has been drawn already, where CanvasModulate does not dim it.
	COLOR.a *= water.cover * (1.0 - water_emission(water.liquid));
	float edge = water.kind >= WATER_STREAM ? 0.4 : water.line;
	facing = water_facing(vec2(0.0, -edge), axes);
}

void light() {
	// The surface is clear, so a light below it colours it nearly as much as one above.
	LIGHT = water_light(COLOR.rgb, facing, 0.8, LIGHT_COLOR, LIGHT_ENERGY, LIGHT_DIRECTION);
}
