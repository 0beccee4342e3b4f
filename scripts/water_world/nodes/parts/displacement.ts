import { _Machines } from '../../world/machines/machines';
import { _Hull } from './hull';
import { _Sample } from './sample';

/**
 * Tells a world how much room one body takes, and where. The place follows at once. The amount lags, since the
 * surface that it raises wets the body further: at once, that would feed on itself.
 */
export class _Displacement extends RefCounted {
  private _machines: _Machines | null = null;
  // In cells.
  private _volume: float = 0.0;
  private _waterline: float = 0.0;
  private _wave: float = 0.0;
  private _told_wave: float = 0.0;
  private _told: Vector4 = Vector4.ZERO;

  /** The height of a bow wave in pixels, signed as the body's `speed` through the liquid is. A deep body makes none. */
  static wave_of(rect: Rect2, surface: float, speed: float, gravity: float): float {
    const reach: float = minf(rect.end.y - surface, rect.size.y - maxf(0.0, rect.position.y - surface));
    return reach > 0.0 && gravity > 0.0 ? signf(speed) * minf((speed * speed) / (2.0 * gravity), reach * 0.5) : 0.0;
  }

  /** The hull has been cut at `waterline`, and has this much `wet_area`. `wave` is from `wave_of`. */
  follow(
    machines: _Machines,
    hull: _Hull,
    around: _Sample,
    waterline: Vector2,
    wet_area: float,
    wave: float,
    delta: float,
  ): void {
    if (machines !== this._machines) this.withdraw();
    const box: Rect2 = gd.ops.mul(around.to_cells, hull.rect);
    if (box.size.x > _Displacement.WIDEST) {
      this.withdraw();
      return;
    }
    // The liquid takes longer to get out from under a wide body, and a crowd may lie as one.
    const width: float = maxf(
      box.size.x,
      minf((machines.hulls_width - box.size.x) * 2.0 + box.size.x, _Displacement.WIDEST_CROWD),
    );
    const share: float = delta / (delta + _Displacement.LAG + width * _Displacement.LAG_PER_CELL);
    this._volume = lerpf(this._volume, wet_area * absf(around.to_cells.determinant()), share);
    if (wet_area === 0.0 && this._volume < _Displacement.NOTICED) {
      this.withdraw();
      return;
    }
    this._wave = lerpf(this._wave, wave * around.to_cells.x.x, delta / (delta + _Displacement.LAG));
    const shown: float =
      absf(this._wave) < _Displacement.LEAST_WAVE ? 0.0 : snappedf(this._wave, _Displacement.NOTICED * 4.0);
    let row: float = this._told.y;
    if (wet_area > 0.0) {
      const surface: float = gd.ops.mul(around.to_cells, waterline).y;
      this._waterline = this._machines === null ? surface : lerpf(this._waterline, surface, share);
      row = floorf(gd.ops.mul(around.to_cells, hull.cut_center).y);
    }
    // A body that only trembles leaves the liquid to fall asleep.
    const now: Vector4 = Vector4(box.get_center().x, row, box.size.x, this._volume);
    const moved: Vector4 = gd.ops.sub(now, this._told).abs();
    const changed: boolean =
      moved.y > 0.0 || shown !== this._told_wave || moved.w > _Displacement.NOTICED * minf(1.0, this._volume);
    if (this._machines !== null && !changed && maxf(moved.x, moved.z) < _Displacement.NOTICED) return;
    this._machines = machines;
    this._told = now;
    this._told_wave = shown;
    const hull_fields: float[] = [box.position.x, box.end.x, row, this._waterline, this._volume, shown];
    machines.set_hull(this.get_instance_id(), PackedFloat64Array(hull_fields));
  }

  withdraw(): void {
    if (this._machines === null) return;
    this._machines.set_hull(this.get_instance_id(), PackedFloat64Array());
    this._machines = null;
    this._volume = 0.0;
    this._wave = 0.0;
  }
}

export namespace _Displacement {
  /** In seconds: about the time that a wave takes to leave the body, and more for each cell of its width. */
  export const LAG: float = 0.12;
  export const LAG_PER_CELL: float = 0.04;
  /** In cells. With the lag of this width, a lake's own friction outweighs the feedback however much of it is covered. */
  export const WIDEST_CROWD: float = 48.0;
  /** In cells. A smaller change is not passed on. */
  export const NOTICED: float = 1.0 / 128.0;
  /** In cells. A lower one would be under a pixel high. */
  export const LEAST_WAVE: float = 1.0 / 16.0;
  /** In cells. Each of its columns costs time in every frame. */
  export const WIDEST: float = 4096.0;
}
