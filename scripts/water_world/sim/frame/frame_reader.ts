import { _Strip } from './strip';

/** Tells a flow rule's liquid in a frame's terms. It never changes the simulation. */
export class _FrameReader extends RefCounted {
  /** Whether neighbouring surfaces are one slope. If not, each column is flat. */
  tilts: boolean = false;
  /** Whether the liquid moves continuously, so that it can be shown between two steps. */
  glides: boolean = false;

  /** A count that rises whenever the terrain changes. */
  edits(): int {
    return 0;
  }

  /** What a parcel gains in downward speed in a step. */
  gravity(): float {
    return 0.0;
  }

  /** False only if a strip's terrain is what it was at its `listed_at`. */
  is_edited(_strip: _Strip): boolean {
    return false;
  }

  /** Lists the runs of a strip whose `solid` is up to date. */
  list_runs(_strip: _Strip): void {}

  /** Fills in the liquid of a strip whose runs are all dry and still. */
  read_liquid(_strip: _Strip): void {}

  /** The parcels in some strips that stand side by side, placed from the first one's corner. */
  read_parcels(_strips: _Strip[]): PackedFloat32Array {
    return PackedFloat32Array();
  }
}

export namespace _FrameReader {
  /**
   * A parcel is an upright bar of liquid in the air. Its fields are the x and y of its middle, its speed along each in
   * cells a step, its volume, its height, its liquid, its age in steps, and its trail. A stream is bars that each reach
   * back along their way for `trail` steps. With no trail a parcel is a drop; or a block, if it is a whole cell wide.
   */
  export const PARCEL_FIELDS: int = 9;
}
