/** The root of a puzzle. Connect signals to [method win] and [method lose]; the first one counts. */
export class _Level extends Node2D {
  finished = gd.signal<[won: boolean, words: string]>();

  @exports title: string = '';
  /** What the player is to do. */
  @exports goal: string = '';
  /** What the player is told on losing. */
  @exports mishap: string = '';

  is_over: boolean = false;

  win(): void {
    this._finish(true, 'Solved!');
  }

  lose(): void {
    this._finish(false, this.mishap);
  }

  private _finish(won: boolean, words: string): void {
    if (this.is_over) return;
    this.is_over = true;
    this.finished.emit(won, words);
  }
}
