import { _Amount } from '../../amount';
import { _Grid } from '../../grid';
import { _Liquids } from '../../liquids';
import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';
import { _Pipes } from '../state/pipes';
import { _Pocket } from '../state/pocket';
import { _Pockets } from '../state/pockets';
import { _Runs } from '../state/runs';

/**
 * Finds the pockets around the runs that have notes. An old pocket that a search meets shares its air among its runs by
 * their room, and each new one adds up what its runs bring. So splitting and joining neither make air nor lose it.
 */
export class _Sealing extends RefCounted {
  net: _Network = null!;

  // In one update: the runs to search from, the search that has reached each run, and whether each search found the open.
  private _starts: PackedInt32Array = PackedInt32Array();
  private readonly _search_of: Dictionary<int, int> = Dictionary<int, int>();
  private readonly _opened: PackedByteArray = PackedByteArray();
  // By run, its share of an old pocket's air, and that pocket.
  private readonly _shares: Dictionary<int, float> = Dictionary<int, float>();
  private readonly _former: Dictionary<int, _Pocket> = Dictionary<int, _Pocket>();

  /** Whether the cell over a run is the top of the bounds, or is not loaded. */
  is_roofless(run: int): boolean {
    const grid: _Grid = this.net.grid;
    const y: int = -1 - int(this.net.runs.ceiling[run]);
    return y < grid.top || ((y & grid.mask) === grid.mask && !grid.is_loaded(this.net.runs.x[run], y));
  }

  update(): void {
    const pockets: _Pockets = this.net.pockets;
    this._flood_full_runs();
    this._starts = PackedInt32Array(pockets.notes.keys());
    let index: int = 0;
    while (index < this._starts.size()) {
      const run: int = this._starts[index];
      index += 1;
      if (this.net.groups.flooded[run] === 0 && !this._search_of.has(run)) this._search(run);
    }
    this._wake_and_bubble();
    pockets.notes.clear();
    this._search_of.clear();
    this._opened.clear();
    this._shares.clear();
    this._former.clear();
  }

  /** Lists a pocket's gates, and finds its top. */
  outline(pocket: _Pocket): void {
    const pipes: _Pipes = this.net.pipes;
    for (const run of pocket.members.keys()) {
      pocket.top = maxf(pocket.top, this.net.runs.ceiling[run]);
      for (const pipe of pipes.pipes_of(run)) {
        if (pipes.wet_above[pipe] === INF) pocket.gates.append(pipe);
      }
    }
  }

  // With trapped air, only air lets a full run go. That is what holds the liquid in a siphon.
  private _flood_full_runs(): void {
    const pockets: _Pockets = this.net.pockets;
    const full: PackedInt32Array = PackedInt32Array();
    for (const run of pockets.notes.keys()) {
      const reason: int = pockets.notes.get(run);
      if (reason === _Pockets.BESIDE || this.net.groups.flooded[run] !== 0) continue;
      const airless: boolean = reason >= _Pockets.UNSEALED && !pockets.of.has(run) && this.net.runs.is_wet(run);
      if (pockets.room_in(run) <= (airless ? _Sealing.LARGEST_VOID : 0.0)) full.append(run);
    }
    for (const run of full) {
      if (!this.net.groups.can_flood(run)) this._land_parcels(run);
      this.net.groups.flood(run);
    }
  }

  // The liquid over a dug cell has no air to fall through.
  private _land_parcels(run: int): void {
    const parcels: _Parcels = this.net.parcels;
    for (const parcel of parcels.in_run(run)) {
      this.net.layers.change(run, parcels.liquid[parcel], parcels.volume[parcel]);
      parcels.destroy(parcel);
    }
    this.net.activity.report_span(this.net.runs.x[run], this.net.runs.base[run], this.net.runs.ceiling[run]);
    this.net.air_changed(run);
    this.net.touch(run);
  }

  private _search(start: int): void {
    const pipes: _Pipes = this.net.pipes;
    const pockets: _Pockets = this.net.pockets;
    const flooded: PackedByteArray = this.net.groups.flooded;
    const search: int = this._opened.size();
    const found: PackedInt32Array = PackedInt32Array([start]);
    let room: float = 0.0;
    let is_open: boolean = false;
    let index: int = 0;
    this._search_of.set(start, search);
    // The latest first, which crosses a wide cave sooner than a front that spreads.
    const waiting: int[] = [start];
    while (!waiting.is_empty() && !is_open) {
      const run: int = waiting.pop_back()!;
      index += 1;
      room += pockets.room_in(run);
      is_open = room > _Pockets.LARGEST || index > _Pockets.LARGEST || this._reaches_open(run);
      let end: int = pipes.first_end[run];
      while (end >= 0) {
        const next: int = pipes.run_at(end ^ 1);
        end = pipes.next_end[end];
        if (flooded[next] !== 0) continue;
        const reached_by: int = this._search_of.get(next, -1);
        // Only a search that found the open leaves neighbours behind.
        if (reached_by >= 0 && reached_by !== search) is_open = true;
        if (reached_by >= 0) continue;
        this._search_of.set(next, search);
        found.append(next);
        waiting.append(next);
      }
    }
    this._opened.append(int(is_open));
    for (const run of found) {
      if (pockets.of.has(run)) this._share_out(pockets.of.get(run));
    }
    if (!is_open) this._seal(found, room);
  }

