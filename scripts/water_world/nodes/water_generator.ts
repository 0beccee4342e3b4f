import { _Checks } from '../world/checks';
import { _CaveRule } from '../generation/cave_rule';
import { _Caves } from '../generation/caves';
import { _CellSource } from '../generation/cell_source';
import { _ScriptedSource } from '../generation/scripted_source';
import { _TileNumber } from '../generation/tile_number';
import { WaterLakeRule } from './water_lake_rule';
import { WaterTileRule } from './water_tile_rule';

/**
 * Makes the terrain and the lakes of an endless world.
 *
 * Set it as [member WaterWorld.generator]. As it is, it makes caves from noise. To use a generator of your own, extend
 * it and override [method _generate_cell]. Changing a setting affects the chunks generated from then on.
 */
@icon('res://addons/water_world/icons/water_generator.svg')
export class WaterGenerator extends Resource {
  /** Picks the world. A saved game needs the seed that it was made with. */
  @exports world_seed: int = 0;

  /**
   * Gives each cell a value from -1 to 1. Empty gives OpenSimplex caves. [member world_seed] is added to a
   * [FastNoiseLite]'s own seed.
   */
  @exports noise: Noise | null = null;

  /** A cell is solid where the noise is above this. */
  // @gd.eval: @export_range(-1, 1, 0.01)
  solid_above: float = gd.getset({
    value: -0.05,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('solid_above', value, -_Checks.LARGE, _Checks.LARGE)) this.solid_above = value;
    },
  });

  /** A cell gives liquid where the noise is below this. It starts in the basin that it would run to, as a level lake. */
  // @gd.eval: @export_range(-1, 1, 0.01)
  liquid_below: float = gd.getset({
    value: -0.4,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('liquid_below', value, -_Checks.LARGE, _Checks.LARGE)) this.liquid_below = value;
    },
  });

  /** The tiles of the ground. The last rule that applies to a cell wins. With none, the first tile that blocks water. */
  @exports tile_rules: WaterTileRule[] = [];

  /** The liquids of the lakes. The last rule that applies wins. With none, liquid 0. */
  @exports lake_rules: WaterLakeRule[] = [];

  private _caves: _Caves | null = null;
  private _settings: int = 0;

  /**
   * Override this to say what a cell holds: return [constant AIR], [constant SOLID], [method tile],
   * [method liquid] or [method get_cave_cell].
   *
   * A cell may be asked for more than once and in any order, so the answer must depend on the
   * cell alone. Do not call the [WaterWorld] from here.
   */
  _generate_cell(cell: Vector2i): int {
    return this.get_cave_cell(cell);
  }

  /** What the noise, thresholds and rules put in a cell. */
  get_cave_cell(cell: Vector2i): int {
    const caves: _Caves = this._caves === null ? this._current_caves() : this._caves;
    return caves.cell_at(cell.x, cell.y);
  }

  /** For [method _generate_cell]: a tile, as in [method TileMapLayer.set_cell]. */
  static tile(source_id: int, atlas_coords: Vector2i, alternative: int = 0): int {
    return _TileNumber.of(source_id, atlas_coords.x, atlas_coords.y, alternative & 0x7fff);
  }

  /** For [method _generate_cell]: a cell full of a liquid, by its index in [member WaterWorld.liquids]. */
  static liquid(index: int = 0): int {
    return -1 - maxi(index, 0);
  }

  _as_source(): _CellSource {
    const source: _ScriptedSource = new _ScriptedSource();
    source.direct = this._direct_source;
    source.preparer = this._prepare_caves;
    source.maker = this._cell_at;
    return source;
  }

  private _direct_source(): _CellSource | null {
    const caves: _Caves = this._current_caves();
    return is_same(this.get_script(), WaterGenerator) ? caves : null;
  }

  private _cell_at(x: int, y: int): int {
    return this._generate_cell(Vector2i(x, y));
  }

  private _prepare_caves(x: int, y: int): boolean {
    return this._caves !== null && this._caves.prepare(x, y);
  }

  // Asked once a chunk, so that settings changed in play are followed without a setter on each.
  private _current_caves(): _Caves {
    const settings: int = this._settings_hash();
    if (this._caves !== null && settings === this._settings) return this._caves;
    this._settings = settings;
    const caves: _Caves = new _Caves();
    caves.shape = this._seeded_noise();
    caves.detail = WaterGenerator._simplex(this.world_seed + 1, 1.0, 1);
    caves.solid_above = this.solid_above;
    caves.liquid_below = this.liquid_below;
    for (const rule of this.tile_rules) {
      if (rule === null) continue;
      const first: int = WaterGenerator.tile(rule.tile_source, rule.tile_atlas_coords);
      caves.tile_rules.push_front(_CaveRule.create(first, rule.from_depth, rule.to_depth, rule.share, rule.vein_size));
      caves.tile_rules[0].variants = maxi(rule.variants, 1);
    }
    for (const lake of this.lake_rules) {
      if (lake === null) continue;
      caves.lake_rules.push_front(
        _CaveRule.create(maxi(lake.liquid, 0), lake.from_depth, lake.to_depth, lake.share, _Caves.LAKE_REGION),
      );
    }
    this._caves = caves;
    return caves;
  }

  private _settings_hash(): int {
    let sum: int = hash([this.world_seed, this.noise, this.solid_above, this.liquid_below]);
    for (const rule of this.tile_rules) {
      if (rule === null) continue;
      const place: int = hash([rule.from_depth, rule.to_depth, rule.share, rule.vein_size]);
      sum = hash([sum, place, rule.tile_source, rule.tile_atlas_coords, rule.variants]);
    }
    for (const lake of this.lake_rules) {
      if (lake !== null) sum = hash([sum, lake.liquid, lake.from_depth, lake.to_depth, lake.share]);
    }
    return sum;
  }

  private _seeded_noise(): Noise {
    if (this.noise === null) return WaterGenerator._simplex(this.world_seed, 0.03, 2);
    if (this.world_seed === 0 || !(this.noise instanceof FastNoiseLite)) return this.noise;
    const seeded: FastNoiseLite = gd.as(this.noise.duplicate(), FastNoiseLite)!;
    seeded.seed += this.world_seed;
    return seeded;
  }

  private static _simplex(noise_seed: int, frequency: float, octaves: int): FastNoiseLite {
    const simplex: FastNoiseLite = new FastNoiseLite();
    simplex.noise_type = FastNoiseLite.TYPE_SIMPLEX;
    simplex.seed = noise_seed;
    simplex.frequency = frequency;
    simplex.fractal_octaves = octaves;
    return simplex;
  }
}

export namespace WaterGenerator {
  /** For [method _generate_cell]: an empty cell. */
  export const AIR: int = 0;
  /** For [method _generate_cell]: the first tile of the [TileSet] that blocks water. */
  export const SOLID: int = _TileNumber.ANY_SOLID;
}
