/** The numbers that give PRESSURE its feel, in cells and steps. The flow speed scales time. */
export class _Tuning extends RefCounted {
  gravity: float = _Tuning.GRAVITY;
  /** One plus the share of its flow that a pipe loses in a step. */
  friction: float = 1.0 + _Tuning.FRICTION;
  downhill_friction: float = 1.0 + _Tuning.DOWNHILL_FRICTION;
  smoothing: float = _Tuning.SMOOTHING;
  first_fall_speed: float = _Tuning.FIRST_FALL_SPEED;
  top_fall_speed: float = _Tuning.TOP_FALL_SPEED;

  set_speed(speed: float): void {
    const scale: float = clampf(speed, _Tuning.MIN_SPEED, _Tuning.MAX_SPEED);
    this.gravity = _Tuning.GRAVITY * scale * scale;
    this.friction = 1.0 + _Tuning.FRICTION * scale;
    this.downhill_friction = 1.0 + _Tuning.DOWNHILL_FRICTION * scale;
    this.smoothing = _Tuning.SMOOTHING / scale;
    this.first_fall_speed = _Tuning.FIRST_FALL_SPEED * scale;
    this.top_fall_speed = _Tuning.TOP_FALL_SPEED * scale;
  }
}

export namespace _Tuning {
  /** Slower liquid would take minutes to level. */
  export const MIN_SPEED: float = 0.1;
  /** Above this, a wave or a fall would cross more than a cell in a step. */
  export const MAX_SPEED: float = 1.25;
  /** At 60 steps a second and 16 pixels a cell, 1,728 pixels a second squared: a brisk platformer fall. */
  export const GRAVITY: float = 0.03;
  /** The share of its flow that a pipe loses in a step uphill: a swing dies in a few passes. */
  export const FRICTION: float = 0.04;
  /** Much less, so that a wide lake swings level instead of creeping there. The way back uphill damps the swing. */
  export const DOWNHILL_FRICTION: float = 0.003;
  /** Damps ripples the size of a cell. */
  export const SMOOTHING: float = 0.5;
  /** The drag of an opening that is under the surface: a hole passes in proportion to its size and the root of the head. */
  export const ORIFICE_DRAG: float = 1.0;
  /** Added to the depth of an opening, so that shallow liquid does not take minutes to level. */
  export const SHALLOW_BOOST: float = 2.0;
  /** Deeper liquid feels no more gravity, so that no wave crosses a cell in a step. */
  export const MAX_REACH: float = 9.0;
  export const FIRST_FALL_SPEED: float = 0.12;
  export const TOP_FALL_SPEED: float = 0.8;
  /** A falling cell that holds less moves on whole, so that a fall has an end. */
  export const FALL_TAIL: float = 1.0 / 256.0;
  /** Liquid falls through cells when the surface it goes to is more than this below the sill. */
  export const SPILL_HEIGHT: float = 0.5;
  /** Liquid no deeper than this stops spreading. It is well under a film, so a drained floor reads as dry. */
  export const SHEET: float = 1.0 / 64.0;
  /** What a pipe leaves above its sill: under a sheet, so that draining ends in a finite time. */
  export const CLING: float = 1.0 / 128.0;
  /** A difference in level that starts no flow. It bounds the slope of a resting lake. */
  export const STICK: float = 1.0 / 4096.0;
  /** A flow under this stops when nothing drives it. Stopping a larger one makes a ripple that starts it again. */
  export const STALL: float = 1.0 / 4096.0;
  /** No smaller volume moves, so that rounding stays far below the margin in a pipe's share. */
  export const LEAST_MOVE: float = 1.0 / 131072.0;
  /** How far a head must pass a ceiling to flood the run or to let air in, so that it does not flicker. */
  export const SEAL: float = 1.0 / 64.0;
}
