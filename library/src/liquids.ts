import { _Liquids } from '../../scripts/water_world/sim/liquids';
import { checkList, checkNumber, checkType, checkWhole, choice, withDefaults } from './checks';

/** A kind of liquid, as a WaterLiquid in Godot. */
export interface Liquid {
  /** Identifies it in saves. */
  name: string;
  /** Weight relative to water: 1 unless given. A lighter liquid floats on a heavier one. */
  density?: number;
  /** From 0, which runs like water and is the default, to 1, which barely moves. */
  viscosity?: number;
}

/** What happens where two liquids touch, as a WaterReaction in Godot. A liquid is its index in `liquids`. */
export interface Reaction {
  first: number;
  second: number;
  /** A solid cell, nothing, or the liquid that they make. */
  result: 'solid' | 'nothing' | number;
}

/** The addon's three liquids. */
export const WATER: Readonly<Liquid> = Object.freeze({ name: 'water', density: 1, viscosity: 0 });
export const OIL: Readonly<Liquid> = Object.freeze({ name: 'oil', density: 0.8, viscosity: 0.35 });
export const LAVA: Readonly<Liquid> = Object.freeze({ name: 'lava', density: 2.6, viscosity: 0.8 });

/** @internal */
export function checkedLiquids(liquids: readonly Liquid[]): Required<Liquid>[] {
  checkList('liquids', liquids, 1, _Liquids.MAX_COUNT);
  return Array.from(liquids, (given, index) => {
    const name = `liquids[${index}]`;
    const liquid = withDefaults<Required<Liquid>>(name, given, { name: undefined!, density: 1, viscosity: 0 });
    checkType(`${name}.name`, liquid.name, 'string');
    checkNumber(`${name}.density`, liquid.density, 0.001);
    checkNumber(`${name}.viscosity`, liquid.viscosity, 0, 1);
    return liquid;
  });
}

/** @internal */
export function liquidTable(liquids: Required<Liquid>[], reactions: readonly Reaction[]): _Liquids {
  const values = (key: 'density' | 'viscosity'): PackedFloat64Array =>
    PackedFloat64Array(liquids.map((liquid) => liquid[key]));
  const table = _Liquids.create(values('density'), values('viscosity'));
  const last = liquids.length - 1;
  checkList('reactions', reactions, 0, Infinity);
  for (const [index, given] of reactions.entries()) {
    const name = `reactions[${index}]`;
    const required = { first: undefined!, second: undefined!, result: undefined! };
    const { first, second, result } = withDefaults<Reaction>(name, given, required);
    checkWhole(`${name}.first`, first, 0, last);
    checkWhole(`${name}.second`, second, 0, last);
    if (first === second) throw new RangeError(`${name} never happens: its first and second are the same liquid.`);
    const products = [_Liquids.SOLID, _Liquids.NOTHING, ...liquids.keys()];
    const product = products[choice(`${name}.result`, result, ['solid', 'nothing', ...liquids.keys()])];
    table.add_reaction(first, second, product);
  }
  return table;
}
