import { _Amount } from '../amount';
import { _Grid } from '../grid';
import { _Fall } from './fall';
import { _Network } from './network';
import { _Pipes } from './pipes';
import { _Runs } from './runs';

/**
 * Saves and restores what the cells do not show: momentum, the speed of falls, and which runs are flooded.
 * The values are records of five: a kind, a column, a row, an index and a value. They name things by place, so they
 * hold for any chunk size and order of loading.
 */
export class _Motion extends RefCounted {
  static save(net: _Network, settled: boolean): PackedFloat64Array {
    const runs: _Runs = net.runs;
    const pipes: _Pipes = net.pipes;
    const values: PackedFloat64Array = PackedFloat64Array();
    const notable: PackedInt32Array = PackedInt32Array();
    for (const run of range(runs.x.size())) {
      if (runs.exists(run) && (net.groups.flooded[run] !== 0 || net.falls.by_run.has(run))) notable.append(run);
    }
    for (const run of pipes.sorted_runs(notable)) {
      if (net.groups.flooded[run] !== 0) _Motion._write(values, _Motion.FLOODED, runs.x[run], runs.base[run], 0, 0.0);
      const fall: _Fall | null = net.falls.by_run.get(run);
      if (fall === null) continue;
      for (const cell of range(fall.low, fall.high + 1)) {
        if (fall.amounts[cell] > 0.0)
          _Motion._write(values, _Motion.SPEED, runs.x[run], runs.base[run] + cell, 0, fall.speeds[cell]);
      }
    }
    const flowing: PackedInt32Array = PackedInt32Array();
    for (const pipe of range(pipes.flow.size())) {
      if (pipes.flow[pipe] !== 0.0 || pipes.counterflow.has(pipe)) flowing.append(pipe);
    }
    for (const pipe of pipes.sorted(flowing)) {
      const x: int = runs.x[pipes.left[pipe]];
      _Motion._write(values, _Motion.FLOW, x, pipes.sill[pipe], 0, pipes.flow[pipe]);
      const flows: PackedFloat64Array = pipes.counterflow.get(pipe, PackedFloat64Array());
      for (const boundary of range(flows.size()))
        _Motion._write(values, _Motion.COUNTERFLOW, x, pipes.sill[pipe], boundary, flows[boundary]);
    }
    if (settled) _Motion._write(values, _Motion.SETTLED, 0, 0.0, 0, 0.0);
    return values;
  }

  /** Changes nothing unless every record is sound. One that names nothing in this world is passed over. */
  static restore(net: _Network, values: PackedFloat64Array): boolean {
    if (values.size() % _Motion.RECORD !== 0) return false;
    for (const value of values) {
      if (!(absf(value) <= _Grid.MAX_COORDINATE * 2.0)) return false;
    }
    for (const at of range(0, values.size(), _Motion.RECORD)) {
      const value: float = clampf(values[at + 4], -_Motion.MOST_FLOW, _Motion.MOST_FLOW);
      _Motion._apply(net, int(values[at]), int(values[at + 1]), int(values[at + 2]), int(values[at + 3]), value);
    }
    return true;
  }

  static says_settled(values: PackedFloat64Array): boolean {
    return !values.is_empty() && values[values.size() - _Motion.RECORD] === _Motion.SETTLED;
  }

  private static _write(values: PackedFloat64Array, kind: int, x: int, row: float, index: int, value: float): void {
    values.append_array(PackedFloat64Array([kind, x, row, index, value]));
  }

  private static _apply(net: _Network, kind: int, x: int, row: int, index: int, value: float): void {
    const run: int = net.runs.at(x, row);
    if (run < 0) return;
    if (kind === _Motion.FLOODED && net.groups.can_flood(run)) net.groups.flood(run);
    if (kind === _Motion.SPEED && net.falls.amount_at(run, row) > 0.0) {
      net.falls.by_run.get(run).speeds[row - int(net.runs.base[run])] = clampf(value, 0.0, 1.0);
    }
    const pipe: int = net.pipes.at(x, row);
    if (pipe < 0) return;
    if (kind === _Motion.FLOW) {
      net.pipes.flow[pipe] = value;
      net.activity.list_pipe(pipe);
    }
    const boundaries: int = net.liquids.count - 1;
    if (kind === _Motion.COUNTERFLOW && index >= 0 && index < boundaries) {
      if (!net.pipes.counterflow.has(pipe)) net.pipes.counterflow.set(pipe, _Amount.zeros(boundaries));
      net.pipes.counterflow.get(pipe)[index] = value;
    }
  }
}

export namespace _Motion {
  export const RECORD: int = 5;
  export const FLOW: int = 0;
  export const COUNTERFLOW: int = 1;
  export const SPEED: int = 2;
  export const FLOODED: int = 3;
  export const SETTLED: int = 4;
  export const MOST_FLOW: float = 65536.0;
}
