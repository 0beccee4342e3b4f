import { _CellSource } from '../../generation/cell_source';
import { _Caves } from '../../generation/caves';
import { WaterGenerator } from '../water_generator';

/** A WaterGenerator as a source of cells. */
export class _GeneratorSource extends _CellSource {
  generator: WaterGenerator | null = null;

  // Going straight to the caves saves three calls a cell, when no script stands in between.
  for_next_chunk(): _CellSource {
    const caves: _Caves = this.generator!._current_caves();
    if (is_same(this.generator!.get_script(), WaterGenerator)) return caves;
    return this;
  }

  prepare(x: int, y: int): boolean {
    return this.generator!._prepare_caves(x, y);
  }

  cell_at(x: int, y: int): int {
    return this.generator!._generate_cell(Vector2i(x, y));
  }
}
