import { _Frame } from '../sim/frame/frame';
import { _Strip } from '../sim/frame/strip';
import { _Grid } from '../sim/grid';
import { _Quads } from './quads';

/**
 * One mesh for each chunk that has been wet while in view, in cell space. A mesh only names the chunk's runs, each by
 * its lowest cell there, so it lasts until the terrain changes.
 */
export class _ChunkMeshes extends Node2D {
  /** How many times a mesh has been written. */
  rebuilt: int = 0;
  /** The keys of the frame's chunks that have a mesh. */
  shown: Dictionary<int, boolean> = Dictionary<int, boolean>();

  // By chunk key, the meshes and the solid cells that each was made for.
  private _meshes: Dictionary<int, _Quads> = Dictionary<int, _Quads>();
  private _solids: Dictionary<int, PackedByteArray> = Dictionary<int, PackedByteArray>();

  clear(): void {
    for (const mesh of this._meshes.values()) mesh.free();
    this._meshes.clear();
    this._solids.clear();
    this.shown.clear();
  }

  /** Call after the frame has been updated with `changed`. Returns whether `shown` may differ. */
  follow(frame: _Frame, changed: PackedInt64Array): boolean {
    const count_before: int = this.shown.size();
    const due: _Strip[] = [];
    for (const strip of frame.strips) {
      if (strip.recut) due.append(strip);
    }
    for (const key of changed) {
      if (this.shown.has(key)) continue;
      const holder: _Strip | null = frame.strip_of(key);
      if (holder !== null && !due.has(holder)) due.append(holder);
    }
    for (const strip of due) this._mesh_strip(strip, frame.sim.liquids.count);
    if (frame.recut) this._forget_outside(frame);
    return frame.recut || this.shown.size() !== count_before;
  }

  private _mesh_strip(strip: _Strip, liquid_count: int): void {
    const size: int = strip.width;
    const wet: PackedByteArray = _ChunkMeshes._wet_chunks(strip);
    const first_key: int = _Grid.key(roundi(float(strip.x) / size), roundi(float(strip.y) / size));
    for (const row of range(wet.size())) {
      const key: int = first_key + row;
      if (this.shown.has(key) ? !strip.recut : wet[row] === 0 && !this._meshes.has(key)) continue;
      this.shown.set(key, true);
      const solid: PackedByteArray = strip.solid.slice(row * size * size, (row + 1) * size * size);
      if (solid === this._solids.get(key, PackedByteArray())) continue;
      if (!this._meshes.has(key)) this._meshes.set(key, _Quads.create(this, null));
      const mesh: _Quads = this._meshes.get(key);
      mesh.position = Vector2(strip.x, strip.y + row * size);
      const reach: Rect2 = Rect2(0.0, 0.0, size, size).grow(_ChunkMeshes.OVERHANG);
      mesh.set_names(_ChunkMeshes._names(solid, size, liquid_count), reach);
      this._solids.set(key, solid);
      this.rebuilt += 1;
    }
  }

  // From the top down, 1 for each chunk in which liquid stands.
  private static _wet_chunks(strip: _Strip): PackedByteArray {
    const tops: PackedFloat32Array = strip.tops;
    const floors: PackedFloat32Array = strip.floors;
    const size: float = strip.width;
    const wet: PackedByteArray = PackedByteArray();
    const count: int = roundi(strip.height / size);
    wet.resize(count);
    if (!strip.wet) return wet;
    for (const run of range(tops.size())) {
      if (tops[run] === floors[run]) continue;
      for (const row of range(maxi(floori(tops[run] / size), 0), mini(ceili(floors[run] / size), count))) wet[row] = 1;
    }
    return wet;
  }

  // A run has a quad for each liquid that it could hold.
  private static _names(solid: PackedByteArray, size: int, liquid_count: int): PackedVector2Array {
    const names: PackedVector2Array = PackedVector2Array();
    const corners: PackedVector2Array = PackedVector2Array();
    corners.resize(liquid_count * 4);
    const last_row: int = solid.size() - size;
    for (const at of range(solid.size())) {
      if (solid[at] !== 0 || (at < last_row && solid[at + size] === 0)) continue;
      corners.fill(Vector2(at % size, floori(float(at) / size)));
      names.append_array(corners);
    }
    return names;
  }

  // Some are kept, for a camera that comes back. A Dictionary keeps its order, so the oldest go first.
  private _forget_outside(frame: _Frame): void {
    if (frame.moved) {
      for (const key of this.shown.keys()) {
        if (frame.strip_of(key) === null) this.shown.erase(key);
      }
    }
    let surplus: int = this._meshes.size() - this.shown.size() - _ChunkMeshes.KEPT_OUT_OF_VIEW;
    if (surplus <= 0) return;
    for (const key of this._meshes.keys()) {
      if (this.shown.has(key)) continue;
      this._meshes.get(key).free();
      this._meshes.erase(key);
      this._solids.erase(key);
      surplus -= 1;
      if (surplus === 0) return;
    }
  }
}

export namespace _ChunkMeshes {
  /** About a screenful, so that a camera that turns back rebuilds nothing. */
  export const KEPT_OUT_OF_VIEW: int = 64;
  /** How many cells a surface may reach out of its chunk, as it leans or lies over a hole. */
  export const OVERHANG: float = 11.0;
}
