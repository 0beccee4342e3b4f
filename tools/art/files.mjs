// Writes the generated art and sound. Paths are from the project's root.
import fs from 'node:fs';
import path from 'node:path';
import { zlibSync } from 'fflate';
import { root } from '../project.mjs';

export function writeFile(file, data) {
  fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  fs.writeFileSync(path.join(root, file), data);
}

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function bigEndian(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

/** `rgba` holds four bytes a pixel, row by row. */
export function writePng(file, width, height, rgba) {
  const rows = Array.from({ length: height }, (_, y) => [0, ...rgba.subarray(y * width * 4, (y + 1) * width * 4)]);
  const chunks = [
    pngChunk('IHDR', Buffer.concat([bigEndian(width), bigEndian(height), Buffer.from([8, 6, 0, 0, 0])])),
    pngChunk('IDAT', zlibSync(Uint8Array.from(rows.flat()), { level: 9 })),
    pngChunk('IEND', Buffer.alloc(0)),
  ];
  writeFile(file, Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]));
}

/** `samples` run from -1 to 1. The file is 16-bit mono. */
export function writeWav(file, samples, rate) {
  const wav = Buffer.alloc(44 + samples.length * 2);
  wav.write('RIFF____WAVEfmt ____________________data');
  const header = { 4: wav.length - 8, 16: 16, 20: 0x10001, 24: rate, 28: rate * 2, 32: 0x100002, 40: wav.length - 44 };
  for (const [offset, value] of Object.entries(header)) wav.writeUInt32LE(value, Number(offset));
  samples.forEach((sample, i) => wav.writeInt16LE(Math.round(Math.max(-1, Math.min(1, sample)) * 32767), 44 + i * 2));
  writeFile(file, wav);
}

/** A repeatable stand-in for Math.random, so that the files change only when their script does. */
export function seededRandom(seed) {
  let state = seed * 7919 + 104729;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
