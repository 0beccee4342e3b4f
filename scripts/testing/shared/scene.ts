import { _Cells } from '../../water_world/sim/cells';
import { _Liquids } from '../../water_world/sim/liquids';
import { _Simulation } from '../../water_world/sim/simulation';

/** A box of terrain and liquid, defined once for the tests and the benchmarks, in Node and in Godot. */
export class _Scene extends RefCounted {
  width: int = 0;
  height: int = 0;
  solid: PackedByteArray = PackedByteArray();
  cells: _Cells = new _Cells();
  liquids: _Liquids = _Liquids.water();
  drains: boolean = false;

  /** Solid on its outermost cells. */
  static box(columns: int, rows: int): _Scene {
    const scene: _Scene = new _Scene();
    scene.width = columns;
    scene.height = rows;
    scene.solid.resize(columns * rows);
    scene.solid.fill(1);
    scene.cells = _Cells.create(0, 0, columns, rows);
    return scene.dig(1, 1, columns - 2, rows - 2);
  }

  wall(x: int, y: int, columns: int, rows: int): _Scene {
    return this._set_solid(x, y, columns, rows, 1);
  }

  dig(x: int, y: int, columns: int, rows: int): _Scene {
    return this._set_solid(x, y, columns, rows, 0);
  }

  fill(x: int, y: int, columns: int, rows: int, liquid: int = 0, amount: float = 1.0): _Scene {
    const plane: PackedFloat64Array = this.cells.plane(liquid);
    for (const row of range(y, y + rows)) {
      for (const index of range(row * this.width + x, row * this.width + x + columns)) {
        if (this.solid[index] === 0) plane[index] = amount;
      }
    }
    return this;
  }

  /** Declares water, oil and lava as liquids 0, 1 and 2. */
  with_three_liquids(): _Scene {
    this.liquids = _Liquids.create(PackedFloat64Array([1.0, 0.8, 2.5]), PackedFloat64Array([0.0, 0.3, 0.8]));
    return this;
  }

  /** A simulation of the scene with its top left cell at (x, y). */
  build(rule: int = 0, chunk_size: int = 16, x: int = 0, y: int = 0): _Simulation {
    const simulation: _Simulation = _Simulation.create(chunk_size, rule, this.liquids);
    simulation.set_bounds(x, y, this.width, this.height, this.drains);
    const shift: int = simulation.grid.shift;
    for (const cx of range((x - 1) >> shift, ((x + this.width) >> shift) + 1)) {
      for (const cy of range((y + this.height) >> shift, ((y - 1) >> shift) - 1, -1)) {
        simulation.load_chunk(cx, cy, this.solid_square(cx * chunk_size - x, cy * chunk_size - y, chunk_size), null);
      }
    }
    const placed: _Cells = _Cells.create(x, y, this.width, this.height);
    placed.amounts = this.cells.amounts;
    simulation.write(placed);
    return simulation;
  }

  /** The terrain of a square of the scene; open outside it. */
  solid_square(x: int, y: int, size: int): PackedByteArray {
    const square: PackedByteArray = PackedByteArray();
    square.resize(size * size);
    for (const row of range(maxi(y, 0), mini(y + size, this.height))) {
      for (const column of range(maxi(x, 0), mini(x + size, this.width))) {
        square[(row - y) * size + column - x] = this.solid[row * this.width + column];
      }
    }
    return square;
  }

  private _set_solid(x: int, y: int, columns: int, rows: int, value: int): _Scene {
    for (const row of range(y, y + rows)) {
      for (const column of range(x, x + columns)) this.solid[row * this.width + column] = value;
    }
    return this;
  }
}
