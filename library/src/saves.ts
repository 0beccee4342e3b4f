import { _Envelope } from '../../scripts/water_world/save/envelope';
import { _SaveCodec } from '../../scripts/water_world/save/save_codec';
import { _Snapshot } from '../../scripts/water_world/save/snapshot';
import { _Simulation } from '../../scripts/water_world/sim/simulation';
import { shown } from './checks';
import type { Setup } from './settings';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

function refuse(cause: string): never {
  throw new Error(`The save was not loaded because ${cause}.`);
}

export function writeSave(snapshot: _Snapshot, setup: Setup): Uint8Array {
  for (const name of setup.names) snapshot.names.append(PackedByteArray([...new TextEncoder().encode(name)]));
  const bytes = _SaveCodec.encode(_Envelope.WORLD, snapshot);
  if (bytes.size() > _Envelope.MAX_BYTES)
    throw new RangeError(`No save was made: ${_Envelope.too_large(bytes.size())}.`);
  return Uint8Array.from(bytes);
}

// Exact names pair up first, and then those in another letter case.
function liquidNumbers(snapshot: _Snapshot, own: string[]): PackedInt32Array {
  const saved = [...snapshot.names].map((name): string => new TextDecoder().decode(Uint8Array.from(name)));
  const numbers = saved.map(() => -1);
  for (const fold of [(name: string): string => name, (name: string): string => name.toLowerCase()]) {
    for (const [liquid, name] of saved.entries()) {
      if (numbers[liquid] < 0)
        numbers[liquid] = own.findIndex((each, index) => fold(each) === fold(name) && !numbers.includes(index));
    }
  }
  const missing = saved.find((_, liquid) => numbers[liquid] < 0 && snapshot.store.total(liquid) > 0);
  if (missing !== undefined)
    refuse(`it has the liquid "${missing.slice(0, 80)}", which is not in this world's liquids`);
  return PackedInt32Array(numbers);
}

function checkUnits({ store }: _Snapshot, rule: number): void {
  const unit = rule === _Simulation.BINARY ? 1 : 0.125;
  if (rule !== _Simulation.BINARY && rule !== _Simulation.STEPPED) return;
  for (const key of store.records.keys()) {
    if ([...store.peek(key)!.cells.summed(-1)].some((amount) => amount % unit !== 0))
      refuse(`this flow rule holds liquid only in steps of ${unit}. Set flowRule to the one it was saved with`);
  }
}

/** A save in the setup's chunk size and liquids. Throws if the world could not hold all of it. */
export function readSave(given: Uint8Array | ArrayBuffer, setup: Setup): _Snapshot {
  // By its tag, since Jest and frames each have classes of their own.
  if (!/^\[object (Uint8Array|ArrayBuffer)]$/.test(shown(given)))
    throw new TypeError(`A save must be a Uint8Array or an ArrayBuffer, but is ${shown(given).slice(0, 80)}.`);
  if (given.byteLength > _Envelope.MAX_BYTES) refuse(_Envelope.too_large(given.byteLength));
  const bytes = PackedByteArray(new Uint8Array(given as ArrayBuffer) as never);
  const envelope = _Envelope.open(_Envelope.WORLD, bytes);
  const snapshot = _SaveCodec.decode(_Envelope.WORLD, envelope) ?? refuse(envelope.message);
  if (![1, 2, 4, 8].includes(snapshot.cells_per_tile)) refuse('it has malformed world data');
  const numbers = liquidNumbers(snapshot, setup.names);
  checkUnits(snapshot, setup.rule);
  snapshot.convert(setup.chunkSize, numbers);
  const { x, y, width, height } = snapshot;
  const gutter = Number(setup.drains);
  if (width > 0 && snapshot.store.clip(x - gutter, y, x + width + gutter, y + height + gutter) > 0)
    refuse("it has liquid outside its bounds, as it does when it was saved with edges that 'drain'");
  return snapshot;
}
