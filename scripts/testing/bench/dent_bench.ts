import { MeshDenter } from '../../mesh_dent/nodes/mesh_denter';
import { _Benchmark } from './benchmark';
import { _DentBaseline } from './dent_baseline';

/** A dent of about 200 vertices in a ball of 10,000 and of 100,000, interleaved with the baseline. */
export class _DentBench extends _Benchmark {
  private deforms: PackedFloat64Array = PackedFloat64Array();
  private hulls: PackedFloat64Array = PackedFloat64Array();
  private dents: PackedFloat64Array = PackedFloat64Array();
  private updates: PackedFloat64Array = PackedFloat64Array();
  private clock: int = 0;

  async run(): Promise<void> {
    await this.measure(10000, 30.0);
    await this.measure(100000, 300.0);
  }

  private async measure(vertices: int, mark: float): Promise<void> {
    const sphere: SphereMesh = new SphereMesh();
    sphere.rings = roundi(sqrt(vertices / 2.0)) - 2;
    sphere.radial_segments = roundi(sqrt(vertices * 2.0));
    // At the equator there are 2 n / π² vertices to a square metre.
    const radius: float = sqrt((100.0 * PI) / vertices);
    for (const body of this.bodies()) {
      const kind: string = `${vertices} vertices, ${body instanceof StaticBody3D ? 'static' : 'rigid'}`;
      const mesh: ArrayMesh = _DentBench.copy_of(sphere);
      const memory: int = OS.get_static_memory_usage();
      this.lap();
      const denter: MeshDenter = this.add_target(body, mesh);
      // Which waits for it.
      denter.refresh();
      this.report(`${kind}: preparation`, `${roundi(this.lap())} ms`);
      const first_bytes: int = OS.get_static_memory_usage() - memory;
      const moved: int = await this.hit_in_turn(
        denter,
        body instanceof StaticBody3D ? _DentBench.copy_of(sphere) : null,
        radius,
      );
      if (body instanceof StaticBody3D) this.report_dents(`${vertices} vertices`, moved, mark);
      this.report(
        `${kind}: collision update`,
        `${_DentBench.ms(_Benchmark.median(this.updates))}, the first ${_DentBench.ms(this.updates[0])}`,
      );
      const before_second: int = OS.get_static_memory_usage();
      const second: PhysicsBody3D = ClassDB.instantiate(body.get_class()) as PhysicsBody3D;
      second.position = Vector3(10.0, 0.0, 0.0);
      this.lap();
      this.add_target(second, mesh);
      this.report(`${kind}: preparation of a further instance`, `${roundi(this.lap())} ms`);
      // A release build does not count memory.
      if (first_bytes > 0) {
        const further: float = float(OS.get_static_memory_usage() - before_second) / vertices;
        this.report(
          `${kind}: memory`,
          `${roundi(float(first_bytes) / vertices)} bytes a vertex, ${roundi(further)} for a further instance`,
        );
      }
      body.free();
      second.free();
    }
  }

  // Returns the mean number of vertices moved.
  private async hit_in_turn(denter: MeshDenter, baseline: ArrayMesh | null, radius: float): Promise<int> {
    this.deforms.clear();
    this.hulls.clear();
    this.dents.clear();
    this.updates.clear();
    let moved: int = 0;
    for (const hit of range(_DentBench.HITS)) {
      await this.get_tree().physics_frame;
      const point: Vector3 = Vector3(0.5, 0.0, 0.0).rotated(Vector3.UP, hit * 2.4);
      const push: Vector3 = gd.ops.mul(point, -0.02);
      if (baseline !== null && hit % 10 === 5) {
        this.lap();
        _DentBaseline.deform(baseline, point, push, radius);
        this.deforms.append(this.lap());
        _DentBaseline.collide(baseline);
        this.hulls.append(this.lap());
      }
      this.lap();
      moved += denter.dent(point, push, radius);
      this.dents.append(this.lap());
      (denter.get('_upkeep') as RefCounted).call('settle');
      // An engine may put work off until it is asked.
      denter
        .get_world_3d()!
        .direct_space_state!.intersect_ray(PhysicsRayQueryParameters3D.create(gd.ops.mul(point, 2.0), Vector3.ZERO)!);
      this.updates.append(this.lap());
    }
    return roundi(float(moved) / _DentBench.HITS);
  }

  private report_dents(size: string, moved: int, mark: float): void {
    const dent: float = _Benchmark.median(this.dents);
    const deform: float = _Benchmark.median(this.deforms);
    const whole: float = deform + _Benchmark.median(this.hulls);
    const detail: string = `${_DentBench.ms(dent)} (the first ${_DentBench.ms(this.dents[0])}) against ${_DentBench.ms(whole)}`;
    this.report_at_least(`${size}: a dent of ${moved} with its upload, speed-up`, whole / dent, mark, detail);
    this.report(`${size}: the same, against the baseline without its hull`, `${roundi(deform / dent)}x`);
  }

  private bodies(): PhysicsBody3D[] {
    return [new StaticBody3D(), new RigidBody3D()];
  }

  private add_target(body: PhysicsBody3D, mesh: Mesh): MeshDenter {
    const instance: MeshInstance3D = new MeshInstance3D();
    const denter: MeshDenter = new MeshDenter();
    instance.mesh = mesh;
    if (body instanceof RigidBody3D) body.gravity_scale = 0.0;
    const collider: CollisionShape3D = new CollisionShape3D();
    collider.shape = new SphereShape3D();
    body.add_child(collider);
    body.add_child(instance);
    body.add_child(denter);
    this.add_child(body);
    return denter;
  }

  // Milliseconds since the last call.
  private lap(): float {
    const start: int = this.clock;
    this.clock = Time.get_ticks_usec();
    return (this.clock - start) / 1000.0;
  }

  private static copy_of(sphere: SphereMesh): ArrayMesh {
    const mesh: ArrayMesh = new ArrayMesh();
    mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, sphere.get_mesh_arrays());
    return mesh;
  }

  private static ms(time: float): string {
    return `${snappedf(time, 0.01)} ms`;
  }
}

export namespace _DentBench {
  export const HITS: int = 50;
}
