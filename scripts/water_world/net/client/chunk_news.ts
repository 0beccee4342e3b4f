import { _Patch } from '../../save/patch';
import { _Cells } from '../../sim/cells';
import { _ChunkRuns } from '../chunk_runs';

/** A chunk as one packet leaves it. */
export class _ChunkNews extends RefCounted {
  key: int = 0;
  /** Its tiles and overrides; null if they have not changed. */
  patch: _Patch | null = null;
  runs: _ChunkRuns | null = null;
  /** See `_Wire.DEPTH_UNITS`. They are shared, and never written to. */
  planes: PackedInt32Array[] = [];
  /** Null while it moves. */
  cells: _Cells | null = null;
  /** Whether the packet tells its gas anew: exactly, in `cells`, or else as this picture. */
  has_gases: boolean = false;
  gases: PackedByteArray = PackedByteArray();
}
