import { _Part } from './part';
import { _Surface } from './surface';

/** Dents live in a skinned mesh's bind pose, so a hit on the posed mesh is carried back there by the nearest bone. */
export class _Pose extends RefCounted {
  /** From the posed world to the world as it would be in the bind pose. */
  to_bind_pose: Transform3D = Transform3D.IDENTITY;
  private nearest: float = INF;

  static at(point: Vector3, parts: _Part[]): _Pose {
    const pose: _Pose = new _Pose();
    for (const part of parts) {
      if (!part.is_skinned() || part.is_rigid) continue;
      const bones: Transform3D[] = _Pose.bone_transforms(part);
      for (const surface of part.source.surfaces) pose.search(point, surface, bones, part.world_transform());
    }
    return pose;
  }

  // For each of the skin's bones, from the mesh's space to the world.
  private static bone_transforms(part: _Part): Transform3D[] {
    const transforms: Transform3D[] = [];
    const skin: Skin = part.instance!.get_skin_reference()!.get_skin()!;
    const skeleton: Skeleton3D | null = gd.as(part.instance!.get_node_or_null(part.instance!.skeleton), Skeleton3D);
    for (const bind of range(skeleton === null ? 0 : skin.get_bind_count())) {
      const bone: int =
        skin.get_bind_name(bind) === '' ? skin.get_bind_bone(bind) : skeleton!.find_bone(skin.get_bind_name(bind));
      const posed: Transform3D = bone < 0 ? Transform3D.IDENTITY : skeleton!.get_bone_global_pose(bone);
      transforms.append(gd.ops.mul(gd.ops.mul(part.world_transform(), posed), skin.get_bind_pose(bind)));
    }
    return transforms;
  }

  // A sample of the vertices, each posed by its heaviest bone alone, is enough to tell which bone was hit.
  private search(point: Vector3, surface: _Surface, bones: Transform3D[], world: Transform3D): void {
    if (surface.triangles.is_empty() || surface.arrays[Mesh.ARRAY_BONES] === null) return;
    const positions: PackedVector3Array = surface.positions();
    const binds: PackedInt32Array = surface.arrays[Mesh.ARRAY_BONES] as PackedInt32Array;
    const weights: PackedFloat32Array = surface.arrays[Mesh.ARRAY_WEIGHTS] as PackedFloat32Array;
    const stride: int = roundi(float(binds.size()) / positions.size());
    for (const vertex of range(0, positions.size(), ceili(positions.size() / _Pose.SAMPLES))) {
      let heaviest: int = vertex * stride;
      for (const slot of range(heaviest + 1, heaviest + stride)) {
        if (weights[slot] > weights[heaviest]) heaviest = slot;
      }
      if (binds[heaviest] >= bones.size()) continue;
      const bone: Transform3D = bones[binds[heaviest]];
      const distance: float = gd.ops.mul(bone, positions[vertex]).distance_to(point);
      if (distance >= this.nearest || !(absf(bone.basis.determinant()) > _Part.FLAT)) continue;
      this.nearest = distance;
      this.to_bind_pose = gd.ops.mul(world, bone.affine_inverse());
    }
  }
}

export namespace _Pose {
  export const SAMPLES: float = 500.0;
}
