import { WaterWorld } from '../water_world';

/** A world's graphs under Debugger > Monitors. The second world's are under "WaterWorld 2". */
export class _Monitors extends RefCounted {
  private _world!: WaterWorld;
  private _ids: PackedStringArray = PackedStringArray();

  static create(world: WaterWorld): _Monitors {
    const monitors: _Monitors = new _Monitors();
    monitors._world = world;
    return monitors;
  }

  add(): void {
    let category: string = 'WaterWorld';
    let number: int = 1;
    while (Performance.has_custom_monitor(`${category}/Awake chunks`)) {
      number += 1;
      category = `WaterWorld ${number}`;
    }
    this._add_one(`${category}/Step time (ms)`, 'step_usec', 0.001);
    this._add_one(`${category}/Frame time (ms)`, 'frame_usec', 0.001);
    this._add_one(`${category}/Awake chunks`, 'awake_chunks', 1.0);
    this._add_one(`${category}/Loaded chunks`, 'loaded_chunks', 1.0);
  }

  remove(): void {
    for (const id of this._ids) Performance.remove_custom_monitor(id);
    this._ids.clear();
  }

  private _add_one(id: string, stat: string, factor: float): void {
    Performance.add_custom_monitor(id, this._read, [stat, factor]);
    this._ids.append(id);
  }

  private _read(stat: string, factor: float): float {
    return factor * (this._world.get_stats().get(stat, 0.0) as number);
  }
}
