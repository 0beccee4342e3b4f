import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import gdscript from './tools/lint/plugin.mjs';
import { converterTraps, sharedCodeTraps } from './tools/lint/traps.mjs';

export default [
  { ignores: ['out', '.godot', 'library/dist/*.ts'] },
  js.configs.recommended,
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  // The stand-ins declare Godot's globals for the unit tests.
  { files: ['test/unit/**', 'library/example/*.js'], rules: { 'no-undef': 'off' } },
  {
    files: ['test/standins/godot/*.js', 'library/standins/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { vars: 'local' }] },
  },
  ...tseslint.configs.recommended.map((config) => ({ ...config, files: ['**/*.ts'] })),
  {
    files: ['test/**/*.ts'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_([a-z]|$)' }],
    },
  },
  {
    files: ['library/src/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // In the bundle, a name that is not defined is a part of Godot that has no stand-in.
  {
    files: ['library/dist/*'],
    rules: { 'no-unused-vars': 'off', 'no-class-assign': 'off', 'no-useless-assignment': 'off' },
  },
  {
    files: ['scripts/**/*.ts'],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    plugins: { gdscript },
    rules: {
      // A namespace after its class is how constants and enums are written.
      '@typescript-eslint/no-namespace': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_[a-z]' }],
      '@typescript-eslint/explicit-function-return-type': 'error',
      'no-restricted-syntax': ['error', ...converterTraps],
      'gdscript/numbers': 'error',
      'gdscript/evaluation-order': 'error',
      'gdscript/closures': 'error',
      'gdscript/layers': 'error',
      'gdscript/circles': 'error',
    },
  },
  {
    // These run in both Node and Godot.
    files: [
      'scripts/{water_world/{sim,generation,save},mesh_dent/geometry,testing/shared}/**/*.ts',
      'scripts/water_world/terrain/destruction/rubble.ts',
    ],
    rules: {
      'no-restricted-syntax': ['error', ...converterTraps, ...sharedCodeTraps],
      'gdscript/value-types': 'error',
    },
  },
];
