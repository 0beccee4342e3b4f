import { _BodySettings } from './body_settings';
import { _GroundChunk } from './chunk';
import { _Grid } from './grid';
import { _Land } from './land';
import { _Sheet } from './sheet';
import { _Tile } from './tile';
import { _Tracks } from './tracks';

/**
 * Shows a land, and gives it collision. Untouched ground is a few large squares. One is cut in four, again and again,
 * where a chunk gets tracks, and the four are joined when the tracks have gone.
 */
export class _Tiles extends RefCounted {
  private ground: StaticBody3D | null = null;
  private land: _Land = new _Land();
  private settings: _BodySettings = new _BodySettings();
  // Untouched squares, by their first chunk and their side in chunks.
  private squares: Dictionary<Vector3i, _Tile> = Dictionary<Vector3i, _Tile>();
  private tracked: Dictionary<Vector2i, _Tile> = Dictionary<Vector2i, _Tile>();
  // The ticks that each changed chunk still waits for its picture.
  private unpainted: Dictionary<Vector2i, int> = Dictionary<Vector2i, int>();
  private largest: int = 1;
  // By side in chunks, with 0 for a chunk with tracks.
  private sheets: Dictionary<int, ArrayMesh> = Dictionary<int, ArrayMesh>();
  private material: ShaderMaterial = new ShaderMaterial();
  private uniforms: Dictionary<string, unknown> = Dictionary<string, unknown>();

  static create(node: StaticBody3D, shown: _Land): _Tiles {
    const tiles: _Tiles = new _Tiles();
    const grid: _Grid = shown.grid;
    tiles.ground = node;
    tiles.land = shown;
    tiles.largest = grid.block;
    if (shown.hills.image !== null) {
      tiles.largest = mini(grid.block, shown.hills.stride * _Tiles.HILL_CHUNKS);
      tiles.uniforms.set('hills', ImageTexture.create_from_image(shown.hills.image));
      tiles.uniforms.set('hills_stride', float(shown.hills.stride));
      tiles.uniforms.set('hills_unit', shown.hills.unit);
    }
    tiles.uniforms.set('cell', grid.cell);
    tiles.uniforms.set('cells', Vector2(grid.cells));
    tiles.uniforms.set('max_depth', shown.max_depth);
    tiles.follow(true);
    for (const z of range(0, grid.chunks.y, tiles.largest)) {
      for (const x of range(0, grid.chunks.x, tiles.largest)) tiles.add_square(Vector3i(x, z, tiles.largest));
    }
    for (const key of shown.tracks.chunks.keys()) shown.tracks.mark(key);
    return tiles;
  }

  /** Brings the tiles and their collision up to date with the tracks. */
  update(): void {
    for (const key of this.land.tracks.changed.keys()) {
      if (this.land.tracks.chunks.has(key)) this.show_chunk(key, this.land.tracks.chunks.get(key));
      else if (this.tracked.has(key)) this.close(key);
    }
    this.land.tracks.changed.clear();
  }

  /**
   * Shows the changes that have waited long enough, after `ticks` more. A track is cut ahead of its body, and would
   * otherwise be seen running in front of it.
   */
  paint(ticks: int): void {
    for (const key of this.unpainted.keys()) {
      this.unpainted.set(key, this.unpainted.get(key) - ticks);
      if (this.unpainted.get(key) > 0) continue;
      this.unpainted.erase(key);
      if (this.tracked.has(key)) this.tracked.get(key).paint(this.land.tracks.chunks.get(key).offsets, _Grid.ROW);
    }
  }

  /**
   * Follows the ground's place and physics settings, and returns whether any had changed. Asking for its space waits
   * for a physics thread, so that is optional.
   */
  follow(with_space: boolean): boolean {
    const space: RID = with_space ? PhysicsServer3D.body_get_space(this.ground!.get_rid()) : this.settings.space;
    if (!this.settings.read(this.ground!) && space === this.settings.space) return false;
    this.settings.space = space;
    this.uniforms.set('to_ground', this.ground!.global_transform.affine_inverse());
    this.send('to_ground');
    for (const tile of this.squares.values()) this.settings.apply(tile);
    for (const tile of this.tracked.values()) this.settings.apply(tile);
    return true;
  }

  set_look(shader: Shader, look: Dictionary<string, unknown>): void {
    this.material.shader = shader;
    for (const tile of this.tracked.values()) tile.material!.shader = shader;
    this.uniforms.merge(look, true);
    for (const uniform of this.uniforms.keys()) this.send(uniform);
  }

  place_sole(sole: _Tile, size: Vector3, place: Transform3D): void {
    // Any change would keep a body at rest from sleeping.
    if (sole.box_size.distance_to(size) + sole.box_place.origin.distance_to(place.origin) < _Tracks.LEAST_CHANGE)
      return;
    sole.box_place = place;
    sole.set_box(size);
    if (!sole.body.is_valid()) sole.add_body(this.ground!, Transform3D.IDENTITY);
    this.settings.apply(sole, place);
  }

