import { WaterWorld } from '../../water_world/nodes/water_world';
import { _SoakChecks } from './soak_checks';
import { _SoakWorld } from './soak_world';

/** Plays at random in an endless world of every material, and checks the invariants as it goes. */
export class _Soak extends Node2D {
  /** The first broken invariant, or an empty string. */
  problem: string = '';
  /** The bytes in use and the count of objects at each check. */
  memory: PackedFloat64Array = PackedFloat64Array();
  objects: PackedFloat64Array = PackedFloat64Array();
  reactions: int = 0;
  loads: int = 0;
  unloaded_chunks: int = 0;
  verbose: boolean = false;

  private _world!: WaterWorld;
  private _viewer: Node2D = new Node2D();
  private _random: RandomNumberGenerator = new RandomNumberGenerator();
  private _checks: _SoakChecks = new _SoakChecks();
  private _saved: PackedByteArray = PackedByteArray();
  private _saved_total: float = 0.0;

  async play(soak_seed: int, steps: int): Promise<void> {
    this._random.seed = soak_seed;
    this._world = _SoakWorld.create(this, this._viewer, soak_seed);
    this._checks.world = this._world;
    this._world.reacted.connect(this._count_reaction);
    this._world.chunk_unloaded.connect(this._count_unloading);
    this._world.load_around_viewers();
    const rounds: int = ceili(float(steps) / _Soak.STEPS_A_ROUND);
    const check_every: int = clampi(floori(rounds / 20.0), 1, 200);
    for (const turn of range(1, rounds + 1)) {
      this._edit();
      this._sometimes();
      // The frame takes the round's last step, and streams.
      this._world.step(_Soak.STEPS_A_ROUND - 1);
      await this.get_tree().process_frame;
      if (this.problem === '' && turn % check_every === 0) this._check(turn * _Soak.STEPS_A_ROUND);
      if (this.problem !== '') return;
    }
  }

  /** The peak of the samples' last third over that of their middle third, by when the whole range has been explored. */
  static growth(samples: PackedFloat64Array): float {
    const third: int = floori(samples.size() / 3.0);
    const middle: PackedFloat64Array = samples.slice(third, third * 2);
    const last: PackedFloat64Array = samples.slice(third * 2);
    middle.sort();
    last.sort();
    return last[last.size() - 1] / middle[middle.size() - 1];
  }

  private _edit(): void {
    const around: Vector2i = Vector2i(this._random.randi_range(-10, 10), this._random.randi_range(-6, 6));
    const cell: Vector2i = gd.ops.add(this._world.point_to_cell(this._viewer.position), around);
    const point: Vector2 = this._world.cell_to_point(cell);
    const amount: float = this._random.randf_range(0.01, 4.0);
    const liquid: int = maxi(0, this._random.randi_range(-3, _SoakWorld.LIQUIDS.size() - 1));
    const choice: int = this._random.randi_range(0, 19);
    if (!this._world.is_cell_loaded(cell)) return;
    if (choice < 1) this._world.destroy_terrain(point, amount * 0.5 * _SoakWorld.TILE);
    else if (choice < 2) this._world.explode(point, amount * 0.75 * _SoakWorld.TILE);
    else if (choice < 8) this._build(cell, ceili(amount));
    else if (choice < 9) this._world.terrain_layers[0].erase_cell(cell);
    else if (choice < 10) this._world.set_solid(cell, amount > 2.0);
    else if (choice < 12) this._world.reset_solid(cell);
    else if (choice < 13) this._checks.added += this._world.add_liquid(cell, amount, liquid);
    else if (choice < 16) this._checks.added += this._world.pour(cell, amount, liquid);
    else if (choice < 17) this._checks.removed += this._world.remove_liquid(cell, amount);
    else if (choice < 19) this._checks.removed += this._world.take(cell, amount * 2.0);
    else this._world.splash(point, amount * _SoakWorld.TILE, 1.0);
  }

  private _build(cell: Vector2i, length: int): void {
    const tile: Vector2i = Vector2i(maxi(0, this._random.randi_range(-3, _SoakWorld.MARKS.size())), 0);
    for (const along of range(length)) {
      const place: Vector2i = Vector2i(cell.x + along, cell.y);
      if (this._world.is_cell_loaded(place)) this._world.terrain_layers[0].set_cell(place, 0, tile);
    }
  }

  private _sometimes(): void {
    const choice: int = this._random.randi_range(0, 199);
    if (choice < 4) {
      const cell: Vector2 = Vector2(this._random.randi_range(-60, 60), this._random.randi_range(-20, 20));
      this._viewer.position = gd.ops.mul(cell, _SoakWorld.TILE);
    } else if (choice < 6) {
      this._saved = this._world.save_state();
      this._saved_total = this._world.get_total_amount();
    } else if (choice < 7 && !this._saved.is_empty()) {
      const result: Error = this._world.load_state(this._saved);
      if (result !== Error.OK || this._world.get_total_amount() !== this._saved_total)
        this.problem = 'a save came back changed';
      this._checks.restart_accounts();
      this.loads += 1;
    } else if (choice < 9) {
      this._world.threaded = !this._world.threaded;
    } else if (choice < 11) {
      this._world.work_budget = this._world.work_budget === 0 ? 50 : 0;
    }
  }

  private _check(steps: int): void {
    this.problem = this._checks.problem();
    this.memory.append(OS.get_static_memory_usage());
    // The generator's cache is bounded, but a block caught half surveyed holds hundreds of objects, which would hide a leak.
    this._world.generator!.set('_caves', null);
    this.objects.append(Performance.get_monitor(Performance.OBJECT_COUNT));
    if (this.problem !== '') this.problem = `step ${steps}: ${this.problem}`;
    if (!this.verbose || this.memory.size() % 10 !== 0) return;
    const used: string = `${OS.get_static_memory_usage() >> 10} KiB, ${int(this.objects[this.objects.size() - 1])} objects`;
    print(`step ${steps}: ${snappedf(this._world.get_total_amount(), 0.01)} cells of liquid, ${used}`);
  }

  private _count_reaction(_cell: Vector2i, _reaction: Resource): void {
    this.reactions += 1;
  }

  private _count_unloading(_chunk: Vector2i): void {
    this.unloaded_chunks += 1;
  }
}

export namespace _Soak {
  export const STEPS_A_ROUND: int = 10;
}
