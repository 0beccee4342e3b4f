# Generated from scripts/mesh_dent/nodes/checks.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What every public class of the addon checks first. `what` names the thing, as in "MeshDenter: max_depth".

## In metres. Its square still fits a 32-bit float with room to spare.
const MAX_LENGTH: float = 1000000000.0

## Whether `value` is finite and from `low` to `high`. If not, it prints an error.
static func in_range(what: String, value: float, low: float, high: float = INF) -> bool:
	if is_finite(value) and value >= low and value <= high:
		return true
	var wanted: String = "finite and at least " + str(low) if high == INF else "from " + str(low) + " to " + str(high)
	push_error("" + str(what) + " must be " + str(wanted) + ", and is " + str(value) + ".")
	return false

## Whether a point or a vector is finite and not absurdly long. If not, it prints an error.
static func is_vector(what: String, value: Vector3) -> bool:
	if value.length() <= MAX_LENGTH:
		return true
	push_error("" + str(what) + " must be finite and within 1e9 m, and is " + str(value) + ".")
	return false

## Whether the caller may touch `node`, with a warning if not. Any thread may set up a node outside the tree.
static func on_main_thread(what: String, node: Node) -> bool:
	if OS.get_thread_caller_id() == OS.get_main_thread_id() or not node.is_inside_tree():
		return true
	push_warning("" + str(what) + " was used from another thread. Use it on the main thread, or through call_deferred().")
	return false