  /** The chunks with tracks that hold any of `points`. */
  tracked_at(points: Rect2i): _Tile[] {
    const found: _Tile[] = [];
    for (const key of this.land.grid.chunks_with(points)) {
      if (this.tracked.has(key)) found.append(this.tracked.get(key));
    }
    return found;
  }

  remove(): void {
    for (const tile of this.squares.values()) tile.remove();
    for (const tile of this.tracked.values()) tile.remove();
  }

  private send(uniform: string): void {
    this.material.set_shader_parameter(uniform, this.uniforms.get(uniform));
    for (const tile of this.tracked.values()) tile.material!.set_shader_parameter(uniform, this.uniforms.get(uniform));
  }

  private show_chunk(key: Vector2i, chunk: _GroundChunk): void {
    const is_new: boolean = !this.tracked.has(key);
    const tile: _Tile = is_new ? this.open(key) : this.tracked.get(key);
    if (!this.unpainted.has(key)) this.unpainted.set(key, _Tiles.PICTURE_DELAY);

    // In cells, since Godot Physics wants a shape scaled evenly.
    const per_unit: float = 1.0 / this.land.grid.cell.x;
    const offsets: PackedFloat32Array = chunk.offsets;
    const base: PackedFloat32Array = tile.base;
    const heights: PackedFloat32Array = tile.surface;
    const points: Rect2i = this.land.tracks.changed.get(key);
    for (const z of range(points.position.y, points.end.y)) {
      for (const index of range(z * _Grid.ROW + points.position.x, z * _Grid.ROW + points.end.x))
        heights[index] = base[index] + offsets[index] * per_unit;
    }
    const bounds: AABB = tile.instance!.custom_aabb;
    tile.set_heights(heights.duplicate(), _Grid.ROW, bounds.position.y * per_unit, bounds.end.y * per_unit);
    if (is_new) this.add_body(tile, Vector3i(key.x, key.y, 1), 1);
  }

  // Cuts the square that holds a chunk down to it, and returns a tile for the chunk that has no collision yet.
  private open(key: Vector2i): _Tile {
    let side: int = 1;
    while (!this.squares.has(_Tiles.square_of(key, side))) side *= 2;
    this.remove_square(_Tiles.square_of(key, side));
    while (side > 1) {
      for (const quarter of _Tiles.quarters(_Tiles.square_of(key, side))) {
        if (quarter !== _Tiles.square_of(key, side >> 1)) this.add_square(quarter);
      }
      side = side >> 1;
    }
    const tile: _Tile = new _Tile();
    const base: PackedFloat32Array = this.land.hills.under_chunk(key);
    const heights: Vector2 = this.land.hills.image === null ? Vector2.ZERO : this.scale_to_cells(base);
    // The ring lies just under the neighbours' surface, so that nothing meets this shape's edge and trips on it.
    for (const along of range(_Grid.ROW)) {
      base[along] -= _Tiles.RING_DIP;
      base[along + _Grid.ROW * (_Grid.ROW - 1)] -= _Tiles.RING_DIP;
      base[along * _Grid.ROW] -= _Tiles.RING_DIP;
      base[along * _Grid.ROW + _Grid.ROW - 1] -= _Tiles.RING_DIP;
    }
    tile.base = base;
    tile.surface = base.duplicate();
    tile.material = new ShaderMaterial();
    tile.material.shader = this.material.shader;
    for (const uniform of this.uniforms.keys()) tile.material.set_shader_parameter(uniform, this.uniforms.get(uniform));
    if (!this.sheets.has(0)) {
      const coarsest: int = this.land.hills.image === null ? _Grid.SIDE : this.land.hills.stride;
      this.sheets.set(0, _Sheet.create(_Grid.SIDE, this.land.grid.cell, coarsest));
    }
    this.add_instance(tile, Vector3i(key.x, key.y, 1), this.sheets.get(0), heights);
    this.tracked.set(key, tile);
    return tile;
  }

  // Returns the least and the greatest, still in metres.
  private scale_to_cells(heights: PackedFloat32Array): Vector2 {
    const sorted: PackedFloat32Array = heights.duplicate();
    sorted.sort();
    const per_unit: float = 1.0 / this.land.grid.cell.x;
    for (const index of range(heights.size())) heights[index] *= per_unit;
    return Vector2(sorted[0], sorted[sorted.size() - 1]);
  }

