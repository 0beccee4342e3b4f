/** The stretches of one row that are joined by open cells below them, and so share a water level. */
export class _Basin extends RefCounted {
  y: int = 0;
  /** Pairs of first x and end x. */
  spans: PackedInt32Array = PackedInt32Array();
  cells: int = 0;
  /** The cells still to fill. It only falls once the basins below are full. */
  room: int = 0;
  /** Whether it is open to the outside of the piece, so that it holds nothing. */
  drains: boolean = false;
  /** Liquid that waits for the row above. */
  spare: int = 0;
  /** The basins of the row below that it joins, and the one of the row above that joins it, or -1. */
  below: PackedInt32Array = PackedInt32Array();
  above: int = -1;
  /** The lowest cell under it, which decides what kind of lake it is. */
  deepest_x: int = 0;
  deepest_y: int = 0;
}
