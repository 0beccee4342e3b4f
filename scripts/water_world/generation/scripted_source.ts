import { _CellSource } from './cell_source';

/** The cells of a WaterGenerator, whose script a game may have extended. */
export class _ScriptedSource extends _CellSource {
  /** Returns the source that can answer without the script, or null. That saves three calls a cell. */
  direct: Callable = Callable();
  /** Take x and y, and do the work of `prepare` and `cell_at`. */
  preparer: Callable = Callable();
  maker: Callable = Callable();

  for_next_chunk(): _CellSource {
    const source: _CellSource | null = this.direct.call() as _CellSource;
    return source === null ? this : source;
  }

  prepare(x: int, y: int): boolean {
    return this.preparer.call(x, y) as boolean;
  }

  cell_at(x: int, y: int): int {
    return this.maker.call(x, y) as number;
  }
}
