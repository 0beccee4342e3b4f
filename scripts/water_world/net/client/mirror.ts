import { _Cells } from '../../sim/cells';
import { _Gases } from '../../sim/gas/gases';
import { _Grid } from '../../sim/grid';
import { _Ledger } from '../../sim/ledger';
import { _Liquids } from '../../sim/liquids';
import { _Simulation } from '../../sim/simulation';
import { _Tiles } from '../../sim/tiles';
import { _MirrorRule } from './mirror_rule';

/** What a client has in place of a simulation. Only the server's news changes it, its solid cells included. */
export class _Mirror extends _Simulation {
  shown: _MirrorRule = new _MirrorRule();

  static empty(chunk_size: int, known_liquids: _Liquids): _Mirror {
    const mirror: _Mirror = new _Mirror();
    mirror.grid = _Grid.create(chunk_size);
    mirror.liquids = known_liquids;
    mirror.ledger = _Ledger.create(known_liquids.count);
    mirror.rule = mirror.shown;
    mirror.shown.attach(mirror.grid, known_liquids, mirror.ledger);
    mirror.shown.assemble();
    if (!known_liquids.gases.is_empty()) mirror.gases = _Gases.create(mirror.grid, known_liquids, mirror.ledger);
    mirror.tiles = _Tiles.create(mirror.rule, mirror.gases);
    return mirror;
  }

  set_solids(_triples: PackedInt32Array): void {}

  write(_cells: _Cells): void {}

  total(liquid: int = -1): float {
    // The ledger counts the gas, and nothing else.
    let sum: float = this.shown.total(liquid);
    for (const gas of this.liquids.gases) {
      if (liquid < 0 || liquid === gas) sum += this.ledger.balance(gas);
    }
    return sum;
  }

  /** Replaces the gas in a chunk's cells: with what `exact` holds, or else with a picture. */
  show_gases(area: Rect2i, picture: PackedByteArray, exact: _Cells | null): void {
    if (this.gases === null) return;
    const rough: PackedByteArray = exact === null ? picture : PackedByteArray();
    this.gases.show(area.position.x, area.position.y, area.size.x, area.size.y, rough);
    if (exact !== null) this.gases.replace(exact, this.ledger.added);
  }
}
