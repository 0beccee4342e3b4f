import { _Snapshot } from '../../save/snapshot';
import { _Records } from '../../terrain/streaming/records';
import { _State } from '../state';
import { _Calls } from './calls';
import { _Files } from './files';
import { _Saves } from './saves';

/**
 * A save that no frame waits for. Each frame renews a few chunks' records, round after round, until few are changing.
 * Then one frame takes the world as it is, and a worker thread seals and writes it.
 */
export class _Autosave extends _Calls {
  saves: _Saves = null!;
  private _path: string = '';
  // Its frames come while the game is paused, too.
  private _tree: SceneTree | null = null;
  private _round: PackedInt64Array = PackedInt64Array();
  private _done: int = 0;
  private _rounds: int = 0;
  private _task: int = -1;
  private _result: Error = Error.OK;

  start(path: string): Error {
    if (this._tree !== null) return Error.ERR_BUSY;
    const reported: boolean = this.world.flush_layers();
    const state: _State | null = this.world.is_own() ? this.world.open_fully() : null;
    if (state === null) return Error.ERR_BUSY;
    if (!reported) {
      for (const key of state.terrain.chunks.keys()) state.terrain.unsaved.set(key, true);
    }
    this._path = path;
    this._rounds = 0;
    this._begin_round(state);
    this._tree = Engine.get_main_loop() as SceneTree;
    this._tree.process_frame.connect(this._on_frame);
    return Error.OK;
  }

  /** Does the rest of a save now, before something that must not overtake it. */
  finish(): void {
    if (this._tree === null) return;
    if (this._task >= 0) WorkerThreadPool.wait_for_task_completion(this._task);
    else this._result = _Files.write(this._path, this.saves.save());
    this._task = -1;
    this._tree.process_frame.disconnect(this._on_frame);
    this._tree = null;
    const result: Error = this._result;
    if (result === Error.OK) this.world.events.save_progressed.emit(1.0);
    this.world.events.save_finished.emit(result);
  }

  private _on_frame(): void {
    if (this._task >= 0) {
      if (WorkerThreadPool.is_task_completed(this._task)) this.finish();
      return;
    }
    // Having a large layer report its edits can take Godot a frame, so that is done once in a round.
    const ends_round: boolean = this._done >= this._round.size();
    const state: _State = ends_round ? this.saves.open_for_saving(false)! : this.world.open_fully()!;
    if (ends_round) {
      const before: int = this._round.size();
      this._begin_round(state);
      // What keeps changing has to be read in one frame.
      if (this._round.size() <= _Records.FEW || this._round.size() * 2 > before) {
        this._task = WorkerThreadPool.add_task(this._write.bind(state.capture_records()), false, 'WaterWorld save');
        return;
      }
    }
    this._renew_some(state);
    const share: float = this._rounds === 1 ? float(this._done) / this._round.size() : 1.0;
    this.world.events.save_progressed.emit(_Autosave.READING_SHARE * share);
  }

  private _begin_round(state: _State): void {
    this._round = _Records.due(state.terrain);
    this._done = 0;
    this._rounds += 1;
  }

  private _renew_some(state: _State): void {
    const deadline: int = Time.get_ticks_usec() + _Autosave.FRAME_USEC;
    const reported: boolean = state.layers.all_report();
    while (this._done < this._round.size() && Time.get_ticks_usec() < deadline) {
      const key: int = this._round[this._done];
      this._done += 1;
      if (!state.terrain.unsaved.has(key)) continue;
      if (!reported) state.terrain.reread(state.terrain.area_of(key));
      _Records.renew(state.terrain, PackedInt64Array([key]));
    }
  }

  private _write(snapshot: _Snapshot): void {
    this._result = _Files.write(this._path, _Saves.encode(snapshot));
  }
}

export namespace _Autosave {
  /** An eighth of a frame at 60 Hz. */
  export const FRAME_USEC: int = 2000;
  /** How much of the progress the first round stands for. */
  export const READING_SHARE: float = 0.95;
}
