import { WaterWorld } from '../../water_world/nodes/water_world';
import { _ClientSide } from '../../water_world/world/sharing/client_side';
import { _ServerSide } from '../../water_world/world/sharing/server_side';
import { _Scene } from '../shared/scene';
import { _Scenes } from '../shared/scenes';
import { _Benchmark } from './benchmark';
import { _NoiseCaves } from './noise_caves';
import { _WorldBench } from './world_bench';

/**
 * WaterSync's traffic and time, with the two ends joined directly. The server draws too, as a player who hosts does, so
 * its frame without the network is that of playing alone.
 */
export class _NetBench extends _Benchmark {
  private _server!: _ServerSide;
  private _client!: _ClientSide;
  // The packets for the one client that is played, and the bytes that it has been sent.
  private _inbox: PackedByteArray[] = [];
  private _bytes: int = 0;
  // Every client sees the same, so one's reports serve for all.
  private _guests: int = 0;

  async run(): Promise<void> {
    const leak: _Scene = _Scene.box(40, 22).wall(16, 1, 1, 9).wall(1, 11, 16, 1).fill(1, 1, 15, 10);
    await this._measure('a leak on 40 x 22', leak, 8.0, 1);
    await this._measure('a leak on 40 x 22', leak, 0.0, 16);
    await this._measure('a screen of collapsing caves', _NoiseCaves.screenful(), 64.0, 1);
    await this._measure('a screen of collapsing caves', _NoiseCaves.screenful(), 0.0, 16);
    await this._measure('a lake at rest', _Scenes.lake(), -1.0, 1);
  }

  // `mark` is in kB/s: 0 for none, and -1 for a scene that must send nothing.
  private async _measure(scene_name: string, scene: _Scene, mark: float, guests: int): Promise<void> {
    const served: WaterWorld = this._world_of(scene);
    const shown: WaterWorld = this._world_of(scene);
    this._join(served, shown, guests);
    for (const _frame of range(mark < 0.0 ? _NetBench.FRAMES : 0)) this._time_frame(served, shown);
    const sums: PackedFloat64Array = PackedFloat64Array([0.0, 0.0, 0.0]);
    const seconds: PackedFloat64Array = PackedFloat64Array();
    for (const frame of range(_NetBench.FRAMES)) {
      if (frame % 60 === 0) this._bytes = 0;
      const times: PackedFloat64Array = this._time_frame(served, shown);
      for (const part of range(sums.size())) sums[part] += times[part] / _NetBench.FRAMES;
      if (frame % 60 === 59) seconds.append(this._bytes / 1000.0);
    }
    const most: float = _Benchmark.percentile(seconds, 1.0);
    if (mark < 0.0) this.report_at_most(`${scene_name}: kB sent`, most, 0.0, '');
    if (mark > 0.0) {
      const by_second: string = `kB in each second: ${seconds}`;
      this.report_at_most(`${scene_name}: the busiest second, to ${mark} kB`, most / mark, 1.0, by_second);
      const both: string = `${roundi(sums[2])} and ${roundi(sums[0])} us`;
      this.report_at_most("  a client's mean frame, to playing alone", sums[2] / sums[0], 1.0, both);
    }
    if (mark >= 0.0) {
      const added: string = `${snappedf(sums[1] / sums[0], 0.01)}x  ${roundi(sums[1])} us`;
      this.report(`  what the server adds to that frame, for ${guests} of them`, added);
    }
    served.free();
    shown.free();
    await this.get_tree().process_frame;
  }

  private _world_of(scene: _Scene): WaterWorld {
    const world: WaterWorld = _WorldBench.world_of(this, scene, true);
    (world.get_viewport() as SubViewport).size = Vector2i(scene.width * 8, scene.height * 8);
    world.work_budget = 0;
    return world;
  }

  private _join(served: WaterWorld, shown: WaterWorld, guests: int): void {
    this._guests = guests;
    this._inbox.clear();
    served.running = false;
    shown._set_mirrored(true);
    this._server = _ServerSide.create(served._world);
    this._client = _ClientSide.create(shown._world, 1);
    this._server.sending.connect(this._to_client);
    this._client.sending.connect(this._to_server);
    this._client.look(0.0);
    while (this._client.share < 1.0) this._time_frame(served, shown);
    served.running = true;
  }

  // Returns the time of playing alone, what serving adds, and a client's time.
  private _time_frame(served: WaterWorld, shown: WaterWorld): PackedFloat64Array {
    this._server.spent_usec = 0;
    const start: int = Time.get_ticks_usec();
    _NetBench._play(served);
    const middle: int = Time.get_ticks_usec();
    for (const bytes of this._inbox) this._client.receive(1, bytes);
    this._inbox.clear();
    _NetBench._play(shown);
    const serving: int = this._server.spent_usec;
    return PackedFloat64Array([middle - start - serving, serving, Time.get_ticks_usec() - middle]);
  }

  private static _play(world: WaterWorld): void {
    world._loop.frame(1.0 / 60.0);
    _WorldBench.run_view(world._world.presenter!.canvas);
  }

  private _to_client(peer: int, bytes: PackedByteArray): void {
    if (peer !== 2) return;
    this._inbox.append(bytes);
    this._bytes += bytes.size() + _NetBench.HEADERS * ceili(bytes.size() / _NetBench.DATAGRAM);
  }

  private _to_server(_peer: int, bytes: PackedByteArray): void {
    for (const guest of range(this._guests)) this._server.receive(2 + guest, bytes);
  }
}

export namespace _NetBench {
  /** A collapse is at its busiest in its second second. */
  export const FRAMES: int = 180;
  /** What IP, UDP, ENet and the RPC add to each datagram, and how much one holds. */
  export const HEADERS: int = 64;
  export const DATAGRAM: float = 1350.0;
}
