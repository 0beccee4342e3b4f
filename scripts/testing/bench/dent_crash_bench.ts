import { DentMaterial } from '../../mesh_dent/nodes/dent_material';
import { MeshDenter } from '../../mesh_dent/nodes/mesh_denter';
import { _Scenes } from '../shared/scenes';
import { _Baseline } from './baseline';
import { _Benchmark } from './benchmark';

/** Whole frames, physics included: of dented crates, of a car's crash and repair, and while a big mesh is prepared. */
export class _DentCrashBench extends _Benchmark {
  private clock: int = 0;

  async run(): Promise<void> {
    // Without a window the engine sleeps in every frame.
    const sleep: int = OS.low_processor_usage_mode_sleep_usec;
    OS.low_processor_usage_mode_sleep_usec = 0;
    await this.measure_crates();
    await this.measure_crashes('wall', Vector3(0.0, 0.0, 20.0), Vector3(8.0, 4.0, 1.0));
    await this.measure_crashes('pole', Vector3(0.0, 0.0, 20.0), Vector3(0.3, 4.0, 0.3));
    await this.measure_crashes('wall, side on', Vector3(15.0, 0.0, 0.0), Vector3(1.0, 4.0, 8.0));
    await this.measure_preparation();
    OS.low_processor_usage_mode_sleep_usec = sleep;
  }

  private async measure_crates(): Promise<void> {
    const ground: StaticBody3D = this.add_block(Vector3(0.0, -0.5, 0.0), Vector3(40.0, 1.0, 40.0));
    const mesh: BoxMesh = _DentCrashBench.box_mesh(Vector3.ONE, 0.07);
    const denters: MeshDenter[] = [];
    for (const index of range(30)) {
      const crate: RigidBody3D = new RigidBody3D();
      crate.can_sleep = false;
      crate.position = Vector3((index % 6) * 1.5, 0.5, floori(index / 6.0) * 1.5);
      denters.append(this.add_target(crate, mesh));
    }
    const whole: float = await this.time_ticks();
    for (const depth of PackedFloat64Array([0.08, 0.2])) {
      for (const denter of denters) {
        denter.repair();
        for (const side of PackedVector3Array([Vector3.UP, Vector3.RIGHT, Vector3.BACK]))
          denter.dent(
            denter.to_global(gd.ops.mul(side, 0.5)),
            gd.ops.mul(gd.ops.mul(denter.global_basis, side), -depth),
            0.35,
          );
      }
      const dented: float = await this.time_ticks();
      const measure: string = `30 crates, each with three dents of ${roundi(depth * 100.0)} cm, to whole ones`;
      this.report_at_most(measure, dented / whole, 4.0, `${roundi(dented)} us against ${roundi(whole)}`);
    }
    for (const denter of denters) denter.get_parent()!.free();
    ground.free();
  }

  private async measure_crashes(title: string, velocity: Vector3, obstacle: Vector3): Promise<void> {
    const mesh: BoxMesh = _DentCrashBench.box_mesh(Vector3(1.8, 1.2, 4.2), 0.067);
    const block: StaticBody3D = this.add_block(gd.ops.mul(velocity.normalized(), 4.0), obstacle);
    const crashes: PackedFloat64Array = PackedFloat64Array();
    const repairs: PackedFloat64Array = PackedFloat64Array();
    const steps: PackedFloat64Array = PackedFloat64Array();
    for (const _round of range(7)) {
      const car: RigidBody3D = new RigidBody3D();
      car.mass = 1200.0;
      car.gravity_scale = 0.0;
      const denter: MeshDenter = this.add_target(car, mesh);
      denter.material = load('res://addons/mesh_dent/materials/car_body.tres') as DentMaterial;
      denter.max_depth = 0.8;
      steps.append(_Baseline.step_time(_Scenes.dam()));
      await this.longest_frame(3, null);
      car.linear_velocity = velocity;
      crashes.append(await this.longest_frame(20, null));
      if (denter.get_damage() === 0.0) push_error('The car was not dented.');
      repairs.append(await this.longest_frame(8, denter));
      car.free();
    }
    block.free();
    // The same frames come in every round, and other programs can only lengthen them, so the best round counts.
    const step: float = _Benchmark.percentile(steps, 0.0);
    const vertices: int = (mesh.get_mesh_arrays()[Mesh.ARRAY_VERTEX] as PackedVector3Array).size();
    this.report_frame(`${vertices} vertices into a ${title}: longest frame`, _Benchmark.percentile(crashes, 0.0), step);
    this.report_frame('the same, of a gradual repair', _Benchmark.percentile(repairs, 0.0), step);
  }

