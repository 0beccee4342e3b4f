// Synthesises the game's sounds. A voice is a function from the time in seconds to a sample.
import { seededRandom, writeWav } from './files.mjs';

const RATE = 16000;
const random = seededRandom(1);
const value = (given, time) => (typeof given === 'function' ? given(time) : given);

function tone(pitch, shape = Math.sin) {
  let phase = 0;
  return (time) => shape((phase += (2 * Math.PI * value(pitch, time)) / RATE));
}

/** Noise with little above `cutoff` hertz. */
function noise(cutoff) {
  let [once, twice] = [0, 0];
  return (time) => {
    const follow = 1 - Math.exp((-2 * Math.PI * value(cutoff, time)) / RATE);
    once += (random() * 2 - 1 - once) * follow;
    twice += (once - twice) * follow;
    return twice / Math.sqrt(follow);
  };
}

const buzz = (phase) => Math.tanh(3 * Math.sin(phase));
const slide = (from, to, speed) => (time) => to + (from - to) * Math.exp(-speed * time);
const mix =
  (...voices) =>
  (time) =>
    voices.reduce((sum, voice) => sum + voice(time), 0);
const scaled = (voice, gain) => (time) => voice(time) * value(gain, time);
/** A voice that starts at `start` and dies away. */
const struck =
  (voice, decay, start = 0) =>
  (time) =>
    time < start ? 0 : voice(time - start) * Math.min(1, (time - start) * 500) * Math.exp(-decay * (time - start));
const notes = (pitches, gap, decay) => mix(...pitches.map((pitch, i) => struck(tone(pitch), decay, i * gap)));
const bubbles = (count, seconds) =>
  mix(
    ...Array.from({ length: count }, () => {
      const pitch = 300 + random() * 900;
      return struck(tone(slide(pitch, pitch * 2, 20)), 45, random() * seconds);
    }),
  );

function save(name, samples) {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  writeWav(
    `scenes/game/sounds/${name}.wav`,
    samples.map((sample) => (sample / peak) * 0.85),
    RATE,
  );
}
const render = (seconds, voice) => Array.from({ length: Math.round(seconds * RATE) }, (_, i) => voice(i / RATE));
const once = (name, seconds, voice) =>
  save(
    name,
    render(
      seconds,
      scaled(voice, (time) => Math.min(1, (seconds - time) * 30)),
    ),
  );

/** Fades the end into the start, so that it repeats with no click. */
function loop(name, seconds, voice) {
  const overlap = RATE / 10;
  const samples = render(seconds + 0.1, voice);
  samples.splice(-overlap).forEach((tail, i) => (samples[i] = tail + ((samples[i] - tail) * i) / overlap));
  save(name, samples);
}

once('blast', 1.4, mix(struck(noise(slide(3000, 90, 7)), 3.5), scaled(struck(tone(slide(130, 35, 9)), 6), 0.7)));
once('dig', 0.12, mix(struck(noise(slide(3500, 500, 40)), 30), scaled(struck(tone(slide(220, 80, 40)), 40), 0.5)));
once('clink', 0.15, mix(struck(tone(1900), 35), struck(tone(2710), 45)));
once('step', 0.07, struck(noise(700), 60));
once(
  'throw',
  0.2,
  scaled(noise(slide(300, 2500, 8)), (time) => Math.sin((time / 0.2) * Math.PI)),
);
once('gem', 0.35, notes([1319, 1976], 0.05, 14));
once('chime', 0.8, notes([523, 659, 784, 1047], 0.07, 8));
once('hurt', 0.25, struck(tone(slide(420, 90, 12), buzz), 10));
once('hiss', 0.7, struck(mix(noise(6000), scaled(bubbles(8, 0.3), 0.3)), 5));
loop('jet', 1, mix(noise(900), scaled(noise(120), 1.2)));
loop(
  'beam',
  0.5,
  mix(
    tone((time) => 220 + 12 * Math.sin(time * 24 * Math.PI), buzz),
    scaled(tone(660), 0.3),
  ),
);
loop('hose', 1.5, mix(scaled(noise(2500), 0.5), scaled(bubbles(70, 1.6), 0.5)));

// A slow minor chord, each note swelling in its own time, over wind and far drips with their echoes.
const CAVE = 12;
const swell = (times) => (time) => 0.06 * (1 - Math.cos((2 * Math.PI * times * time) / CAVE + times));
const drip = (start, pitch) =>
  [0, 1, 2].map((echo) =>
    scaled(struck(tone(slide(pitch, pitch * 1.7, 30)), 28, start + echo * 0.27), 0.3 / 3 ** echo),
  );
const chord = [110, 165, 220, 260, 330].map((pitch, i) => scaled(tone(pitch), swell(1 + (i % 3))));
loop('cave', CAVE, mix(...chord, scaled(noise(140), 0.15), ...drip(1.3, 900), ...drip(5.1, 1250), ...drip(8.6, 750)));
