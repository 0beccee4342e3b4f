import { _TileNumber } from '../generation/tile_number';
import { _Liquids } from '../sim/liquids';
import { _Simulation } from '../sim/simulation';
import { _Settings } from './settings';

/** A world's WaterLiquids and WaterReactions as they were at one moment, and the table that the simulation gets of them. */
export class _LiquidSet extends RefCounted {
  /** At least one, and no nulls. */
  liquids: Resource[] = [];
  /** How many of them the flow rule can hold. */
  held: int = 1;
  /** Those that can happen, in the simulation's order. */
  reactions: Resource[] = [];
  table!: _Liquids;
  /** Equal for two sets that the simulation cannot tell apart. */
  physics: int = 0;
  problems: PackedStringArray = PackedStringArray();

  static create(settings: _Settings): _LiquidSet {
    const made: _LiquidSet = new _LiquidSet();
    made.liquids.assign(settings.liquids.slice(0, _Liquids.MAX_COUNT) as Resource[]);
    while (made.liquids.has(null!)) made.liquids[made.liquids.find(null!)] = settings.plain_water!;
    if (made.liquids.is_empty()) made.liquids.append(settings.plain_water!);
    if (settings.liquids.size() > _Liquids.MAX_COUNT) {
      const count: int = settings.liquids.size();
      made.problems.append(`Liquids has ${count} entries. Only the first ${_Liquids.MAX_COUNT} are used.`);
    }
    if (settings.flow_rule === _Simulation.PRESSURE) made.held = made.liquids.size();
    const densities: PackedFloat64Array = made._values('density');
    const viscosities: PackedFloat64Array = made._values('viscosity');
    made.table = _Liquids.create(densities, viscosities);
    made.physics = hash([densities, viscosities]);
    for (const order of range(settings.reactions.size())) {
      if (settings.reactions[order] !== null) made._add_reaction(settings.reactions[order] as Resource, order);
    }
    return made;
  }

  /** The tile that a reaction places. */
  static tile_of(reaction: Resource): int {
    const coords: Vector2i = reaction.get('tile_atlas_coords') as Vector2i;
    const alternative: int = int(reaction.get('tile_alternative') as number) & 0x7fff;
    return _TileNumber.of(int(reaction.get('tile_source') as number), coords.x, coords.y, alternative);
  }

  /** In UTF-8, as saves hold them. */
  names(): PackedByteArray[] {
    const found: PackedByteArray[] = [];
    for (const index of range(this.held)) found.append(str(this.liquids[index].get('liquid_name')).to_utf8_buffer());
    return found;
  }

  /**
   * For each saved name, the index of the liquid that has it, or -1. Exact matches pair up first, in their order, and
   * then those in another letter case.
   */
  numbers_for(saved: PackedByteArray[]): PackedInt32Array {
    const own: PackedByteArray[] = this.names();
    const numbers: PackedInt32Array = PackedInt32Array();
    numbers.resize(saved.size());
    numbers.fill(-1);
    for (const exact of [true, false]) {
      for (const each of range(saved.size())) {
        for (const index of range(own.size())) {
          if (numbers[each] >= 0 || numbers.has(index)) continue;
          if (exact ? own[index] === saved[each] : _LiquidSet._alike(own[index], saved[each])) numbers[each] = index;
        }
      }
    }
    return numbers;
  }

  /** For each liquid of `before`, its index now: the same resource, else a namesake, else a newcomer in its place. */
  numbers_after(before: _LiquidSet): PackedInt32Array {
    const numbers: PackedInt32Array = this.numbers_for(before.names());
    for (const index of range(numbers.size())) {
      const stayed: boolean = index < this.held && this.liquids[index] === before.liquids[index];
      const same: int = stayed ? index : this.liquids.find(before.liquids[index]);
      if (same >= 0) numbers[index] = same < this.held ? same : -1;
      else if (numbers[index] < 0 && index < this.held && !before.liquids.has(this.liquids[index]))
        numbers[index] = index;
    }
    return numbers;
  }

  private static _alike(first: PackedByteArray, second: PackedByteArray): boolean {
    return first.get_string_from_utf8().nocasecmp_to(second.get_string_from_utf8()) === 0;
  }

  private _values(property: string): PackedFloat64Array {
    const values: PackedFloat64Array = PackedFloat64Array();
    for (const index of range(this.held)) values.append(this.liquids[index].get(property) as number);
    return values;
  }

  private _add_reaction(reaction: Resource, order: int): void {
    const first: int = this.liquids.find(reaction.get('first') as Resource);
    const second: int = this.liquids.find(reaction.get('second') as Resource);
    const result: int = reaction.get('result') as number;
    let product: int = result === _LiquidSet.MAKES_SOLID ? _Liquids.SOLID : _Liquids.NOTHING;
    if (result === _LiquidSet.MAKES_LIQUID) product = this.liquids.find(reaction.get('product') as Resource);
    if (first < 0 || second < 0 || (result === _LiquidSet.MAKES_LIQUID && product < 0)) {
      this.problems.append(`Reaction ${order} never happens: it names a liquid that is not in Liquids. Add it there.`);
    } else if (first === second) {
      this.problems.append(`Reaction ${order} never happens: its First and Second are the same liquid.`);
    } else if (this.held > 1) {
      this.table.add_reaction(first, second, product);
      this.reactions.append(reaction);
      this.physics = hash([this.physics, first, second, product]);
    }
  }
}

export namespace _LiquidSet {
  /** Of WaterReaction.Result. */
  export const MAKES_SOLID: int = 0;
  export const MAKES_LIQUID: int = 1;
}
