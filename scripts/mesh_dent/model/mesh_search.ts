/** Finds the meshes that belong to a denter. */
export class _MeshSearch extends RefCounted {
  /** The instances under the denter's parent, in the tree's order, without those of another body or denter. */
  static under_parent(denter: Node): MeshInstance3D[] {
    const found: MeshInstance3D[] = [];
    if (denter.get_parent() !== null) _MeshSearch.collect(denter.get_parent()!, found);
    return found;
  }

  /** The nearest body above a node. */
  static body_of(node: Node): PhysicsBody3D | null {
    let above: Node | null = node.get_parent();
    while (above !== null && !(above instanceof PhysicsBody3D)) above = above.get_parent();
    return above as PhysicsBody3D;
  }

  /** Whether a mesh rides on a wheel or one of the `followers`, and so stays rigid unless it is listed. */
  static rides_along(instance: Node, followers: Node3D[]): boolean {
    let node: Node | null = instance;
    while (node instanceof Node3D && !(node instanceof PhysicsBody3D)) {
      if (node instanceof VehicleWheel3D || followers.has(node)) return true;
      node = node.get_parent();
    }
    return false;
  }

  private static collect(node: Node, found: MeshInstance3D[]): void {
    if (node instanceof MeshInstance3D) found.append(node);
    for (const child of node.get_children()) {
      if (child instanceof PhysicsBody3D || child.is_queued_for_deletion() || _MeshSearch.has_denter(child)) continue;
      _MeshSearch.collect(child, found);
    }
  }

  // By a method, since naming the class here would make a circle of imports.
  private static has_denter(node: Node): boolean {
    for (const child of node.get_children()) {
      if (child.has_method('_is_mesh_denter')) return true;
    }
    return false;
  }
}
