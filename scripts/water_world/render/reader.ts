import { _ChunkMesh } from './chunk_mesh';
import { _Quads } from './quads';

/** Turns the liquid of a flow rule into quads. */
export class _Reader extends RefCounted {
  quads: _Quads = new _Quads();
  /** Tells the quads of the latest step from older ones, which are drawn where they ended. */
  stamp: int = 0;
  /** Whether any quad may have that stamp, so that the next step must change it. */
  stamp_in_use: boolean = false;

  /** Called once a frame, before any chunk is read. */
  advance(_steps: int, _any_changed: boolean): void {}

  /** Adds a loaded chunk's liquid to `quads`. A reader keeps what it knows of the chunk in `chunk`. */
  read(_chunk: _ChunkMesh): void {}
}
