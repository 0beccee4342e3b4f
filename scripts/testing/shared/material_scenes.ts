import { _Liquids } from '../../water_world/sim/liquids';
import { _Reaction } from '../../water_world/sim/reaction';
import { _Simulation } from '../../water_world/sim/simulation';
import { _Tiles } from '../../water_world/sim/tiles';
import { _Rubble } from '../../water_world/terrain/destruction/rubble';
import { _Scene } from './scene';

/** Scenes with materials like those that the addon ships, and tiles that only the simulation knows. */
export class _MaterialScenes extends RefCounted {
  static table(): _Liquids {
    const densities: PackedFloat64Array = PackedFloat64Array([1.0, 0.8, 2.6, 1.0, 1.0, 1.0, 1.2, 0.7, 1.0]);
    const made: _Liquids = _Liquids.create(
      densities,
      PackedFloat64Array([0.0, 0.35, 0.8, 0.0, 0.45, 0.2, 0.1, 0.0, 0.7]),
    );
    for (const gas of range(_MaterialScenes.STEAM, _MaterialScenes.SMOKE + 1)) made.set_gas(gas);
    made.set_gas(_MaterialScenes.MIST);
    made.set_decay(_MaterialScenes.MIST, 0.8, _Liquids.NOTHING);
    made.set_decay(_MaterialScenes.STEAM, 8.0, _MaterialScenes.WATER);
    made.set_decay(_MaterialScenes.FIRE, 0.7, _MaterialScenes.SMOKE);
    made.set_decay(_MaterialScenes.SMOKE, 2.0, _Liquids.NOTHING);
    made.set_decay(_MaterialScenes.FROST, 6.0, _MaterialScenes.MIST);

    const boiling: _Reaction = made.add_reaction(_MaterialScenes.LAVA, _MaterialScenes.WATER, _Reaction.SOLID);
    boiling.second_product = _MaterialScenes.STEAM;
    const burning: _Reaction = made.add_reaction(_MaterialScenes.OIL, _MaterialScenes.FIRE, _MaterialScenes.FIRE);
    burning.rate = 0.4;
    burning.min_amount = 0.0023;
    const eating: _Reaction = made.add_reaction(_Reaction.TILES, _MaterialScenes.ACID, _Reaction.NOTHING);
    eating.mark = _MaterialScenes.SOLUBLE;
    eating.rate = 1.5;
    eating.min_amount = 0.5;
    const freezing: _Reaction = made.add_reaction(_MaterialScenes.WATER, _MaterialScenes.FROST, _Reaction.SOLID);
    freezing.second_product = _MaterialScenes.MIST;
    freezing.min_amount = 0.1;
    freezing.rate = 4.0;
    freezing.tile = _MaterialScenes.ICE;
    const melting: _Reaction = made.add_reaction(_Reaction.TILES, _MaterialScenes.FIRE, _MaterialScenes.WATER);
    melting.mark = _MaterialScenes.MELTS;
    melting.second_product = _MaterialScenes.FIRE;
    melting.rate = 2.0;
    const dousing: _Reaction = made.add_reaction(_MaterialScenes.FIRE, _MaterialScenes.WATER, _MaterialScenes.SMOKE);
    dousing.second_product = _MaterialScenes.WATER;
    return made;
  }

  static box(columns: int, rows: int): _Scene {
    const scene: _Scene = _Scene.box(columns, rows);
    scene.liquids = _MaterialScenes.table();
    return scene;
  }

  /** Puts DIRT, ICE or SAND in a rectangle of tiles. */
  static place(sim: _Simulation, x: int, y: int, columns: int, rows: int, tile: int): void {
    sim.tiles.marks_of_tile.set(_MaterialScenes.DIRT, _MaterialScenes.SOLUBLE);
    sim.tiles.marks_of_tile.set(_MaterialScenes.ICE, _MaterialScenes.MELTS);
    sim.tiles.marks_of_tile.set(_MaterialScenes.SAND, _Tiles.LOOSE);
    const side: int = sim.tiles.side;
    for (const row of range(y, y + rows)) {
      for (const column of range(x, x + columns)) {
        sim.tiles.put(column * side, row * side, tile);
        if (sim.chemistry !== null) sim.chemistry.note_marks(column * side, row * side, side);
      }
    }
  }

  /** Four pits under one roof: water on lava, burning oil under ice, acid on dirt, and frost and sand on water. */
  static everything(): _Simulation {
    const scene: _Scene = _MaterialScenes.box(61, 26).wall(15, 14, 1, 11).wall(30, 14, 1, 11).wall(45, 14, 1, 11);
    scene.fill(1, 23, 14, 2, _MaterialScenes.LAVA).fill(4, 12, 5, 6).fill(16, 23, 14, 2, _MaterialScenes.OIL);
    scene.fill(16, 22, 1, 1, _MaterialScenes.FIRE).fill(34, 14, 4, 2, _MaterialScenes.ACID);
    scene.fill(46, 19, 14, 6).fill(56, 14, 3, 2, _MaterialScenes.FROST);
    const sim: _Simulation = scene.build();
    _MaterialScenes.place(sim, 24, 20, 3, 1, _MaterialScenes.ICE);
    _MaterialScenes.place(sim, 31, 19, 14, 6, _MaterialScenes.DIRT);
    _MaterialScenes.place(sim, 49, 4, 2, 7, _MaterialScenes.SAND);
    return sim;
  }

  /** A step as a world takes it. Returns whether anything is left to do. */
  static step(sim: _Simulation, rubble: _Rubble): boolean {
    sim.step();
    if (rubble.has_work(sim)) rubble.step(sim);
    return rubble.has_work(sim) || !sim.is_settled();
  }
}

export namespace _MaterialScenes {
  export const WATER: int = 0;
  export const OIL: int = 1;
  export const LAVA: int = 2;
  export const STEAM: int = 3;
  export const FIRE: int = 4;
  export const SMOKE: int = 5;
  export const ACID: int = 6;
  export const FROST: int = 7;
  export const MIST: int = 8;
  /** Marks, and tiles. */
  export const SOLUBLE: int = 2;
  export const MELTS: int = 4;
  export const DIRT: int = 11;
  export const ICE: int = 12;
  export const SAND: int = 13;
}
