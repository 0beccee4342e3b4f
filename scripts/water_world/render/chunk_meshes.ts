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
 * The meshes of the chunks, in cell space. One that changes out of view is rebuilt when it comes into it. The view
 * has a margin off the screen, which matters only for the light that comes from there and so is rebuilt less often.
 */
export class _ChunkMeshes extends Node2D {
  reader: _Reader = new _Reader();
  /** How many times a mesh has been rewritten. */
  rebuilt: int = 0;
  /** The keys of the wet chunks in view. */
  wet: Dictionary<int, boolean> = Dictionary<int, boolean>();
  /** Set when `wet` changes. Whoever acts on that clears it. */
  wet_changed: boolean = false;

  private _grid: _Grid = new _Grid();
  private _meshes: Dictionary<int, _ChunkMesh> = Dictionary<int, _ChunkMesh>();
  private _in_view: Dictionary<int, _ChunkMesh> = Dictionary<int, _ChunkMesh>();
  private _view: Rect2i = Rect2i();
  private _waiting: PackedInt64Array = PackedInt64Array();
  private _visit: int = 0;
  private _on_screen: Rect2i = Rect2i();
  private _in_margin: PackedInt64Array = PackedInt64Array();
  private _margin_due: int = 0;

  attach(sim: _Simulation): void {
    for (const mesh of this._meshes.values()) mesh.release();
    this._meshes.clear();
    this._in_view.clear();
    this._waiting.clear();
    this._in_margin.clear();
    this.wet.clear();
    this.wet_changed = true;
    this._view = Rect2i();
    this._grid = sim.grid;
    if (sim.rule instanceof _PressureRule) this.reader = _RunReader.create(sim.rule as _PressureRule);
    else this.reader = _CellReader.create(sim.grid, sim.rule instanceof _ClassicRule);
    this.reader.quads.chunk_size = sim.grid.chunk_size;
  }

  /** Shows the chunks that touch some cells. It does not read the simulation. */
  look_at_cells(cells: Rect2i): void {
    const view: Rect2i = this._chunks_of(cells);
    if (view === this._view) return;
    for (const key of this._in_view.keys()) {
      if (!view.has_point(Vector2i(_Grid.key_x(key), _Grid.key_y(key)))) this._leave_view(key);
    }
    for (const cx of range(view.position.x, view.end.x)) {
      for (const cy of range(view.position.y, view.end.y)) {
        if (!this._view.has_point(Vector2i(cx, cy))) this._enter_view(cx, cy);
      }
    }
    this._view = view;
  }

  set_screen(cells: Rect2i): void {
    const chunks: Rect2i = this._chunks_of(cells);
    if (chunks !== this._on_screen) this._margin_due = 0;
    this._on_screen = chunks;
  }

  /** Whether `rebuild` has anything to do. */
  is_behind(): boolean {
    return !this._waiting.is_empty();
  }

  /** Whether nothing is left over from earlier changes. */
  is_at_rest(): boolean {
    return this._in_margin.is_empty() && !this.reader.stamp_in_use;
  }

  /** Call once a frame until it is at rest, even with no keys. */
  mark_changed(keys: PackedInt64Array): void {
    for (const key of keys) {
      const mesh: _ChunkMesh | null = this._meshes.get(key);
      if (mesh === null) continue;
      if (!mesh.stale && this._in_view.has(key)) {
        if (this._on_screen.has_point(mesh.place)) this._waiting.append(key);
        else this._in_margin.append(key);
      }
      mesh.stale = true;
    }
    this._margin_due -= 1;
    if (this._margin_due > 0 || this._in_margin.is_empty()) return;
    this._margin_due = _ChunkMeshes.MARGIN_FRAMES;
    this._waiting.append_array(this._in_margin);
    this._in_margin.clear();
  }

