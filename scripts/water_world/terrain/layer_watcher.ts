/**
 * Lent to a terrain layer that has no script, while the game runs, so that it reports its edits and needs no polling.
 * Scenes that were packed in play with version 1.0 name this file, so it must stay where it is.
 */
export class _LayerWatcher extends TileMapLayer {
  cells_updated = gd.signal<[cells: Vector2i[]]>();

  // Hiding the layer also calls this, so the listener reads the cells again rather than trusting the flag.
  _update_cells(coords: Vector2i[], _forced_cleanup: boolean): void {
    if (!coords.is_empty()) this.cells_updated.emit(coords);
  }

  // Packing and duplicating read the script by this route, and must find none. A plain null would mean "not handled".
  _get(property: StringName): Variant | null {
    return property === 'script' ? type_convert(null, Variant.Type.TYPE_OBJECT)! : null;
  }
}
