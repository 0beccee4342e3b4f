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
/** The manual's plot of some widths against the table, as SVG. */
export function plot(widths: number[]) {
  const [x, y] = [(time: number) => Math.round(60 + time * 80), (front: number) => Math.round(320 - front * 33)];
  const text = (left: number, top: number, words: string | number, more = '') =>
    `<text x="${left}" y="${top}" ${more}>${words}</text>`;
  const middle = 'text-anchor="middle"';
  const colours = ['#8ec5ff', '#4a9bf5', '#1f6fd0', '#0b3f86'];
  const lines = widths.flatMap((width, index) => {
    const points = [{ time: 0, front: 1 }, ...damBreak(width)].map(({ time, front }) => `${x(time)},${y(front)}`);
    const stroke = `fill="none" stroke="${colours[index]}" stroke-width="2"`;
    return [
      `<polyline points="${points.join(' ')}" ${stroke}/>`,
      `<path d="M76 ${60 + index * 20}h20" ${stroke}/>${text(104, 64 + index * 20, `${width} cells wide`)}`,
    ];
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="560" height="370" font-family="sans-serif" font-size="13">',
    '<rect width="560" height="370" fill="white"/><path d="M60 20V320H540" fill="none" stroke="black"/>',
    ...range(7).map((time) => text(x(time), 338, time, middle)),
    ...range(0, 9, 2).map((front) => text(42, y(front) + 4, front)),
    text(300, 360, 'Time × √(2g / width)', middle),
    text(-170, 22, 'Front, in widths', `${middle} transform="rotate(-90)"`),
    ...lines,
    ...TIMES.map((time, index) => `<circle cx="${x(time)}" cy="${y(FRONTS[index])}" r="4" fill="#d9480f"/>`),
    `<circle cx="86" cy="40" r="4" fill="#d9480f"/>${text(104, 44, 'Measured in water')}`,
    '</svg>\n',
  ].join('\n');
}
