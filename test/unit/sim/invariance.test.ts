import { _Scenes } from '../../../scripts/testing/shared/scenes';
import { _Simulation } from '../../../scripts/water_world/sim/simulation';
import { amounts, cave, mixedCave, run } from './helpers';

const PLACES = [
  [8, 3, -5],
  [32, -37, 11],
  [16, 1_000_003, -1_000_007],
  [8, -16_777_000, 16_777_000],
];

function expectSameAnywhere(scene, rule, limit) {
  const worlds = [scene.build(rule), ...PLACES.map((place) => scene.build(rule, ...place))];
  const [first, ...others] = worlds;
  while (!first.is_settled() && first.steps < limit) {
    // A difference would never go away again, so it is enough to look now and then.
    const steps = first.steps < 20 ? 1 : 37;
    for (const world of worlds) run(world, steps);
    const expected = amounts(first).join();
    for (const world of others) expect(amounts(world).join() === expected).toBe(true);
  }
}

test.each(['dam', 'u_tube', 'three_vessels', 'pour', 'oil_beside_water'])(
  '%s is bit for bit the same at any place and chunk size',
  (name) => {
    expectSameAnywhere(_Scenes[name](), _Simulation.PRESSURE, 4000);
  },
);

test.each(range(12))('so is cave %i, until it sleeps', (seed) => {
  expectSameAnywhere(seed < 10 ? cave(seed) : mixedCave(seed), _Simulation.PRESSURE, 4000);
});

test.each(['CLASSIC', 'STEPPED', 'BINARY'])('so is a cave under %s: nothing moves twice at a chunk border', (rule) => {
  expectSameAnywhere(cave(3), _Simulation[rule], 300);
});
