import fc from 'fast-check';
import { _Audit } from '../../../scripts/testing/shared/audit';
import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Grid } from '../../../scripts/water_world/sim/grid';
import { _Liquids } from '../../../scripts/water_world/sim/liquids';
import { _Simulation } from '../../../scripts/water_world/sim/simulation';
import { amounts, expectSound, LAVA, OIL, reopened, restingShape, run, runValidated, settle, WATER } from './helpers';

const [WIDTH, HEIGHT, CHUNK] = [20, 18, 8];
const edit = fc.record({
  kind: fc.constantFrom(
    'dig',
    'build',
    'build',
    'add',
    'remove',
    'pour',
    'pour',
    'take',
    'push',
    'throw',
    'blast',
    'reload',
    'step',
    'step',
  ),
  x: fc.noBias(fc.integer({ min: 0, max: WIDTH - 1 })),
  y: fc.noBias(fc.integer({ min: 0, max: HEIGHT - 1 })),
  size: fc.noBias(fc.integer({ min: 1, max: 4000 })).map((thousandths) => thousandths / 1000),
  liquid: fc.integer({ min: 0, max: 2 }),
});
const edits = fc.array(edit, { minLength: 20, maxLength: 120, size: 'max' });
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 20260101, numRuns, endOnFailure: true });

function apply(world, { kind, x, y, size, liquid }) {
  const known = liquid % world.liquids.count;
  if (kind === 'dig' || kind === 'build') {
    for (const along of range(Math.ceil(size)))
      world.set_solid(x + along * (liquid & 1), y + along * (1 - (liquid & 1)), kind === 'build');
  }
  if (kind === 'add') world.add(x, y, size / 3, known);
  if (kind === 'remove') world.remove(x, y, size / 3);
  if (kind === 'pour') world.pour(x, y, size * 4, known);
  if (kind === 'take') world.take(x, y, size, known - 1);
  if (kind === 'push') world.push(x, y, size * 2, size);
  if (kind === 'throw') world.throw_liquid(x + (size % 1), y + 0.5, size - 2, liquid - 1, size, known);
  if (kind === 'blast') world.blast(x, y, size * 1.5, 1);
  if (kind === 'step') runValidated(world, Math.ceil(size * 3));
  if (kind === 'reload') {
    const [cx, cy, solid] = [x >> world.grid.shift, y >> world.grid.shift, world.grid.solid_plane_at(x, y)];
    const cells = world.unload_chunk(cx, cy);
    runValidated(world, liquid).load_chunk(cx, cy, solid, cells);
  }
}

function start({ rule = 0, mixed = false, reacts = false, drains = false }) {
  const scene = _Scene.box(WIDTH, HEIGHT).wall(4, 8, 9, 1).fill(1, 10, 12, 7);
  if (mixed) scene.with_three_liquids();
  if (mixed && reacts) {
    scene.liquids.add_reaction(WATER, LAVA, _Liquids.SOLID);
    scene.liquids.add_reaction(OIL, LAVA, WATER);
  }
  return Object.assign(scene, { drains }).build(rule, CHUNK);
}

const options = fc.record({ mixed: fc.boolean(), reacts: fc.boolean(), drains: fc.boolean() });

test('through any edits, under any rule, no drop is made or lost and no cell is above 1', () => {
  check(120, options, fc.constantFrom(0, 0, 0, 1, 2, 3), edits, (chosen, rule, list) => {
    const world = start({ ...chosen, rule });
    for (const each of list) {
      apply(world, each);
      expectSound(world);
    }
  });
});

test('after any edits the liquid comes to rest, level and with nothing hanging', () => {
  check(150, options, edits, (chosen, list) => {
    const world = start(chosen);
    for (const each of list) apply(world, each);
    expect(settle(world, world.steps + 4000)).toBeLessThan(Infinity);
    expect(restingShape(world).hanging).toBe(0);
    expect(restingShape(world).unevenness).toBeLessThan(1 / 4);
  });
});

test('every chunk whose liquid changes is reported', () => {
  check(60, options, fc.constantFrom(0, 0, 1), edits, (chosen, rule, list) => {
    const world = start({ ...chosen, rule });
    const contents = (key) => {
      const cells = world.read(_Grid.key_x(key) * CHUNK, _Grid.key_y(key) * CHUNK, CHUNK, CHUNK);
      return cells
        .present()
        .map((liquid) => `${liquid}${cells.amounts[liquid]}`)
        .join();
    };
    const keys = world.grid.chunks.keys();
    for (const each of list) {
      world.take_changed();
      const before = keys.map(contents);
      apply(world, each);
      const reported = world.take_changed();
      expect(keys.filter((key, index) => contents(key) !== before[index] && !reported.has(key))).toEqual([]);
    }
  });
});

test('cells and solver state are enough to go on bit for bit', () => {
  check(150, options, edits, (chosen, list) => {
    const world = start(chosen);
    for (const each of list) apply(world, each);
    const copy = reopened(world);
    expect(_Audit.state_hash(run(copy, 120))).toBe(_Audit.state_hash(run(world, 120)));
  });
});

test('a damaged solver state is ignored or harmless', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.double(), fc.integer({ min: -20, max: 20 }))), {
    minLength: 1,
  });
  check(100, edits, damage, (list, changes) => {
    const world = start({ mixed: true });
    for (const each of list) apply(world, each);
    const state = world.solver_state();
    const count = (state.size() - 4) / 8;
    for (const [place, value] of changes) if (count > 0) state.encode_double(4 + 8 * (place % count), value);
    const before = amounts(world);
    world.restore_solver_state(state);
    expect(amounts(world)).toEqual(before);
    expectSound(run(world, 40));
  });
  expect(start({}).restore_solver_state(PackedByteArray([99, 0, 0, 0]))).toBe(false);
  expect(start({ rule: _Simulation.CLASSIC }).restore_solver_state(PackedByteArray([1]))).toBe(false);
});
