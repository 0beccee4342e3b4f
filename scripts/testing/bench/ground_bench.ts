import { DentGround } from '../../mesh_dent/nodes/dent_ground';
import { _Scenes } from '../shared/scenes';
import { _Baseline } from './baseline';
import { _Benchmark } from './benchmark';

/**
 * Four cars on snow at 10 cm. A frame is the whole of one: the tracks, their uploads, and the physics of cars and ground.
 * On the large ground they drive at about 10 m/s through snow that is always new, and on the small one in circles.
 */
export class _GroundBench extends _Benchmark {
  // The times of a drive's frames, and of the baseline step after each, which so meets the same cold caches.
  private frames: PackedFloat64Array = PackedFloat64Array();
  private steps: PackedFloat64Array = PackedFloat64Array();

  async run(): Promise<void> {
    // Otherwise a late frame would hold several ticks.
    const most_ticks: int = Engine.max_physics_steps_per_frame;
    Engine.max_physics_steps_per_frame = 1;
    const small: float = await this.measure(10.0, null);
    const large: float = await this.measure(1000.0, null);
    const detail: string = `${roundi(_GroundBench.mean(this.frames))} us against ${roundi(_GroundBench.mean(this.steps))} us`;
    const rare: float = _Benchmark.percentile(this.frames, 0.99) / _GroundBench.mean(this.steps);
    this.report_at_most('four cars on 1 km², to four on 100 m²', large / small, 2.0, '');
    this.report_at_most("four cars on 1 km², to the baseline's dam step", large, 2.0, detail);
    this.report('the same, its 99th-percentile frame', `${snappedf(rare, 0.01)}x`);
    const hills: ImageTexture = _GroundBench.new_hills();
    this.report('the same, its mean on hills', `${snappedf(await this.measure(1000.0, hills), 0.01)}x`);
    Engine.max_physics_steps_per_frame = most_ticks;
    this.measure_memory('flat', null);
    this.measure_memory('with a height map of 1024 by 1024', hills);
  }

  // The mean frame, in baseline steps.
  private async measure(side: float, hills: Texture2D | null): Promise<float> {
    const ratios: PackedFloat64Array = PackedFloat64Array();
    for (const _round of range(3)) {
      await this.drive(side, hills);
      ratios.append(_GroundBench.mean(this.frames) / _GroundBench.mean(this.steps));
    }
    return _Benchmark.median(ratios);
  }

  private async drive(side: float, hills: Texture2D | null): Promise<void> {
    const scene: Node3D = new Node3D();
    this.add_child(scene);
    const ground: DentGround = _GroundBench.new_ground(side, hills);
    scene.add_child(ground);
    const cars: VehicleBody3D[] = [];
    for (const index of range(4)) {
      const car: VehicleBody3D = _GroundBench.new_car();
      car.rotation = Vector3(0.0, index * PI * 0.5 + 0.4, 0.0);
      car.position = gd.ops.add(gd.ops.mul(car.basis.x, -3.0), Vector3(0.0, hills === null ? 0.5 : 2.55, 0.0));
      scene.add_child(car);
      cars.append(car);
    }
    this.frames.clear();
    this.steps.clear();
    let baseline: _Baseline | null = null;
    for (const tick of range(-_GroundBench.WARM_UP, _GroundBench.TICKS)) {
      await this.get_tree().physics_frame;
      const began: int = Time.get_ticks_usec();
      // A body has its mass only after its first tick.
      if (tick > 1 - _GroundBench.WARM_UP)
        for (const index of range(4)) _GroundBench.steer(cars[index], side, 8.5 + index);
      await this.get_tree().process_frame;
      if (tick < 0) continue;
      this.frames.append(Time.get_ticks_usec() - began);
      // As in the step's benchmark, these are the dam's first 100 steps.
      if (tick % 100 === 0) baseline = _Baseline.create(_Scenes.dam());
      this.steps.append(baseline!.time_steps(1));
    }
    for (const car of cars) {
      const depth: float = ground.get_depth((car.get_child(1) as Node3D).global_position);
      if (car.linear_velocity.length() < 7.0 || depth < 0.05)
        push_error(`A car did not drive in its track: it ends at ${car.position}, ${depth} m deep.`);
    }
    scene.free();
  }

