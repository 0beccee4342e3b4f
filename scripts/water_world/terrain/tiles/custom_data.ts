/** Finds a TileSet's custom data layers by the names that users type. */
export class _CustomData extends RefCounted {
  /** The layer of that name, else the first that has it in another letter case, else -1. */
  static find(tile_set: TileSet, wanted: string): int {
    const exact: int = tile_set.get_custom_data_layer_by_name(wanted);
    const alike: PackedInt32Array = _CustomData._alike(tile_set, wanted);
    return exact >= 0 || alike.is_empty() ? exact : alike[0];
  }

  /** A bit for each of the names whose layer is true for a tile. */
  static flags(tile_set: TileSet, data: TileData, names: PackedStringArray): int {
    let bits: int = 0;
    for (const bit of range(names.size())) {
      const index: int = names[bit] === '' ? -1 : _CustomData.find(tile_set, names[bit]);
      if (index >= 0 && type_convert(data.get_custom_data_by_layer_id(index), Variant.Type.TYPE_BOOL) === true)
        bits += 1 << bit;
    }
    return bits;
  }

  /** What is doubtful about the layers of these names, which should hold a FLAG or a NUMBER. */
  static problems(layer: TileMapLayer, names: PackedStringArray, kind: int): PackedStringArray {
    const found: PackedStringArray = PackedStringArray();
    const tile_set: TileSet | null = layer.tile_set;
    if (tile_set === null) return found;
    for (const wanted of names) {
      const index: int = _CustomData.find(tile_set, wanted);
      if (index < 0) continue;
      const own_name: string = tile_set.get_custom_data_layer_name(index);
      const subject: string = `The custom data layer "${own_name}" of "${layer.name}"`;
      const type: int = tile_set.get_custom_data_layer_type(index);
      if (own_name !== wanted && _CustomData._alike(tile_set, wanted).size() > 1)
        found.append(`${subject} is one of several that could be "${wanted}". Give one of them exactly that name.`);
      if (_CustomData._suits(type, kind)) continue;
      const right: string = kind === _CustomData.FLAG ? 'bool' : 'int or float';
      found.append(`${subject} is of type ${type_string(type)}. Set its Type to ${right}.`);
    }
    return found;
  }

  // A layer of type Any holds whatever was entered, and 0 and 1 make a good flag.
  private static _suits(type: int, kind: int): boolean {
    if (type === Variant.Type.TYPE_NIL || type === Variant.Type.TYPE_INT) return true;
    return type === (kind === _CustomData.FLAG ? Variant.Type.TYPE_BOOL : Variant.Type.TYPE_FLOAT);
  }

  private static _alike(tile_set: TileSet, wanted: string): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    for (const index of range(wanted === '' ? 0 : tile_set.get_custom_data_layers_count())) {
      if (tile_set.get_custom_data_layer_name(index).strip_edges().nocasecmp_to(wanted.strip_edges()) === 0)
        found.append(index);
    }
    return found;
  }
}

export namespace _CustomData {
  export const FLAG: int = 0;
  export const NUMBER: int = 1;
}
