// The shared viewport holds facts, not colours. Each texel has
//   red: its kind and its liquid    green: its distance inside the liquid's edge
//   blue: its flow, or how much a stream's edge faces up    alpha: one less the whiteness of a stream.
// Distances are in cells. The viewport is aligned with the cells, whatever the camera does.

const int WATER_NONE = 0;
const int WATER_STANDING = 1;
// Standing under another liquid.
const int WATER_LAYER = 2;
const int WATER_STREAM = 3;
const int WATER_DROPLET = 4;
// The see-through and the opaque pixels of a tile that does not fill its cell.
const int WATER_GAP = 5;
const int WATER_TILE = 6;

// The range of distances. Those below zero lie just outside the liquid, and let the smooth style blend its edge.
const float WATER_MARGIN = 0.125;
const float WATER_REACH = 2.0;

// The cell at the viewport's top left corner.
uniform vec2 window_origin;
uniform vec2 texels_per_cell = vec2(8.0);
uniform bool pixel_art = true;
// Seconds, standing still while the game is paused.
uniform float clock;
// By liquid. Their alphas hold its glow, its opacity and its viscosity.
uniform vec4 surface_colors[16] : source_color;
uniform vec4 shallow_colors[16] : source_color;
uniform vec4 deep_colors[16] : source_color;

struct WaterTexel {
	int kind;
	int liquid;
	float inset;
	float flow;
	float froth;
};

vec4 water_encode(int kind, int liquid, float inset, float flow) {
	float distance_part = (min(inset, WATER_REACH) + WATER_MARGIN) / (WATER_REACH + WATER_MARGIN);
	return vec4(float(kind * 16 + liquid) / 255.0, distance_part, (clamp(flow, -1.0, 1.0) + 1.0) * 127.0 / 255.0, 1.0);
}

WaterTexel water_decode(vec4 texel) {
	int code = int(texel.r * 255.0 + 0.5);
	float inset = texel.g * (WATER_REACH + WATER_MARGIN) - WATER_MARGIN;
	return WaterTexel(code >> 4, code & 15, inset, texel.b * 255.0 / 127.0 - 1.0, 1.0 - texel.a);
}

// How far outside the liquid its texels are still written.
float water_margin() {
	return pixel_art ? 0.0 : min(WATER_MARGIN, 1.5 / texels_per_cell.y);
}

// How fast a liquid's effects move: 1 for water, and less for a thick one.
float water_pace(int liquid) {
	return 1.0 - 0.8 * deep_colors[liquid].a;
}

bool water_is_standing(int kind) {
	return kind == WATER_STANDING || kind == WATER_LAYER;
}

bool water_is_liquid(int kind) {
	return kind >= WATER_STANDING && kind <= WATER_DROPLET;
}
