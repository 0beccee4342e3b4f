import { DentMaterial } from '../../mesh_dent/nodes/dent_material';
import { MeshDenter } from '../../mesh_dent/nodes/mesh_denter';
import { _Benchmark } from './benchmark';

/** A frame of jelly that swings, on a small mesh and on a large one: its step, and what it hands to the renderer. */
export class _WobbleBench extends _Benchmark {
  async run(): Promise<void> {
    await this.get_tree().process_frame;
    const swings: Node[] = [this.add_swinging(16), this.add_swinging(224)];
    const small: PackedFloat64Array = PackedFloat64Array();
    const large: PackedFloat64Array = PackedFloat64Array();
    for (const _round of range(50)) {
      small.append(_WobbleBench.frame_time(swings[0]));
      large.append(_WobbleBench.frame_time(swings[1]));
    }
    const time: float = _Benchmark.median(large);
    this.report_at_most(
      'a frame of 100,000 vertices, to one of 600',
      time / _Benchmark.median(small),
      1.2,
      `${snappedf(time, 0.1)} us`,
    );
  }

  // Returns the denter's internal node that does the swinging.
  private add_swinging(rings: int): Node {
    const sphere: SphereMesh = new SphereMesh();
    sphere.rings = rings;
    sphere.radial_segments = rings * 2;
    const instance: MeshInstance3D = new MeshInstance3D();
    instance.mesh = sphere;
    const denter: MeshDenter = new MeshDenter();
    denter.material = load('res://addons/mesh_dent/materials/jelly.tres') as DentMaterial;
    const holder: Node3D = new Node3D();
    holder.add_child(instance);
    holder.add_child(denter);
    this.add_child(holder);
    denter.shoot(Vector3(-2.0, 0.2, 0.1), Vector3.RIGHT, 0.2, 0.2);
    return denter.get('_wobble') as Node;
  }

  private static frame_time(wobble: Node): float {
    const start: int = Time.get_ticks_usec();
    for (const _frame of range(20)) {
      wobble.call('_advance', 0.0001);
      wobble.call('_before_frame');
    }
    return (Time.get_ticks_usec() - start) / 20.0;
  }
}
