// Synthesises the swimmer's splash: a thump, a hiss of spray that darkens, and bubbles whose pitch rises.
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../project.mjs';

const RATE = 22050;
const samples = new Float64Array(RATE * 0.8);
let seed = 7;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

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
const wav = Buffer.alloc(44 + samples.length * 2);
wav.write('RIFF____WAVEfmt ');
wav.write('data', 36);
// Sizes, then 16-bit mono PCM.
const header = { 4: wav.length - 8, 16: 16, 20: 0x10001, 24: RATE, 28: RATE * 2, 32: 0x100002, 40: wav.length - 44 };
for (const [offset, value] of Object.entries(header)) wav.writeUInt32LE(value, Number(offset));
samples.forEach((sample, i) => {
  const fade = Math.min(1, (samples.length - i) / 2000);
  wav.writeInt16LE(Math.round((sample / peak) * fade * 29000), 44 + i * 2);
});
fs.writeFileSync(path.join(root, 'addons/water_world/sounds/splash.wav'), wav);
