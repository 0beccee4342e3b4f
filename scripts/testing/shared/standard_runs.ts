import { _Liquids } from '../../water_world/sim/liquids';
import { _Simulation } from '../../water_world/sim/simulation';
import { _Rubble } from '../../water_world/terrain/destruction/rubble';
import { _Audit } from './audit';
import { _MaterialScenes } from './material_scenes';
import { _Scene } from './scene';
import { _Scenes } from './scenes';

/** The runs that must come out the same in Node and in Godot. The cave is given as 64 by 40 of `#`, `~` and space. */
export class _StandardRuns extends RefCounted {
  static names(): string[] {
    const caves: string[] = ['cave', 'cave, three liquids', 'cave, CLASSIC', 'cave, STEPPED', 'cave, BINARY'];
    const all: string[] = ['dam', 'big dam', 'basin', 'U-tube', 'hole 1', 'hole 8', 'pour', 'lake', 'oil'];
    all.append_array(caves);
    all.append_array(['cave, SOURCE_BLOCKS', 'materials']);
    all.append('cave, air and bodies');
    return all;
  }

  /** The hash after 50 steps, then the step at which it sleeps or is stopped, and the hash there. */
  static outcome(name: string, cave: string): string {
    if (name === 'materials') return _StandardRuns._outcome_of_materials();
    const rule: int = _StandardRuns._rule_of(name);
    const simulation: _Simulation = _StandardRuns.scene(name, cave).build(rule, 16, -21, -13);
    const last_step: int = rule === _Simulation.PRESSURE && name !== 'big dam' ? 4000 : 150;
    const furnished: boolean = name === 'cave, air and bodies';
    simulation.set_trapped_air(furnished);
    if (furnished)
      simulation.set_hulls(PackedFloat64Array([-9.3, -4.1, 22, 18.5, 6.7, 0.3, 20.6, 27.2, 23, 19.1, 9.9, 0]));
    for (const _step of range(50)) {
      if (furnished) simulation.drive(-15, 0, 40, 26, 0.13);
      simulation.step();
    }
    const early: int = _Audit.state_hash(simulation);
    while (!simulation.is_settled() && simulation.steps < last_step) simulation.step();
    return `${early} ${simulation.steps} ${_Audit.state_hash(simulation)}`;
  }

  static scene(name: string, cave: string): _Scene {
    if (name === 'dam') return _Scenes.dam();
    if (name === 'big dam') return _Scenes.big_dam();
    if (name === 'basin') return _Scenes.basin();
    if (name === 'U-tube') return _Scenes.u_tube();
    if (name === 'hole 1') return _Scenes.hole(1);
    if (name === 'hole 8') return _Scenes.hole(8);
    if (name === 'pour') return _Scenes.pour();
    if (name === 'lake') return _Scenes.lake();
    if (name === 'oil') return _Scenes.oil_beside_water();
    const noise: PackedFloat64Array = PackedFloat64Array();
    noise.resize(64 * 40);
    for (const index of range(noise.size())) {
      if (cave[index] !== ' ') noise[index] = cave[index] === '#' ? 1.0 : -1.0;
    }
    const found: _Scene = _Scenes.cave(noise);
    if (name !== 'cave, three liquids') return found;
    found.with_three_liquids().liquids.add_reaction(0, 2, _Liquids.SOLID);
    return found.fill(1, 25, 30, 3, 1).fill(20, 33, 30, 4, 2);
  }

  private static _outcome_of_materials(): string {
    const simulation: _Simulation = _MaterialScenes.everything();
    const rubble: _Rubble = new _Rubble();
    for (const _step of range(200)) _MaterialScenes.step(simulation, rubble);
    const early: int = _Audit.state_hash(simulation);
    let busy: boolean = true;
    while (busy && simulation.steps < 4000) busy = _MaterialScenes.step(simulation, rubble);
    return `${early} ${simulation.steps} ${_Audit.state_hash(simulation)}`;
  }

  private static _rule_of(name: string): int {
    if (name === 'cave, SOURCE_BLOCKS') return _Simulation.SOURCE_BLOCKS;
    if (name === 'cave, CLASSIC') return _Simulation.CLASSIC;
    if (name === 'cave, STEPPED') return _Simulation.STEPPED;
    return name === 'cave, BINARY' ? _Simulation.BINARY : _Simulation.PRESSURE;
  }
}
