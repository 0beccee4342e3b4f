import { _Foot } from './foot';
import { _Land } from './land';
import { _Tile } from './tile';
import { _Tiles } from './tiles';

/**
 * Lets a body slide, roll and rest smoothly in the track that it has cut.
 *
 * On a fine height field, Godot Physics trips a body on the edges of the triangles, and Jolt on the seams between
 * shapes. A crate also gets so many contacts that a hit on it goes unreported. So a body passes through the chunks, and
 * each foot stands on a sole: a box whose top is the floor of its track. Over a deeper hollow it is back on the height
 * field. A car on its wheels passes through with no soles, or Godot Physics would test its chassis against every triangle.
 */
export class _Soles extends RefCounted {
  private body: RID = RID();
  private soles: _Tile[] = [];
  // The chunks that let the body through.
  private passed: _Tile[] = [];

  static create(of: RID): _Soles {
    const made: _Soles = new _Soles();
    made.body = of;
    return made;
  }

  /** Puts a sole under each of `feet`, and lets the body through the chunks that hold `points`. */
  carry(feet: _Foot[], points: Rect2i, land: _Land, tiles: _Tiles): void {
    while (this.soles.size() > feet.size()) this.soles.pop_back()!.remove();
    for (const index of range(feet.size())) {
      if (index === this.soles.size()) this.soles.append(new _Tile());
      tiles.place_sole(this.soles[index], feet[index].sole_size(land), feet[index].sole_place(land));
    }
    this.pass_through(tiles.tracked_at(points));
  }

  remove(): void {
    while (!this.soles.is_empty()) this.soles.pop_back()!.remove();
    this.pass_through([]);
  }

  private pass_through(near: _Tile[]): void {
    for (const tile of this.passed) {
      if (tile.body.is_valid() && !near.has(tile))
        PhysicsServer3D.body_remove_collision_exception(tile.body, this.body);
    }
    for (const tile of near) {
      if (!this.passed.has(tile)) PhysicsServer3D.body_add_collision_exception(tile.body, this.body);
    }
    this.passed = near;
  }
}
