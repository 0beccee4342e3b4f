import { _SaveFormat } from '../geometry/save_format';
import { _Lattice } from './lattice';

/**
 * All that decides what a hit does, in the denter's space, so that its bytes repeat it on any copy of the model.
 *
 * A round hit is a call of `dent()`, and a swing is the share of a hit that goes into a wobble. The others press in a
 * stamp: a square map of heights that lies across `push`.
 */
export class _Hit extends RefCounted {
  kind: int = _Hit.Kind.ROUND;
  /** For a stamp, as it would be if the model were neither bent nor posed. */
  point: Vector3 = Vector3.ZERO;
  /** The move at the deepest place. */
  push: Vector3 = Vector3.ZERO;
  radius: float = 0.0;
  falloff: float = 1.0;
  crumple: float = 0.0;
  spring_back: float = 0.0;
  spring_time: float = 0.0;
  /** How far behind the surface the metal is crushed. */
  zone: float = 0.0;
  /** How far the hit bends the model, and the layout of the lattice that it does so in. */
  bend: float = 0.0;
  layout: int = 0;
  /** The map's x, which is at right angles to `push`, and the rectangle that it covers around `point`. */
  across: Vector3 = Vector3.ZERO;
  area: Rect2 = Rect2();
  /** Row by row, how far the hitter stays behind its tip: from 0 to MISS, which is twice the depth or more. */
  heights: PackedByteArray = PackedByteArray();
  folds_seed: int = 0;

  /** The rest is not in the bytes. */
  other_id: int = 0;
  /** A round hit's point, push and radius, just as the caller gave them. */
  as_called: unknown[] = [];
  is_strike: boolean = false;
  is_replay: boolean = false;
  /** From the model at rest to the model as it stood, around the point. */
  pose: Transform3D = Transform3D.IDENTITY;
  /** What came of it: the vertices moved, and how far along `push` from `point` the surface was. */
  moved: int = 0;
  found_at: float = 0.0;

  /** From the map's space, whose z is along `push`, to the denter's. */
  frame(): Transform3D {
    const z: Vector3 = this.push.normalized();
    const y: Vector3 = z.cross(this.across).normalized();
    return Transform3D(Basis(y.cross(z), y, z), this.point);
  }

  /** The point on the surface, the push and the radius, in a space that `space` leads to from the denter's. */
  described_in(space: Transform3D): unknown[] {
    if (this.kind === _Hit.Kind.ROUND) return this.as_called;
    const posed: Transform3D = gd.ops.mul(space, this.pose);
    const surface: Vector3 = gd.ops.add(this.point, gd.ops.mul(this.push.normalized(), this.found_at));
    return [gd.ops.mul(posed, surface), gd.ops.mul(posed.basis, this.push), this.radius];
  }

  side(): int {
    return roundi(sqrt(this.heights.size()));
  }

  to_bytes(): PackedByteArray {
    const bytes: PackedByteArray = PackedByteArray([_Hit.MAGIC, _Hit.VERSION, this.kind, this.layout]);
    bytes.append_array(PackedVector3Array([this.point, this.push, this.across]).to_byte_array());
    bytes.append_array(PackedVector2Array([this.area.position, this.area.size]).to_byte_array());
    bytes.append_array(
      PackedFloat32Array([
        this.radius,
        this.falloff,
        this.crumple,
        this.spring_back,
        this.spring_time,
        this.zone,
        this.bend,
        this.folds_seed,
      ]).to_byte_array(),
    );
    bytes.append_array(this.heights);
    bytes.append_array(_SaveFormat.checksum(bytes).slice(0, _Hit.CHECKSUM_SIZE));
    return bytes;
  }

  /** Returns why the bytes are refused, or nothing. They may come from anyone, so it trusts no number. */
  read(bytes: PackedByteArray): string {
    const end: int = bytes.size() - _Hit.CHECKSUM_SIZE;
    if (end < _Hit.HEADER_SIZE || bytes.size() > _Hit.MAX_SIZE || bytes[0] !== _Hit.MAGIC) return 'it is not a hit';
    if (bytes[1] > _Hit.VERSION) return `its format version, ${bytes[1]}, is newer than this addon reads`;
    if (_SaveFormat.checksum(bytes.slice(0, end)).slice(0, _Hit.CHECKSUM_SIZE) !== bytes.slice(end))
      return 'its checksum is wrong';
    const numbers: PackedFloat32Array = bytes.slice(4, _Hit.HEADER_SIZE).to_float32_array();
    for (const value of numbers) {
      if (!(absf(value) <= _SaveFormat.MAX_LENGTH * 4.0)) return 'it has a number out of range';
    }
    this.kind = bytes[2];
    this.layout = bytes[3];
    this.point = Vector3(numbers[0], numbers[1], numbers[2]);
    this.push = Vector3(numbers[3], numbers[4], numbers[5]);
    this.across = Vector3(numbers[6], numbers[7], numbers[8]);
    this.area = Rect2(numbers[9], numbers[10], numbers[11], numbers[12]);
    this.radius = absf(numbers[13]);
    this.falloff = clampf(numbers[14], 0.01, 100.0);
    this.crumple = clampf(numbers[15], 0.0, 1.0);
    this.spring_back = clampf(numbers[16], 0.0, 1.0);
    this.spring_time = numbers[17];
    this.zone = numbers[18];
    this.bend = numbers[19];
    this.folds_seed = int(numbers[20]) & 0xffff;
    this.heights = bytes.slice(_Hit.HEADER_SIZE, end);
    this.is_replay = true;
    const is_stamp: boolean = this.kind !== _Hit.Kind.ROUND && this.kind !== _Hit.Kind.SWING;
    return !is_stamp || this.is_sound_stamp() ? '' : 'it has a number out of range';
  }

  private is_sound_stamp(): boolean {
    const shortest: float = minf(minf(this.area.size.x, this.area.size.y), minf(this.push.length(), this.zone));
    const is_square: boolean = this.side() > 1 && this.side() * this.side() === this.heights.size();
    const has_frame: boolean = this.push.normalized().cross(this.across).length() > 0.5;
    return (
      this.kind <= _Hit.Kind.BLAST &&
      this.layout < _Lattice.LAYOUTS &&
      shortest >= _Hit.SHORTEST * 0.5 &&
      is_square &&
      has_frame
    );
  }
}

export namespace _Hit {
  export enum Kind {
    ROUND,
    IMPACT,
    BLAST,
    SWING,
  }
  /** "H" */
  export const MAGIC: int = 72;
  export const VERSION: int = 1;
  export const HEADER_SIZE: int = 88;
  export const CHECKSUM_SIZE: int = 4;
  /** So that a hit fits one network packet. */
  export const MAX_SIZE: int = 1000;
  export const MISS: int = 255;
  /** In metres. No stamp is smaller or shallower. */
  export const SHORTEST: float = 0.00001;
  /** The crushed zone is this many times as deep as the imprint. Under 2, the metal in it would pass through itself. */
  export const ZONE: float = 2.6;
}
