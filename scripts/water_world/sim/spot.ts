/** What a body feels in one cell. Its owner has it filled again in every tick. */
export class _Spot extends RefCounted {
  /** -1 for none. */
  liquid: int = -1;
  /** In cells a step. */
  flow_x: float = 0.0;
  flow_y: float = 0.0;
}
