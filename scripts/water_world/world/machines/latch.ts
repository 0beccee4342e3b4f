/** An on/off state that ripples cannot make flicker: it changes only once the case for it has held for a while. */
export class _Latch extends RefCounted {
  on: boolean = false;
  private _held: float = 0.0;

  /** `change` says whether the other state applies now. Returns whether the state has just changed. */
  update(change: boolean, seconds: float, delta: float): boolean {
    this._held = change ? this._held + delta : 0.0;
    if (!change || this._held < seconds) return false;
    this.on = !this.on;
    this._held = 0.0;
    return true;
  }

  /**
   * Follows whether a body is in the liquid. `depth` is how far it reaches under the surface (-INF with no surface).
   * It enters at `enter_depth` at once, and leaves at a third of that after a pause, or at once when well clear.
   */
  update_wet(depth: float, enter_depth: float, clearance: float, delta: float): boolean {
    if (!this.on) return this.update(depth >= enter_depth, 0.0, delta);
    const clear: boolean = is_finite(depth) && depth < -clearance;
    return this.update(depth < enter_depth / 3.0, clear ? 0.0 : _Latch.PAUSE, delta);
  }
}

export namespace _Latch {
  /** Seconds that outlast a ripple. */
  export const PAUSE: float = 0.2;
}
