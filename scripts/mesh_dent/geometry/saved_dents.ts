/** The dents that a save holds for one mesh. */
export class _SavedDents extends RefCounted {
  points: PackedInt32Array = PackedInt32Array();
  offsets: PackedVector3Array = PackedVector3Array();
}
