import { _Liquids } from '../../sim/liquids';
import { WaterLiquid } from '../water_liquid';
import { WaterReaction } from '../water_reaction';
import { WaterWorld } from '../water_world';

/** A world's liquids and reactions as they were at one moment, made fit for the simulation. */
export class _Mixture extends RefCounted {
  /** At least one, and no nulls. */
  liquids: WaterLiquid[] = [];
  /** How many of them the flow rule can hold. */
  held: int = 1;
  /** Those that can happen, in the simulation's order. */
  reactions: WaterReaction[] = [];
  table: _Liquids = new _Liquids();
  /** Equal for two mixtures that the simulation cannot tell apart. */
  physics: int = 0;
  problems: PackedStringArray = PackedStringArray();

  static of(world: WaterWorld, plain_water: WaterLiquid): _Mixture {
    const mixture: _Mixture = new _Mixture();
    for (const liquid of world.liquids) {
      if (mixture.liquids.size() < _Liquids.MAX_COUNT) mixture.liquids.append(liquid === null ? plain_water : liquid);
    }
    if (world.liquids.is_empty()) mixture.liquids.append(plain_water);
    if (world.liquids.size() > _Liquids.MAX_COUNT) {
      mixture.problems.append(
        `Liquids has ${world.liquids.size()} entries. Only the first ${_Liquids.MAX_COUNT} are used.`,
      );
    }
    if (world.flow_rule === WaterWorld.FlowRule.PRESSURE) mixture.held = mixture.liquids.size();
    const densities: PackedFloat64Array = PackedFloat64Array();
    const viscosities: PackedFloat64Array = PackedFloat64Array();
    for (const index of range(mixture.held)) {
      densities.append(is_finite(mixture.liquids[index].density) ? mixture.liquids[index].density : 1.0);
      viscosities.append(is_finite(mixture.liquids[index].viscosity) ? mixture.liquids[index].viscosity : 0.0);
    }
    mixture.table = _Liquids.create(densities, viscosities);
    mixture.physics = hash([densities, viscosities]);
    for (const order of range(world.reactions.size())) {
      if (world.reactions[order] !== null) mixture._add_reaction(world.reactions[order], order);
    }
    return mixture;
  }

  names(): PackedByteArray[] {
    const found: PackedByteArray[] = [];
    for (const index of range(this.held)) found.append(this.liquids[index].liquid_name.to_utf8_buffer());
    return found;
  }

  /** For each saved name, the index of the liquid that has it, or -1. Namesakes pair up in their order. */
  numbers_for(saved: PackedByteArray[]): PackedInt32Array {
    const own: PackedByteArray[] = this.names();
    const numbers: PackedInt32Array = PackedInt32Array();
    for (const saved_name of saved) {
      let index: int = own.find(saved_name);
      while (index >= 0 && numbers.has(index)) index = own.find(saved_name, index + 1);
      numbers.append(index);
    }
    return numbers;
  }

  /** For each liquid of `before`, its index now: the same resource, else a namesake, else a newcomer in its place. */
  numbers_after(before: _Mixture): PackedInt32Array {
    const numbers: PackedInt32Array = this.numbers_for(before.names());
    for (const index of range(numbers.size())) {
      const same: int =
        index < this.held && this.liquids[index] === before.liquids[index]
          ? index
          : this.liquids.find(before.liquids[index]);
      if (same >= 0) numbers[index] = same < this.held ? same : -1;
      else if (numbers[index] < 0 && index < this.held && !before.liquids.has(this.liquids[index]))
        numbers[index] = index;
    }
    return numbers;
  }

  private _add_reaction(reaction: WaterReaction, order: int): void {
    const first: int = this.liquids.find(reaction.first!);
    const second: int = this.liquids.find(reaction.second!);
    let product: int = reaction.result === WaterReaction.Result.SOLID ? _Liquids.SOLID : _Liquids.NOTHING;
    if (reaction.result === WaterReaction.Result.LIQUID) product = this.liquids.find(reaction.product!);
    if (first < 0 || second < 0 || (reaction.result === WaterReaction.Result.LIQUID && product < 0)) {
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
