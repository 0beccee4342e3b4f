# Generated from scripts/mesh_dent/ground/soles.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Lets a body slide, roll and rest smoothly in the track that it has cut.
##
## On a fine height field, Godot Physics trips a body on the edges of the triangles, and Jolt on the seams between
## shapes. A crate also gets so many contacts that a hit on it goes unreported. So a body passes through the chunks, and
## each foot stands on a sole: a box whose top is the floor of its track. Over a deeper hollow it is back on the height
## field. A car on its wheels passes through with no soles, or Godot Physics would test its chassis against every triangle.

const _Foot = preload("res://addons/mesh_dent/ground/foot.gd")
const _Land = preload("res://addons/mesh_dent/ground/land.gd")
const _Tile = preload("res://addons/mesh_dent/ground/tile.gd")
const _Tiles = preload("res://addons/mesh_dent/ground/tiles.gd")
const _Soles = preload("res://addons/mesh_dent/ground/soles.gd")

var body: RID = RID()
var soles: Array[_Tile] = []
# The chunks that let the body through.
var passed: Array[_Tile] = []

static func create(of: RID) -> _Soles:
	var made: _Soles = _Soles.new()
	made.body = of
	return made

## Puts a sole under each of `feet`, and lets the body through the chunks that hold `points`.
func carry(feet: Array[_Foot], points: Rect2i, land: _Land, tiles: _Tiles) -> void:
	while soles.size() > feet.size():
		soles.pop_back().remove()
	for index in range(feet.size()):
		if index == soles.size():
			soles.append(_Tile.new())
		tiles.place_sole(soles[index], feet[index].sole_size(land), feet[index].sole_place(land))
	self.pass_through(tiles.tracked_at(points))

func remove() -> void:
	while not soles.is_empty():
		soles.pop_back().remove()
	self.pass_through([])

func pass_through(near: Array[_Tile]) -> void:
	for tile in passed:
		if tile.body.is_valid() and not near.has(tile):
			PhysicsServer3D.body_remove_collision_exception(tile.body, body)
	for tile in near:
		if not passed.has(tile):
			PhysicsServer3D.body_add_collision_exception(tile.body, body)
	passed = near
