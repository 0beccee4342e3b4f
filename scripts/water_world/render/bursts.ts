import { _Quads } from './quads';

/** The latest splashes or puffs of one view. A shader flies their particles, so a burst costs nothing once begun. */
export class _Bursts extends RefCounted {
  quads!: _Quads;
  // By burst: its x and y in cells, its radius and its strength; and when it began, with its liquid.
  private _places: PackedVector4Array = PackedVector4Array();
  private _starts: PackedVector2Array = PackedVector2Array();
  private _seconds: float = 0.0;
  private _particles: int = 0;
  // Seconds since the first of the bursts that have followed each other without a pause, and when the last will end.
  private _age: float = 0.0;
  private _end: float = 0.0;

  /** `particles` and `seconds` are those of each burst in the shader of `material`. */
  static create(parent: Node, material: ShaderMaterial, particles: int, seconds: float): _Bursts {
    const bursts: _Bursts = new _Bursts();
    bursts.quads = _Quads.create(parent, material);
    bursts.quads.visible = false;
    bursts._particles = particles;
    bursts._seconds = seconds;
    return bursts;
  }

  /** When all the bursts are busy, it is left out. `at` is in cells. */
  add(at: Vector2, radius: float, strength: float, liquid: int): void {
    let index: int = 0;
    while (index < this._starts.size() && this._starts[index].x + this._seconds > this._age) index += 1;
    if (index === _Bursts.MOST) return;
    if (this.quads.mesh!.get_surface_count() === 0) this.quads.set_count(_Bursts.MOST * this._particles);
    this._places.resize(maxi(this._places.size(), index + 1));
    this._starts.resize(this._places.size());
    this._places[index] = Vector4(at.x, at.y, radius, strength);
    this._starts[index] = Vector2(this._age, liquid);
    this._end = this._age + this._seconds;
    this._pass('burst_places', this._places);
    this._pass('burst_starts', this._starts);
    this._pass('burst_count', this._starts.size());
    this._pass('burst_clock', this._age);
    this.quads.visible = true;
  }

  /** Whether a burst began near a point in the last `seconds`. */
  has_recent(at: Vector2, distance: float, seconds: float): boolean {
    for (const index of range(this._starts.size())) {
      const place: Vector2 = Vector2(this._places[index].x, this._places[index].y);
      if (this._age - this._starts[index].x < seconds && place.distance_to(at) < distance) return true;
    }
    return false;
  }

  advance(delta: float): void {
    if (this._starts.is_empty()) return;
    this._age += delta;
    this._pass('burst_clock', this._age);
    if (this._age < this._end) return;
    this._places.clear();
    this._starts.clear();
    this._age = 0.0;
    this.quads.visible = false;
  }

  private _pass(parameter: string, value: Variant): void {
    (this.quads.material as ShaderMaterial).set_shader_parameter(parameter, value);
  }
}

export namespace _Bursts {
  /** As in bursts.gdshaderinc. */
  export const MOST: int = 24;
}
