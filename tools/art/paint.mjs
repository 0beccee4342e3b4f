// Writes the TileSet for painting liquid: a column for each liquid, a row for each amount.
import { writeFile } from './files.mjs';

const FOLDER = 'addons/water_world/paint';
const SIZE = 16;
const AMOUNTS = [1, 0.75, 0.5, 0.25];
const COLORS = ['#339ee0', '#96702a', '#ff7314', '#5fd04a', '#b464e6', '#e64673', '#e6d750', '#c8d2dc'];
// Each liquid's index, three pixels by five.
const DIGITS = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111];

const tiles = COLORS.flatMap((color, liquid) => AMOUNTS.map((amount, row) => ({ color, liquid, amount, row })));

function drawTile({ color, liquid, amount, row }) {
  const [x, y] = [liquid * SIZE, row * SIZE];
  const digit = Array.from({ length: 15 }, (_, pixel) =>
    (DIGITS[liquid] >> (14 - pixel)) & 1 ? `M${x + 2 + (pixel % 3)} ${y + 9 + Math.floor(pixel / 3)}h1v1h-1z` : '',
  ).join('');
  const body = `M${x} ${y + SIZE}v-${SIZE * amount}h${SIZE}v${SIZE * amount}z`;
  // Faint, because the editor draws the real liquid in the same place.
  const number = liquid > 0 ? `<path fill="#fff" opacity=".5" d="${digit}"/>` : '';
  return `<path fill="${color}" opacity=".3" d="${body}"/>${number}\n`;
}

// Godot saves this file again once a scene uses it. Unless that changes nothing, an update takes it for the user's edit.
function describeTile({ liquid, amount, row }) {
  const key = `${liquid}:${row}/0`;
  const index = liquid > 0 ? `${key}/custom_data_0 = ${liquid}\n` : '';
  return `${key} = 0\n${index}${key}/custom_data_1 = ${amount === 1 ? '1.0' : amount}\n`;
}

const extent = `width="${COLORS.length * SIZE}" height="${AMOUNTS.length * SIZE}"`;
writeFile(
  `${FOLDER}/water_paint.svg`,
  `<svg xmlns="http://www.w3.org/2000/svg" ${extent}>\n${tiles.map(drawTile).join('')}</svg>\n`,
);
writeFile(
  `${FOLDER}/water_paint.tres`,
  `[gd_resource type="TileSet" format=3 uid="uid://w5l0c2gprn0i"]

[ext_resource type="Texture2D" uid="uid://i1no2ebgb8ck" path="res://${FOLDER}/water_paint.svg" id="1"]

[sub_resource type="TileSetAtlasSource" id="Liquids"]
resource_name = "Liquids"
texture = ExtResource("1")
${tiles.map(describeTile).join('')}
[resource]
custom_data_layer_0/name = "liquid"
custom_data_layer_0/type = 2
custom_data_layer_1/name = "amount"
custom_data_layer_1/type = 3
sources/0 = SubResource("Liquids")
`,
);
