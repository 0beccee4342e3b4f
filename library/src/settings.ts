import { _Snapshot } from '../../scripts/water_world/save/snapshot';
import { _Grid } from '../../scripts/water_world/sim/grid';
import { _Liquids } from '../../scripts/water_world/sim/liquids';
import { _Simulation } from '../../scripts/water_world/sim/simulation';
import { checkNumber, checkType, checkWhole, choice, withDefaults } from './checks';
import { checkedLiquids, liquidTable, WATER } from './liquids';
import type { Liquid, Reaction } from './liquids';

/** In cells. y points down. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A world's cells. Its top left cell is (0, 0) unless `x` and `y` say otherwise. */
export interface Size {
  width: number;
  height: number;
  x?: number;
  y?: number;
}

export type FlowRule = 'pressure' | 'classic' | 'stepped' | 'binary' | 'source_blocks';

/** WaterWorld's settings of the same names, with the same defaults. A save does not hold them. */
export interface Settings {
  /** Up to 16. Plain water unless given. Only the pressure rule holds more than one. */
  liquids?: readonly Liquid[];
  reactions?: readonly Reaction[];
  flowRule?: FlowRule;
  /** From 0.1 to 1.25. */
  flowSpeed?: number;
  /** How far liquid is thrown sideways and up. At 0 it only falls straight. */
  throwScale?: number;
  /** Whether air that cannot reach the open has a pressure. */
  trappedAir?: boolean;
  /** What lifetimes and rates go by: 60 unless given. */
  stepsPerSecond?: number;
  /** What liquid meets at the sides and the bottom. */
  edges?: 'wall' | 'drain';
  /** The share of the blocks destroyed by `explode` that fall as rubble. */
  rubbleShare?: number;
  chunkSize?: 8 | 16 | 32;
  /** Called after a step for each cell that reacted in it. `reaction` is an index in `reactions`. */
  onReacted?: (x: number, y: number, reaction: number) => void;
}

const RULES = ['pressure', 'classic', 'stepped', 'binary', 'source_blocks'];
const MAX_SIDE = 65536;

/** @internal Settings that have been checked, in the simulation's terms. */
export interface Setup {
  names: string[];
  table: _Liquids;
  rule: number;
  flowSpeed: number;
  throwScale: number;
  trappedAir: boolean;
  stepsPerSecond: number;
  drains: boolean;
  rubbleShare: number;
  chunkSize: number;
  onReacted: (x: number, y: number, reaction: number) => void;
}

/** @internal */
export function checkedOptions(options: Size & Settings): { bounds: Rectangle; setup: Setup } {
  const all = withDefaults<Required<Size & Settings>>('The options of a World', options, {
    width: undefined!,
    height: undefined!,
    x: 0,
    y: 0,
    liquids: [WATER],
    reactions: [],
    flowRule: 'pressure',
    flowSpeed: 1,
    throwScale: 1,
    trappedAir: false,
    stepsPerSecond: 60,
    edges: 'wall',
    rubbleShare: 0.1,
    chunkSize: 16,
    onReacted: () => {},
  });
  const { x, y, width, height, flowSpeed, throwScale, trappedAir, stepsPerSecond, rubbleShare, chunkSize, onReacted } =
    all;
  const liquids = checkedLiquids(all.liquids);
  const rule = choice('flowRule', all.flowRule, RULES);
  if (rule !== _Simulation.PRESSURE && (liquids.length > 1 || liquids[0].isGas))
    throw new RangeError('Only the pressure rule holds more than one liquid, or a gas.');
  checkNumber('flowSpeed', flowSpeed, 0.1, 1.25);
  checkNumber('throwScale', throwScale, 0, 2);
  checkType('trappedAir', trappedAir, 'boolean');
  checkNumber('stepsPerSecond', stepsPerSecond, 0.1, 1000);
  checkNumber('rubbleShare', rubbleShare, 0, 1);
  choice('chunkSize', chunkSize, [8, 16, 32]);
  checkType('onReacted', onReacted, 'function');
  const drains = choice('edges', all.edges, ['wall', 'drain']) === 1;
  const [names, table] = [liquids.map(({ name }) => name), liquidTable(liquids, all.reactions)];
  const bounds = checkedRectangle({ x, y, width, height }, 1);
  return {
    bounds,
    setup: {
      names,
      table,
      rule,
      flowSpeed,
      throwScale,
      trappedAir,
      stepsPerSecond,
      drains,
      rubbleShare,
      chunkSize,
      onReacted,
    },
  };
}

/** @internal */
export function checkedRectangle({ x, y, width, height }: Rectangle, least: number): Rectangle {
  const [farthest, most] = [_Grid.MAX_COORDINATE, _Snapshot.MAX_LOADED_CELLS];
  checkWhole('width', width, least, MAX_SIDE);
  checkWhole('height', height, least, MAX_SIDE);
  checkWhole('x', x, -farthest, farthest + 1 - width);
  checkWhole('y', y, -farthest, farthest + 1 - height);
  if (width * height > most) throw new RangeError(`${width} by ${height} is too large: the limit is ${most} cells.`);
  return { x, y, width, height };
}
