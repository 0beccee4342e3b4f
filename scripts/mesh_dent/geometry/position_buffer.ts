import { _ChangedBlocks } from './changed_blocks';
import { _Topology } from './topology';

/** The positions of all the vertices of a mesh or one of its blend shapes, numbered through its surfaces. */
export class _PositionBuffer extends RefCounted {
  positions: PackedVector3Array = PackedVector3Array();
  changed: _ChangedBlocks = new _ChangedBlocks();
  private rest: PackedVector3Array = PackedVector3Array();

  static create(at_rest: PackedVector3Array): _PositionBuffer {
    const buffer: _PositionBuffer = new _PositionBuffer();
    buffer.rest = at_rest;
    buffer.positions = at_rest.slice(0);
    buffer.changed = _ChangedBlocks.create(at_rest.size());
    return buffer;
  }

  write(points: PackedInt32Array, offsets: PackedVector3Array, topology: _Topology): void {
    const first_vertex: PackedInt32Array = topology.first_group;
    const next_copy: PackedInt32Array = topology.next_copy;
    const before: PackedVector3Array = this.rest;
    const now: PackedVector3Array = this.positions;
    const marks: PackedByteArray = this.changed.marks;
    const shift: int = this.changed.shift;
    for (const point of points) {
      let vertex: int = first_vertex[point];
      while (vertex >= 0) {
        now[vertex] = gd.ops.add(before[vertex], offsets[point]);
        marks[vertex >> shift] = 1;
        vertex = next_copy[vertex];
      }
    }
  }
}
