import { _Amount } from '../amount';
import { _Ledger } from '../ledger';
import { _Activity } from './state/activity';
import { _Network } from './state/network';
import { _Parcels } from './state/parcels';
import { _Pipes } from './state/pipes';
import { _Runs } from './state/runs';

/** What must be true of the state between steps. Each check's message says what it has found instead. */
export class _Validator extends RefCounted {
  static problems(net: _Network, ledger: _Ledger): PackedStringArray {
    const found: PackedStringArray = PackedStringArray();
    const totals: PackedFloat64Array = _Amount.zeros(net.liquids.count);
    for (const run of range(net.runs.slots)) {
      if (net.runs.ceiling[run] === net.runs.base[run]) continue;
      let problem: string = _Validator._of_shape(net, run);
      if (problem === '') problem = _Validator._of_liquid(net, run, totals);
      if (problem === '') problem = _Validator._of_pipes(net, run);
      if (problem !== '') found.append(`the run at ${net.runs.x[run]}, ${-1 - int(net.runs.base[run])} ${problem}`);
    }
    let waiting: int = 0;
    for (const region of net.waiting.regions.keys())
      waiting += net.parcels.waits_in.slice(0, net.parcels.slots).count(region);
    if (net.parcels.moving.size() + waiting !== net.parcels.count)
      found.append('a parcel neither moves nor waits its turn');
    for (const liquid of net.liquids.order) {
      if (totals[liquid] !== ledger.balance(liquid))
        found.append(`there is ${totals[liquid]} of liquid ${liquid}, and the ledger says ${ledger.balance(liquid)}`);
    }
    return found;
  }

  private static _of_shape(net: _Network, run: int): string {
    const x: int = net.runs.x[run];
    const base: int = int(net.runs.base[run]);
    const ceiling: int = int(net.runs.ceiling[run]);
    if (net.runs.at(x, base) !== run) return 'is missing from its column';
    if (!net.grid.is_solid(x, -base) || !net.grid.is_solid(x, -1 - ceiling)) return 'does not end at solid cells';
    for (const row of range(base, ceiling)) {
      if (net.grid.is_solid(x, -1 - row)) return 'has a solid cell in it';
    }
    return '';
  }

  private static _of_liquid(net: _Network, run: int, totals: PackedFloat64Array): string {
    const runs: _Runs = net.runs;
    const depth: float = runs.level[run] - runs.base[run];
    const standing: float = _Ledger.record(totals, net.layers.parts_between(run, -INF, INF));
    let flying: float = 0.0;
    const parcels: _Parcels = net.parcels;
    for (const parcel of parcels.in_run(run)) {
      flying += parcels.volume[parcel];
      totals[parcels.liquid[parcel]] += parcels.volume[parcel];
      if (parcels.volume[parcel] <= 0.0 || parcels.span[parcel] <= 0.0) return 'has an empty parcel';
      if (parcels.bottom[parcel] < runs.base[run] || parcels.bottom[parcel] + parcels.span[parcel] > runs.ceiling[run])
        return 'has a parcel in the rock';
    }
    if (depth < 0.0 || runs.level[run] > runs.brim[run]) return 'holds less than nothing or more than fits';
    if (depth !== _Amount.snap(depth)) return 'holds a part of a quantum';
    if (standing !== depth) return 'has layers that do not add up to its level';
    if (runs.kind[run] < 0 && net.layers.parts_between(run, -INF, INF).has(depth)) return 'has layers of one liquid';
    if (runs.head[run] !== runs.level[run]) return 'has a level that was changed without waking it';
    if (runs.ceiling[run] - runs.brim[run] !== flying) return 'keeps the wrong room for the liquid in its air';
    if (net.groups.flooded[run] !== 0 && flying > 0.0) return 'is flooded, with liquid in its air';
    if (net.pockets.of.has(run) && (net.groups.flooded[run] !== 0 || !(net.pockets.of.get(run).air >= 0.0)))
      return 'is in a pocket, and is flooded or has less than no air';
    return '';
  }

  private static _of_pipes(net: _Network, run: int): string {
    const runs: _Runs = net.runs;
    const pipes: _Pipes = net.pipes;
    const left: PackedInt32Array = runs.between(runs.x[run] - 1, runs.base[run], runs.ceiling[run]);
    const right: PackedInt32Array = runs.between(runs.x[run] + 1, runs.base[run], runs.ceiling[run]);
    if (pipes.count[run] !== left.size() + right.size()) return 'has not one pipe for each neighbour';
    const asleep: boolean = net.activity.run_state[run] === _Activity.ASLEEP;
    for (const pipe of pipes.pipes_of(run)) {
      const other: int = pipes.other_end(pipe, run);
      if (!left.has(other) && !right.has(other)) return 'has a pipe to a run that it does not touch';
      if (asleep && net.activity.pipe_listed[pipe] !== 0) return 'sleeps beside a pipe that is awake';
      const flooded: boolean = net.groups.flooded[run] !== 0 || net.groups.flooded[other] !== 0;
      const noted: boolean = net.pockets.notes.has(run) || net.pockets.notes.has(other);
      if (!flooded && !noted && net.pockets.of.get(run, null!) !== net.pockets.of.get(other, null!))
        return 'has other air than a run that it is open to';
      if (flooded !== (pipes.wet_above[pipe] === INF)) return 'has a pipe that the wrong phase drives';
    }
    return '';
  }
}
