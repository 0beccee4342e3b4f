/** The momentum of layers that slide past each other in pipes: the heavier one's flow at each boundary between liquids. */
export class _Counterflows extends RefCounted {
  /** How many boundaries a pipe has. */
  boundaries: int = 0;
  /** The pipes that have any. */
  pipes: PackedInt32Array = PackedInt32Array();
  /** By pipe, where its flows start, or -1. */
  readonly start: PackedInt32Array = PackedInt32Array();
  flows: PackedFloat64Array = PackedFloat64Array();

  /** Takes the flows of a step, which are in the order of their pipes. */
  replace(sliding: PackedInt32Array, new_flows: PackedFloat64Array): void {
    for (const pipe of this.pipes) this.start[pipe] = -1;
    for (const place of range(sliding.size())) this.start[sliding[place]] = place * this.boundaries;
    this.pipes = sliding;
    this.flows = new_flows;
  }

  set_flow(pipe: int, boundary: int, flow: float): void {
    if (this.start[pipe] < 0) {
      this.pipes.append(pipe);
      this.start[pipe] = this.flows.size();
      this.flows.resize(this.flows.size() + this.boundaries);
    }
    this.flows[this.start[pipe] + boundary] = flow;
  }

  forget(pipe: int): void {
    if (this.start[pipe] >= 0) this.pipes.erase(pipe);
    this.start[pipe] = -1;
  }
}
