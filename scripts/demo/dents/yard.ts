import { MeshDenter } from '../../mesh_dent/nodes/mesh_denter';
import { _Thrower } from './thrower';

/** The dent demo's controls and read-out. The dents themselves need no code: each target just has a MeshDenter. */
export class _Yard extends Node3D {
  @exports thrower: _Thrower | null = null;
  @exports readout: Label | null = null;
  private denters: MeshDenter[] = [];
  private repair_time_left: float = 0.0;

  _init(): void {
    // The Compatibility renderer needs this before any mesh is built.
    RenderingServer.set_debug_generate_wireframes(true);
  }

  _ready(): void {
    for (const node of this.find_children('*', 'MeshDenter')) {
      const denter: MeshDenter = node as MeshDenter;
      denter.dented.connect(this.on_dented);
      this.denters.append(denter);
    }
    this.update_readout();
  }

  _exit_tree(): void {
    this.get_viewport()!.debug_draw = Viewport.DEBUG_DRAW_DISABLED;
    RenderingServer.set_debug_generate_wireframes(false);
  }

  _process(delta: float): void {
    if (this.repair_time_left <= 0.0) return;
    // The last fraction is 1 or more, which is a full repair.
    for (const denter of this.denters) denter.repair(delta / this.repair_time_left);
    this.repair_time_left -= delta;
    this.update_readout();
  }

  _unhandled_input(event: InputEvent): void {
    if (!event.is_pressed() || event.is_echo()) return;
    if (event instanceof InputEventMouseButton && event.button_index === MouseButton.MOUSE_BUTTON_LEFT)
      this.throw_through(event.position);
    if (!(event instanceof InputEventKey)) return;
    if (event.physical_keycode >= Key.KEY_1 && event.physical_keycode <= Key.KEY_3) {
      this.thrower!.kind = event.physical_keycode - Key.KEY_1;
      this.update_readout();
    } else if (event.keycode === Key.KEY_R) {
      this.repair_time_left = 0.4;
    } else if (event.keycode === Key.KEY_W) {
      const viewport: Viewport = this.get_viewport()!;
      viewport.debug_draw =
        viewport.debug_draw === Viewport.DEBUG_DRAW_WIREFRAME
          ? Viewport.DEBUG_DRAW_DISABLED
          : Viewport.DEBUG_DRAW_WIREFRAME;
    }
  }

  private throw_through(pixel: Vector2): void {
    const camera: Camera3D = this.get_viewport()!.get_camera_3d()!;
    const far: Vector3 = camera.project_position(pixel, 25.0);
    const query: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(camera.global_position, far)!;
    const target: Vector3 = this.get_world_3d()!
      .direct_space_state!.intersect_ray(query)
      .get('position', far) as Vector3;
    this.thrower!.throw_at(camera.to_global(Vector3(0.3, -0.4, -0.3)), target);
  }

  private on_dented(_point: Vector3, _push: Vector3, _radius: float, _hit_by: Node3D): void {
    this.update_readout();
  }

  private update_readout(): void {
    const lines: PackedStringArray = PackedStringArray([`Ball: ${roundi(this.thrower!.mass())} kg`]);
    for (const denter of this.denters) {
      lines.append(`${denter.get_parent()!.name}: ${snappedf(100.0 * denter.get_damage(), 0.1)}% damage`);
    }
    this.readout!.text = '\n'.join(lines);
  }
}
