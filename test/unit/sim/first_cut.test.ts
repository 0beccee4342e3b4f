import { _Audit } from '../../../scripts/testing/shared/audit';
import { _Grid } from '../../../scripts/water_world/sim/grid';
import { _Simulation } from '../../../scripts/water_world/sim/simulation';
import { cave, mixedCave, run, runValidated } from './helpers';

// A copy of a world's cells, less the chunks that `keep` turns down, loaded at once or from the bottom up.
function copyOf(world, atOnce, keep = (_key) => true) {
  const { grid, liquids } = world;
  const copy = _Simulation.create(grid.chunk_size, _Simulation.PRESSURE, liquids);
  copy.set_bounds(grid.left, grid.top, grid.right - grid.left, grid.bottom - grid.top, grid.drains);
  const keys = [...grid.chunks.keys()].filter(keep).sort((a, b) => a - b);
  const size = grid.chunk_size;
  const cellsOf = (key) => world.read(_Grid.key_x(key) * size, _Grid.key_y(key) * size, size, size);
  if (atOnce) copy.load_chunks(listOf(keys.map((key) => grid.chunks.get(key))), listOf(keys.map(cellsOf)));
  for (const key of atOnce ? [] : keys.reverse())
    copy.load_chunk(_Grid.key_x(key), _Grid.key_y(key), grid.chunks.get(key), cellsOf(key));
  return copy;
}

test.each([0, 1, 2, 3, 4, 5])('cave %i flows alike whether its chunks load at once or one by one', (seed) => {
  const scene = seed < 4 ? cave(seed) : mixedCave(seed);
  scene.drains = seed % 2 === 1;
  // Liquid in the air is cut into parcels where chunks meet, so the copies start from rest.
  const world = run(scene.build(_Simulation.PRESSURE, [8, 16, 32][seed % 3], -37 * seed, 11 * seed), 3000);
  const floor = _Grid.key_y(Math.max(...world.grid.chunks.keys()));
  for (const keep of [undefined, (key) => _Grid.key_y(key) < floor, (key) => key % 3 !== 0]) {
    const copies = [true, false].map((atOnce) => copyOf(world, atOnce, keep));
    for (const copy of copies) {
      expect(_Audit.problem(copy)).toBe('');
      for (const x of range(2, 62, 3)) copy.pour(world.grid.left + x, world.grid.top + 2 + (x % 9), 5, 0);
      runValidated(copy, 60);
    }
    expect(_Audit.state_hash(copies[0])).toBe(_Audit.state_hash(copies[1]));
  }
});
