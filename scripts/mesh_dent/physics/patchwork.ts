import { _PointTree } from '../geometry/point_tree';
import { _Subdivision } from '../geometry/subdivision';
import { _Patch } from './patch';
import { _ShapeFaces } from './shape_faces';

/** Cuts a shape's surface into patches. It uses no server, so any thread may run it. */
export class _Patchwork extends RefCounted {
  faces: PackedVector3Array = PackedVector3Array();
  /** How finely a dented patch is to be cut. It is raised if the shape is too large for that. */
  edge: float = 0.0;
  patches: _Patch[] = [];
  private centers: PackedVector3Array = PackedVector3Array();
  // How many triangles each face will make.
  private weights: PackedFloat32Array = PackedFloat32Array();
  private most: float = 0.0;

  cut(): void {
    const area: float = _ShapeFaces.area_of(this.faces);
    if (!(area > 0.0)) return;
    this.edge = maxf(this.edge, sqrt((4.0 * area) / (_Patchwork.MOST_PATCHES * _Patchwork.PATCH_TRIANGLES)));
    const indices: PackedInt32Array = PackedInt32Array(range(this.faces.size()));
    const coarse: _Subdivision | null = _Subdivision.create(this.faces, indices, Vector3.ONE, this.edge * 8.0, 100000);
    const corners: PackedInt32Array = coarse === null ? indices : coarse.indices;
    const places: PackedVector3Array = coarse === null ? this.faces : coarse.places;
    this.faces = PackedVector3Array();
    for (const first of range(0, corners.size(), 3)) {
      const a: Vector3 = places[corners[first]];
      const b: Vector3 = places[corners[first + 1]];
      const c: Vector3 = places[corners[first + 2]];
      const twice_area: float = gd.ops.sub(b, a).cross(gd.ops.sub(c, a)).length();
      // A triangle with no area stops nothing, and physics engines complain of it.
      if (!(twice_area > area * 0.000000001)) continue;
      this.faces.append_array(PackedVector3Array([a, b, c]));
      this.centers.append(a.lerp(b, 0.5).lerp(c, 1.0 / 3.0));
      this.weights.append(maxf((2.0 * twice_area) / (this.edge * this.edge), 1.0));
    }
    this.most = maxf(_Patchwork.PATCH_TRIANGLES, (2.0 * this.centers.size()) / _Patchwork.MOST_PATCHES);
    if (!this.centers.is_empty()) this.split(PackedInt32Array(range(this.centers.size())));
  }

  private split(members: PackedInt32Array): void {
    let weight: float = members.size() > this.most ? INF : 0.0;
    for (const face of weight === INF ? PackedInt32Array() : members) weight += this.weights[face];
    if (weight > this.most && members.size() > 1) {
      for (const half of _PointTree.halves(members, this.centers)) this.split(half);
      return;
    }
    const triangles: PackedVector3Array = PackedVector3Array();
    for (const face of members) triangles.append_array(this.faces.slice(face * 3, face * 3 + 3));
    this.patches.append(_Patch.create(triangles));
  }
}

export namespace _Patchwork {
  /** Both are aims: halving gives up to twice as many patches. */
  export const MOST_PATCHES: float = 192.0;
  export const PATCH_TRIANGLES: float = 300.0;
}
