/** A square of cells, stored row by row. */
export class _Chunk extends RefCounted {
  cx: int = 0;
  cy: int = 0;
  key: int = 0;
  /** 1 where liquid cannot be, which includes the cells outside the bounds. */
  solid: PackedByteArray = PackedByteArray();
  /** The liquid in each cell under the simple rules; empty while there has been none, and under PRESSURE. */
  amounts: PackedFloat64Array = PackedFloat64Array();
}
