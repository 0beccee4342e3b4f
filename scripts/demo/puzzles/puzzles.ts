import { _Lever } from './lever';
import { _Level } from './level';

/** Plays the levels in turn. */
export class _Puzzles extends Node2D {
  @exports levels: PackedScene[] = [];

  level: _Level | null = null;
  private _index: int = 0;
  @onready private _heading: Label = this.get_node('%Heading') as Label;
  @onready private _goal: Label = this.get_node('%Goal') as Label;
  @onready private _outcome: Label = this.get_node('%Outcome') as Label;
  @onready private _again: Button = this.get_node('%Again') as Button;
  @onready private _next: Button = this.get_node('%Next') as Button;

  _ready(): void {
    this._again.pressed.connect(this._move.bind(0));
    this._next.pressed.connect(this._move.bind(1));
    this.start(0);
  }

  start(index: int): void {
    if (this.level !== null) this.level.free();
    this._index = posmod(index, this.levels.size());
    this.level = this.levels[this._index].instantiate() as _Level;
    this.level.finished.connect(this._show_outcome);
    this.add_child(this.level);
    this._heading.text = `${this._index + 1} of ${this.levels.size()}: ${this.level.title}`;
    this._goal.text = this.level.goal;
    this._outcome.text = '';
  }

  _unhandled_input(event: InputEvent): void {
    if (!(event instanceof InputEventKey) || !event.is_pressed() || event.is_echo()) return;
    const key: int = (event as InputEventKey).keycode;
    const levers: Node[] = this.level!.get_children().filter((child: Node): boolean => child instanceof _Lever);
    if (key === Key.KEY_R) this._move(0);
    else if (key === Key.KEY_N) this._move(1);
    else if (key >= Key.KEY_1 && key < Key.KEY_1 + levers.size()) _Puzzles._throw(levers[key - Key.KEY_1] as _Lever);
  }

  private static _throw(lever: _Lever): void {
    if (!lever.disabled) lever.button_pressed = !lever.button_pressed;
  }

  private _move(by: int): void {
    this.start(this._index + by);
  }

  private _show_outcome(won: boolean, words: string): void {
    this._outcome.text = words;
    this._outcome.modulate = won ? Color(0.5, 1.0, 0.6) : Color(1.0, 0.55, 0.5);
  }
}
