import { _ByteWriter } from '../../save/byte_writer';
import { _Patch } from '../../save/patch';
import { _PatchCodec } from '../../save/patch_codec';
import { _Strip } from '../../sim/frame/strip';
import { _Grid } from '../../sim/grid';
import { _Simulation } from '../../sim/simulation';
import { _ChunkTiles } from '../../terrain/streaming/chunk_tiles';
import { _Terrain } from '../../terrain/terrain';
import { _ChunkRuns } from '../chunk_runs';
import { _Wire } from '../wire';

/**
 * What there is to tell of one chunk, encoded once for all the clients that see it. Moving liquid is told roughly, as
 * the frame has it. Once it rests its cells are told exactly, which covers all that a frame leaves out.
 */
export class _ChunkFeed extends RefCounted {
  /** The ticks at which it was last read, and at which anything last changed. */
  read_at: int = -1;
  changed_at: int = -1;
  /** Whether its liquid has changed, and its tiles may have, since it was last read. */
  stirred: boolean = false;
  retiled: boolean = true;

  private _terrain!: _Terrain;
  private _key: int = 0;
  private _area: Rect2i = Rect2i();
  private _runs: _ChunkRuns = new _ChunkRuns();
  private _strip: _Strip | null = null;
  private _places: PackedInt32Array = PackedInt32Array();
  private _planes: PackedInt32Array[] = [];
  private _stirred_at: int = -_ChunkFeed.QUIET_TICKS;
  private _sweeps: int = 0;

  // The parts as they are sent, and the ticks at which each last changed. `_step` leads from `_planes_before`.
  private _ground: PackedByteArray = PackedByteArray();
  private _step: PackedByteArray = PackedByteArray();
  private _whole: PackedByteArray = PackedByteArray();
  private _cells: PackedByteArray = PackedByteArray();
  private _gases: PackedByteArray = PackedByteArray();
  private _gases_at: int = -1;
  private _ground_at: int = -1;
  private _planes_at: int = -1;
  private _planes_before: int = -1;
  private _cells_at: int = -1;

  static create(terrain: _Terrain, key: int): _ChunkFeed {
    const feed: _ChunkFeed = new _ChunkFeed();
    feed._terrain = terrain;
    feed._key = key;
    feed._area = terrain.area_of(key);
    return feed;
  }

  /** `strip` holds the chunk. `sweeps` also asks for the currents in flooded passages, which a frame does not show. */
  read(strip: _Strip, tick: int, sweeps: boolean): void {
    const moved: boolean = strip !== this._strip || strip.recut || this.read_at !== tick - 1;
    this.read_at = tick;
    if (moved || this.retiled) this._read_terrain(strip);
    if (moved || strip.changed) this._read_planes(strip, sweeps);
    if (this._terrain.sim.gases !== null && (moved || this.stirred)) this._read_gases();
    if (!this.stirred) return;
    this.stirred = false;
    this._stirred_at = tick;
    if (!this._cells.is_empty()) this._set_cells(PackedByteArray());
  }

  is_exact(): boolean {
    return !this._cells.is_empty();
  }

  is_quiet(): boolean {
    return this.read_at - this._stirred_at >= _ChunkFeed.QUIET_TICKS;
  }

  read_cells(): void {
    const patch: _Patch = this._empty_patch();
    patch.cells = this._terrain.sim.read(this._area.position.x, this._area.position.y, patch.size, patch.size);
    this._set_cells(_PatchCodec.encode(patch));
  }

  /** Writes what a client lacks that was last told at the tick `since`, or at -1 never. */
  write(writer: _ByteWriter, since: int): void {
    const ground: boolean = this._ground_at > since;
    const whole: boolean = ground || this._planes_before > since;
    const planes: boolean = ground || this._planes_at > since;
    const cells: boolean = ground || this._cells_at > since;
    const gases: boolean = ground || this._gases_at > since;
    writer.number(_Wire.CHUNK);
    _Wire.write_key(writer, this._key);
    const liquid: int = int(planes) * _Wire.PLANES + int(whole) * _Wire.WHOLE + int(cells) * _Wire.CELLS;
    writer.number(int(ground) * _Wire.TERRAIN + liquid + int(gases) * _Wire.GASES);
    if (ground) writer.bytes.append_array(this._ground);
    if (whole && this._whole.is_empty()) this._whole = this._encode([]);
    if (planes) writer.bytes.append_array(whole ? this._whole : this._step);
    if (cells) writer.block(this._cells);
    if (gases) writer.block(this._gases);
  }

  private _read_terrain(strip: _Strip): void {
    const solid: PackedByteArray = this._terrain.sim.grid.chunks.get(this._key);
    const recut: boolean = solid !== this._runs.solid;
    if (recut) {
      this._runs = _ChunkRuns.create(solid.duplicate(), this._terrain.size);
      this._planes = [];
      this._whole = PackedByteArray();
    }
    this._strip = strip;
    this._places = this._runs.places_in(strip.first_runs, strip.ceilings, this._area.position.y - strip.y);
    if (!recut && !this.retiled) return;
    this.retiled = false;
    const patch: _Patch = this._empty_patch();
    _ChunkTiles.record(this._terrain, this._key, patch, true);
    const writer: _ByteWriter = new _ByteWriter();
    writer.block(_PatchCodec.encode(patch));
    writer.block(solid);
    if (writer.bytes === this._ground) return;
    this._ground = writer.bytes;
    this._ground_at = this.read_at;
    this.changed_at = this.read_at;
  }

