/**
 * Decides how fast a client plays. Running dry makes it wait, and it then stays that much further behind, so the next
 * late packet does not show. It hurries only to give up what no packet has needed for some seconds.
 */
export class _Pacer extends RefCounted {
  // The fewest steps that were in hand when a packet came, in this spell and the one before.
  private _least: float = 0.0;
  private _least_before: float = 0.0;
  private _seconds: float = 0.0;

  note_arrival(steps_in_hand: int): void {
    this._least = minf(this._least, steps_in_hand);
  }

  /** Returns the speed of play for the next frame, 1 being the server's. */
  pace(delta: float, steps_per_second: float): float {
    this._seconds += delta;
    if (this._seconds > _Pacer.SPELL) {
      this._seconds = 0.0;
      this._least_before = this._least;
      this._least = INF;
    }
    const spare: float = minf(this._least, this._least_before) / steps_per_second - _Pacer.CUSHION;
    if (spare <= 0.0 || spare === INF) return 1.0;
    const hurry: float = clampf(spare * 0.5, 0.05, 0.5);
    this._least -= hurry * delta * steps_per_second;
    this._least_before -= hurry * delta * steps_per_second;
    return 1.0 + hurry;
  }
}

export namespace _Pacer {
  /** In seconds. A late packet is remembered for one or two spells. */
  export const SPELL: float = 4.0;
  /** The time that it keeps in hand on a perfect link, for the frames at both ends. */
  export const CUSHION: float = 0.05;
}
