import { _Patch } from '../../save/patch';

/** A chunk on its way into the world. */
export class _Arrival extends RefCounted {
  key: int = 0;
  /** What the store held of it, or null. */
  stored: _Patch | null = null;
  /** That, with the rest from the generator. */
  patch!: _Patch;
  /** Of a generated chunk's tiles and overrides. */
  terrain_hash: int = 0;
}