  private measure_memory(kind: string, hills: Texture2D | null): void {
    const before: int = OS.get_static_memory_usage();
    const start: int = Time.get_ticks_usec();
    const ground: DentGround = _GroundBench.new_ground(1000.0, hills);
    this.add_child(ground);
    const megabytes: float = (OS.get_static_memory_usage() - before) / 1000000.0;
    const figure: string = `${snappedf(megabytes, 0.1)} MB, made in ${roundi((Time.get_ticks_usec() - start) / 1000.0)} ms`;
    // A release build does not count memory.
    if (before > 0) this.report_at_most(`1 km² untouched, ${kind}, to 16 MB`, megabytes / 16.0, 1.0, figure);
    ground.free();
  }

  // Holds a car to its speed: straight on, or round the middle of the small ground.
  private static steer(car: VehicleBody3D, side: float, speed: float): void {
    const ahead: Vector3 = car.basis.z.slide(Vector3.UP).normalized();
    let velocity: Vector3 = gd.ops.mul(ahead, speed);
    if (side < 100.0) {
      const place: Vector3 = car.position.slide(Vector3.UP);
      const round_it: Vector3 = place.cross(Vector3.DOWN).normalized();
      velocity = gd.ops.add(gd.ops.mul(round_it, speed), gd.ops.mul(place, (3.0 - place.length()) * 4.0));
      const turn: float = speed / 3.0 + ahead.signed_angle_to(round_it, Vector3.UP) * 10.0;
      car.angular_velocity = Vector3(0.0, turn, 0.0);
    }
    car.apply_central_impulse(
      gd.ops.mul(gd.ops.sub(velocity, car.linear_velocity).slide(Vector3.UP).limit_length(1.0), car.mass),
    );
  }

  private static mean(samples: PackedFloat64Array): float {
    let sum: float = 0.0;
    for (const sample of samples) sum += sample;
    return sum / samples.size();
  }

  private static new_ground(side: float, hills: Texture2D | null): DentGround {
    const ground: DentGround = new DentGround();
    ground.size = Vector2(side, side);
    ground.height_map = hills;
    ground.height_scale = 4.0;
    return ground;
  }

  private static new_car(): VehicleBody3D {
    const car: VehicleBody3D = new VehicleBody3D();
    const chassis: CollisionShape3D = new CollisionShape3D();
    const box: BoxShape3D = new BoxShape3D();
    box.size = Vector3(1.6, 0.5, 3.6);
    chassis.shape = box;
    car.add_child(chassis);
    car.mass = 1200.0;
    // So that they pass each other on the small ground.
    car.collision_layer = 2;
    for (const index of range(4)) {
      const wheel: VehicleWheel3D = new VehicleWheel3D();
      wheel.position = Vector3((index & 1) * 1.6 - 0.8, -0.2, (index >> 1) * 2.6 - 1.3);
      wheel.wheel_radius = 0.35;
      wheel.suspension_stiffness = 50.0;
      wheel.suspension_max_force = 24000.0;
      wheel.damping_compression = 1.0;
      wheel.damping_relaxation = 1.2;
      wheel.wheel_friction_slip = 0.2;
      car.add_child(wheel);
    }
    return car;
  }

  private static new_hills(): ImageTexture {
    const heights: PackedFloat32Array = PackedFloat32Array();
    for (const z of range(1024)) {
      for (const x of range(1024)) heights.append(0.5 + 0.5 * sin((x - 512) * 0.05) * sin((z - 512) * 0.05));
    }
    return ImageTexture.create_from_image(
      Image.create_from_data(1024, 1024, false, Image.FORMAT_RF, heights.to_byte_array())!,
    )!;
  }
}

export namespace _GroundBench {
  export const WARM_UP: int = 40;
  export const TICKS: int = 200;
}
