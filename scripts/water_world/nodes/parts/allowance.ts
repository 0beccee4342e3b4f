import { WaterWorld } from '../water_world';

/** The amount that a source or a drain may still move. */
export class _Allowance extends RefCounted {
  left: float = 0.0;

  /** Adds a step's amount. STEPPED and BINARY move liquid only in whole units, so under them it saves up for one. */
  renew(world: WaterWorld, amount: float): void {
    let unit: float = 0.0;
    if (world.flow_rule === WaterWorld.FlowRule.STEPPED) unit = 0.125;
    else if (world.flow_rule === WaterWorld.FlowRule.BINARY) unit = 1.0;
    this.left = minf(this.left, unit) + amount;
  }
}
