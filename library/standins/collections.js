// Godot's Array, Dictionary and packed arrays, as far as the shared code uses them.
class RefCounted {}

const checkIndex = (array, index) => {
  if (index >>> 0 !== index || index >= array.length) {
    throw new RangeError(`Index ${index} is outside an array of ${array.length}`);
  }
};

function defineMethods(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

// The language's own arrays are left alone, so that the library changes nothing for its user.
class GodotArray extends Array {}

const listOf = (values) => {
  const list = new GodotArray();
  for (const value of values) list.push(value);
  return list;
};

defineMethods(GodotArray.prototype, {
  size() {
    return this.length;
  },
  is_empty() {
    return this.length === 0;
  },
  checked(index, value) {
    checkIndex(this, index);
    return value;
  },
  set(index, value) {
    this[index] = this.checked(index, value);
  },
  append(value) {
    this.push(value);
  },
  append_array(values) {
    for (const value of values) this.push(value);
  },
  insert(index, value) {
    this.splice(index, 0, value);
  },
  remove_at(index) {
    checkIndex(this, index);
    this.splice(index, 1);
  },
  pop_back() {
    return this.pop() ?? null;
  },
  has(value) {
    return this.includes(value);
  },
  erase(value) {
    if (this.includes(value)) this.splice(this.indexOf(value), 1);
  },
  clear() {
    this.length = 0;
  },
  resize(size) {
    while (this.length < size) this.push(null);
    this.length = size;
  },
  duplicate() {
    return this.slice();
  },
});

// `fit` turns a number into what the array would hold.
function packedArrayClass(fit) {
  return class PackedArray extends GodotArray {
    checked(index, value) {
      checkIndex(this, index);
      return fit(value);
    }
    append(value) {
      this.push(fit(value));
    }
    insert(index, value) {
      this.splice(index, 0, fit(value));
    }
    resize(size) {
      while (this.length < size) this.push(0);
      this.length = size;
    }
    fill(value) {
      super.fill(fit(value));
    }
    slice(begin = 0, end = this.length) {
      const copy = new PackedArray();
      const last = end < 0 ? this.length + end : Math.min(end, this.length);
      for (let index = begin < 0 ? this.length + begin : begin; index < last; index++) copy.push(this[index]);
      return copy;
    }
    find(value, from = 0) {
      return this.indexOf(value, from);
    }
    bsearch(value) {
      let [low, high] = [0, this.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (this[middle] < value) low = middle + 1;
        else high = middle;
      }
      return low;
    }
    count(value) {
      return this.reduce((sum, each) => sum + Number(each === value), 0);
    }
    sort() {
      super.sort((a, b) => a - b);
    }
  };
}

// A read past the end gives undefined here and an error in Godot; it is caught when the result is stored.
const number = (value) => {
  if (typeof value !== 'number') throw new TypeError(`${value} is not a number`);
  return value;
};

const whole = (value) => {
  if (!Number.isSafeInteger(value)) throw new TypeError(`${value} is not an int that Node and Godot agree on`);
  return value + 0;
};

function packedArray(Class) {
  function create(values = null) {
    const array = new Class();
    if (values !== null) for (const value of values) array.append(value);
    return array;
  }
  create.prototype = Class.prototype;
  return create;
}

const PackedByteArray = packedArray(packedArrayClass((value) => whole(value) & 255));
const PackedInt32Array = packedArray(packedArrayClass((value) => whole(value) | 0));
const PackedInt64Array = packedArray(packedArrayClass(whole));
const PackedFloat32Array = packedArray(packedArrayClass((value) => Math.fround(number(value))));
const PackedFloat64Array = packedArray(packedArrayClass(number));
const PackedStringArray = packedArray(packedArrayClass(String));

// Like Godot's, it keeps its keys in the order they were added.
class GodotDictionary {
  #map = new Map();
  get(key, fallback = null) {
    return this.#map.get(key) ?? fallback;
  }
  set(key, value) {
    this.#map.set(key, value);
  }
  has(key) {
    return this.#map.has(key);
  }
  erase(key) {
    return this.#map.delete(key);
  }
  clear() {
    this.#map.clear();
  }
  size() {
    return this.#map.size;
  }
  merge(other) {
    for (const [key, value] of other.#map) if (!this.#map.has(key)) this.#map.set(key, value);
  }
  duplicate() {
    const copy = new GodotDictionary();
    copy.#map = new Map(this.#map);
    return copy;
  }
  is_empty() {
    return this.#map.size === 0;
  }
  keys() {
    return listOf(this.#map.keys());
  }
  values() {
    return listOf(this.#map.values());
  }
}

const Dictionary = () => new GodotDictionary();
