import { _Cells } from './cells';
import { _FrameReader } from './frame/frame_reader';
import { _Grid } from './grid';
import { _Ledger } from './ledger';
import { _Liquids } from './liquids';
import { _Spot } from './spot';

/**
 * What every flow rule offers. A rule owns the liquid; the grid owns the terrain.
 * Amounts arrive snapped and cells open. Methods that return parts give an amount for each liquid.
 */
export class _FlowRule extends RefCounted {
  grid: _Grid = null!;
  liquids: _Liquids = null!;
  ledger: _Ledger = null!;

  attach(to_grid: _Grid, to_liquids: _Liquids, to_ledger: _Ledger): void {
    this.grid = to_grid;
    this.liquids = to_liquids;
    this.ledger = to_ledger;
  }

  /** Advances one step. With a budget above 0, work far from the viewers (x, y pairs) may wait. */
  step(_number: int, _budget: int, _viewers: PackedInt32Array): void {}

  is_settled(): boolean {
    return true;
  }

  set_flow_speed(_speed: float): void {}

  /** Fills in `cells` with the liquid in its rectangle. */
  read(_cells: _Cells): void {}

  /** Takes up the grid's terrain in the rectangle and replaces its liquid with `cells`. Returns the parts now there. */
  replace(_cells: _Cells): PackedFloat64Array {
    return PackedFloat64Array();
  }

  /** Like `replace`, where the terrain is as it was. */
  write(cells: _Cells): PackedFloat64Array {
    return this.replace(cells);
  }

  /** Offers a rule that has had no chunk yet a whole rectangle of cells at once. Returns whether it took up the terrain. */
  start_with(_x: int, _y: int, _width: int, _height: int): boolean {
    return false;
  }

  /** Takes up a cell that the grid has just opened. */
  open(x: int, y: int): void {
    this.replace(_Cells.create(x, y, 1, 1));
  }

  /** Finishes the work that edits have put off. */
  commit_edits(): void {}

  /** Finds room for what new solids held, at the cells given as x, y pairs or beyond. What finds none stays in `parts`. */
  displace(_cells: PackedInt32Array, _parts: PackedFloat64Array): void {}

  /** The invariants that do not hold. */
  validate(): PackedStringArray {
    return PackedStringArray();
  }

  parts_at(_x: int, _y: int): PackedFloat64Array {
    return PackedFloat64Array();
  }

  add(_x: int, _y: int, _amount: float, _liquid: int): float {
    return 0.0;
  }

  remove(_x: int, _y: int, _amount: float): PackedFloat64Array {
    return PackedFloat64Array();
  }

  pour(_x: int, _y: int, _amount: float, _liquid: int): float {
    return 0.0;
  }

  take(_x: int, _y: int, _amount: float, _liquid: int): PackedFloat64Array {
    return PackedFloat64Array();
  }

  surface_at(_x: int, _y: int): float {
    return INF;
  }

  standing_between(_x: int, _top: float, _bottom: float, _liquid: int): float {
    return 0.0;
  }

  /** The x, first y and last y of each stretch of standing liquid that has a cell of column x from `first` to `last`. */
  wet_stretches(_x: int, _first: int, _last: int): PackedInt32Array {
    return PackedInt32Array();
  }

  flow_x(_x: int, _y: int): float {
    return 0.0;
  }

  flow_y(_x: int, _y: int): float {
    return 0.0;
  }

  push(_x: float, _y: float, _radius: float, _strength: float): void {}

  set_throw_scale(_scale: float): void {}

  /** A rule with no momentum only pours it. */
  throw_liquid(x: float, y: float, _speed_x: float, _speed_y: float, amount: float, liquid: int): float {
    return this.pour(floori(x), floori(y), amount, liquid);
  }

  blast(_x: float, _y: float, _radius: float, _strength: float): void {}

  plunge(_x: int, _y: int, _speed: float): void {}

  frame_reader(): _FrameReader {
    return new _FrameReader();
  }

  /** A quicker way to `_Simulation.read_spot`, where the rule has one. Returns whether it had. */
  read_plain_spot(_x: int, _y: int, _spot: _Spot): boolean {
    return false;
  }

  drive(_x: int, _y: int, _width: int, _height: int, _speed: float): void {}

  flying_in(_first_x: int, _end_x: int, _top: float, _bottom: float): PackedFloat64Array {
    return PackedFloat64Array();
  }

  set_hulls(_bodies: PackedFloat64Array): void {}

  /** The liquid that a body has raised into a cell that holds none, or -1. */
  lifted_liquid_at(_x: int, _y: int): int {
    return -1;
  }

  set_trapped_air(_on: boolean): void {}

  take_bubbles(): PackedFloat64Array {
    return PackedFloat64Array();
  }

  /** Brings `grid.changed` up to date. */
  report_changes(): void {}

  /** The same for liquid that has flown since this was last called. */
  report_flight(): void {}

  collect_awake(_keys: Dictionary<int, boolean>): void {}

  /** What the cells alone do not tell of the liquid's motion. */
  save_motion(): PackedFloat64Array {
    return PackedFloat64Array();
  }

  restore_motion(values: PackedFloat64Array): boolean {
    return values.is_empty();
  }
}
