import { _Amount } from '../amount';
import { _Grid } from '../grid';
import { _Activity } from './state/activity';
import { _Network } from './state/network';
import { _Pipes } from './state/pipes';
import { _Runs } from './state/runs';
import { _SavedAir } from './saved_air';
import { _SavedParcels } from './saved_parcels';
import { _Spills } from './step/spills';
import { _Tuning } from './tuning';

/**
 * Saves and restores what the cells do not show: momentum, the parcels, which runs are flooded, and what is awake
 * or waiting, on which the work budget's choices depend. The values are records of a kind, a column, a row and three
 * numbers. They name things by place, so they hold for any chunk size and order of loading.
 */
export class _SavedMotion extends RefCounted {
  static save(net: _Network): PackedFloat64Array {
    const values: PackedFloat64Array = PackedFloat64Array();
    net.groups.update();
    for (const run of net.pipes.sorted_runs(_SavedMotion._notable_runs(net))) _SavedMotion._save_run(net, run, values);
    for (const pipe of net.pipes.sorted(_SavedMotion._active_pipes(net))) _SavedMotion._save_pipe(net, pipe, values);
    for (const region of net.waiting.regions.keys()) {
      const held: Dictionary<int, int> = net.waiting.regions.get(region);
      let flying: int = net.waiting.work.get(region);
      for (const work of held.values()) flying -= work;
      values.append_array(
        PackedFloat64Array([_SavedMotion.REGION, 0, 0, _Grid.key_x(region), _Grid.key_y(region), flying]),
      );
      for (const run of net.pipes.sorted_runs(PackedInt32Array(held.keys()))) {
        values.append_array(PackedFloat64Array([_SavedMotion.WAITING, net.runs.x[run], net.runs.base[run]]));
        values.append_array(PackedFloat64Array([_Grid.key_x(region), _Grid.key_y(region), held.get(run)]));
      }
    }
    values.append_array(_SavedAir.save(net));
    // The header also keeps a simple rule's empty state from passing for that of a sleeping world.
    const header: PackedFloat64Array = PackedFloat64Array([values.size(), net.parcels.clock % _Spills.TURNS]);
    header.append_array(values);
    header.append_array(_SavedParcels.save(net));
    return header;
  }

  /** Changes nothing unless every record is sound. One that names nothing in this world is passed over. */
  static restore(net: _Network, saved: PackedFloat64Array): boolean {
    for (const value of saved) {
      if (!(absf(value) <= _Grid.MAX_COORDINATE * 2.0)) return false;
    }
    if (saved.size() < 2 || saved[0] < 0.0 || saved[0] > saved.size() - 2) return false;
    const values: PackedFloat64Array = saved.slice(2, 2 + int(saved[0]));
    const parcels: PackedFloat64Array = saved.slice(2 + values.size());
    if (values.size() % _SavedMotion.RECORD !== 0 || parcels.size() % _SavedParcels.RECORD !== 0) return false;
    net.parcels.clock = absi(int(saved[1]));
    _SavedParcels.restore(net, parcels);
    for (const at of range(0, values.size(), _SavedMotion.RECORD)) {
      const run: int = net.runs.at(int(values[at + 1]), int(values[at + 2]));
      if (run < 0 || values[at] !== _SavedMotion.RUN || values[at + 3] === 0.0) continue;
      if (net.groups.can_flood(run)) net.groups.flood(run);
    }
    net.sleep();
    for (const at of range(0, values.size(), _SavedMotion.RECORD))
      _SavedMotion._apply(net, values.slice(at, at + _SavedMotion.RECORD));
    _SavedParcels.resume_strays(net);
    _SavedAir.restore(net, values, _SavedMotion.RECORD);
    net.activity.woken_gates.clear();
    net.groups.update();
    return true;
  }

  private static _notable_runs(net: _Network): PackedInt32Array {
    const notable: Dictionary<int, boolean> = Dictionary<int, boolean>();
    for (const run of net.activity.awake_runs) notable.set(run, true);
    _SavedMotion._add_equal(net.groups.flooded, 1, notable);
    _SavedMotion._add_equal(net.runs.footing, _Runs.HOLDING, notable);
    return PackedInt32Array(notable.keys());
  }

  private static _active_pipes(net: _Network): PackedInt32Array {
    const active: Dictionary<int, boolean> = Dictionary<int, boolean>();
    for (const pipe of net.activity.awake_pipes) active.set(pipe, true);
    for (const pipe of net.pipes.counterflows.pipes) active.set(pipe, true);
    _SavedMotion._add_moving(net.pipes.speed, active);
    _SavedMotion._add_moving(net.pipes.flow, active);
    return PackedInt32Array(active.keys());
  }

  // These two search a whole world in one frame of every save, so they leave that to the engine.
  private static _add_equal(values: PackedByteArray, wanted: int, slots: Dictionary<int, boolean>): void {
    let slot: int = values.find(wanted);
    while (slot >= 0) {
      slots.set(slot, true);
      slot = values.find(wanted, slot + 1);
    }
  }

  private static _add_moving(values: PackedFloat64Array, slots: Dictionary<int, boolean>): void {
    for (const start of range(0, values.size(), _SavedMotion.BLOCK)) {
      const block: PackedFloat64Array = values.slice(start, start + _SavedMotion.BLOCK);
      for (const at of range(block.count(0.0) === block.size() ? 0 : block.size())) {
        if (block[at] !== 0.0) slots.set(start + at, true);
      }
    }
  }