  private _reaches_open(run: int): boolean {
    const runs: _Runs = this.net.runs;
    const grid: _Grid = this.net.grid;
    const x: int = runs.x[run];
    if (runs.base[run] < -grid.bottom || this.is_roofless(run)) return true;
    if (runs.footing[run] !== _Runs.FIRM && runs.level[run] - runs.base[run] <= _Liquids.FILM) return true;
    const within: int = x & grid.mask;
    const beside: int = within === 0 ? x - 1 : x + 1;
    if ((within !== 0 && within !== grid.mask) || !grid.contains(beside, grid.top)) return false;
    for (const row of range(-int(runs.ceiling[run]) >> grid.shift, ((ceili(-runs.level[run]) - 1) >> grid.shift) + 1)) {
      if (!grid.is_loaded(beside, row << grid.shift)) return true;
    }
    return false;
  }

  private _share_out(pocket: _Pocket): void {
    const pockets: _Pockets = this.net.pockets;
    let room: float = 0.0;
    for (const run of pocket.members.keys()) room += pockets.room_in(run);
    for (const run of pocket.members.keys()) {
      this._shares.set(run, room > 0.0 ? _Amount.snap((pocket.air * pockets.room_in(run)) / room) : 0.0);
      this._former.set(run, pocket);
      this._starts.append(run);
      pockets.of.erase(run);
    }
  }

  private _seal(members: PackedInt32Array, room: float): void {
    const pockets: _Pockets = this.net.pockets;
    const pocket: _Pocket = new _Pocket();
    let inherits: boolean = false;
    let emptied: boolean = false;
    for (const run of members) {
      const reason: int = pockets.notes.get(run, 0);
      emptied = emptied || reason === _Pockets.UNSEALED;
      pocket.members.set(run, true);
      inherits = inherits || this._shares.has(run);
      if (this._shares.has(run)) pocket.air += this._shares.get(run);
      else if (reason < _Pockets.UNSEALED) pocket.air += pockets.room_in(run);
    }
    // Whoever empties part of a flooded cave means it to hold air.
    if (emptied && !inherits && pocket.air === 0.0) pocket.air = room;
    this.outline(pocket);
    // A dry cave needs no record until liquid can press on it.
    if (!inherits && pocket.gates.is_empty()) return;
    for (const run of members) pockets.of.set(run, pocket);
    for (const gate of pocket.gates) this.net.activity.list_pipe(gate);
  }

  // For the runs whose pocket has opened. Its bubbles rise from the tallest of them that had a note.
  private _wake_and_bubble(): void {
    const runs: _Runs = this.net.runs;
    const pockets: _Pockets = this.net.pockets;
    const breaches: Dictionary<_Pocket, int> = Dictionary<_Pocket, int>();
    for (const run of this.net.pipes.sorted_runs(PackedInt32Array(this._former.keys()))) {
      if (this._opened[this._search_of.get(run)] === 0) continue;
      for (const pipe of this.net.pipes.pipes_of(run)) {
        if (this.net.pipes.wet_above[pipe] === INF) this.net.activity.list_pipe(pipe);
      }
      const pocket: _Pocket = this._former.get(run);
      if (pocket.head < _Sealing.BUBBLING_HEAD || !pockets.notes.has(run)) continue;
      if (!breaches.has(pocket) || runs.ceiling[run] > runs.ceiling[breaches.get(pocket)]) breaches.set(pocket, run);
    }
    for (const burst of breaches.keys()) {
      const run: int = breaches.get(burst);
      pockets.add_bubbles(runs.x[run] + 0.5, minf(burst.top, runs.ceiling[run]), burst.air);
    }
  }
}

export namespace _Sealing {
  /** The room that an edit may leave in a flooded run, which then fills again: a dug cell, or a wall's move. */
  export const LARGEST_VOID: float = 1.0;
  /** Air under less liquid than this escapes unseen. */
  export const BUBBLING_HEAD: float = 0.5;
}
