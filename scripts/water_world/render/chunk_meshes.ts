import { _Grid } from '../sim/grid';
import { _Simulation } from '../sim/simulation';
import { _ChunkMesh } from './chunk_mesh';
import { _MeshBuilder } from './mesh_builder';

/**
 * Shows the meshes of the chunks in view, in cell space, and forgets those left far behind. Only `covers` may be called
 * while a worker has the builder.
 */
export class _ChunkMeshes extends Node2D {
  builder: _MeshBuilder = null!;
  /** How many times a mesh has been rewritten. */
  rebuilt: int = 0;
  /** The keys of the wet chunks in view. */
  wet: Dictionary<int, boolean> = Dictionary<int, boolean>();
  /** Set when `wet` changes. Whoever acts on that clears it. */
  wet_changed: boolean = false;

  private _chunk_size: int = 16;
  // The chunks that had all been read at the last upload.
  private _drawn: Rect2i = Rect2i();

  attach(sim: _Simulation): void {
    if (this.builder !== null) {
      for (const mesh of this.builder.meshes.values()) mesh.release();
    }
    this.builder = _MeshBuilder.create(sim);
    this._chunk_size = sim.grid.chunk_size;
    this._drawn = Rect2i();
    this.wet.clear();
    this.wet_changed = true;
  }

  covers(cells: Rect2i): boolean {
    return this._drawn.encloses(this._chunks_of(cells));
  }

  /** Shows the chunks that touch some cells. It does not read the simulation. Upload what has been built first. */
  look_at_cells(cells: Rect2i, on_screen: Rect2i): void {
    const before: Rect2i = this.builder.view;
    const view: Rect2i = this._chunks_of(cells);
    this.builder.set_screen(this._chunks_of(on_screen).intersection(view));
    if (view === before) return;
    this.builder.view = view;
    this._drawn = this._drawn.intersection(view);
    for (const left of _ChunkMeshes._outside(before, view)) this._show(this._mesh_at(left), false);
    for (const entered of _ChunkMeshes._outside(view, before)) {
      const mesh: _ChunkMesh = this._mesh_at(entered);
      this._show(mesh, mesh.wet);
      if (mesh.stale) this.builder.request(mesh);
    }
    this._forget_oldest();
  }

  upload(): void {
    for (const mesh of this.builder.built) {
      const was_wet: boolean = mesh.wet;
      mesh.upload(this, this._chunk_size);
      if (mesh.wet !== was_wet) this._show(mesh, mesh.wet);
    }
    this.rebuilt += this.builder.built.size();
    this.builder.built.clear();
    this._drawn = this.builder.is_complete() ? this.builder.view : Rect2i();
  }

  private _chunks_of(cells: Rect2i): Rect2i {
    const size: float = this._chunk_size;
    const x: int = floori(cells.position.x / size);
    const y: int = floori(cells.position.y / size);
    return Rect2i(x, y, ceili(cells.end.x / size) - x, ceili(cells.end.y / size) - y);
  }

  private static _outside(chunks: Rect2i, other: Rect2i): Vector2i[] {
    const found: Vector2i[] = [];
    for (const x of range(chunks.position.x, chunks.end.x)) {
      for (const y of range(chunks.position.y, chunks.end.y)) {
        if (!other.has_point(Vector2i(x, y))) found.append(Vector2i(x, y));
      }
    }
    return found;
  }

  private _mesh_at(place: Vector2i): _ChunkMesh {
    const key: int = _Grid.key(place.x, place.y);
    if (!this.builder.meshes.has(key)) this.builder.meshes.set(key, _ChunkMesh.create(key, place, this._chunk_size));
    return this.builder.meshes.get(key);
  }

  private _forget_oldest(): void {
    const meshes: Dictionary<int, _ChunkMesh> = this.builder.meshes;
    let surplus: int = meshes.size() - this.builder.view.get_area() - _ChunkMeshes.KEPT_OUT_OF_VIEW;
    if (surplus <= 0) return;
    surplus += _ChunkMeshes.KEPT_OUT_OF_VIEW >> 1;
    // A Dictionary keeps its order.
    for (const mesh of meshes.values()) {
      if (this.builder.view.has_point(mesh.place)) continue;
      meshes.erase(mesh.key);
      mesh.release();
      surplus -= 1;
      if (surplus === 0) return;
    }
  }

  private _show(mesh: _ChunkMesh, shown: boolean): void {
    if (shown === this.wet.has(mesh.key)) return;
    mesh.instance!.visible = shown;
    if (shown) this.wet.set(mesh.key, true);
    else this.wet.erase(mesh.key);
    this.wet_changed = true;
  }
}

export namespace _ChunkMeshes {
  export const KEPT_OUT_OF_VIEW: int = 256;
}
