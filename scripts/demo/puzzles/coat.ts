import { WaterBarrier } from '../../water_world/nodes/water_barrier';

/** Paints its parent: a body's collision shapes, or the part of a WaterBarrier that is shut. */
export class _Coat extends Node2D {
  @exports color: Color = Color(0.65, 0.44, 0.26);

  _ready(): void {
    this.set_process(this.get_parent() instanceof WaterBarrier);
  }

  _process(_delta: float): void {
    this.queue_redraw();
  }

  _draw(): void {
    const parent: Node = this.get_parent()!;
    if (parent instanceof WaterBarrier) {
      const shut: Vector2 =
        parent.size.y >= parent.size.x ? Vector2(1.0, 1.0 - parent.opening) : Vector2(1.0 - parent.opening, 1.0);
      this._paint(
        Transform2D(0.0, gd.ops.mul(parent.size, -0.5)),
        Rect2(Vector2.ZERO, gd.ops.mul(parent.size, shut).maxf(1.0)),
      );
    }
    for (const child of parent.get_children()) {
      if (child instanceof CollisionShape2D) this._paint(child.transform, child.shape!.get_rect());
      else if (child instanceof CollisionPolygon2D) this._fill(gd.ops.mul(child.transform, child.polygon));
    }
  }

  private _paint(place: Transform2D, box: Rect2): void {
    const corners: Vector2[] = [
      box.position,
      Vector2(box.end.x, box.position.y),
      box.end,
      Vector2(box.position.x, box.end.y),
    ];
    this._fill(gd.ops.mul(place, PackedVector2Array(corners)));
  }

  private _fill(outline: PackedVector2Array): void {
    this.draw_colored_polygon(outline, this.color);
    outline.append(outline[0]);
    this.draw_polyline(outline, this.color.darkened(0.5), 1.0);
  }
}
