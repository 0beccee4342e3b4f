import { _Frame } from '../sim/frame/frame';
import { _FrameReader } from '../sim/frame/frame_reader';
import { _ByteTexture } from './byte_texture';

/** Sends a frame to the GPU by copying whole arrays. shaders/internal/frame.gdshaderinc reads it, and has the layout. */
export class _FrameTextures extends RefCounted {
  liquid: _ByteTexture = new _ByteTexture();
  rock: _ByteTexture = new _ByteTexture();

  send(frame: _Frame): void {
    const parcel_count: int = roundi(float(frame.parcels.size()) / _FrameReader.PARCEL_FIELDS);
    const ints: PackedInt32Array = PackedInt32Array([0, 0, parcel_count, frame.step & _FrameTextures.STEP_MASK]);
    const floats: PackedFloat32Array = PackedFloat32Array();
    let header: int = ints.size();
    ints.resize(header + frame.strips.size() * 3);
    for (const strip of frame.strips) {
      ints[header] = ints.size();
      ints[header + 1] = floats.size();
      ints[header + 2] = strip.steps_apart;
      header += 3;
      ints.append_array(strip.first_runs);
      ints.append_array(strip.liquids);
      floats.append_array(strip.floors);
      floats.append_array(strip.ceilings);
      floats.append_array(strip.tops);
      floats.append_array(strip.earlier_tops);
      floats.append_array(strip.speeds);
      floats.append_array(strip.layers);
    }
    ints[0] = ints.size();
    ints[1] = ints.size() + floats.size();
    // Godot appends element by element, so words are joined in a quarter of the time of bytes.
    ints.append_array(floats.to_byte_array().to_int32_array());
    ints.append_array(frame.parcels.to_byte_array().to_int32_array());
    this.liquid.send(ints.to_byte_array());
    if (!frame.recut) return;
    const solid: PackedByteArray = PackedByteArray();
    for (const strip of frame.strips) solid.append_array(strip.solid);
    this.rock.send(solid);
  }
}

export namespace _FrameTextures {
  /** The step's number starts again before a float grows too coarse for the streaks that it moves. */
  export const STEP_MASK: int = 65535;
}
