import { WaterWorld } from '../../water_world/nodes/water_world';

/** The same terrain and water under one flow rule, with a caption that counts the water. */
export class _Tank extends Node2D {
  @exports rule: WaterWorld.FlowRule = WaterWorld.FlowRule.PRESSURE;
  @exports steps_per_second: int = 60;
  @exports title: string = '';
  @exports description: string = '';

  @onready private _water: WaterWorld = this.get_node('WaterWorld') as WaterWorld;
  @onready private _count: Label = this.get_node('Count') as Label;

  // Before the world starts, so that it is made only once.
  _enter_tree(): void {
    const water: WaterWorld = this.get_node('WaterWorld') as WaterWorld;
    water.flow_rule = this.rule;
    water.steps_per_second = this.steps_per_second;
    (this.get_node('Title') as Label).text = this.title;
    (this.get_node('Description') as Label).text = this.description;
  }

  _process(_delta: float): void {
    this._count.text = `${roundi(this._water.get_total_amount())} cells, ${this._water.is_settled() ? 'asleep' : 'flowing'}`;
  }

  has_point(point: Vector2): boolean {
    return this._water.bounds.has_point(this._water.point_to_cell(point));
  }

  /** Whole cells, which every rule can hold. `place` is in the tank's own space. */
  pour(place: Vector2): void {
    this._water.add_liquid(this._water.point_to_cell(this.to_global(place)), 1.0);
  }

  dig(place: Vector2): void {
    const cell: Vector2i = this._water.point_to_cell(this.to_global(place));
    this._water.destroy_terrain(this._water.cell_to_point(cell), 2.0);
  }
}
