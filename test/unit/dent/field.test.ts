import fc from 'fast-check';
import { add, ball, cube, deepest, fieldOf, FRONT, INWARD, meanDepth, press, sub, topologyOf } from './meshes';

const number = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const vector = (size) => fc.tuple(...range(3).map(() => number(-size, size))).map((parts) => Vector3(...parts));
const SKEWED = Basis(Vector3(0, 2, 0.5), Vector3(-0.7, 0, 0), Vector3(0, 0.3, 1.2));

test('copies of a vertex weld into one point, also when they differ as compressed surfaces do', () => {
  const mesh = cube(4);
  expect(topologyOf(mesh).points.length).toBe(6 * 16 + 2);
  mesh.positions = mesh.positions.map((position, index) => add(position, Vector3.ONE.times(index < 25 ? 1.4e-5 : 0)));
  expect(topologyOf(mesh, 2).points.length).toBe(6 * 16 + 2);
});

test('any dents move the points that a search of all would, and none past max_depth', () => {
  const dent = fc.record({
    center: vector(0.7),
    push: vector(1),
    radius: number(0, 1),
  });
  const holds = (dents, basis) => {
    const field = fieldOf(cube(5));
    for (const settings of dents) {
      const distances = field.topology.points.map((rest, point) =>
        basis.times(sub(add(rest, field.kept[point]), settings.center)).length_squared(),
      );
      const dent = press({ ...settings, basis });
      const near = field.near(dent.center, dent.reach());
      const moved = field.press(dent);
      expect(distances.every((squared, point) => squared >= settings.radius ** 2 || near.has(point))).toBe(true);
      expect(moved.every((point) => distances[point] < settings.radius * settings.radius)).toBe(true);
      expect(deepest([...field.kept, ...field.shown].map(basis.times))).toBeLessThanOrEqual(0.25);
    }
    field.repair(1);
    expect([deepest(field.kept), deepest(field.shown), field.dented.length]).toEqual([0, 0, 0]);
  };
  fc.assert(fc.property(fc.array(dent, { maxLength: 8 }), fc.constantFrom(Basis.IDENTITY, SKEWED), holds), {
    seed: 6,
    numRuns: 60,
  });
});

test('a search looks at the points nearby, not at the mesh', () => {
  const field = fieldOf(ball(40));
  const { points } = field.topology;
  const found = field.near(FRONT, Vector3.ONE.times(0.05));
  expect(found.length).toBeGreaterThan(10);
  expect(found.length).toBeLessThan(points.length / 40);
});

test('a higher falloff makes a dent narrower but no shallower', () => {
  const [flat, pointed] = [0.3, 3].map((falloff) => {
    const field = fieldOf(cube(10));
    field.press(press({ falloff }));
    return field;
  });
  expect(deepest(pointed.kept)).toBeCloseTo(0.1, 6);
  expect(deepest(flat.kept)).toBeCloseTo(0.1, 6);
  expect(meanDepth(pointed)).toBeLessThan(meanDepth(flat) / 2);
});

test('the nearest point is the one that a search of all finds', () => {
  const { points, tree } = topologyOf(ball(12));
  const holds = (place) =>
    points[tree.nearest(place, Infinity)].distance_to(place) ===
    Math.min(...points.map((point) => point.distance_to(place)));
  fc.assert(fc.property(vector(1), holds), { seed: 6 });
});

test('the spring-back share of a dent fades and the rest stays', () => {
  const field = fieldOf(cube(10));
  field.push(PackedInt32Array([7]), PackedVector3Array([INWARD]), Basis.IDENTITY, 0.25, 0.6);
  expect(deepest(field.shown)).toBeCloseTo(0.1, 6);
  field.relax(0.5);
  expect(deepest(field.shown)).toBeCloseTo(0.07, 6);
  field.relax(1);
  expect(deepest(field.shown)).toBeCloseTo(0.04, 6);
  expect([field.is_springing, field.dented.length]).toEqual([false, 1]);
});

test('a point at its limit does not count as moved', () => {
  const field = fieldOf(cube(4));
  const crush = press({ push: Vector3(1, 2, 3), radius: 100 });
  expect([field.press(crush).length, field.press(crush).length]).toEqual([98, 0]);
});

test('the mean depth does not depend on how finely the mesh is cut', () => {
  const [coarse, fine] = [10, 24].map((cells) => {
    const field = fieldOf(cube(cells));
    field.press(press());
    return meanDepth(field);
  });
  // The bell holds a third of its cylinder, and the cube's area is 6.
  expect(fine).toBeCloseTo((Math.PI * 0.09 * 0.1) / 3 / 6, 5);
  expect(coarse / fine).toBeCloseTo(1, 1);
});
