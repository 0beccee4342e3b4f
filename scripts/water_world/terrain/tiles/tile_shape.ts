/** What one tile of a TileSet means to the water. */
export class _TileShape extends RefCounted {
  /** False for a tile that the TileSet lacks. */
  exists: boolean = false;
  /** Null for a scene tile. */
  data: TileData | null = null;
  /** The cells it blocks, relative to its own. */
  blocked: Vector2i[] = [];
  /** The part that blocks, in cells from the top left corner of its own. */
  outlines: PackedVector2Array[] = [];
  indestructible: boolean = false;
}
