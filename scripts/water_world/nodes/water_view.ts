import { _WaterCanvas } from '../render/water_canvas';

/**
 * Has the water drawn for one more viewport, as in a split screen or a minimap.
 *
 * Put it anywhere under a [SubViewport] or [Window] that shares the [World2D] of a [WaterWorld]. The viewport that the
 * world itself is in needs none.
 */
@icon('res://addons/water_world/icons/water_view.svg')
export class WaterView extends Node {
  _notification(what: int): void {
    if (what !== Node.NOTIFICATION_ENTER_TREE) return;
    this.add_to_group(_WaterCanvas.MARKERS);
    this.get_tree().call_group(_WaterCanvas.CANVASES, 'seek_viewports');
  }
}
