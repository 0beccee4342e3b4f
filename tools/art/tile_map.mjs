/**
 * A TileMapLayer's `tile_map_data`, as a scene file writes it, for a map drawn as rows of characters.
 * `tileAt(character, x, y)` gives the atlas coordinates of a cell in source 0, or nothing.
 */
export function tileMapData(rows, tileAt) {
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((character, x) => {
      const atlas = tileAt(character, x, y);
      return atlas ? [x, y, 0, ...atlas, 0] : [];
    }),
  );
  return `PackedByteArray("${Buffer.from(Int16Array.from([0, ...cells]).buffer).toString('base64')}")`;
}
