# Generated from scripts/water_world/render/frame_textures.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Sends a frame to the GPU by copying whole arrays. shaders/internal/frame.gdshaderinc reads it, and has the layout.

const _Frame = preload("res://addons/water_world/sim/frame/frame.gd")
const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _ByteTexture = preload("res://addons/water_world/render/byte_texture.gd")

## The step's number starts again before a float grows too coarse for the streaks that it moves.
const STEP_MASK: int = 65535

var liquid: _ByteTexture = _ByteTexture.new()
var rock: _ByteTexture = _ByteTexture.new()

func send(frame: _Frame) -> void:
	var parcel_count: int = roundi(float(frame.parcels.size()) / _FrameReader.PARCEL_FIELDS)
	var ints: PackedInt32Array = PackedInt32Array([0, 0, parcel_count, frame.step & STEP_MASK])
	var floats: PackedFloat32Array = PackedFloat32Array()
	var header: int = ints.size()
	ints.resize(header + frame.strips.size() * 3)
	for strip in frame.strips:
		ints[header] = ints.size()
		ints[header + 1] = floats.size()
		ints[header + 2] = strip.steps_apart
		header += 3
		ints.append_array(strip.first_runs)
		ints.append_array(strip.liquids)
		floats.append_array(strip.floors)
		floats.append_array(strip.ceilings)
		floats.append_array(strip.tops)
		floats.append_array(strip.earlier_tops)
		floats.append_array(strip.speeds)
		floats.append_array(strip.layers)
	ints[0] = ints.size()
	ints[1] = ints.size() + floats.size()
	# Godot appends element by element, so words are joined in a quarter of the time of bytes.
	ints.append_array(floats.to_byte_array().to_int32_array())
	ints.append_array(frame.parcels.to_byte_array().to_int32_array())
	liquid.send(ints.to_byte_array())
	if not frame.recut:
		return
	var solid: PackedByteArray = PackedByteArray()
	for strip in frame.strips:
		solid.append_array(strip.solid)
	rock.send(solid)