  private static _save_run(net: _Network, run: int, values: PackedFloat64Array): void {
    const runs: _Runs = net.runs;
    const flooded: int = net.groups.group_of[run] >= 0 ? _SavedMotion.IN_AWAKE_GROUP : net.groups.flooded[run];
    const holding: int = int(runs.footing[run] === _Runs.HOLDING);
    const state: int = net.activity.run_state[run];
    values.append_array(PackedFloat64Array([_SavedMotion.RUN, runs.x[run], runs.base[run], flooded, state, holding]));
    if (runs.arrived[run] === 0.0) return;
    values.append_array(PackedFloat64Array([_SavedMotion.ARRIVED, runs.x[run], runs.base[run]]));
    values.append_array(PackedFloat64Array([runs.arrived[run], runs.arrived_momentum[run], 0]));
  }

  private static _save_pipe(net: _Network, pipe: int, values: PackedFloat64Array): void {
    const pipes: _Pipes = net.pipes;
    const x: int = net.runs.x[pipes.left[pipe]];
    values.append_array(
      PackedFloat64Array([
        _SavedMotion.PIPE,
        x,
        pipes.sill[pipe],
        pipes.flow[pipe],
        net.activity.pipe_listed[pipe],
        pipes.speed[pipe],
      ]),
    );
    if (pipes.counterflows.start[pipe] < 0) return;
    for (const boundary of range(pipes.counterflows.boundaries)) {
      const flow: float = pipes.counterflows.flows[pipes.counterflows.start[pipe] + boundary];
      values.append_array(PackedFloat64Array([_SavedMotion.COUNTERFLOW, x, pipes.sill[pipe], flow, boundary, 0]));
    }
  }

  private static _apply(net: _Network, record: PackedFloat64Array): void {
    if (record[0] === _SavedMotion.REGION) {
      net.waiting.add_work(_Grid.key(int(record[3]), int(record[4])), maxi(0, int(record[5])));
      return;
    }
    const row: int = int(record[2]);
    const run: int = net.runs.at(int(record[1]), row);
    if (run < 0) return;
    if (record[0] === _SavedMotion.RUN) {
      if (record[3] === _SavedMotion.IN_AWAKE_GROUP) net.groups.dissolve(run);
      if (record[4] >= _Activity.LISTED) {
        net.activity.list_run(run);
        net.activity.run_state[run] = mini(int(record[4]), _Activity.STIRRED);
      }
      if (record[5] !== 0.0 && net.runs.footing[run] === _Runs.UNLOADED) net.runs.footing[run] = _Runs.HOLDING;
    } else if (record[0] === _SavedMotion.WAITING) {
      net.waiting.hold(_Grid.key(int(record[3]), int(record[4])), run, maxi(1, int(record[5])));
    } else if (record[0] === _SavedMotion.ARRIVED) {
      const volume: float = _Amount.snap(clampf(record[3], 0.0, _SavedMotion.MOST_FLOW));
      net.runs.arrived[run] = volume;
      net.runs.arrived_momentum[run] = _Amount.snap(clampf(record[4], -volume * 4.0, volume * 4.0));
      net.activity.list_run(run);
    } else {
      _SavedMotion._apply_to_pipe(net, net.pipes.at(int(record[1]), row), record);
    }
  }

  private static _apply_to_pipe(net: _Network, pipe: int, record: PackedFloat64Array): void {
    if (pipe < 0) return;
    const flow: float = clampf(record[3], -_SavedMotion.MOST_FLOW, _SavedMotion.MOST_FLOW);
    const boundaries: int = net.pipes.counterflows.boundaries;
    if (record[0] === _SavedMotion.PIPE) {
      net.pipes.flow[pipe] = _Amount.snap(flow);
      net.pipes.speed[pipe] = clampf(record[5], -_Tuning.TOP_AIR_SPEED * 2.0, _Tuning.TOP_AIR_SPEED * 2.0);
      if (record[4] !== 0.0) net.activity.list_pipe(pipe);
    } else if (record[0] === _SavedMotion.COUNTERFLOW && record[4] >= 0.0 && record[4] < boundaries) {
      net.pipes.counterflows.set_flow(pipe, int(record[4]), flow);
    }
  }
}

export namespace _SavedMotion {
  /** The pipes that are passed over at once when none of them moves. */
  export const BLOCK: int = 256;
  export const RECORD: int = 6;
  /** Whether it is flooded, its state of activity, and whether it holds liquid for a chunk. */
  export const RUN: int = 1;
  /** The volume that has just come into a run, and its momentum. */
  export const ARRIVED: int = 2;
  /** Its flow, whether it is listed, and its speed. */
  export const PIPE: int = 3;
  /** The flow, and the boundary that it is at. */
  export const COUNTERFLOW: int = 4;
  /** The region's two coordinates, and the run's work. */
  export const WAITING: int = 5;
  /** A waiting region's two coordinates, and the work of its parcels. */
  export const REGION: int = 6;
  export const IN_AWAKE_GROUP: int = 2;
  export const MOST_FLOW: float = 65536.0;
}
