/** The terrain of one loaded chunk. Planes go row by row. */
export class _TerrainChunk extends RefCounted {
  key: int = 0;
  coords: Vector2i = Vector2i.ZERO;
  area: Rect2i = Rect2i();
  /** 1 where a tile blocked the cell when it was last read. */
  blocked: PackedByteArray = PackedByteArray();
  /** A hash of its tiles when it was last read whole. */
  signature: int = 0;
  /** By cell, one of `_Patch`'s overrides; empty while there is none. */
  overrides: PackedByteArray = PackedByteArray();
  /**
   * In a streamed world, by layer, the tile that each cell held before we changed it, or KEEP. Unloading puts these
   * back, so a layer holds nothing of ours outside the loaded chunks, and loading a save needs no other undo.
   */
  originals: PackedInt64Array[] = [];
  /** A hash of the terrain as generated, when the chunk was made dry and can be made again; otherwise -1. */
  as_generated: int = -1;
  /** Streaming leaves it loaded until this frame. */
  kept_until: int = 0;

  /** On the poller's clock: when it was last read, and when its neighbours are next due. */
  read_at: int = 0;
  neighbours_due: int = 0;
  /** Whether liquid is in it or beside it; known only while `damp_known`. */
  damp: boolean = false;
  damp_known: boolean = false;

  index(cell: Vector2i): int {
    return (cell.y - this.area.position.y) * this.area.size.x + cell.x - this.area.position.x;
  }

  cell_at(at: int): Vector2i {
    return gd.ops.add(this.area.position, Vector2i(at % this.area.size.x, floori(float(at) / this.area.size.x)));
  }

  override_at(at: int): int {
    return this.overrides.is_empty() ? 0 : this.overrides[at];
  }

  set_override(at: int, value: int): void {
    if (value === this.override_at(at)) return;
    this.overrides.resize(this.area.get_area());
    this.overrides[at] = value;
  }

  /** One layer's originals, made on first use. */
  original_plane(layer: int): PackedInt64Array {
    while (this.originals.size() <= layer) this.originals.append(PackedInt64Array());
    const plane: PackedInt64Array = this.originals[layer];
    plane.resize(this.area.get_area());
    return plane;
  }
}
