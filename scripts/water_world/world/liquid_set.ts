import { _TileNumber } from '../generation/tile_number';
import { _Liquids } from '../sim/liquids';
import { _Reaction } from '../sim/reaction';
import { _Simulation } from '../sim/simulation';
import { _Tiles } from '../sim/tiles';
import { _CustomData } from '../terrain/tiles/custom_data';
import { _Circles } from './circles';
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
  /** Whether any reaction can close a cell. */
  makes_solids: boolean = false;
  /** Equal for two sets that the simulation cannot tell apart. */
  physics: int = 0;
  /** By bit of `_Tiles.marks`, the name of its custom data layer. The first is for loose tiles, and may be empty. */
  marks: PackedStringArray = PackedStringArray();
  /** What is left out, and what works but is likely a mistake. */
  problems: PackedStringArray = PackedStringArray();
  doubts: PackedStringArray = PackedStringArray();
  private _reacts: boolean = false;

  static create(settings: _Settings): _LiquidSet {
    const made: _LiquidSet = new _LiquidSet();
    made.liquids.assign(settings.liquids.slice(0, _Liquids.MAX_COUNT) as Resource[]);
    while (made.liquids.has(null!)) made.liquids[made.liquids.find(null!)] = settings.plain_water!;
    if (made.liquids.is_empty()) made.liquids.append(settings.plain_water!);
    if (settings.liquids.size() > _Liquids.MAX_COUNT) {
      const count: int = settings.liquids.size();
      made.problems.append(`Liquids has ${count} entries. Only the first ${_Liquids.MAX_COUNT} are used.`);
    }
    made._reacts = settings.flow_rule === _Simulation.PRESSURE;
    if (made._reacts) made.held = made.liquids.size();
    const densities: PackedFloat64Array = made._values('density');
    const viscosities: PackedFloat64Array = made._values('viscosity');
    made.table = _Liquids.create(densities, viscosities);
    made.marks.append(settings.loose_data.strip_edges());
    for (const index of range(made._reacts ? made.held : 0)) made._add_changes(index);
    for (const order of range(settings.reactions.size())) {
      if (settings.reactions[order] !== null) made._add_reaction(settings.reactions[order] as Resource, order);
    }
    made.physics = hash([densities, made.table.as_numbers(), made.marks]);
    made._doubt_circles(settings);
    made._doubt_marks(settings);
    return made;
  }

  /** Gives a table of the same physics the tiles that the reactions now place. */
  give_tiles(to_table: _Liquids): void {
    for (const number of range(this.reactions.size()))
      to_table.reactions[number].tile = _LiquidSet.tile_of(this.reactions[number]);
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

  private _name_of(index: int): string {
    return str(this.liquids[index].get('liquid_name'));
  }

  private _add_changes(index: int): void {
    const liquid: Resource = this.liquids[index];
    if (liquid.get('is_gas') === true) this.table.set_gas(index);
    if (liquid.get('lifetime') === 0.0) return;
    const remains: int = this.liquids.find(liquid.get('decays_to') as Resource);
    if (remains < 0 && liquid.get('decays_to') !== null) {
      this.problems.append(`"${this._name_of(index)}" never decays: its Decays To is not in Liquids. Add it there.`);
    } else if (remains === index) {
      this.problems.append(`"${this._name_of(index)}" never decays: its Decays To is itself, a circle with no end.`);
    } else {
      this.table.set_decay(index, liquid.get('lifetime') as number, remains);
    }
  }

  private _add_reaction(reaction: Resource, order: int): void {
    const data: string = str(reaction.get('first_data')).strip_edges();
    const first: int = data === '' ? this.liquids.find(reaction.get('first') as Resource) : _Reaction.TILES;
    const second: int = this.liquids.find(reaction.get('second') as Resource);
    const second_product: int = this.liquids.find(reaction.get('second_product') as Resource);
    const result: int = reaction.get('result') as number;
    let product: int = result === _LiquidSet.MAKES_SOLID ? _Liquids.SOLID : _Liquids.NOTHING;
    if (result === _LiquidSet.MAKES_LIQUID) product = this.liquids.find(reaction.get('product') as Resource);
    const lacks_product: boolean =
      (result === _LiquidSet.MAKES_LIQUID && product < 0) ||
      (second_product < 0 && reaction.get('second_product') !== null);
    const is_new_mark: boolean = data !== '' && this.marks.find(data, 1) < 0;
    if (first === -1 || second < 0 || lacks_product) {
      this.problems.append(`Reaction ${order} never happens: it names a liquid that is not in Liquids. Add it there.`);
    } else if (first === second) {
      this.problems.append(`Reaction ${order} never happens: its First and Second are the same liquid.`);
    } else if (product === _Liquids.SOLID && this._makes_solid_of_gas(first, second, second_product)) {
      this.problems.append(`Reaction ${order} never happens: a solid cannot be made of a gas. Make First a liquid.`);
    } else if (is_new_mark && this.marks.size() > _Tiles.MOST_MARKS) {
      this.problems.append(`Reaction ${order} never happens: only ${_Tiles.MOST_MARKS} names of First Data are used.`);
    } else if (this._reacts) {
      if (is_new_mark) this.marks.append(data);
      const added: _Reaction = this.table.add_reaction(first, second, product);
      added.second_product = second_product;
      added.rate = reaction.get('rate') as number;
      added.min_amount = reaction.get('min_amount') as number;
      added.mark = data === '' ? 0 : 1 << this.marks.find(data, 1);
      this.reactions.append(reaction);
      if (product === _Liquids.SOLID && data === '') this.makes_solids = true;
    }
  }

  private _makes_solid_of_gas(first: int, second: int, second_product: int): boolean {
    return this.held > 1 && this.table.is_gas(first) && (second_product >= 0 || this.table.is_gas(second));
  }

  private _doubt_circles(settings: _Settings): void {
    const circle: PackedStringArray = PackedStringArray();
    for (const index of _Circles.of_decays(this.table)) circle.append(`"${this._name_of(index)}"`);
    if (!circle.is_empty()) {
      const listed: string = ', '.join(circle);
      this.doubts.append(`${listed} decay into each other in a circle, so they never rest. Clear one Decays To.`);
    }
    if (this.marks.size() === 1) return;
    const placed: PackedInt32Array = PackedInt32Array();
    for (const reaction of this.reactions) placed.append(this._marks_of_tile(settings, reaction));
    const number: int = _Circles.that_make_matter(this.table, placed);
    if (number < 0) return;
    this.doubts.append(
      `Reaction ${settings.reactions.find(this.reactions[number])} is part of a circle that makes matter without end: it makes a tile of less than a cell, and the tile melts into a whole one. Give it a Second Product.`,
    );
  }

  // The marks of the tile that a reaction places.
  private _marks_of_tile(settings: _Settings, reaction: Resource): int {
    const layer: TileMapLayer | null = settings.placement();
    const source_id: int = reaction.get('tile_source') as number;
    if (layer === null || layer.tile_set === null || source_id < 0 || !layer.tile_set.has_source(source_id)) return 0;
    const atlas: TileSetAtlasSource | null = gd.as(layer.tile_set.get_source(source_id), TileSetAtlasSource);
    const coords: Vector2i = reaction.get('tile_atlas_coords') as Vector2i;
    const alternative: int = int(reaction.get('tile_alternative') as number) & 0xfff;
    if (atlas === null || !atlas.has_tile(coords) || !atlas.has_alternative_tile(coords, alternative)) return 0;
    return _CustomData.flags(layer.tile_set, atlas.get_tile_data(coords, alternative)!, this.marks);
  }

  private _doubt_marks(settings: _Settings): void {
    const placement: TileMapLayer | null = settings.placement();
    for (const bit of range(this.marks.size())) {
      if (this.marks[bit] === '') continue;
      let found: boolean = false;
      for (const index of range(settings.terrain_layers.size())) {
        if (!is_instance_valid(settings.terrain_layers[index])) continue;
        const layer: TileMapLayer = settings.terrain_layers[index];
        if (layer.tile_set === null || _CustomData.find(layer.tile_set, this.marks[bit]) < 0) continue;
        found = true;
        this.doubts.append_array(_CustomData.problems(layer, this.marks.slice(bit, bit + 1), _CustomData.FLAG));
        if (bit === 0 && layer.tile_set !== placement!.tile_set)
          this.doubts.append(
            `The loose tiles of "${layer.name}" will not fall. Give it the Placement Layer's TileSet.`,
          );
      }
      const user: string = bit === 0 ? 'Loose Data' : "A reaction's First Data";
      if (!found && !settings.terrain_layers.is_empty())
        this.doubts.append(
          `${user} is "${this.marks[bit]}", but no TileSet has such a custom data layer. Add a bool one.`,
        );
    }
  }
}

export namespace _LiquidSet {
  /** Of WaterReaction.Result. */
  export const MAKES_SOLID: int = 0;
  export const MAKES_LIQUID: int = 1;
}
