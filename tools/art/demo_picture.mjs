import { writePng } from './files.mjs';

/** Pixels to draw the demos' art on. A colour is 'rrggbb' or 'rrggbbaa'. */
export class Picture {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.rgba = new Uint8Array(width * height * 4);
  }

  dot(x, y, colour) {
    if (colour) this.rgba.set(Buffer.from(colour.padEnd(8, 'f'), 'hex'), (y * this.width + x) * 4);
  }

  /** Asks `colourAt(x, y)` for each pixel of a rectangle, counted from its corner. */
  paint(left, top, width, height, colourAt) {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.dot(left + x, top + y, colourAt(x, y));
    return this;
  }

  /** Draws text art: rows apart by white space, and a letter of `palette` for each pixel. */
  stamp(left, top, art, palette) {
    const rows = art.trim().split(/\s+/);
    return this.paint(left, top, rows[0].length, rows.length, (x, y) => palette[rows[y][x]]);
  }

  save(file) {
    writePng(file, this.width, this.height, this.rgba);
  }
}
