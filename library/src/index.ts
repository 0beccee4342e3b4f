export { LAVA, OIL, WATER } from './liquids';
export type { Liquid, Reaction } from './liquids';
export type { CaveOptions, LakeRule } from './caves';
export type { FlowRule, Rectangle, Settings, Size } from './settings';
export { World } from './world';
