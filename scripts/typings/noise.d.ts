// The converter's typings leave out the engine's modules, noise among them.
declare class Noise extends Resource {
  get_noise_2d(x: float, y: float): float;
  get_noise_3dv(v: Vector3): float;
}
declare class FastNoiseLite extends Noise {
  static readonly TYPE_SIMPLEX: int;
  noise_type: int;
  seed: int;
  frequency: float;
  fractal_octaves: int;
}