  private close(key: Vector2i): void {
    this.tracked.get(key).remove();
    this.tracked.erase(key);
    let whole: Vector3i = _Tiles.square_of(key, 1);
    while (whole.z < this.largest) {
      const others: Vector3i[] = _Tiles.quarters(_Tiles.square_of(key, whole.z * 2));
      others.erase(whole);
      if (!this.squares.has_all(others)) break;
      for (const other of others) this.remove_square(other);
      whole = _Tiles.square_of(key, whole.z * 2);
    }
    this.add_square(whole);
  }

  private add_square(square: Vector3i): void {
    const tile: _Tile = new _Tile();
    const image: Image | null = this.land.hills.image;
    const stride: int = image === null ? square.z * _Grid.SIDE : this.land.hills.stride;
    const per_chunk: float = float(_Grid.SIDE) / stride;
    const cells: int = roundi(square.z * per_chunk);
    const cell: Vector2 = gd.ops.mul(this.land.grid.cell, stride);
    const heights: Vector2 = Vector2(this.land.hills.lowest, this.land.hills.highest);
    if (!this.sheets.has(square.z)) this.sheets.set(square.z, _Sheet.create(cells, cell, 1));
    this.add_instance(tile, square, this.sheets.get(square.z), heights);
    if (image === null) {
      tile.set_box(Vector3(cell.x, this.land.max_depth, cell.y));
      this.add_body(tile, square, 0);
    } else {
      const region: Rect2i = Rect2i(roundi(square.x * per_chunk), roundi(square.y * per_chunk), cells + 1, cells + 1);
      const values: PackedFloat32Array = image.get_region(region)!.get_data().to_float32_array();
      tile.set_heights(values, cells + 1, heights.x / this.land.hills.unit, heights.y / this.land.hills.unit);
      this.add_body(tile, square, stride);
    }
    this.squares.set(square, tile);
  }

  private remove_square(square: Vector3i): void {
    this.squares.get(square).remove();
    this.squares.erase(square);
  }

  // `heights` has the least and the greatest of the untouched surface.
  private add_instance(tile: _Tile, square: Vector3i, mesh: Mesh, heights: Vector2): void {
    const size: Vector2 = gd.ops.mul(this.land.grid.cell, square.z * _Grid.SIDE);
    const below: float = heights.x - this.land.max_depth - this.land.grid.grain;
    tile.instance = new MeshInstance3D();
    tile.instance.mesh = mesh;
    tile.instance.material_override = tile.material === null ? this.material : tile.material;
    tile.instance.position = this.land.grid.place_of(Vector2(square.x * _Grid.SIDE, square.y * _Grid.SIDE));
    tile.instance.custom_aabb = AABB(
      Vector3(0.0, below, 0.0),
      Vector3(size.x, heights.y + this.land.max_depth - below, size.y),
    );
    // Baking would see the flat sheet, not the surface that the shader makes of it.
    tile.instance.gi_mode = GeometryInstance3D.GI_MODE_DISABLED;
    this.ground!.add_child(tile.instance, false, Node.INTERNAL_MODE_BACK);
  }

  // `stride` is the grid's cells to one of a height field's, or 0 for a box.
  private add_body(tile: _Tile, square: Vector3i, stride: int): void {
    const cell: Vector2 = gd.ops.mul(this.land.grid.cell, stride);
    const middle: Vector2 = Vector2(square.x + square.z * 0.5, square.y + square.z * 0.5);
    const place: Transform3D = Transform3D(Basis.IDENTITY, this.land.grid.place_of(gd.ops.mul(middle, _Grid.SIDE)));
    if (stride === 0) place.origin.y = -0.5 * this.land.max_depth;
    else place.basis = Basis.from_scale(Vector3(cell.x, cell.x, cell.y));
    // A ray exactly between two squares of hills could miss both.
    if (stride > 0 && tile.material === null) {
      const grown: float = 1.0 + _Tiles.OVERLAP / (square.z * _Grid.SIDE * this.land.grid.grain);
      place.basis = place.basis.scaled(Vector3(grown, 1.0, grown));
    }
    tile.add_body(this.ground!, place);
    this.settings.apply(tile);
  }

  private static square_of(key: Vector2i, side: int): Vector3i {
    return Vector3i(key.x & -side, key.y & -side, side);
  }

  private static quarters(square: Vector3i): Vector3i[] {
    const half: int = square.z >> 1;
    const result: Vector3i[] = [];
    for (const index of range(4))
      result.append(Vector3i(square.x + (index & 1) * half, square.y + (index >> 1) * half, half));
    return result;
  }
}

export namespace _Tiles {
  /** Times the map's stride, the chunks on a side of a square of hills: it then has 64 by 64 of the map's cells. */
  export const HILL_CHUNKS: int = 2;
  /** In ticks, counting that of the change. */
  export const PICTURE_DELAY: int = 4;
  /** In metres. */
  export const OVERLAP: float = 0.001;
  /** In cells. */
  export const RING_DIP: float = 0.25;
}
