import { _Amount } from '../sim/amount';
import { _Cells } from '../sim/cells';
import { _CustomData } from '../terrain/tiles/custom_data';
import { _Checks } from './checks';
import { _State } from './state';

/** Turns the tiles of the paint layer into liquid. Its tile (x, y) lies on the terrain's, whatever its tile size. */
export class _Paint extends RefCounted {
  static apply(state: _State, layer: TileMapLayer): void {
    if (layer.tile_set === null) return;
    const liquid_data: int = _CustomData.find(layer.tile_set, 'liquid');
    const amount_data: int = _CustomData.find(layer.tile_set, 'amount');
    for (const problem of _Paint.problems(layer)) {
      if (!Engine.is_editor_hint()) push_warning(`WaterWorld: ${problem}`);
    }
    const painted: Dictionary<int, _Cells> = Dictionary<int, _Cells>();
    let unknown: int = -1;
    const cells: Vector2i[] = layer.get_used_cells();
    const side: int = state.layers.per_tile;
    for (const place of cells) {
      const data: TileData | null = layer.get_cell_tile_data(place);
      const liquid: int = maxi(0, int(_Paint._number(data, liquid_data, 0.0)));
      const depth: float = clampf(_Paint._number(data, amount_data, 1.0), 0.0, 1.0) * side;
      if (liquid >= state.liquid_set.held) unknown = liquid;
      for (const row of range(liquid >= state.liquid_set.held ? 0 : side)) {
        const amount: float = _Amount.snap(clampf(depth - (side - 1 - row), 0.0, 1.0));
        for (const x of range(place.x * side, (place.x + 1) * side))
          _Paint._fill(painted, state, Vector2i(x, place.y * side + row), liquid, amount);
      }
    }
    for (const chunk_cells of painted.values()) state.sim.write(chunk_cells);
    if (state.streamer !== null) state.streamer.replan_soon();
    if (unknown >= 0 && !Engine.is_editor_hint()) _Checks.fail(_Paint.unknown_liquid(unknown));
  }

  static problems(layer: TileMapLayer): PackedStringArray {
    return _CustomData.problems(layer, PackedStringArray(['liquid', 'amount']), _CustomData.NUMBER);
  }

  static unknown_liquid(liquid: int): string {
    return `The paint layer has liquid ${liquid}, which this world does not hold. Add it to Liquids.`;
  }

  /** The highest liquid painted. */
  static last_liquid(layer: TileMapLayer): int {
    const liquid_data: int = layer.tile_set === null ? -1 : _CustomData.find(layer.tile_set, 'liquid');
    if (liquid_data < 0) return 0;
    let last: int = 0;
    const cells: Vector2i[] = layer.get_used_cells();
    for (const cell of cells) last = maxi(last, int(_Paint._number(layer.get_cell_tile_data(cell), liquid_data, 0.0)));
    return last;
  }

  private static _fill(
    painted: Dictionary<int, _Cells>,
    state: _State,
    cell: Vector2i,
    liquid: int,
    amount: float,
  ): void {
    if (!state.terrain.area.has_point(cell)) return;
    if (!state.terrain.has_cell(cell)) state.loader.load_now(state.terrain.chunk_of(cell));
    if (!state.terrain.has_cell(cell)) return;
    const key: int = state.terrain.key_at(cell);
    const area: Rect2i = state.terrain.area_of(key);
    if (!painted.has(key)) painted.set(key, state.sim.read(area.position.x, area.position.y, area.size.x, area.size.y));
    const cells: _Cells = painted.get(key);
    for (const other of cells.present()) cells.plane(other)[cells.index(cell.x, cell.y)] = 0.0;
    cells.plane(liquid)[cells.index(cell.x, cell.y)] = amount;
  }

  private static _number(data: TileData | null, layer: int, fallback: float): float {
    if (data === null || layer < 0) return fallback;
    const value: float = type_convert(data.get_custom_data_by_layer_id(layer), Variant.Type.TYPE_FLOAT) as number;
    return is_finite(value) ? value : fallback;
  }
}
