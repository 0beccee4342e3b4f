// The converter's typings give packed arrays no index signature.
interface PackedByteArray {
  [index: int]: int;
}
interface PackedInt32Array {
  [index: int]: int;
}
interface PackedInt64Array {
  [index: int]: int;
}
interface PackedFloat32Array {
  [index: int]: float;
}
interface PackedFloat64Array {
  [index: int]: float;
}
interface PackedStringArray {
  [index: int]: string;
}
interface PackedVector2Array {
  [index: int]: Vector2;
}
interface PackedVector3Array {
  [index: int]: Vector3;
}
interface PackedVector4Array {
  [index: int]: Vector4;
}
interface PackedColorArray {
  [index: int]: Color;
}

/** Any packed array of numbers. A list of them compiles to an untyped Array. */
interface _Packed {
  slice(begin: int, end: int): _Packed;
  resize(size: int): unknown;
  clear(): void;
  append_array(values: _Packed): void;
}
