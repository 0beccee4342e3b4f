/** A basin filled to a flat level, closed on every side but the top. */
export class _Lake extends RefCounted {
  top: int = 0;
  deepest_x: int = 0;
  deepest_y: int = 0;
  /** Triples of y, first x and end x. */
  rows: PackedInt32Array = PackedInt32Array();
}
