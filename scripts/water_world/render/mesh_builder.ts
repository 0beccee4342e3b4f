import { _Grid } from '../sim/grid';
import { _PressureRule } from '../sim/pressure/pressure_rule';
import { _ClassicRule } from '../sim/rules/classic_rule';
import { _Simulation } from '../sim/simulation';
import { _CellReader } from './cell_reader';
import { _ChunkMesh } from './chunk_mesh';
import { _Quads } from './quads';
import { _Reader } from './reader';
import { _RunReader } from './run_reader';

/**
 * Reads changed chunks into quads. It touches no node, so the worker that steps the simulation may run it. A chunk out
 * of view waits until it comes into it. The view's margin off the screen matters only for the light that comes from
 * there, and is read less often.
 */
export class _MeshBuilder extends RefCounted {
  reader: _Reader = null!;
  /** False while nothing is drawn, when changes are only noted. */
  enabled: boolean = false;
  /**
   * After this time, in microseconds, the changed chunks not yet read are left to go first in the next build. Drawing
   * them a step late is better than making a frame wait for the worker.
   */
  deadline: float = INF;
  /** The time that a build has even when the steps have used up the deadline. */
  least_usec: float = 4000.0;
  /** By chunk key, every mesh that is kept. */
  meshes: Dictionary<int, _ChunkMesh> = Dictionary<int, _ChunkMesh>();
  /** In chunks. */
  view: Rect2i = Rect2i();
  /** The meshes that have new quads. Whoever uploads them clears it. */
  built: _ChunkMesh[] = [];
  /** Set when it is told of a step. Whoever shows that clears it. */
  stepped: boolean = false;

  private _grid: _Grid = null!;
  private _on_screen: Rect2i = Rect2i();
  private _entered: _ChunkMesh[] = [];
  private _due: _ChunkMesh[] = [];
  private _in_margin: _ChunkMesh[] = [];
  private _margin_wait: int = 0;
  private _visit: int = 0;

  static create(sim: _Simulation): _MeshBuilder {
    const builder: _MeshBuilder = new _MeshBuilder();
    builder._grid = sim.grid;
    if (sim.rule instanceof _PressureRule) builder.reader = _RunReader.create(sim.rule as _PressureRule);
    else builder.reader = _CellReader.create(sim.grid, sim.rule instanceof _ClassicRule);
    builder.reader.quads.chunk_size = sim.grid.chunk_size;
    return builder;
  }

  set_screen(chunks: Rect2i): void {
    if (chunks !== this._on_screen) this._margin_wait = 0;
    this._on_screen = chunks;
  }

  /** For a stale mesh that has come into view. */
  request(mesh: _ChunkMesh): void {
    this._entered.append(mesh);
  }

  /** Whether `build` has anything to do. */
  is_behind(): boolean {
    return !this._due.is_empty() || !this._entered.is_empty();
  }

  /** Whether every chunk in view has been read, if a step late. */
  is_complete(): boolean {
    return this.enabled && this._entered.is_empty();
  }

  /** Whether nothing is left over from earlier changes. */
  is_at_rest(): boolean {
    return !this.is_behind() && this._in_margin.is_empty() && !this.reader.stamp_in_use;
  }

  /** Takes up the chunks that have changed, in some steps or by edits. Call it once a frame until it is at rest. */
  update(changed: PackedInt64Array, steps: int): void {
    if (steps > 0) this.stepped = true;
    this.reader.advance(steps, !changed.is_empty());
    for (const key of changed) {
      const mesh: _ChunkMesh | null = this.meshes.get(key);
      if (mesh === null || mesh.stale) continue;
      mesh.stale = true;
      if (this._on_screen.has_point(mesh.place)) this._queue(mesh);
      else if (this.view.has_point(mesh.place)) this._in_margin.append(mesh);
    }
    this._margin_wait -= 1;
    if (this._margin_wait <= 0 && !this._in_margin.is_empty()) {
      this._margin_wait = _MeshBuilder.MARGIN_FRAMES;
      for (const waiting of this._in_margin) this._queue(waiting);
      this._in_margin.clear();
    }
    if (this.enabled && this.is_behind()) this.build();
  }

  build(): void {
    this._visit += 1;
    for (const entered of this._entered) this._read_with_neighbours(entered);
    this._entered.clear();
    const stop: float = maxf(this.deadline, Time.get_ticks_usec() + this.least_usec);
    let done: int = 0;
    for (const due of this._due) {
      due.queued = false;
      this._read_with_neighbours(due);
      done += 1;
      if (Time.get_ticks_usec() > stop) break;
    }
    this._due.assign(this._due.slice(done));
  }

  private _queue(mesh: _ChunkMesh): void {
    if (!mesh.queued) this._due.append(mesh);
    mesh.queued = true;
  }

  // The neighbours show the edge of its liquid.
  private _read_with_neighbours(changed: _ChunkMesh): void {
    if (!this.view.has_point(changed.place)) return;
    if (changed.visit !== this._visit) this._read(changed);
    const margin_too: boolean = this._margin_wait === _MeshBuilder.MARGIN_FRAMES;
    for (const row of range(changed.reach.x, changed.reach.y + 1)) {
      for (const side of range(-1, 2)) {
        const mesh: _ChunkMesh | null = this.meshes.get(changed.key + side * _Grid.KEY_STRIDE + row);
        if (mesh === null || mesh.visit === this._visit) continue;
        if (!this.view.has_point(mesh.place)) {
          mesh.stale = true;
        } else if (margin_too || this._on_screen.has_point(mesh.place)) {
          this._read(mesh);
        } else if (!mesh.stale) {
          mesh.stale = true;
          this._in_margin.append(mesh);
        }
      }
    }
  }

  private _read(mesh: _ChunkMesh): void {
    const quads: _Quads = this.reader.quads;
    quads.clear();
    if (this._grid.chunks.has(mesh.key)) this.reader.read(mesh);
    mesh.stale = false;
    mesh.visit = this._visit;
    if (mesh.take_quads(quads)) this.built.append(mesh);
  }
}

export namespace _MeshBuilder {
  export const MARGIN_FRAMES: int = 5;
}
