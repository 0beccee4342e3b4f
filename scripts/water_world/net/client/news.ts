import { _ChunkNews } from './chunk_news';

/** One packet from the server, checked and decoded. `_Wire` says what its parts mean. */
export class _News extends RefCounted {
  step: int = 0;
  steps: int = 0;
  missing: int = 0;

  starts: boolean = false;
  bounds: Rect2i = Rect2i();
  tilts: boolean = false;
  glides: boolean = false;

  dropped: PackedInt64Array = PackedInt64Array();
  chunks: _ChunkNews[] = [];

  has_parcels: boolean = false;
  gravity: float = 0.0;
  /** By parcel held, whether it has gone. */
  gone: PackedByteArray = PackedByteArray();
  /** The new parcels, field by field. */
  launches: PackedInt32Array = PackedInt32Array();

  has_rubble: boolean = false;
  rubble: PackedInt64Array = PackedInt64Array();
  events: PackedInt64Array = PackedInt64Array();
}