  private _read_planes(strip: _Strip, sweeps: boolean): void {
    const before: PackedInt32Array[] = this._planes;
    if (!strip.wet && before.is_empty()) return;
    this._planes = [];
    while (this._planes.size() < maxi(before.size(), 2)) this._planes.append(_Wire.zeros(this._runs.count));
    const flooded: PackedInt32Array = this._read_runs(strip);
    if (sweeps || before.is_empty())
      this._read_currents(flooded, before.is_empty() || before[0].count(0) < before[0].size());
    else for (const run of flooded) this._planes[0][run] = before[0][run];
    if (this._planes === before) return;
    this._step = this._encode(before);
    this._whole = PackedByteArray();
    this._planes_before = this._planes_at;
    this._planes_at = this.read_at;
    this.changed_at = this.read_at;
  }

  private _read_gases(): void {
    const corner: Vector2i = this._area.position;
    const picture: PackedByteArray = this._terrain.sim.gases!.picture(
      corner.x,
      corner.y,
      this._terrain.size,
      this._terrain.size,
    );
    for (const at of range(picture.size())) {
      if (picture[at] !== 0) picture[at] = (picture[at] & _Wire.GAS_BITS) + ((255 - _Wire.GAS_BITS) >> 1);
    }
    if (picture === this._gases) return;
    this._gases = picture;
    this._gases_at = this.read_at;
    this.changed_at = this.read_at;
  }

  // Returns the runs that have no surface. Most of a server's time goes here, so a run of one liquid makes no call.
  private _read_runs(strip: _Strip): PackedInt32Array {
    const flooded: PackedInt32Array = PackedInt32Array();
    const offset: int = this._area.position.y - strip.y;
    const floors: PackedByteArray = this._runs.floors;
    const ceilings: PackedByteArray = this._runs.ceilings;
    const tops: PackedFloat32Array = strip.tops;
    const liquids: PackedInt32Array = strip.liquids;
    const speeds: PackedInt32Array = this._planes[0];
    const plain: PackedInt32Array = this._planes[1];
    let run: int = -1;
    for (const place of this._places) {
      run += 1;
      if (place < 0 || tops[place] >= offset + floors[run] || tops[place] === strip.floors[place]) continue;
      if (tops[place] <= strip.ceilings[place]) flooded.append(run);
      else speeds[run] = clampi(roundi(strip.speeds[place] * _Wire.SPEED_UNITS), -_Wire.MOST_SPEED, _Wire.MOST_SPEED);
      const top: float = maxf(tops[place] - offset, ceilings[run]);
      if (liquids[place] === 0) plain[run] = roundi((floors[run] - top) * _Wire.DEPTH_UNITS);
      else if (liquids[place] > 0) this._add_layer(run, liquids[place], top, floors[run]);
      else this._add_layers(run, strip.layers, -1 - liquids[place], offset);
    }
    return flooded;
  }

  private _add_layers(run: int, layers: PackedFloat32Array, first: int, offset: int): void {
    let at: int = first;
    while (layers[at] >= 0.0) {
      this._add_layer(
        run,
        int(layers[at]),
        layers[at + 1] - offset,
        layers[at + 2] < 0.0 ? INF : layers[at + 3] - offset,
      );
      at += 2;
    }
  }

  // Rounding the ends rather than the depth keeps a full run full.
  private _add_layer(run: int, liquid: int, top: float, bottom: float): void {
    const low: int = roundi(minf(bottom, this._runs.floors[run]) * _Wire.DEPTH_UNITS);
    const high: int = roundi(maxf(top, this._runs.ceilings[run]) * _Wire.DEPTH_UNITS);
    if (low <= high) return;
    while (this._planes.size() <= liquid + 1) this._planes.append(_Wire.zeros(this._runs.count));
    this._planes[liquid + 1][run] = low - high;
  }

  // Asking is slow and most flooded runs are still, so unless some were `flowing` a few are tried first.
  private _read_currents(flooded: PackedInt32Array, flowing: boolean): void {
    this._sweeps += 1;
    let found: boolean = flowing;
    for (const index of range(this._sweeps % _ChunkFeed.TRIED, flooded.size(), _ChunkFeed.TRIED))
      found = found || this._current_in(flooded[index]) !== 0;
    if (!found) return;
    for (const run of flooded) this._planes[0][run] = this._current_in(run);
  }

  private _current_in(run: int): int {
    const sim: _Simulation = this._terrain.sim;
    const x: int = this._area.position.x + this._runs.firsts.bsearch(run, false) - 1;
    const y: int = this._area.position.y + ((this._runs.floors[run] + this._runs.ceilings[run]) >> 1);
    return clampi(roundi(sim.flow_x(x, y) * _Wire.SPEED_UNITS), -_Wire.MOST_SPEED, _Wire.MOST_SPEED);
  }

  private _encode(base: PackedInt32Array[]): PackedByteArray {
    const writer: _ByteWriter = new _ByteWriter();
    writer.number(this._planes.size());
    for (const plane of range(this._planes.size()))
      writer.block(
        _Wire.differences(this._planes[plane], plane < base.size() ? base[plane] : _Wire.zeros(this._runs.count)),
      );
    return writer.bytes;
  }

  private _set_cells(record: PackedByteArray): void {
    this._cells = record;
    this._cells_at = this.read_at;
    this.changed_at = this.read_at;
  }

  private _empty_patch(): _Patch {
    return _Patch.create(_Grid.key_x(this._key), _Grid.key_y(this._key), this._terrain.size);
  }
}

export namespace _ChunkFeed {
  /** A chunk that has not changed for this many ticks is at rest. With fewer, a drip would resend it all the time. */
  export const QUIET_TICKS: int = 4;
  /** One flooded run in this many is tried. */
  export const TRIED: int = 4;
}
