/** A button that gives a property of some nodes another value while it is down. */
export class _Lever extends Button {
  /** Each is a node and a property, as in "../Gate:position:y". */
  @exports targets: NodePath[] = [];
  @exports value: Variant = 1.0;
  /** How long the change takes. At 0 the value may be of any type. */
  @exports seconds: float = 0.0;
  /** Whether it stays down. */
  @exports once: boolean = false;

  private _before: unknown[] = [];
  private _tween: Tween | null = null;

  _ready(): void {
    this.toggle_mode = true;
    for (const target of this.targets)
      this._before.append(this._node_of(target).get_indexed(_Lever._property_of(target)));
    this.toggled.connect(this._throw);
  }

  private _throw(down: boolean): void {
    this.disabled = this.once;
    if (this._tween !== null) this._tween.kill();
    if (this.seconds > 0.0)
      this._tween = this.create_tween()!
        .set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)!
        .set_parallel()!
        .set_trans(Tween.TRANS_SINE);
    for (const index of range(this.targets.size())) {
      const node: Node = this._node_of(this.targets[index]);
      const property: string = _Lever._property_of(this.targets[index]);
      const wanted: Variant = down ? this.value : (this._before[index] as Variant);
      if (this._tween === null) node.set_indexed(property, wanted);
      else this._tween.tween_property(node, property, wanted, this.seconds);
    }
  }

  private _node_of(target: NodePath): Node {
    return this.get_node(NodePath(target.get_concatenated_names()))!;
  }

  private static _property_of(target: NodePath): string {
    return target.get_concatenated_subnames();
  }
}
