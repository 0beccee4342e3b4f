/** A world's WaterLook and WaterLiquids, watched together. */
export class _Style extends RefCounted {
  changed = gd.signal();

  look: Resource = null!;
  /** In the order of their numbers. */
  liquids: Resource[] = [];

  /** Null gives the pixel-art preset. */
  set_look(chosen: Resource | null): void {
    this._listen(this.look, false);
    this.look = chosen === null ? preload('res://addons/water_world/looks/pixel_art.tres') : chosen;
    this._listen(this.look, true);
    this._announce();
  }

  set_liquids(list: unknown[]): void {
    for (const liquid of this.liquids) this._listen(liquid, false);
    this.liquids.assign(list as Resource[]);
    for (const liquid of this.liquids) this._listen(liquid, true);
    this._announce();
  }

  private _announce(): void {
    this.changed.emit();
  }

  private _listen(resource: Resource | null, listening: boolean): void {
    if (resource === null || resource.changed.is_connected(this._announce) === listening) return;
    if (listening) resource.changed.connect(this._announce);
    else resource.changed.disconnect(this._announce);
  }
}
