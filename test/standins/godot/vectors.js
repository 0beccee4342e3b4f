// What mesh_dent's geometry uses: the 3D value types, with float32 components as in Godot.
class GodotVector3 {
  constructor(x, y, z) {
    this.x = Math.fround(x);
    this.y = Math.fround(y);
    this.z = Math.fround(z);
  }
  // Applies `operation` to each component and the matching one of `other`, a vector or a number.
  combine(other, operation) {
    const { x, y, z } = typeof other === 'number' ? new GodotVector3(other, other, other) : other;
    return new GodotVector3(operation(this.x, x), operation(this.y, y), operation(this.z, z));
  }
  times(other) {
    return this.combine(other, (a, b) => a * b);
  }
  dot({ x, y, z }) {
    return Math.fround(this.x * x + this.y * y + this.z * z);
  }
  cross({ x, y, z }) {
    return new GodotVector3(this.y * z - this.z * y, this.z * x - this.x * z, this.x * y - this.y * x);
  }
  length_squared() {
    return this.dot(this);
  }
  length() {
    return Math.fround(Math.sqrt(this.length_squared()));
  }
  distance_squared_to(other) {
    return gd.ops.sub(this, other).length_squared();
  }
  distance_to(other) {
    return gd.ops.sub(this, other).length();
  }
  normalized() {
    return this.length() === 0 ? Vector3.ZERO : gd.ops.div(this, this.length());
  }
  lerp(to, weight) {
    return this.combine(to, (a, b) => a + (b - a) * weight);
  }
  min(other) {
    return this.combine(other, Math.min);
  }
  max(other) {
    return this.combine(other, Math.max);
  }
  maxf(value) {
    return this.max(value);
  }
  clamp(low, high) {
    return this.max(low).min(high);
  }
  floor() {
    return this.combine(0, Math.floor);
  }
  octahedron_encode() {
    const { x, y, z } = gd.ops.div(this, Math.abs(this.x) + Math.abs(this.y) + Math.abs(this.z));
    const fold = (own, other) => (z >= 0 ? own : (1 - Math.abs(other)) * (own >= 0 ? 1 : -1));
    return { x: fold(x, y) * 0.5 + 0.5, y: fold(y, x) * 0.5 + 0.5 };
  }
}

const Vector3 = (x, y, z) => new GodotVector3(x, y, z);
Object.assign(Vector3, { ZERO: Vector3(0, 0, 0), ONE: Vector3(1, 1, 1), INF: Vector3(Infinity, Infinity, Infinity) });

const Basis = (x, y, z) => ({
  x,
  y,
  z,
  times: (v) => gd.ops.add(gd.ops.add(x.times(v.x), y.times(v.y)), z.times(v.z)),
  transposed: () => Basis(Vector3(x.x, y.x, z.x), Vector3(x.y, y.y, z.y), Vector3(x.z, y.z, z.z)),
  inverse: () =>
    Basis(...[y.cross(z), z.cross(x), x.cross(y)].map((row) => gd.ops.div(row, x.dot(y.cross(z))))).transposed(),
});
Basis.IDENTITY = Basis(Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1));

// Only as the shortest arc between two unit vectors.
function Quaternion(from, to) {
  const cosine = from.dot(to);
  if (cosine > 0.99999975) return Quaternion.IDENTITY;
  const w = Math.sqrt((1 + cosine) / 2);
  const axis = from.cross(to).times(0.5 / w);
  function times(v) {
    const turned = axis.cross(v).times(2);
    return gd.ops.add(gd.ops.add(v, turned.times(w)), axis.cross(turned));
  }
  return { w, times };
}
Quaternion.IDENTITY = { w: 1, times: (v) => v };

const gd = {
  ops: {
    add: (left, right) => left.combine(right, (a, b) => a + b),
    sub: (left, right) => left.combine(right, (a, b) => a - b),
    div: (left, right) => left.combine(right, (a, b) => a / b),
    mul: (left, right) => left.times(right),
  },
};

const Vector2 = (x, y) => ({ x: Math.fround(x), y: Math.fround(y) });

const PackedVector3Array = packedArray(
  packedArrayClass((value) => {
    if (!(value instanceof GodotVector3)) throw new TypeError(`${value} is not a Vector3`);
    return value;
  }),
);
