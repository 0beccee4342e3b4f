import { _AuthoredShapes } from './authored_shapes';
import { _MeshSearch } from './mesh_search';
import { _Part } from './part';
import { _PartShapes } from './part_shapes';

/** Makes a body collide as its dented meshes look. Its own shapes serve for as long as the meshes are whole. */
export class _Collision extends RefCounted {
  private body: PhysicsBody3D | null = null;
  private parts: _PartShapes[] = [];
  private authored: _AuthoredShapes = new _AuthoredShapes();
  private active: boolean = false;

  static create(on: PhysicsBody3D, owner: Node, all_parts: _Part[]): _Collision {
    const collision: _Collision = new _Collision();
    collision.body = on;
    const solid: _Part[] = [];
    let whole: AABB = AABB();
    for (const part of all_parts) {
      // Shapes cannot follow a skeleton, so a character keeps its capsule.
      if (part.is_skinned()) return collision;
      if (!_Collision.is_solid(part.instance!, on)) continue;
      const box: AABB = gd.ops.mul(_PartShapes.placement(part, on), part.bounds());
      whole = solid.is_empty() ? box : whole.merge(box);
      solid.append(part);
    }
    const hull_size: float =
      on instanceof StaticBody3D ? 0.0 : maxf(whole.get_longest_axis_size() / _Collision.HULLS_ALONG, 0.001);
    for (const part of solid) collision.parts.append(_PartShapes.create(part, on, owner, hull_size));
    return collision;
  }

  mark(part: _Part, moved: PackedInt32Array): void {
    for (const shapes of this.parts) {
      if (shapes.part === part) shapes.mark(moved);
    }
  }

  update(): void {
    let dented: boolean = false;
    for (const shapes of this.parts) {
      shapes.update();
      dented = dented || shapes.part.field.has_lasting_dents();
    }
    if (dented === this.active) return;
    this.active = dented;
    if (dented) this.disable_authored();
    else this.authored.restore(this.body!);
    for (const shapes of this.parts) shapes.set_enabled(dented);
  }

  remove(): void {
    if (!is_instance_valid(this.body)) return;
    this.parts.reverse();
    for (const shapes of this.parts) shapes.remove();
    this.authored.restore(this.body!);
  }

  // A hidden mesh is a spare, and a vehicle's wheel must not drag on the ground.
  private static is_solid(instance: MeshInstance3D, on: PhysicsBody3D): boolean {
    if (!instance.is_inside_tree() || _MeshSearch.body_of(instance) !== on) return false;
    if (!(absf(instance.global_basis.determinant()) > _Part.FLAT)) return false;
    let node: Node = instance;
    while (node !== on) {
      if (node instanceof VehicleWheel3D || (node instanceof Node3D && !node.visible)) return false;
      node = node.get_parent()!;
    }
    return true;
  }

  private disable_authored(): void {
    const own: MeshInstance3D[] = [];
    for (const shapes of this.parts) own.append(shapes.part.instance!);
    const dented: AABB[] = [];
    const others: AABB[] = [];
    for (const node of this.body!.find_children('*', 'MeshInstance3D', true, false)) {
      const instance: MeshInstance3D = node as MeshInstance3D;
      if (instance.mesh === null || !_Collision.is_solid(instance, this.body!)) continue;
      const box: AABB = gd.ops.mul(
        gd.ops.mul(this.body!.global_transform.affine_inverse(), instance.global_transform),
        instance.get_aabb(),
      );
      if (own.has(instance)) dented.append(box);
      else others.append(box);
    }
    this.authored.disable(this.body!, dented, others);
  }
}

export namespace _Collision {
  /** How many hulls a moving body has along its longest side. */
  export const HULLS_ALONG: float = 4.0;
}
