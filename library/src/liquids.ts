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
  /** A gas rises, gathers under roofs, and takes no room from liquids. */
  isGas?: boolean;
  /** The seconds that it lasts on average. 0, the default, is for ever. */
  lifetime?: number;
  /** The liquid that it then turns into; -1, the default, for none. */
  decaysTo?: number;
}

/** What happens where two liquids touch, as a WaterReaction in Godot. A liquid is its index in `liquids`. */
export interface Reaction {
  first: number;
  second: number;
  /** A solid cell, nothing, or the liquid that they make. */
  result: 'solid' | 'nothing' | number;
  /** What `second` turns into, in place of the result; -1, the default, for nothing of its own. */
  secondProduct?: number;
  /** The cells that react in a second at each place. 0, the default, is at once. */
  rate?: number;
  /** Nothing happens where there is less than this of either liquid. */
  minAmount?: number;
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
    const liquid = withDefaults<Required<Liquid>>(name, given, {
      name: undefined!,
      density: 1,
      viscosity: 0,
      isGas: false,
      lifetime: 0,
      decaysTo: -1,
    });
    checkType(`${name}.name`, liquid.name, 'string');
    checkNumber(`${name}.density`, liquid.density, 0.001);
    checkNumber(`${name}.viscosity`, liquid.viscosity, 0, 1);
    checkType(`${name}.isGas`, liquid.isGas, 'boolean');
    checkNumber(`${name}.lifetime`, liquid.lifetime, 0);
    checkWhole(`${name}.decaysTo`, liquid.decaysTo, -1, liquids.length - 1);
    if (liquid.decaysTo === index) throw new RangeError(`${name} never decays: its decaysTo is itself.`);
    return liquid;
  });
}

/** @internal */
export function liquidTable(liquids: Required<Liquid>[], reactions: readonly Reaction[]): _Liquids {
  const values = (key: 'density' | 'viscosity'): PackedFloat64Array =>
    PackedFloat64Array(liquids.map((liquid) => liquid[key]));
  const table = _Liquids.create(values('density'), values('viscosity'));
  const last = liquids.length - 1;
  for (const [index, { isGas, lifetime, decaysTo }] of liquids.entries()) {
    if (isGas) table.set_gas(index);
    if (lifetime > 0) table.set_decay(index, lifetime, decaysTo);
  }
  checkList('reactions', reactions, 0, Infinity);
  for (const [index, given] of reactions.entries()) {
    const name = `reactions[${index}]`;
    const defaults = {
      first: undefined!,
      second: undefined!,
      result: undefined!,
      secondProduct: -1,
      rate: 0,
      minAmount: 0,
    };
    const { first, second, result, secondProduct, rate, minAmount } = withDefaults<Required<Reaction>>(
      name,
      given,
      defaults,
    );
    checkWhole(`${name}.first`, first, 0, last);
    checkWhole(`${name}.second`, second, 0, last);
    if (first === second) throw new RangeError(`${name} never happens: its first and second are the same liquid.`);
    const products = [_Liquids.SOLID, _Liquids.NOTHING, ...liquids.keys()];
    const product = products[choice(`${name}.result`, result, ['solid', 'nothing', ...liquids.keys()])];
    checkWhole(`${name}.secondProduct`, secondProduct, -1, last);
    checkNumber(`${name}.rate`, rate, 0);
    checkNumber(`${name}.minAmount`, minAmount, 0);
    if (product === _Liquids.SOLID && liquids[first].isGas && (secondProduct >= 0 || liquids[second].isGas))
      throw new RangeError(`${name} never happens: a solid cannot be made of a gas.`);
    const fields = { second_product: secondProduct, rate, min_amount: minAmount };
    Object.assign(table.add_reaction(first, second, product), fields);
  }
  return table;
}
