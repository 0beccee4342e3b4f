// PackedByteArray's little-endian accessors, and the conversions between packed arrays and bytes.
{
  const view = new DataView(new ArrayBuffer(8));
  const FIELDS = {
    u8: ['Uint8', 1],
    s8: ['Int8', 1],
    u16: ['Uint16', 2],
    s16: ['Int16', 2],
    u32: ['Uint32', 4],
    s32: ['Int32', 4],
    float: ['Float32', 4],
    double: ['Float64', 8],
  };
  for (const [name, [type, size]] of Object.entries(FIELDS)) {
    defineMethods(PackedByteArray.prototype, {
      [`encode_${name}`](offset, value) {
        view[`set${type}`](0, value, true);
        for (let index = 0; index < size; index++) this.set(offset + index, view.getUint8(index));
      },
      [`decode_${name}`](offset) {
        checkIndex(this, offset);
        checkIndex(this, offset + size - 1);
        for (let index = 0; index < size; index++) view.setUint8(index, this[offset + index]);
        return view[`get${type}`](0, true);
      },
    });
  }
  for (const [name, Packed, Typed] of [
    ['int32', PackedInt32Array, Int32Array],
    ['float32', PackedFloat32Array, Float32Array],
    ['float64', PackedFloat64Array, Float64Array],
  ]) {
    defineMethods(Packed.prototype, {
      to_byte_array() {
        return PackedByteArray(new Uint8Array(Typed.from(this).buffer));
      },
    });
    defineMethods(PackedByteArray.prototype, {
      [`to_${name}_array`]() {
        return Packed(new Typed(Uint8Array.from(this).buffer));
      },
    });
  }
}
