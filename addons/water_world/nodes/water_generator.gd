# Generated from scripts/water_world/nodes/water_generator.ts by `npm run build`. Do not edit.
@icon("res://addons/water_world/icons/water_generator.svg")
class_name WaterGenerator
extends Resource
## Makes the terrain and the lakes of an endless world.
##
## Set it as [member WaterWorld.generator]. As it is, it makes caves from noise. To use a generator of your own, extend
## it and override [method _generate_cell]. Changing a setting affects the chunks generated from then on.

const _Checks = preload("res://addons/water_world/world/checks.gd")
const _CaveRule = preload("res://addons/water_world/generation/cave_rule.gd")
const _Caves = preload("res://addons/water_world/generation/caves.gd")
const _CellSource = preload("res://addons/water_world/generation/cell_source.gd")
const _ScriptedSource = preload("res://addons/water_world/generation/scripted_source.gd")
const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")

## For [method _generate_cell]: an empty cell.
const AIR: int = 0
## For [method _generate_cell]: the first tile of the [TileSet] that blocks water.
const SOLID: int = _TileNumber.ANY_SOLID

## Picks the world. A saved game needs the seed that it was made with.
@export
var world_seed: int = 0
## Gives each cell a value from -1 to 1. Empty gives OpenSimplex caves. [member world_seed] is added to a
## [FastNoiseLite]'s own seed.
@export
var noise: Noise = null

## A cell is solid where the noise is above this.
@export_range(-1, 1, 0.01)
var solid_above: float = -0.05:
	set(value):
		if _Checks.within("solid_above", value, -_Checks.LARGE, _Checks.LARGE):
			solid_above = value

## A cell gives liquid where the noise is below this. It starts in the basin that it would run to, as a level lake.
@export_range(-1, 1, 0.01)
var liquid_below: float = -0.4:
	set(value):
		if _Checks.within("liquid_below", value, -_Checks.LARGE, _Checks.LARGE):
			liquid_below = value

## The tiles of the ground. The last rule that applies to a cell wins. With none, the first tile that blocks water.
@export
var tile_rules: Array[WaterTileRule] = []
## The liquids of the lakes. The last rule that applies wins. With none, liquid 0.
@export
var lake_rules: Array[WaterLakeRule] = []
var _caves: _Caves = null
var _settings: int = 0

## Override this to say what a cell holds: return [constant AIR], [constant SOLID], [method tile],
## [method liquid] or [method get_cave_cell].
##
## A cell may be asked for more than once and in any order, so the answer must depend on the
## cell alone. Do not call the [WaterWorld] from here.
func _generate_cell(cell: Vector2i) -> int:
	return self.get_cave_cell(cell)

## What the noise, thresholds and rules put in a cell.
func get_cave_cell(cell: Vector2i) -> int:
	var caves: _Caves = self._current_caves() if _caves == null else _caves
	return caves.cell_at(cell.x, cell.y)

## For [method _generate_cell]: a tile, as in [method TileMapLayer.set_cell].
static func tile(source_id: int, atlas_coords: Vector2i, alternative: int = 0) -> int:
	return _TileNumber.of(source_id, atlas_coords.x, atlas_coords.y, alternative & 0x7fff)

## For [method _generate_cell]: a cell full of a liquid, by its index in [member WaterWorld.liquids].
static func liquid(index: int = 0) -> int:
	return -1 - maxi(index, 0)

func _as_source() -> _CellSource:
	var source: _ScriptedSource = _ScriptedSource.new()
	source.direct = _direct_source
	source.preparer = _prepare_caves
	source.maker = _cell_at
	return source

func _direct_source() -> _CellSource:
	var caves: _Caves = self._current_caves()
	return caves if is_same(self.get_script(), WaterGenerator) else null

func _cell_at(x: int, y: int) -> int:
	return self._generate_cell(Vector2i(x, y))

func _prepare_caves(x: int, y: int) -> bool:
	return _caves != null and _caves.prepare(x, y)

# Asked once a chunk, so that settings changed in play are followed without a setter on each.
func _current_caves() -> _Caves:
	var settings: int = self._settings_hash()
	if _caves != null and settings == _settings:
		return _caves
	_settings = settings
	var caves: _Caves = _Caves.new()
	caves.shape = self._seeded_noise()
	caves.detail = WaterGenerator._simplex(world_seed + 1, 1.0, 1)
	caves.solid_above = solid_above
	caves.liquid_below = liquid_below
	for rule in tile_rules:
		if rule == null:
			continue
		var first: int = WaterGenerator.tile(rule.tile_source, rule.tile_atlas_coords)
		caves.tile_rules.push_front(_CaveRule.create(first, rule.from_depth, rule.to_depth, rule.share, rule.vein_size))
		caves.tile_rules[0].variants = maxi(rule.variants, 1)
	for lake in lake_rules:
		if lake == null:
			continue
		caves.lake_rules.push_front(_CaveRule.create(maxi(lake.liquid, 0), lake.from_depth, lake.to_depth, lake.share, _Caves.LAKE_REGION))
	_caves = caves
	return caves

func _settings_hash() -> int:
	var sum: int = hash([world_seed, noise, solid_above, liquid_below])
	for rule in tile_rules:
		if rule == null:
			continue
		var place: int = hash([rule.from_depth, rule.to_depth, rule.share, rule.vein_size])
		sum = hash([sum, place, rule.tile_source, rule.tile_atlas_coords, rule.variants])
	for lake in lake_rules:
		if lake != null:
			sum = hash([sum, lake.liquid, lake.from_depth, lake.to_depth, lake.share])
	return sum

func _seeded_noise() -> Noise:
	if noise == null:
		return WaterGenerator._simplex(world_seed, 0.03, 2)
	if world_seed == 0 or not (noise is FastNoiseLite):
		return noise
	var seeded: FastNoiseLite = noise.duplicate() as FastNoiseLite
	seeded.seed += world_seed
	return seeded

static func _simplex(noise_seed: int, frequency: float, octaves: int) -> FastNoiseLite:
	var simplex: FastNoiseLite = FastNoiseLite.new()
	simplex.noise_type = FastNoiseLite.TYPE_SIMPLEX
	simplex.seed = noise_seed
	simplex.frequency = frequency
	simplex.fractal_octaves = octaves
	return simplex
