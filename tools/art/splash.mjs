// Synthesises the swimmer's splash: a thump, a hiss of spray that darkens, and bubbles whose pitch rises.
import { seededRandom, writeWav } from './files.mjs';

const RATE = 22050;
const samples = new Float64Array(RATE * 0.8);
const random = seededRandom(7);

function addTone(start, pitch, glide, decay, loudness) {
  let phase = 0;
  for (let i = Math.floor(start * RATE); i < samples.length; i++) {
    const time = i / RATE - start;
    phase += (2 * Math.PI * pitch * Math.max(0.3, Math.min(2.5, 1 + glide * time))) / RATE;
    samples[i] += Math.sin(phase) * loudness * Math.exp(-decay * time) * Math.min(1, Math.max(0, time * 800));
  }
}

let bright = 0;
let dull = 0;
for (let i = 0; i < samples.length; i++) {
  const time = i / RATE;
  bright += (random() * 2 - 1 - bright) * (0.12 + 0.6 * Math.exp(-6 * time));
  dull += (bright - dull) * 0.06;
  const slap = Math.min(1, time * 300) * Math.exp(-22 * time);
  const spray = 0.5 * Math.min(1, time * 12) * Math.exp(-6.5 * time);
  samples[i] = (bright - dull) * (slap + spray);
}
addTone(0, 150, -4, 24, 0.45);
addTone(0.05, 270, 9, 26, 0.3);
for (let bubble = 0; bubble < 36; bubble++) {
  const start = 0.04 + random() ** 1.6 * 0.58;
  const pitch = 450 + random() ** 2 * 2000;
  addTone(start, pitch, 14, 30 + pitch * 0.04, (0.05 + 0.11 * random()) * (1 - start));
}

const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const faded = samples.map((sample, i) => (sample / peak) * 0.88 * Math.min(1, (samples.length - i) / 2000));
writeWav('addons/water_world/sounds/splash.wav', faded, RATE);
