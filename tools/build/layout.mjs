/** Where each folder of scripts/ compiles to. */
export const OUTPUT_FOLDERS = {
  water_world: 'addons/water_world',
  mesh_dent: 'addons/mesh_dent',
  demo: 'scenes/scripts',
  testing: 'test/compiled',
};

/** The first line of every compiled script starts with this. */
export const GENERATED_MARK = '# Generated from ';

/** The compiled file for a path below scripts/, which may end in .ts or .gd. */
export function outputPath(source) {
  const [folder, ...rest] = source.split('/');
  if (!OUTPUT_FOLDERS[folder]) throw new Error(`scripts/${folder} has no output folder in tools/build/layout.mjs`);
  return [OUTPUT_FOLDERS[folder], ...rest].join('/').replace(/\.ts$/, '.gd');
}
