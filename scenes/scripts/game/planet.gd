# Generated from scripts/demo/game/planet.ts by `npm run build`. Do not edit.
extends WaterGenerator
## The default caves under a sky and hills, with a drawn map around the landing site.

const DIRT: int = 0
const BEDROCK: int = 3
const GOLD: int = 6
const VARIANTS: int = 4
## How many cells of unbroken ground lie over the caves.
const CRUST: int = 5
## The cells that the map covers. Under a space are the default caves.
const SITE: Rect2i = Rect2i(-36, -4, 68, 23)
const MAP: Array[String] = ["....................................................................", ".....####..........###..............................................", "...######~~~~~~~~~~#####............................................", "#########~~~~~~~~~~######.......................................####", "##########~~~~~~~~#######XXXXX#########################...##########", "###########~~~~~~#######################################...#########", "###$$#####################################################...#######", "####$#####################$$###########..........##########...######", "###########################$#########...............########...#####", "##########.......###################..................#######...####", "#######.............###############....................######....###", "#####..................############~~~~~~~~~~~~~~~~~~~~~#####....###", " ####....................##########~~~~~~~~~~~~~~~~~~~~~####.....## ", " ###......................#########~~~~~~~~~~~~~~~~~~~~~####....### ", "  .........................#########~~~~~~~~~~~~~~~~~~~$$##.....##  ", "  ........#####............####$$###~~~~~~~~~~~~~~~~~~#$###.....##  ", "  ###...########ooooooooo#######$$####~~~~~~~~~~~~~~#######......   ", "  ###....########ooooooo################~~~~~$$~~~########.......   ", "   ##.....########ooooo####################$$$$###########.......   ", "    #.....###############################################.......    ", "     .....   ############      ########################  .......    ", "      ...        ######             ##############        .....     ", "                                        #####                       "]

func _generate_cell(cell: Vector2i) -> int:
	if cell.y >= SITE.end.y:
		return self.get_cave_cell(cell)
	if SITE.has_point(cell):
		return self._site_cell(cell)
	var ground: int = -roundi(absf(2.5 * sin(cell.x * 0.1) + 1.5 * sin(cell.x * 0.037)))
	if cell.y < ground:
		return WaterGenerator.AIR
	return self._ground(cell, DIRT) if cell.y < ground + CRUST else self.get_cave_cell(cell)

func _site_cell(cell: Vector2i) -> int:
	var mark: String = MAP[cell.y - SITE.position.y].substr(cell.x - SITE.position.x, 1)
	if mark == ".":
		return WaterGenerator.AIR
	if mark == "~":
		return WaterGenerator.liquid(0)
	if mark == "o":
		return WaterGenerator.liquid(1)
	if mark == "#":
		return self._ground(cell, DIRT)
	if mark == "$":
		return self._ground(cell, GOLD)
	if mark == "X":
		return self._ground(cell, BEDROCK)
	return self.get_cave_cell(cell)

func _ground(cell: Vector2i, row: int) -> int:
	return WaterGenerator.tile(0, Vector2i(hash(cell) % VARIANTS, row))
