/** A world's graphs under Debugger > Monitors. The second world's are under "WaterWorld 2". */
export class _Monitors extends RefCounted {
  private _stats: Callable = Callable();
  private _ids: PackedStringArray = PackedStringArray();

  add(get_stats: Callable): void {
    this._stats = get_stats;
    let category: string = 'WaterWorld';
    let number: int = 1;
    while (Performance.has_custom_monitor(`${category}/Awake chunks`)) {
      number += 1;
      category = `WaterWorld ${number}`;
    }
    this._add_one(`${category}/Step time`, 'step_usec');
    this._add_one(`${category}/Frame time`, 'frame_usec');
    this._add_one(`${category}/Awake chunks`, 'awake_chunks');
    this._add_one(`${category}/Loaded chunks`, 'loaded_chunks');
  }

  remove(): void {
    for (const id of this._ids) Performance.remove_custom_monitor(id);
    this._ids.clear();
  }

  private _add_one(id: string, stat: string): void {
    // The debugger takes a time in seconds.
    if (stat.ends_with('_usec'))
      Performance.add_custom_monitor(id, this._read, [stat, 0.000001], Performance.MONITOR_TYPE_TIME);
    else Performance.add_custom_monitor(id, this._read, [stat, 1.0]);
    this._ids.append(id);
  }

  private _read(stat: string, factor: float): float {
    return factor * ((this._stats.call() as Dictionary).get(stat, 0.0) as number);
  }
}
