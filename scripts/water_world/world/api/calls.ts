import { _World } from '../world';

/** The base of each group of WaterWorld's calls. They check what the caller gave, open the world and do the work. */
export class _Calls extends RefCounted {
  world!: _World;
}
