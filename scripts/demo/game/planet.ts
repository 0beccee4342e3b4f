import { WaterGenerator } from '../../water_world/nodes/water_generator';

/** The default caves under a sky and hills, with a drawn map around the landing site. */
export class _Planet extends WaterGenerator {
  _generate_cell(cell: Vector2i): int {
    if (cell.y >= _Planet.SITE.end.y) return this.get_cave_cell(cell);
    if (_Planet.SITE.has_point(cell)) return this._site_cell(cell);
    const ground: int = -roundi(absf(2.5 * sin(cell.x * 0.1) + 1.5 * sin(cell.x * 0.037)));
    if (cell.y < ground) return WaterGenerator.AIR;
    return cell.y < ground + _Planet.CRUST ? this._ground(cell, _Planet.DIRT) : this.get_cave_cell(cell);
  }

  private _site_cell(cell: Vector2i): int {
    const mark: string = _Planet.MAP[cell.y - _Planet.SITE.position.y].substr(cell.x - _Planet.SITE.position.x, 1);
    if (mark === '.') return WaterGenerator.AIR;
    if (mark === '~') return WaterGenerator.liquid(0);
    if (mark === 'o') return WaterGenerator.liquid(1);
    if (mark === '#') return this._ground(cell, _Planet.DIRT);
    if (mark === '$') return this._ground(cell, _Planet.GOLD);
    if (mark === 'X') return this._ground(cell, _Planet.BEDROCK);
    return this.get_cave_cell(cell);
  }

  private _ground(cell: Vector2i, row: int): int {
    return WaterGenerator.tile(0, Vector2i(hash(cell) % _Planet.VARIANTS, row));
  }
}

export namespace _Planet {
  // Rows of the tile atlas.
  export const DIRT: int = 0;
  export const BEDROCK: int = 3;
  export const GOLD: int = 6;
  export const VARIANTS: int = 4;
  /** How many cells of unbroken ground lie over the caves. */
  export const CRUST: int = 5;
  /** The cells that the map covers. Under a space are the default caves. */
  export const SITE: Rect2i = Rect2i(-36, -4, 68, 23);
  export const MAP: string[] = [
    '....................................................................',
    '.....####..........###..............................................',
    '...######~~~~~~~~~~#####............................................',
    '#########~~~~~~~~~~######.......................................####',
    '##########~~~~~~~~#######XXXXX#########################...##########',
    '###########~~~~~~#######################################...#########',
    '###$$#####################################################...#######',
    '####$#####################$$###########..........##########...######',
    '###########################$#########...............########...#####',
    '##########.......###################..................#######...####',
    '#######.............###############....................######....###',
    '#####..................############~~~~~~~~~~~~~~~~~~~~~#####....###',
    ' ####....................##########~~~~~~~~~~~~~~~~~~~~~####.....## ',
    ' ###......................#########~~~~~~~~~~~~~~~~~~~~~####....### ',
    '  .........................#########~~~~~~~~~~~~~~~~~~~$$##.....##  ',
    '  ........#####............####$$###~~~~~~~~~~~~~~~~~~#$###.....##  ',
    '  ###...########ooooooooo#######$$####~~~~~~~~~~~~~~#######......   ',
    '  ###....########ooooooo################~~~~~$$~~~########.......   ',
    '   ##.....########ooooo####################$$$$###########.......   ',
    '    #.....###############################################.......    ',
    '     .....   ############      ########################  .......    ',
    '      ...        ######             ##############        .....     ',
    '                                        #####                       ',
  ];
}