  /** Reads the changed chunks in view, then the neighbours that show the edge of their liquid. */
  rebuild(): void {
    this._visit += 1;
    const beside: PackedInt64Array = PackedInt64Array();
    for (const key of this._waiting) {
      const mesh: _ChunkMesh | null = this._in_view.get(key);
      if (mesh === null || mesh.visit === this._visit) continue;
      const reached_up: boolean = mesh.reaches_up;
      const reached_down: boolean = mesh.reaches_down;
      this._read(key, mesh);
      beside.append(key);
      if (reached_up || mesh.reaches_up) beside.append(key - 1);
      if (reached_down || mesh.reaches_down) beside.append(key + 1);
    }
    this._waiting.clear();
    for (const middle of beside) {
      for (const side of range(-1, 2)) {
        const key: int = middle + side * _Grid.KEY_STRIDE;
        const mesh: _ChunkMesh | null = this._meshes.get(key);
        if (mesh === null || mesh.visit === this._visit) continue;
        if (!this._in_view.has(key)) {
          mesh.stale = true;
        } else if (this._margin_due === _ChunkMeshes.MARGIN_FRAMES || this._on_screen.has_point(mesh.place)) {
          this._read(key, mesh);
        } else if (!mesh.stale) {
          mesh.stale = true;
          this._in_margin.append(key);
        }
      }
    }
  }

  private _chunks_of(cells: Rect2i): Rect2i {
    const shift: int = this._grid.shift;
    const first: Vector2i = Vector2i(cells.position.x >> shift, cells.position.y >> shift);
    return Rect2i(
      first.x,
      first.y,
      ((cells.end.x - 1) >> shift) + 1 - first.x,
      ((cells.end.y - 1) >> shift) + 1 - first.y,
    );
  }

  private _read(key: int, mesh: _ChunkMesh): void {
    const quads: _Quads = this.reader.quads;
    quads.clear();
    if (this._grid.chunks.has(key)) this.reader.read(mesh);
    mesh.stale = false;
    mesh.visit = this._visit;
    mesh.reaches_up = quads.highest < _Quads.MAX_TILT + 0.5;
    mesh.reaches_down = quads.lowest > quads.chunk_size - _Quads.SURFACE_REACH;
    const was_wet: boolean = mesh.wet;
    if (!mesh.show_quads(quads, this)) return;
    this.rebuilt += 1;
    if (mesh.wet !== was_wet) this._set_shown(key, mesh, mesh.wet);
  }

  private _enter_view(cx: int, cy: int): void {
    const key: int = _Grid.key(cx, cy);
    if (!this._meshes.has(key)) this._meshes.set(key, new _ChunkMesh());
    const mesh: _ChunkMesh = this._meshes.get(key);
    mesh.place = Vector2i(cx, cy);
    mesh.corner = Vector2i(cx << this._grid.shift, cy << this._grid.shift);
    this._in_view.set(key, mesh);
    if (mesh.wet) this._set_shown(key, mesh, true);
    if (mesh.stale) this._waiting.append(key);
  }

  private _leave_view(key: int): void {
    const mesh: _ChunkMesh = this._in_view.get(key);
    this._in_view.erase(key);
    if (mesh.wet) this._set_shown(key, mesh, false);
    if (this._meshes.size() - this._in_view.size() <= _ChunkMeshes.KEPT_OUT_OF_VIEW) return;
    // A Dictionary keeps its order, so this forgets the oldest.
    for (const old of PackedInt64Array(this._meshes.keys()).slice(0, _ChunkMeshes.KEPT_OUT_OF_VIEW >> 1)) {
      const forgotten: _ChunkMesh = this._meshes.get(old);
      this._meshes.erase(old);
      if (this._in_view.has(old)) this._meshes.set(old, forgotten);
      else forgotten.release();
    }
  }

  private _set_shown(key: int, mesh: _ChunkMesh, shown: boolean): void {
    mesh.instance!.visible = shown;
    if (shown) this.wet.set(key, true);
    else this.wet.erase(key);
    this.wet_changed = true;
  }
}

export namespace _ChunkMeshes {
  export const MARGIN_FRAMES: int = 5;
  export const KEPT_OUT_OF_VIEW: int = 256;
}
