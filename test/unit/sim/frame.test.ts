import { _Audit } from '../../../scripts/testing/shared/audit';
import { _Frame } from '../../../scripts/water_world/sim/frame/frame';
import { _FrameReader } from '../../../scripts/water_world/sim/frame/frame_reader';
import { cave, FILM, mixedCave, run, seeded } from './helpers';

const FIELDS = _FrameReader.PARCEL_FIELDS;

function frameOf(world, ...area) {
  const frame = _Frame.create(world);
  frame.cover(...area);
  frame.update([], 0);
  return frame;
}

const runsOf = (frame) =>
  frame.strips.flatMap((strip) =>
    range(strip.width).flatMap((column) =>
      range(strip.first_runs[column], strip.first_runs[column + 1]).map((index) => ({
        x: strip.x + column,
        ceiling: strip.ceilings[index] + strip.y,
        floor: strip.floors[index] + strip.y,
        layers: layersOf(strip, index),
      })),
    ),
  );

// A run's liquids from the top down, each with its depth.
function layersOf(strip, index) {
  const [top, floor, liquid] = [strip.tops[index], strip.floors[index], strip.liquids[index]];
  if (top === floor) return [];
  if (liquid >= 0) return [[liquid, floor - top]];
  const layers = [];
  for (let at = -1 - liquid; strip.layers[at] >= 0; at += 2) {
    layers.push([strip.layers[at], (strip.layers[at + 2] < 0 ? floor : strip.layers[at + 3]) - strip.layers[at + 1]]);
  }
  return layers;
}

function shown(frame, liquid) {
  const parts = runsOf(frame).flatMap(({ layers }) => layers);
  for (const at of range(0, frame.parcels.length, FIELDS)) parts.push([frame.parcels[at + 6], frame.parcels[at + 4]]);
  return parts.reduce((sum, [kind, amount]) => sum + (kind === liquid ? amount : 0), 0);
}

function dig(world, random) {
  world.set_solid(1 + random(62), 1 + random(38), random(3) === 0);
  world.commit_edits();
}

test.each([0, 1, 2, 3])('under rule %i, a frame that follows the changes equals a fresh one', (rule) => {
  const world = (rule === 0 ? mixedCave(3) : cave(3)).build(rule, 8, -24, -16);
  const random = seeded(rule);
  let area = [-16, -8, 32, 24];
  const frame = frameOf(world, ...area);
  for (const turn of range(60)) {
    if (turn % 3 === 0) world.set_solid(random(62) - 23, random(38) - 15, random(3) === 0);
    if (turn % 10 === 9) frame.cover(...(area = [random(4) * 8 - 32, random(2) * 8 - 16, 40, 24]));
    frame.update(run(world, turn % 3).take_changed(), turn % 3);
    const fresh = frameOf(world, ...area);
    expect(runsOf(frame)).toEqual(runsOf(fresh));
    expect(frame.parcels).toEqual(fresh.parcels);
  }
});

test('a frame shows all of each liquid but its films', () => {
  const world = mixedCave(5).build();
  for (const steps of [0, 10, 30, 100]) {
    const frame = frameOf(run(world, steps), 0, 0, 64, 48);
    for (const liquid of range(3)) {
      expect(Math.abs(shown(frame, liquid) - world.total(liquid))).toBeLessThan(FILM * 64);
    }
  }
});

test('reading frames changes nothing in the simulation', () => {
  const [read, unread] = [true, false].map((reading) => {
    const world = mixedCave(7).build();
    const random = seeded(1);
    for (let turn = 0; turn < 40; turn++) {
      dig(world, random);
      if (reading) frameOf(world, 0, 0, 64, 48);
      world.step();
    }
    return _Audit.state_hash(world);
  });
  expect(read).toBe(unread);
});
