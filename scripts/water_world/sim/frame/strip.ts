/**
 * One column of chunks in a frame: its terrain, and the liquid that stands in it. Every flow rule is told in runs,
 * which are vertical stretches of open cells. A y is in cells down from the strip's top.
 */
export class _Strip extends RefCounted {
  /** In cells. The width is a chunk's. */
  x: int = 0;
  y: int = 0;
  width: int = 0;
  height: int = 0;
  /** Row by row, 1 where liquid cannot be. */
  solid: PackedByteArray = PackedByteArray();

  /** The runs go column by column, each from the bottom up. This has each column's first, and then their count. */
  first_runs: PackedInt32Array = PackedInt32Array();
  /** By run. They may lie a little outside the strip. */
  floors: PackedFloat32Array = PackedFloat32Array();
  ceilings: PackedFloat32Array = PackedFloat32Array();
  /** By run, the top of its liquid; or its floor, if it holds no more than a film. */
  tops: PackedFloat32Array = PackedFloat32Array();
  /** By run, its one liquid; or -1 less the place in `layers` where its several begin. */
  liquids: PackedInt32Array = PackedInt32Array();
  /** By run, how fast its surface goes to the right, in cells a step. */
  speeds: PackedFloat32Array = PackedFloat32Array();
  /** Pairs of a liquid and its top, from the lightest down. A liquid of -1 ends a run's list. */
  layers: PackedFloat32Array = PackedFloat32Array();
  /** Whether any run has a top above its floor. */
  wet: boolean = false;

  /** What `tops` was `steps_apart` steps ago. That is 0 if the last step moved nothing here. */
  earlier_tops: PackedFloat32Array = PackedFloat32Array();
  steps_apart: int = 0;
  /** Whether the frame's last update changed its runs, and its liquid. */
  recut: boolean = false;
  changed: boolean = false;
  /** Whether its liquid is still to be read. */
  stale: boolean = false;

  /** For the reader alone: the count of edits that the runs are good for, its names for them, and what falls here. */
  listed_at: int = -1;
  run_ids: PackedInt32Array = PackedInt32Array();
  parcels: PackedFloat32Array = PackedFloat32Array();

  static create(left: int, top: int, columns: int, rows: int): _Strip {
    const strip: _Strip = new _Strip();
    strip.x = left;
    strip.y = top;
    strip.width = columns;
    strip.height = rows;
    return strip;
  }
}