  private async measure_preparation(): Promise<void> {
    const mesh: ArrayMesh = new ArrayMesh();
    mesh.add_surface_from_arrays(
      Mesh.PRIMITIVE_TRIANGLES,
      _DentCrashBench.box_mesh(Vector3.ONE, 0.0078).get_mesh_arrays(),
    );
    await this.longest_frame(2, null);
    const body: StaticBody3D = new StaticBody3D();
    const start: int = Time.get_ticks_usec();
    this.add_target(body, mesh);
    const added: int = Time.get_ticks_usec() - start;
    const longest: float = maxf(added, await this.longest_frame(240, null));
    this.report('100000 vertices: longest frame while it is prepared', `${snappedf(longest / 1000.0, 0.1)} ms`);
    body.free();
  }

  private report_frame(measure: string, frame: float, step: float): void {
    this.report_at_most(`${measure}, to a dam step`, frame / step, 5.0, `${roundi(frame)} us against ${roundi(step)}`);
  }

  // The median of the frames that have a physics tick, once things have settled.
  private async time_ticks(): Promise<float> {
    await this.longest_frame(45, null);
    const times: PackedFloat64Array = PackedFloat64Array();
    while (times.size() < 45) {
      const tick: int = Engine.get_physics_frames();
      const time: float = await this.time_frame();
      if (Engine.get_physics_frames() === tick + 1) times.append(time);
    }
    return _Benchmark.median(times);
  }

  private async longest_frame(ticks: int, repaired: MeshDenter | null): Promise<float> {
    const end: int = Engine.get_physics_frames() + ticks;
    let longest: float = 0.0;
    await this.time_frame();
    while (Engine.get_physics_frames() < end) {
      if (repaired !== null) repaired.repair(0.02);
      const time: float = await this.time_frame();
      longest = maxf(longest, time);
    }
    return longest;
  }

  // Microseconds since the last call ended.
  private async time_frame(): Promise<float> {
    await this.get_tree().process_frame;
    const start: int = this.clock;
    this.clock = Time.get_ticks_usec();
    return float(this.clock - start);
  }

  private add_target(body: PhysicsBody3D, mesh: Mesh): MeshDenter {
    const instance: MeshInstance3D = new MeshInstance3D();
    const denter: MeshDenter = new MeshDenter();
    instance.mesh = mesh;
    _DentCrashBench.add_box(body, mesh.get_aabb().size);
    body.add_child(instance);
    body.add_child(denter);
    this.add_child(body);
    return denter;
  }

  private add_block(at: Vector3, size: Vector3): StaticBody3D {
    const block: StaticBody3D = new StaticBody3D();
    block.position = at;
    _DentCrashBench.add_box(block, size);
    this.add_child(block);
    return block;
  }

  private static add_box(body: PhysicsBody3D, size: Vector3): void {
    const box: BoxShape3D = new BoxShape3D();
    const collider: CollisionShape3D = new CollisionShape3D();
    box.size = size;
    collider.shape = box;
    body.add_child(collider);
  }

  private static box_mesh(size: Vector3, edge: float): BoxMesh {
    const mesh: BoxMesh = new BoxMesh();
    mesh.size = size;
    mesh.subdivide_width = int(size.x / edge);
    mesh.subdivide_height = int(size.y / edge);
    mesh.subdivide_depth = int(size.z / edge);
    return mesh;
  }
}
