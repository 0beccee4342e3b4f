import { _Frame } from '../sim/frame/frame';
import { _Materials } from './materials';
import { _Panel } from './panel';

/** Draws a frame's gases over the water. They move only in every few steps, so each picture fades into the next. */
export class _GasPicture extends Node2D {
  private _materials!: _Materials;
  private _lit!: _Panel;
  private _shining!: _Panel;
  private _now: ImageTexture = new ImageTexture();
  private _before: ImageTexture = new ImageTexture();
  private _is_empty: boolean = true;
  private _faded: float = 1.0;

  static create(parent: Node, materials: _Materials): _GasPicture {
    const picture: _GasPicture = new _GasPicture();
    picture._materials = materials;
    picture._lit = _Panel.create(picture, materials.gas);
    picture._shining = _Panel.create(picture, materials.flame);
    picture.visible = false;
    parent.add_child(picture);
    return picture;
  }

  /** Draws `areas`, which are in the world's cells. */
  cover(areas: Rect2[]): void {
    this._lit.cover(areas);
    this._shining.cover(areas);
  }

  set_lights(mask: int): void {
    this._lit.light_mask = mask;
  }

  /** Takes up a frame whose gases have changed. */
  follow(frame: _Frame, fades: boolean): void {
    const was_empty: boolean = this._is_empty;
    this._is_empty = frame.gases.is_empty();
    if (this._is_empty && (was_empty || !fades)) {
      this.visible = false;
      return;
    }
    const size: Vector2i = Vector2i(frame.width, frame.height * frame.sim.liquids.gases.size());
    const spare: ImageTexture = this._before;
    this._before = this._now;
    this._now = spare;
    if (was_empty || !fades) _GasPicture._send(this._before, size, PackedByteArray());
    _GasPicture._send(this._now, size, frame.gases);
    this._materials.set_gas('gas_now', this._now);
    this._materials.set_gas('gas_before', this._before);
    this._fade_to(fades ? 0.0 : 1.0);
  }

  /** `share` is the part of the time between two pictures that has passed. */
  advance(share: float): void {
    if (this._faded < 1.0) this._fade_to(minf(1.0, this._faded + share));
  }

  private _fade_to(share: float): void {
    this._faded = share;
    this._materials.set_gas('gas_fade', share);
    this.visible = !this._is_empty || share < 1.0;
  }

  private static _send(texture: ImageTexture, size: Vector2i, bytes: PackedByteArray): void {
    const image: Image = bytes.is_empty()
      ? Image.create_empty(size.x, size.y, false, Image.FORMAT_R8)!
      : Image.create_from_data(size.x, size.y, false, Image.FORMAT_R8, bytes)!;
    if (Vector2i(texture.get_size()) === size) texture.update(image);
    else texture.set_image(image);
  }
}
