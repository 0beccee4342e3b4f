/** Air that cannot reach the open: runs that are not flooded, joined by pipes, and shut in by rock and flooded runs. */
export class _Pocket extends RefCounted {
  /** The cells that its air would fill at the open air's pressure. */
  air: float = 0.0;
  readonly members: Dictionary<int, boolean> = Dictionary<int, boolean>();
  /** The pipes to flooded runs, and the highest ceiling, as of when it was found. */
  readonly gates: PackedInt32Array = PackedInt32Array();
  top: float = -INF;

  /** As of the start of the step `measured_in`: its room, its air, and its pressure above the open air's in cells of liquid. */
  measured_in: int = -1;
  room: float = 0.0;
  measured_air: float = 0.0;
  head: float = 0.0;
  /** What the head will be after this step if the gates flow as in the last. */
  coming_head: float = 0.0;
  /** How much the head falls when each gate takes out one cell more. */
  stiffness: float = 0.0;
}
