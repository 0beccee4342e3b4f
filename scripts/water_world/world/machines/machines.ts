import { _Terrain } from '../../terrain/terrain';
import { _Machine } from './machine';

/** A world's machines. They act in the order in which they joined. */
export class _Machines extends RefCounted {
  /** No step is running, and the next are about to. Each node brings its machine up to date. */
  preparing = gd.signal();

  private _all: _Machine[] = [];
  private _none: _Machine[] = [];

  add(machine: _Machine): void {
    this._all.append(machine);
  }

  remove(machine: _Machine): void {
    this._all.erase(machine);
  }

  any_exist(): boolean {
    return !this._all.is_empty();
  }

  /** The machines that have work in the next steps; none unless `wanted`. */
  prepare(terrain: _Terrain, wanted: boolean): _Machine[] {
    if (!wanted || this._all.is_empty()) return this._none;
    this.preparing.emit();
    const working: _Machine[] = [];
    for (const machine of this._all) {
      if (machine.active && machine.fit_to(terrain)) working.append(machine);
    }
    return working;
  }
}
