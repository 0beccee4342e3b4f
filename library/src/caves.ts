import { _CaveRule } from '../../scripts/water_world/generation/cave_rule';
import { _Caves } from '../../scripts/water_world/generation/caves';
import { _Grid } from '../../scripts/water_world/sim/grid';
import { checkList, checkNumber, checkWhole, withDefaults } from './checks';

/** Where lakes are of another liquid, as a WaterLakeRule in Godot. */
export interface LakeRule {
  liquid: number;
  /** The rows between which such a lake has its deepest point. All of them unless given. */
  fromDepth?: number;
  toDepth?: number;
  /** Roughly what part of the lakes between those rows it fills: 1 unless given. */
  share?: number;
}

/** WaterGenerator's settings, with the same defaults. */
export interface CaveOptions {
  seed?: number;
  /** Gives each cell a value from -1 to 1, in place of the seed's caves. */
  noise?: (x: number, y: number) => number;
  /** A cell is solid where the noise is above this. */
  solidAbove?: number;
  /** A cell gives liquid where the noise is below this. It starts in the basin that it would run to. */
  liquidBelow?: number;
  /** The last rule that applies wins. With none, liquid 0. */
  lakeRules?: readonly LakeRule[];
}

declare const require: (name: string) => { default: new (seed: number) => Record<string, Call> };
type Call = (...values: unknown[]) => number;

// The library behind Godot's FastNoiseLite, with Godot's defaults.
function simplex(seed: number, frequency: number, octaves: number): (x: number, y: number) => number {
  const noise = new (require('#noise').default)(seed | 0);
  noise.SetFrequency(Math.fround(frequency));
  noise.SetFractalType('FBm');
  noise.SetFractalOctaves(octaves);
  return (x, y) => noise.GetNoise(x, y);
}

function lakeRule(given: LakeRule, name: string, liquidCount: number): _CaveRule {
  const far = _Grid.MAX_COORDINATE;
  const defaults = { liquid: undefined!, fromDepth: -far, toDepth: far, share: 1 };
  const { liquid, fromDepth, toDepth, share } = withDefaults<Required<LakeRule>>(name, given, defaults);
  checkWhole(`${name}.liquid`, liquid, 0, liquidCount - 1);
  checkWhole(`${name}.fromDepth`, fromDepth);
  checkWhole(`${name}.toDepth`, toDepth);
  checkNumber(`${name}.share`, share, 0, 1);
  return _CaveRule.create(liquid, fromDepth, toDepth, share, _Caves.LAKE_REGION);
}

/** @internal */
export function makeCaves(options: CaveOptions, liquidCount: number): _Caves {
  const defaults = { seed: 0, noise: undefined!, solidAbove: -0.05, liquidBelow: -0.4, lakeRules: [] };
  const all = withDefaults<Required<CaveOptions>>('The options of generate', options, defaults);
  checkWhole('seed', all.seed);
  checkNumber('solidAbove', all.solidAbove);
  checkNumber('liquidBelow', all.liquidBelow);
  checkList('lakeRules', all.lakeRules, 0, Infinity);
  const shape = all.noise ?? simplex(all.seed, 0.03, 2);
  if (typeof shape !== 'function') throw new TypeError('noise must be a function of x and y.');
  const sample = (x: number, y: number): number => {
    const value = shape(x, y);
    checkNumber('The noise', value);
    return value;
  };
  const caves = new _Caves();
  caves.shape = { get_noise_2d: sample } as Noise;
  caves.detail = { get_noise_2d: simplex(all.seed + 1, 1, 1) } as Noise;
  caves.solid_above = all.solidAbove;
  caves.liquid_below = all.liquidBelow;
  for (const [index, rule] of all.lakeRules.entries())
    caves.lake_rules.insert(0, lakeRule(rule, `lakeRules[${index}]`, liquidCount));
  return caves;
}
