// Adds to scripts/typings/noise.d.ts.
interface Noise {
  get_noise_3dv(v: Vector3): float;
}
