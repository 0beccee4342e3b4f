import { _Scene } from '../shared/scene';
import { _Scenes } from '../shared/scenes';

/** Standard caves from Godot's noise. */
export class _NoiseCaves extends RefCounted {
  /** Sealed caves side by side, five to a row. With three liquids, their water is water, oil and lava in patches. */
  static grid(count: int, three_liquids: boolean = false): _Scene {
    const scene: _Scene = _Scene.box(mini(count, 5) * 64, ceili(count / 5.0) * 40);
    if (three_liquids) scene.with_three_liquids();
    for (const number of range(count)) {
      const cave: _Scene = _NoiseCaves.single(number);
      const water: PackedFloat64Array = cave.cells.plane(0);
      for (const index of range(water.size())) {
        const x: int = (number % 5) * 64 + (index & 63);
        const y: int = floori(number / 5.0) * 40 + (index >> 6);
        if (cave.solid[index] !== 0) scene.wall(x, y, 1, 1);
        if (water[index] > 0.0) scene.fill(x, y, 1, 1, three_liquids ? ((x >> 4) + (y >> 3)) % 3 : 0);
      }
    }
    return scene;
  }

  /** One cave system the size of a screen, with bands of water that all start in mid-air. */
  static screenful(): _Scene {
    const scene: _Scene = _Scene.box(192, 100);
    const noise: FastNoiseLite = new FastNoiseLite();
    noise.frequency = 0.08;
    noise.fractal_octaves = 2;
    for (const y of range(1, 99)) {
      for (const x of range(1, 191)) {
        const value: float = noise.get_noise_2d(x, y);
        if (value > 0.15) scene.wall(x, y, 1, 1);
        else if (value < 0.0 && y % 40 < 24) scene.fill(x, y, 1, 1);
      }
    }
    return scene;
  }

  static single(number: int): _Scene {
    const noise: FastNoiseLite = new FastNoiseLite();
    noise.seed = number;
    noise.noise_type = FastNoiseLite.TYPE_SIMPLEX;
    noise.fractal_octaves = 2;
    noise.frequency = 0.05 + 0.01 * (number % 6);
    const values: PackedFloat64Array = PackedFloat64Array();
    for (const index of range(64 * 40)) values.append(noise.get_noise_2d(index & 63, index >> 6));
    return _Scenes.cave(values);
  }
}
