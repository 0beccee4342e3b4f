/** The pause menu of every demo. Each button with a `scene` in its metadata opens that scene. */
export class _Menu extends CanvasLayer {
  @onready private _page: Control = this.get_node('Screen/Page') as Control;
  @onready private _hint: Control = this.get_node('Screen/Hint') as Control;
  @onready private _resume: Button = this.get_node('%Resume') as Button;
  @onready private _quit: Button = this.get_node('%Quit') as Button;

  _ready(): void {
    this._resume.pressed.connect(this._set_open.bind(false));
    this._quit.pressed.connect(this.get_tree().quit);
    this._quit.visible = !OS.has_feature('web');
    for (const entry of this._resume.get_parent()!.get_children()) {
      if (entry instanceof Button && entry.has_meta('scene')) entry.pressed.connect(this._go_to.bind(entry));
    }
  }

  _input(event: InputEvent): void {
    if (event.is_action_pressed('menu') || (this._page.visible && event.is_action_pressed('ui_cancel'))) {
      this._set_open(!this._page.visible);
      this.get_viewport()!.set_input_as_handled();
    }
  }

  private _set_open(open: boolean): void {
    this.get_tree().paused = open;
    this._page.visible = open;
    this._hint.visible = !open;
    if (open) this._resume.grab_focus();
  }

  private _go_to(entry: Button): void {
    this.get_tree().paused = false;
    this.get_tree().change_scene_to_file(String(entry.get_meta('scene')));
  }
}
