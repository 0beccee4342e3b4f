import { _Simulation } from '../../sim/simulation';
import { _Hollow } from '../../terrain/hollow';
import { _Terrain } from '../../terrain/terrain';
import { _Machine } from './machine';

/** A world's machines. They act in the order in which they joined. */
export class _Machines extends RefCounted {
  /** No step is running, and the next are about to. Each node brings its machine up to date. */
  preparing = gd.signal();

  /** Whether a body's hull has changed since the simulation was told. */
  has_news: boolean = false;
  /** In cells, of all the hulls that it was told of. */
  hulls_width: float = 0.0;
  /** The dry zones that are at work. */
  hollows: _Hollow[] = [];
  /** By the id of a WaterCurrent, its cells and its global velocity. */
  current_cells: Dictionary<int, Rect2i> = Dictionary<int, Rect2i>();
  current_velocities: Dictionary<int, Vector2> = Dictionary<int, Vector2>();

  // By body, what `_Simulation.set_hulls` takes of it; and the simulation that was last told.
  private _hulls: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();
  private _told_sim: int = 0;
  private _untold_frames: int = 0;
  private _all: _Machine[] = [];
  private _none: _Machine[] = [];

  /** In how many ticks each of so many bodies looks at the liquid once, while nothing surprises it. */
  static turn_among(bodies: int): int {
    return clampi(ceili(bodies / _Machines.LOOKS), 2, _Machines.LONGEST_TURN);
  }

  add(machine: _Machine): void {
    this._all.append(machine);
  }

  remove(machine: _Machine): void {
    this._all.erase(machine);
  }

  /** An empty rectangle removes the current. */
  set_current(id: int, cells: Rect2i, velocity: Vector2): void {
    if (cells.has_area()) {
      this.current_cells.set(id, cells);
      this.current_velocities.set(id, velocity);
    } else {
      this.current_cells.erase(id);
      this.current_velocities.erase(id);
    }
  }

  /** No fields remove the body. */
  set_hull(id: int, fields: PackedFloat64Array): void {
    if (fields.is_empty()) this._hulls.erase(id);
    else this._hulls.set(id, fields);
    this.has_news = true;
  }

  any_exist(): boolean {
    return !this._all.is_empty();
  }

  /** The machines that have work in the next steps; none unless `wanted`. */
  prepare(terrain: _Terrain, wanted: boolean): _Machine[] {
    // There is no more news than once in each body's turn.
    this._untold_frames += 1;
    const due: boolean = this.has_news && this._untold_frames >= _Machines.turn_among(this._hulls.size());
    if (due || this._told_sim !== terrain.sim.get_instance_id()) this._tell_hulls(terrain.sim);
    if (!wanted || this._all.is_empty()) return this._none;
    this.preparing.emit();
    const working: _Machine[] = [];
    for (const machine of this._all) {
      if (machine.active && machine.fit_to(terrain)) working.append(machine);
    }
    return working;
  }

  private _tell_hulls(sim: _Simulation): void {
    const fields: PackedFloat64Array = PackedFloat64Array();
    this.hulls_width = 0.0;
    for (const hull of this._hulls.values()) {
      fields.append_array(hull);
      this.hulls_width += hull[1] - hull[0];
    }
    sim.set_hulls(fields);
    this.has_news = false;
    this._untold_frames = 0;
    this._told_sim = sim.get_instance_id();
  }
}

export namespace _Machines {
  /** Bodies take turns, so that about this many look at the liquid in a tick. A late nudge from a wave is lost in a crowd. */
  export const LOOKS: float = 8.0;
  /** In ticks. */
  export const LONGEST_TURN: int = 6;
}
