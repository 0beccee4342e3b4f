test('rounding follows Godot', () => {
  expect([roundi(-2.5), roundi(2.5), floori(-0.5), int(-0.5), ceili(-0.5), posmod(-1, 16)]).toEqual([
    -3, 3, -1, 0, 0, 15,
  ]);
});

test('packed arrays wrap and round what they store', () => {
  expect([...PackedByteArray([256, -1])]).toEqual([0, 255]);
  expect([...PackedInt32Array([2 ** 31])]).toEqual([-(2 ** 31)]);
  expect(PackedFloat32Array([0.1])[0]).toBe(Math.fround(0.1));
});

test('a store outside a packed array fails, as in Godot', () => {
  expect(() => PackedInt32Array([1]).set(1, 0)).toThrow(RangeError);
});

test('a dictionary keeps insertion order and gives null for a missing key', () => {
  const dictionary = Dictionary();
  [5, -1, 2].forEach((key) => dictionary.set(key, 0));
  expect(dictionary.keys()).toEqual([5, -1, 2]);
  expect([dictionary.get(5), dictionary.get(7)]).toEqual([0, null]);
});
