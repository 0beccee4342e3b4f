// Godot's global functions, rounding as Godot does. Adding 0 turns JavaScript's -0 into the 0 that an int would be.
const { abs: absf, floor: floorf, ceil: ceilf, sqrt } = Math;
const INF = Infinity;
const NAN = NaN;
const int = (value) => Math.trunc(Number(value)) + 0;
const float = (value) => Number(value);
const absi = (value) => absf(value);
const floori = (value) => floorf(value) + 0;
const ceili = (value) => ceilf(value) + 0;
const roundf = (value) => (value < 0 ? -Math.round(-value) : Math.round(value));
const roundi = (value) => roundf(value) + 0;
const minf = (a, b) => (a < b ? a : b);
const maxf = (a, b) => (a > b ? a : b);
const clampf = (value, low, high) => (value < low ? low : value > high ? high : value);
const mini = minf;
const maxi = maxf;
const clampi = clampf;
const signf = (value) => (value > 0 ? 1 : value < 0 ? -1 : 0);
const signi = signf;
const lerpf = (from, to, weight) => from + (to - from) * weight;
const posmod = (a, b) => ((a % b) + b) % b;
const is_finite = Number.isFinite;
const is_nan = Number.isNaN;

const range = (first, end = null, stride = 1) => {
  if (end === null) return range(0, first);
  const values = [];
  for (let value = first; stride > 0 ? value < end : value > end; value += stride) values.push(value);
  return values;
};
