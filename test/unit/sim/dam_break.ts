import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Tuning } from '../../../scripts/water_world/sim/pressure/tuning';
import { depths, run } from './helpers';

// Martin and Moyce, 1952: a column `width` wide and twice as high, let go on a dry floor. Time is in units of
// sqrt(width / 2g), and the front's distance from the back wall in widths.
const TIMES = [0.832, 1.219, 1.997, 2.547, 3.345, 4.034, 4.418, 5.091, 5.685];
const FRONTS = [1.217, 1.474, 2.292, 2.995, 4.134, 4.944, 5.881, 6.98, 7.945];

/** At each of the table's times: its front, the solver's, and the tallest hump behind that, as a share of the column. */
export function damBreak(width) {
  const world = _Scene
    .box(12 * width + 2, 2 * width + 4)
    .fill(1, 3, width, 2 * width)
    .build();
  return TIMES.map((time, index) => {
    run(world, Math.round(time * Math.sqrt(width / (2 * _Tuning.GRAVITY))) - world.steps);
    const columns = depths(world, 1, 12 * width + 1);
    const hump = Math.max(...columns.map((depth, x) => depth - Math.min(...columns.slice(0, x + 1)))) / (2 * width);
    return { time, measured: FRONTS[index], front: (columns.findLastIndex((depth) => depth > 0.1) + 1) / width, hump };
  });
}
