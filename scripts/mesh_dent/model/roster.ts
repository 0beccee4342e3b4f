import { _LiveMesh } from './live_mesh';
import { _MeshSearch } from './mesh_search';
import { _Model } from './model';
import { _Part } from './part';
import { _Source } from './source';

/** Keeps a model's parts in step with the instances that its denter finds. */
export class _Roster extends RefCounted {
  max_edge: float = 0.0;
  with_damage: boolean = false;
  // The sources in use, also those that were refused, each with how many of its warnings have been given.
  private warned: Dictionary<_Source, int> = Dictionary<_Source, int>();

  /** Keeps the parts that are still right, with their dents, and prepares the others. Returns whether any changed. */
  update(model: _Model, instances: MeshInstance3D[], wait: boolean): boolean {
    const known: Dictionary<MeshInstance3D, _Part> = Dictionary<MeshInstance3D, _Part>();
    for (const part of model.parts) {
      if (part.is_current() && instances.has(part.instance!)) known.set(part.instance!, part);
      else part.restore();
    }
    const before: Dictionary<_Source, int> = this.warned;
    this.warned = Dictionary<_Source, int>();
    model.awaited = [];
    const wanted: _Part[] = [];
    for (const instance of instances) {
      const source: _Source | null = known.has(instance) ? known.get(instance).source : this.source_of(instance);
      if (source === null) continue;
      if (!source.is_ready(wait)) model.awaited.append(instance);
      for (const warning of source.warnings.slice(this.warned.get(source, before.get(source, 0))))
        push_warning(`MeshDenter: ${instance.get_path()} ${warning}`);
      this.warned.set(source, source.warnings.size());
      if (known.has(instance)) wanted.append(known.get(instance));
      else if (source.topology !== null) wanted.append(_Roster.make_part(instance, source, model));
    }
    if (wanted === model.parts) return false;
    model.set_parts(wanted);
    return true;
  }

  /** Returns whether any part has become rigid or soft. */
  static find_rigid(model: _Model, followers: Node3D[], are_listed: boolean): boolean {
    let changed: boolean = false;
    for (const part of model.parts) {
      const is_rigid: boolean = !are_listed && _MeshSearch.rides_along(part.instance!, followers);
      if (is_rigid === part.is_rigid) continue;
      part.is_rigid = is_rigid;
      changed = true;
      if (model.lattice.is_bent) part.mark(part.field.topology.tree.order);
    }
    return changed;
  }

  /** Gives every instance its original mesh back. */
  static release(model: _Model): void {
    const parts: _Part[] = model.parts;
    model.set_parts([]);
    model.soft_parts = [];
    for (const part of parts) part.restore();
  }

  private static make_part(instance: MeshInstance3D, source: _Source, model: _Model): _Part {
    const part: _Part = _Part.create(instance, source, model.lattice);
    part.mark_all();
    return part;
  }

  private source_of(instance: MeshInstance3D): _Source | null {
    if (instance.mesh === null || !instance.is_inside_tree() || instance instanceof SoftBody3D) return null;
    const original: Mesh = _LiveMesh.original_of(instance.mesh);
    if (instance.mesh !== original) instance.mesh = original;
    return _Source.of(original, instance.global_basis.get_scale(), this.max_edge, this.with_damage);
  }
}
