import { WaterSync } from '../../water_world/nodes/water_sync';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Aim } from './aim';
import { _Astronaut } from './astronaut';
import { _Camera } from './camera';
import { _Coop } from './coop';
import { _Crates } from './crates';
import { _Hud } from './hud';
import { _Lobby } from './lobby';
import { _Minerals } from './minerals';
import { _SaveFile } from './save_file';

/** The cave game: joins its parts, rescues a wrecked astronaut, and saves and loads. */
export class _Game extends Node2D {
  @exports save_path: string = 'user://quick.save';
  @exports blast_scene!: PackedScene;

  @onready world: WaterWorld = this.get_node('WaterWorld') as WaterWorld;
  @onready astronaut: _Astronaut = this.get_node('Astronaut') as _Astronaut;
  @onready minerals: _Minerals = this.get_node('Minerals') as _Minerals;
  @onready coop: _Coop = this.get_node('Coop') as _Coop;
  @onready lobby: _Lobby = this.get_node('Menu/Screen/Page/Centre/Entries/Lobby') as _Lobby;
  @onready private _sync: WaterSync = this.get_node('WaterSync') as WaterSync;
  @onready private _crates: _Crates = this.get_node('Crates') as _Crates;
  @onready private _camera: _Camera = this.get_node('Camera') as _Camera;
  @onready private _hud: _Hud = this.get_node('Hud') as _Hud;
  @onready private _chime: AudioStreamPlayer = this.get_node('Chime') as AudioStreamPlayer;
  @onready private _landing_site: Vector2 = this.astronaut.position;

  // Smooth at any frame rate. In a project of one game, turn this on in the project settings instead.
  _enter_tree(): void {
    this.get_tree().physics_interpolation = true;
  }

  _exit_tree(): void {
    this.get_tree().physics_interpolation = false;
    // Godot reports a sound as leaked if the game ends before the audio thread has let go of it.
    this.propagate_call('stop');
    OS.delay_msec(100);
  }

  _ready(): void {
    const aim: _Aim = this.astronaut.get_node('Aim') as _Aim;
    aim.world = this.world;
    aim.coop = this.coop;
    this.coop.blasted.connect(this._show_blast);
    this.lobby.announced.connect(this._hud.say);
    this._sync.join_progressed.connect(this._show_progress);
    this.multiplayer!.connected_to_server.connect(this._move_to.bind(this._landing_site));
    this.multiplayer!.peer_connected.connect(this._on_peer_connected);
    this.astronaut.wrecked.connect(this._rescue);
    this._move_to(this._landing_site);
    this._hud.say('The deeper you dig, the richer the rock');
  }

  // A client's floor comes from the server, a moment after the astronaut appears over it.
  _physics_process(_delta: float): void {
    const cell: Vector2i = this.world.point_to_cell(this.astronaut.position);
    this.astronaut.set_physics_process(this.world.is_cell_loaded(gd.ops.add(cell, Vector2i(0, 2))));
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('quick_save')) this._report(this._save(), 'Saved', 'Could not save');
    if (event.is_action_pressed('quick_load')) this._report(this._load(), 'Loaded', 'Could not load');
  }

  private _snapshot(water: PackedByteArray): Dictionary {
    return {
      water: water,
      position: this.astronaut.position,
      suit: this.astronaut.suit,
      fuel: this.astronaut.fuel,
      haul: this.minerals.haul,
      crates: this._crates.get_places(),
    } as unknown as Dictionary;
  }

  private _save(): Error {
    if (!this.multiplayer!.is_server()) return Error.ERR_UNAUTHORIZED;
    const water: PackedByteArray = this.world.save_state();
    if (water.is_empty()) return Error.FAILED;
    const file: _SaveFile = new _SaveFile();
    file.contents = this._snapshot(water);
    return file.write(this.save_path);
  }

  private _load(): Error {
    if (!this.multiplayer!.is_server()) return Error.ERR_UNAUTHORIZED;
    const file: _SaveFile = new _SaveFile();
    let error: Error = file.read(this.save_path, this._snapshot(PackedByteArray()));
    const saved: Dictionary = file.contents;
    if (error === Error.OK) error = this.world.load_state(saved.get('water') as PackedByteArray);
    if (error !== Error.OK) return error;

    this.get_tree().call_group('transient', 'queue_free');
    this._move_to(saved.get('position') as Vector2);
    this.astronaut.suit = saved.get('suit') as number;
    this.astronaut.fuel = saved.get('fuel') as number;
    this.minerals.haul = int(saved.get('haul') as number);
    this._crates.set_places(saved.get('crates') as PackedVector2Array);
    return Error.OK;
  }

  private _report(error: Error, success: string, failure: string): void {
    this._hud.say(error === Error.OK ? success : `${failure}: ${error_string(error)}`);
    if (error === Error.OK) this._chime.play();
  }

  private _show_blast(point: Vector2): void {
    const blast: Node2D = this.blast_scene.instantiate() as Node2D;
    blast.position = point;
    this.add_child(blast);
    this._camera.shake(point);
  }

  private _show_progress(share: float): void {
    this._hud.say(share < 1.0 ? `Joining: ${roundi(share * 100.0)}%` : 'Joined');
  }

  // One player's menu must not stop the water for the others.
  private _on_peer_connected(_peer: int): void {
    this.world.process_mode = Node.PROCESS_MODE_ALWAYS;
    if (this.multiplayer!.is_server()) this._hud.say('Another astronaut has landed');
  }

  private _rescue(): void {
    this.astronaut.suit = 1.0;
    this.minerals.haul = ceili(this.minerals.haul / 2.0);
    this._move_to(this._landing_site);
    this._hud.say('Rescued, at the price of half your haul');
  }

  private _move_to(point: Vector2): void {
    this.astronaut.teleport(point);
    this._camera.jump_to_target();
    // Chunks stream in over several frames, too late for someone who has just appeared above them.
    this.world.load_around_viewers();
  }
}
