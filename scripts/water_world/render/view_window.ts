/** Decides which cells the shared viewport covers, and how finely. It moves by whole cells, so nothing shimmers. */
export class _ViewWindow extends RefCounted {
  cells: Rect2i = Rect2i();
  texels_per_cell: Vector2i = Vector2i(8, 8);
  /** The part of `cells` that is on the screen, or about to be. */
  on_screen: Rect2i = Rect2i();
  /** The part of `cells` far enough from its edges to be shaded rightly. It holds all that is on the screen. */
  inner: Rect2 = Rect2();

  /** The art's pixels in a cell. */
  cell_pixels: Vector2i = Vector2i(8, 8);
  pixel_art: boolean = true;
  depth_range: float = 10.0;

  /** `to_screen` maps cells into `screen`, whose units are `pixel_scale` real pixels. Returns whether `cells` or the texels changed. */
  fit(to_screen: Transform2D, screen: Rect2, pixel_scale: float): boolean {
    if (to_screen.determinant() === 0.0 || !to_screen.is_finite()) return false;
    const whole: Rect2 = gd.ops.mul(to_screen.affine_inverse(), screen);
    const size: Vector2 = whole.size.minf(_ViewWindow.MAX_CELLS);
    const seen: Rect2 = Rect2(gd.ops.sub(whole.get_center(), gd.ops.mul(size, 0.5)), size);
    this.on_screen = Rect2i(seen.grow(2.0));
    // Light comes down from a surface, and from lava on any side, that is just off the screen.
    const side: float = maxf(_ViewWindow.GLOW_MARGIN, this.depth_range * 0.75 + 1.0);
    const above: float = maxf(_ViewWindow.GLOW_MARGIN, this.depth_range + 1.0);
    const needed: Rect2 = seen.grow_individual(side, above, side, _ViewWindow.GLOW_MARGIN);
    const stride: float = _ViewWindow.STRIDE;
    const corner: Vector2 = gd.ops.mul(gd.ops.div(needed.position, stride).floor(), stride);
    // Snapped first, so that rounding cannot resize the viewport while the camera only pans.
    const strides: Vector2 = gd.ops.div(needed.size.snappedf(0.25), stride).ceil();
    const extent: Vector2 = gd.ops.mul(gd.ops.add(strides, Vector2.ONE), stride);
    const wanted: Rect2i = Rect2i(Vector2i(corner), Vector2i(extent));
    const texels: Vector2i = Vector2i(
      this._texels(this.cell_pixels.x, to_screen.x.length() * pixel_scale, wanted.size.x),
      this._texels(this.cell_pixels.y, to_screen.y.length() * pixel_scale, wanted.size.y),
    );
    if (wanted === this.cells && texels === this.texels_per_cell) return false;
    this.cells = wanted;
    const beside: float = _ViewWindow.SLACK - floorf(side);
    this.inner = Rect2(wanted).grow_individual(
      beside,
      _ViewWindow.SLACK - floorf(above),
      beside,
      _ViewWindow.SLACK - _ViewWindow.GLOW_MARGIN,
    );
    this.texels_per_cell = texels;
    return true;
  }

  /**
   * The cells of the chunks to read, given those read so far. A frame that gains or loses a row is listed anew, so the
   * rows change seldom: when they must, a tall view takes some to spare.
   */
  chunks_for(chunk_size: int, before: Rect2i): Rect2i {
    const size: float = chunk_size;
    const left: int = floori(this.cells.position.x / size) * chunk_size;
    const width: int = ceili(this.cells.end.x / size) * chunk_size - left;
    const spare: int = this.cells.size.y >> 3;
    const holds: boolean = before.position.y <= this.cells.position.y && before.end.y >= this.cells.end.y;
    if (holds && before.size.y <= this.cells.size.y + (spare + chunk_size) * 2)
      return Rect2i(left, before.position.y, width, before.size.y);
    const top: int = floori((this.cells.position.y - spare) / size) * chunk_size;
    return Rect2i(left, top, width, ceili((this.cells.end.y + spare) / size) * chunk_size - top);
  }

  // Along one axis: the art's own pixels, or fewer where the screen could not show them.
  private _texels(art_pixels: int, screen_pixels: float, cell_count: int): int {
    let count: int = maxi(art_pixels, 1);
    while (!this.pixel_art && count * 2 <= _ViewWindow.MAX_TEXELS_PER_CELL) count *= 2;
    while (
      count > 1 &&
      (count > _ViewWindow.MAX_TEXELS_PER_CELL ||
        count >= screen_pixels * 2.0 ||
        count * cell_count > _ViewWindow.MAX_TEXELS)
    ) {
      count = count >> 1;
    }
    return count;
  }
}

export namespace _ViewWindow {
  /** The window moves by this many cells, so that its panels are seldom laid out anew. */
  export const STRIDE: float = 4.0;
  /** A cell more than a glow reaches. */
  export const GLOW_MARGIN: float = 7.0;
  /** Under physics interpolation, the water may be drawn this many cells from where the window was fitted. */
  export const SLACK: float = 3.0;
  /** With its margins, the field viewport of two texels a cell then stays within MAX_TEXELS. */
  export const MAX_CELLS: float = 1960.0;
  /** The side of a texture that even old phones allow. */
  export const MAX_TEXELS: int = 4096;
  /** An edge is blended from its texels, so more would cost memory and show nothing. */
  export const MAX_TEXELS_PER_CELL: int = 32;
}
