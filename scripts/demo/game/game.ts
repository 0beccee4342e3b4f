import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Aim } from './aim';
import { _Astronaut } from './astronaut';
import { _Camera } from './camera';
import { _Crates } from './crates';
import { _Hud } from './hud';
import { _Minerals } from './minerals';
import { _SaveFile } from './save_file';

/** The cave game: joins its parts, rescues a wrecked astronaut, and saves and loads. */
export class _Game extends Node2D {
  @exports save_path: string = 'user://quick.save';

  @onready world: WaterWorld = this.get_node('WaterWorld') as WaterWorld;
  @onready astronaut: _Astronaut = this.get_node('Astronaut') as _Astronaut;
  @onready minerals: _Minerals = this.get_node('Minerals') as _Minerals;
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
    (this.astronaut.get_node('Aim') as _Aim).world = this.world;
    this.astronaut.wrecked.connect(this._rescue);
    this._move_to(this._landing_site);
    this._hud.say('The deeper you dig, the richer the rock');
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
    const water: PackedByteArray = this.world.save_state();
    if (water.is_empty()) return Error.FAILED;
    const file: _SaveFile = new _SaveFile();
    file.contents = this._snapshot(water);
    return file.write(this.save_path);
  }

  private _load(): Error {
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
