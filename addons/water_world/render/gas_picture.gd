# Generated from scripts/water_world/render/gas_picture.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Draws a frame's gases over the water. They move only in every few steps, so each picture fades into the next.

const _Frame = preload("res://addons/water_world/sim/frame/frame.gd")
const _Materials = preload("res://addons/water_world/render/materials.gd")
const _Panel = preload("res://addons/water_world/render/panel.gd")
const _GasPicture = preload("res://addons/water_world/render/gas_picture.gd")

var _materials: _Materials
var _lit: _Panel
var _shining: _Panel
var _now: ImageTexture = ImageTexture.new()
var _before: ImageTexture = ImageTexture.new()
var _is_empty: bool = true
var _faded: float = 1.0

static func create(parent: Node, materials: _Materials) -> _GasPicture:
	var picture: _GasPicture = _GasPicture.new()
	picture._materials = materials
	picture._lit = _Panel.create(picture, materials.gas)
	picture._shining = _Panel.create(picture, materials.flame)
	picture.visible = false
	parent.add_child(picture)
	return picture

## Draws `areas`, which are in the world's cells.
func cover(areas: Array[Rect2]) -> void:
	_lit.cover(areas)
	_shining.cover(areas)

func set_lights(mask: int) -> void:
	_lit.light_mask = mask

## Takes up a frame whose gases have changed.
func follow(frame: _Frame, fades: bool) -> void:
	var was_empty: bool = _is_empty
	_is_empty = frame.gases.is_empty()
	if _is_empty and (was_empty or not fades):
		visible = false
		return
	var size: Vector2i = Vector2i(frame.width, frame.height * frame.sim.liquids.gases.size())
	var spare: ImageTexture = _before
	_before = _now
	_now = spare
	if was_empty or not fades:
		self._send(_before, size, PackedByteArray())
	self._send(_now, size, frame.gases)
	_materials.set_gas("gas_now", _now)
	_materials.set_gas("gas_before", _before)
	self._fade_to(0.0 if fades else 1.0)

## `share` is the part of the time between two pictures that has passed.
func advance(share: float) -> void:
	if _faded < 1.0:
		self._fade_to(minf(1.0, _faded + share))

func _fade_to(share: float) -> void:
	_faded = share
	_materials.set_gas("gas_fade", share)
	visible = not _is_empty or share < 1.0

static func _send(texture: ImageTexture, size: Vector2i, bytes: PackedByteArray) -> void:
	var image: Image = Image.create_empty(size.x, size.y, false, Image.FORMAT_R8) if bytes.is_empty() else Image.create_from_data(size.x, size.y, false, Image.FORMAT_R8, bytes)
	if Vector2i(texture.get_size()) == size:
		texture.update(image)
	else:
		texture.set_image(image)
