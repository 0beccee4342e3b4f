/** What every public class of the addon checks first. `what` names the thing, as in "MeshDenter: max_depth". */
export class _Checks extends RefCounted {
  /** Whether `value` is finite and from `low` to `high`. If not, it prints an error. */
  static in_range(what: string, value: float, low: float, high: float = INF): boolean {
    if (is_finite(value) && value >= low && value <= high) return true;
    const wanted: string = high === INF ? `finite and at least ${low}` : `from ${low} to ${high}`;
    push_error(`${what} must be ${wanted}, and is ${value}.`);
    return false;
  }

  /** Whether a point or a vector is finite and not absurdly long. If not, it prints an error. */
  static is_vector(what: string, value: Vector3): boolean {
    if (value.length() <= _Checks.MAX_LENGTH) return true;
    push_error(`${what} must be finite and within 1e9 m, and is ${value}.`);
    return false;
  }

  /** Whether the caller may touch `node`, with a warning if not. Any thread may set up a node outside the tree. */
  static on_main_thread(what: string, node: Node): boolean {
    if (OS.get_thread_caller_id() === OS.get_main_thread_id() || !node.is_inside_tree()) return true;
    push_warning(`${what} was used from another thread. Use it on the main thread, or through call_deferred().`);
    return false;
  }
}

export namespace _Checks {
  /** In metres. Its square still fits a 32-bit float with room to spare. */
  export const MAX_LENGTH: float = 1000000000.0;
}
