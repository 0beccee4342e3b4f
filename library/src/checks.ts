/** How a value that was refused reads in a message. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'object' && value !== null ? Object.prototype.toString.call(value) : `${value as number}`;
}

export function checkNumber(name: string, value: unknown, low: number = -Infinity, high: number = Infinity): void {
  if (!Number.isFinite(value)) throw new TypeError(`${name} must be a finite number, but is ${shown(value)}.`);
  if ((value as number) >= low && (value as number) <= high) return;
  const allowed = high === Infinity ? `at least ${low}` : `from ${low} to ${high}`;
  throw new RangeError(`${name} must be ${allowed}, but is ${shown(value)}.`);
}

export function checkWhole(name: string, value: unknown, low: number = -Infinity, high: number = Infinity): void {
  if (!Number.isInteger(value)) throw new TypeError(`${name} must be a whole number, but is ${shown(value)}.`);
  checkNumber(name, value, low, high);
}

export function checkType(name: string, value: unknown, type: 'boolean' | 'string' | 'function'): void {
  if (typeof value !== type) throw new TypeError(`${name} must be a ${type}, but is ${shown(value)}.`);
}

export function checkList(name: string, value: unknown, low: number, high: number): void {
  if (!Array.isArray(value)) throw new TypeError(`${name} must be an array, but is ${shown(value)}.`);
  checkNumber(`The length of ${name}`, value.length, low, high);
}

/** The place of `value` among the choices. A word may be in any letter case, as Godot writes its enums in capitals. */
export function choice(name: string, value: unknown, choices: readonly unknown[]): number {
  const index = choices.indexOf(typeof value === 'string' ? value.toLowerCase() : value);
  if (index >= 0) return index;
  throw new RangeError(`${name} must be one of ${choices.map(shown).join(', ')}, but is ${shown(value)}.`);
}

/** `given`, with the defaults for what it leaves out. A key that has no default is taken for a misspelling. */
export function withDefaults<T extends object>(name: string, given: Partial<T>, defaults: T): T {
  if (typeof given !== 'object' || given === null)
    throw new TypeError(`${name} must be an object, but is ${shown(given)}.`);
  const known = Object.keys(defaults);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new TypeError(`${name} has no "${unknown}". Choose from: ${known.join(', ')}.`);
  return { ...defaults, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}
