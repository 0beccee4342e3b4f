import { _Topology } from '../geometry/topology';
import { _Preparation } from './preparation';
import { _Surface } from './surface';

/** All that is prepared from a mesh and never changes. A hundred barrels share one. */
export class _Source extends RefCounted {
  private static in_use: Dictionary<string, WeakRef> = Dictionary<string, WeakRef>();

  mesh: Mesh | null = null;
  surfaces: _Surface[] = [];
  /** Null while it is being prepared, and when the mesh cannot be dented. */
  topology: _Topology | null = null;
  /** Those of the surfaces that dent, numbered through. */
  positions: PackedVector3Array = PackedVector3Array();
  /** What does not work on this mesh, as sentences that follow its name. */
  warnings: PackedStringArray = PackedStringArray();
  /** The mesh has been edited since. */
  stale: boolean = false;
  private key: string = '';
  private preparation: _Preparation = new _Preparation();
  private task: int = -1;

  static of(original: Mesh, scale: Vector3, max_edge: float, with_damage: boolean): _Source {
    // Turning a node changes the last digits of its scale.
    const rounded: Vector3 = max_edge > 0.0 ? scale.abs().snappedf(0.0001) : Vector3.ONE;
    const name: string = `${original.get_instance_id()} ${rounded} ${max_edge} ${with_damage}`;
    let source: _Source | null = _Source.in_use.has(name) ? (_Source.in_use.get(name).get_ref() as _Source) : null;
    if (source !== null && !source.stale) return source;
    source = new _Source();
    source.mesh = original;
    source.key = name;
    source.prepare(rounded, max_edge, with_damage);
    original.changed.connect(source.mark_stale);
    _Source.in_use.set(name, weakref(source));
    return source;
  }

  _notification(what: int): void {
    if (what !== _Source.NOTIFICATION_PREDELETE) return;
    if (!this.stale) _Source.in_use.erase(this.key);
    if (this.task >= 0) WorkerThreadPool.wait_for_task_completion(this.task);
  }

  /** Whether the preparation is over. A large mesh's runs on another thread, for which `wait` waits. */
  is_ready(wait: boolean): boolean {
    if (this.task < 0) return true;
    if (!wait && !WorkerThreadPool.is_task_completed(this.task)) return false;
    WorkerThreadPool.wait_for_task_completion(this.task);
    this.task = -1;
    this.take_results();
    return true;
  }

  shape_positions(shape: int): PackedVector3Array {
    const all: PackedVector3Array = PackedVector3Array();
    for (const surface of this.preparation.surfaces)
      all.append_array(surface.blend_shapes[shape][Mesh.ARRAY_VERTEX] as PackedVector3Array);
    return all;
  }

  private mark_stale(): void {
    if (!this.stale) _Source.in_use.erase(this.key);
    this.stale = true;
  }

  private prepare(scale: Vector3, max_edge: float, with_damage: boolean): void {
    if (this.mesh instanceof PlaceholderMesh) {
      this.warnings.append('will not dent: the export stripped its mesh. Set the mesh to Keep in the export preset.');
      return;
    }
    const work: _Preparation = this.preparation;
    let vertices: int = 0;
    for (const index of range(this.mesh!.get_surface_count())) {
      const surface: _Surface = _Surface.read(this.mesh!, index);
      this.surfaces.append(surface);
      if (surface.triangles.is_empty()) {
        this.warnings.append(`will not dent on surface ${index}, which is not made of 3D triangles.`);
        continue;
      }
      if (with_damage && !surface.make_room_for_damage())
        this.warnings.append(`gives shaders no damage on surface ${index}, which has a CUSTOM3 of its own.`);
      work.surfaces.append(surface);
      vertices += surface.positions().size();
    }
    if (this.surfaces.is_empty()) this.warnings.append('will not dent: its mesh has no surfaces.');
    if (vertices > _Source.MAX_VERTICES) {
      this.warnings.append(`will not dent: it has ${vertices} vertices, and the limit is ${_Source.MAX_VERTICES}.`);
      return;
    }
    work.scale = scale;
    work.max_edge = max_edge;
    if (vertices > _Source.MOST_AT_ONCE) {
      this.task = WorkerThreadPool.add_task(work.examine_and_build, true);
    } else if (work.examine() > _Source.MOST_AT_ONCE) {
      this.take_results();
      this.task = WorkerThreadPool.add_task(work.build, true);
    } else {
      work.build();
      this.take_results();
    }
  }

  private take_results(): void {
    this.topology = this.preparation.topology;
    this.positions = this.preparation.positions;
    this.warnings.append_array(this.preparation.warnings);
    this.preparation.warnings.clear();
  }
}

export namespace _Source {
  export const MAX_VERTICES: int = 1000000;
  /** With up to this many vertices and triangles, a mesh is ready for a hit in the frame in which it appears. */
  export const MOST_AT_ONCE: int = 16000;
}
