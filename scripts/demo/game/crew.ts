/** Tells the other players where this one's astronaut is, and shows theirs. */
export class _Crew extends Node2D {
  @exports astronaut!: Node2D;
  @exports mate_scene!: PackedScene;

  @onready private _sprite: Sprite2D = this.astronaut.get_node('Look/Sprite') as Sprite2D;

  _ready(): void {
    this.multiplayer!.peer_disconnected.connect(this._remove);
  }

  _physics_process(delta: float): void {
    const peers: PackedInt32Array = this.multiplayer!.get_peers();
    if (!peers.is_empty() && Engine.get_physics_frames() % _Crew.TICKS === 0)
      this.rpc('_show', this.astronaut.position, this._sprite.frame, this._sprite.global_transform.x.x < 0.0);
    for (const child of this.get_children()) {
      const mate: Node2D = child as Node2D;
      mate.position = mate.position.lerp(mate.get_meta('place') as Vector2, _Crew.EAGERNESS * delta);
      // A client hears nothing of the others when the host goes.
      if (peers.is_empty()) mate.queue_free();
    }
  }

  @rpc('any_peer', 'call_remote', 'unreliable_ordered')
  _show(place: Vector2, pose: int, faces_left: boolean): void {
    const peer: int = this.multiplayer!.get_remote_sender_id();
    if (!place.is_finite()) return;
    let mate: Sprite2D | null = gd.as(this.get_node_or_null(str(peer)), Sprite2D);
    if (mate === null) {
      mate = this.mate_scene.instantiate() as Sprite2D;
      mate.name = str(peer);
      mate.position = place;
      mate.self_modulate = Color.from_hsv((peer % 12) / 12.0, 0.45, 1.0);
      this.add_child(mate);
    }
    mate.set_meta('place', place);
    mate.frame = posmod(pose, mate.hframes);
    mate.flip_h = faces_left;
  }

  private _remove(peer: int): void {
    if (this.has_node(str(peer))) this.get_node(str(peer))!.queue_free();
  }
}

export namespace _Crew {
  /** The physics ticks between two messages. */
  export const TICKS: int = 3;
  export const EAGERNESS: float = 18.0;
}
