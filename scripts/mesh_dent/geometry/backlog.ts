/** Points that wait for their turn, when a change is too large to show in one frame. */
export class _Backlog extends RefCounted {
  private points: PackedInt32Array = PackedInt32Array();
  private next_round: PackedInt32Array = PackedInt32Array();

  size(): int {
    return this.points.size() + this.next_round.size();
  }

  add(more: PackedInt32Array): void {
    this.points.append_array(more);
  }

  /** For a change that comes every frame, such as a gradual repair. `all` must hold what the last call's did. */
  add_round(all: PackedInt32Array): void {
    this.next_round = all.slice(0);
  }

  /** Whether a round has been begun and not finished. */
  is_under_way(): boolean {
    return !this.points.is_empty();
  }

  take(most: int): PackedInt32Array {
    if (this.points.is_empty()) {
      this.points = this.next_round;
      this.next_round = PackedInt32Array();
    }
    const taken: PackedInt32Array = this.points.slice(0, mini(most, this.points.size()));
    this.points = this.points.slice(taken.size());
    return taken;
  }
}
