/**
 * Bytes for a shader to read, four to a texel. A float texture would not do: where a GPU cannot filter one, Godot halves
 * its precision.
 */
export class _ByteTexture extends RefCounted {
  texture: ImageTexture = ImageTexture.create_from_image(
    Image.create(_ByteTexture.WIDTH, 1, false, Image.FORMAT_RGBA8)!,
  )!;
  private _rows: int = 1;

  /** It pads `bytes`. */
  send(bytes: PackedByteArray): void {
    const needed: int = ceili(bytes.size() / (_ByteTexture.WIDTH * 4.0));
    // Resizing costs more than sending some rows too many.
    const fits: boolean = needed <= this._rows && this._rows <= needed * 2 + 4;
    if (!fits) this._rows = needed + (needed >> 2) + 1;
    bytes.resize(this._rows * _ByteTexture.WIDTH * 4);
    const image: Image = Image.create_from_data(_ByteTexture.WIDTH, this._rows, false, Image.FORMAT_RGBA8, bytes)!;
    if (fits) this.texture.update(image);
    else this.texture.set_image(image);
  }
}

export namespace _ByteTexture {
  /** As in frame.gdshaderinc. It is the most that OpenGL ES 3.0 guarantees. */
  export const WIDTH: int = 2048;
}
