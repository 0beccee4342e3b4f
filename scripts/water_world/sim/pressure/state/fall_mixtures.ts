import { _Amount } from '../../amount';

/** What the cells hold of each liquid, in the falls that have more than one. */
export class _FallMixtures extends RefCounted {
  liquid_count: int = 1;
  // By run, then cell by cell from the floor up, the amount of each liquid.
  private _parts: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();

  /** The cell must hold liquid. */
  parts_at(run: int, cell: int): PackedFloat64Array {
    const parts: PackedFloat64Array = this._parts.get(run);
    return parts.slice(cell * this.liquid_count, (cell + 1) * this.liquid_count);
  }

  /** Cell `n` starts at `n * liquid_count`. */
  of_run(run: int): PackedFloat64Array {
    return this._parts.get(run);
  }

  change(run: int, cell: int, liquid: int, amount: float): void {
    if (!this._parts.has(run)) this._parts.set(run, PackedFloat64Array());
    const parts: PackedFloat64Array = this._parts.get(run);
    if (parts.size() <= cell * this.liquid_count) parts.resize((cell + 1) * this.liquid_count);
    parts[cell * this.liquid_count + liquid] += amount;
  }

  /** Moves `amount` of the `whole` in a cell to `into`, from `offset` on, each liquid in proportion. */
  pass_on(run: int, cell: int, amount: float, whole: float, into: PackedFloat64Array, offset: int): void {
    const parts: PackedFloat64Array = this._parts.get(run);
    const first: int = cell * this.liquid_count;
    let running: float = 0.0;
    let given: float = 0.0;
    for (const liquid of range(this.liquid_count)) {
      running += parts[first + liquid];
      const owed: float = (running / whole) * amount + _Amount.ROUNDER - _Amount.ROUNDER;
      parts[first + liquid] -= owed - given;
      into[offset + liquid] += owed - given;
      given = owed;
    }
  }

  forget(run: int): void {
    this._parts.erase(run);
  }
}
