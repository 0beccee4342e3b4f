import { MeshDenter } from '../../mesh_dent/nodes/mesh_denter';
import { _Car } from './car';
import { _ChaseCamera } from './chase_camera';
import { _Press } from './press';

/** The crash test's controls and read-out. Each marker under `starts` is a test, with its speed as metadata. */
export class _CrashTest extends Node3D {
  @exports car: _Car | null = null;
  @exports press: _Press | null = null;
  @exports starts: Node3D | null = null;
  @exports camera: _ChaseCamera | null = null;
  @exports readout: Label | null = null;
  private repair_time_left: float = 0.0;

  _process(delta: float): void {
    if (this.repair_time_left > 0.0) this.repair(delta);
    if (Input.is_key_pressed(Key.KEY_H)) this.hammer(delta);
    const lines: PackedStringArray = PackedStringArray([
      `${roundi(this.car!.linear_velocity.length() * 3.6)} km/h`,
      `Damage: ${snappedf(100.0 * this.car!.denter!.get_damage(), 0.1)}%`,
      `Steering pulls by ${snappedf(rad_to_deg(this.car!.pull), 0.1)}°`,
      '',
    ]);
    for (const start of this.starts!.get_children()) lines.append(`${start.get_index() + 1}: ${start.name}`);
    this.readout!.text = '\n'.join(lines);
  }

  _unhandled_input(event: InputEvent): void {
    if (!event.is_pressed() || event.is_echo()) return;
    if (event instanceof InputEventMouseButton && event.button_index === MouseButton.MOUSE_BUTTON_LEFT)
      this.shoot_through(event.position);
    if (!(event instanceof InputEventKey)) return;
    const test: int = event.physical_keycode - Key.KEY_1;
    if (test >= 0 && test < this.starts!.get_child_count()) this.run_test(this.starts!.get_child(test) as Node3D);
    if (event.keycode === Key.KEY_R) this.repair_time_left = 1.0;
    if (event.keycode === Key.KEY_B) this.car!.denter!.blast(this.car!.to_global(Vector3(-1.6, 0.6, 0.3)), 0.6, 2.2);
  }

  private run_test(start: Node3D): void {
    this.car!.place_at(start.global_transform, (start.get_meta('speed') as number) / 3.6);
    this.camera!.angles = Vector2(1.35, 0.3);
    if (start.name === 'Press') this.press!.run();
  }

  private denters(): MeshDenter[] {
    const found: MeshDenter[] = [];
    found.assign(this.find_children('*', 'MeshDenter', true, false) as MeshDenter[]);
    return found;
  }

  private repair(delta: float): void {
    // The last fraction is 1 or more, which is a full repair.
    for (const denter of this.denters()) denter.repair(delta / this.repair_time_left);
    this.repair_time_left -= delta;
    if (this.repair_time_left <= 0.0) this.propagate_call('inspect');
  }

  // What is under a pixel: a ray's result, which is empty for the sky.
  private pick(pixel: Vector2): Dictionary {
    const far: Vector3 = this.camera!.project_position(pixel, 100.0);
    return this.get_world_3d()!.direct_space_state!.intersect_ray(
      PhysicsRayQueryParameters3D.create(this.camera!.global_position, far)!,
    );
  }

  private shoot_through(pixel: Vector2): void {
    const target: Node | null = gd.as(this.pick(pixel).get('collider'), Node);
    const denter: MeshDenter | null = target === null ? null : gd.as(target.get_node_or_null('MeshDenter'), MeshDenter);
    if (denter !== null) denter.shoot(this.camera!.global_position, this.camera!.project_ray_normal(pixel), 0.05, 0.16);
  }

  private hammer(delta: float): void {
    const found: Dictionary = this.pick(this.get_viewport()!.get_mouse_position());
    if (found.get('collider') === this.car)
      this.car!.denter!.repair_at(found.get('position') as Vector3, 0.6, 4.0 * delta);
  }
}
