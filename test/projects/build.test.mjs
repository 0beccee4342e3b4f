// Each repair that the build makes to the converter's output, and the keys of the build's cache.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { conversionKeys } from '../../tools/build/cache.mjs';
import { readProject } from '../../tools/build/compile.mjs';
import { convert } from '../../tools/build/convert.mjs';
import { dropInheritedPreloads } from '../../tools/build/finish.mjs';
import { scratchFolder, writeFiles } from './support/scratch.mjs';

const SAMPLES = {
  'mesh_dent/helper.ts': `export class _Helper extends RefCounted {
    static create(): _Helper { return new _Helper(); }
  }`,
  'mesh_dent/base.ts': `import { _Helper } from './helper';
  export class _Base extends RefCounted { first: _Helper | null = null; }`,
  'mesh_dent/derived.ts': `import { _Base } from './base';
  import { _Helper } from './helper';
  export class _Derived extends _Base { second: _Helper | null = null; }`,
  'mesh_dent/store.ts': `import { _Helper } from './helper';
  export class _Store extends RefCounted {
    readonly cells: PackedInt32Array = PackedInt32Array();
    readonly names: Dictionary<int, string> = Dictionary<int, string>();
    readonly helper: _Helper = new _Helper();
    readonly corner: Vector2 = Vector2.ZERO;
    swapped: PackedInt32Array = PackedInt32Array();
  }`,
  'mesh_dent/owner.ts': `import { _Store } from './store';
  export class _Owner extends RefCounted { readonly store: _Store = new _Store(); }`,
  'mesh_dent/paths.ts': `import { _Owner } from './owner';
  import { _Store } from './store';
  export class _Paths extends RefCounted {
    link: _Owner = null!;
    readonly own: _Store = new _Store();
    loose: _Store = new _Store();
    direct(): void {
      this.link.store.cells[0] = this.own.names.size();
      print('link.store.cells');
      print(this.link.store.helper, this.link.store.swapped, this.link.store.corner, this.loose.cells);
    }
    aliased(): void {
      const store: _Store = this.link.store;
      store.cells.clear();
    }
    reassigned(): void {
      let store: _Store = this.link.store;
      if (store.swapped.is_empty()) store = this.loose;
      store.cells.fill(1);
    }
    hidden(link: _Owner): void { link.store.cells.sort(); }
  }`,
  'demo/plain.ts': 'export class _Plain extends Node { count: int = 0; }',
  'mesh_dent/code.ts': `export class _Code extends Node {
    cells: PackedInt32Array = PackedInt32Array();
    count: int = 0;
    write(): void {
      this.cells[0] = this.count; // self.count
      print('self.count');
      this.write();
    }
    shadow(count: int): void { this.count = count; }
    scaled(v: Vector3, a: float, b: float): Vector3 { return gd.ops.mul(v, a - b); }
    chosen(v: Vector3, a: float): Vector3 { return gd.ops.mul(v, a > 0.0 ? a : 1.0); }
    aim(at: Vector2 = Vector2.ZERO, tint: Color = Color(1, 0, 0)): void { print(at, tint); }
    async wait(): Promise<void> { await this.get_tree().process_frame; }
    loops(nodes: Dictionary<Vector2i, Node>, names: Dictionary<string, int>): void {
      // @gd.eval: for written in [1, 2]:
      // @gd.eval: \tprint(written)
      for (const key of nodes.keys()) {
        for (const node of nodes.values()) print(key, node);
      }
      gd.eval('for key in range(2):\\n\\tprint(key)');
      for (const key of names.keys()) print(key);
      for (const number of names.values()) print(number);
      for (const index of range(3)) print(index);
    }
  }`,
  'mesh_dent/documented.ts': `import { _Helper } from './helper';
  /** The class. */
  @tool
  export class Documented extends Node {
    /** A grouped property. */
    // @gd.eval: @export_group("Group")
    @exports size: float = 1.0;
    helper: _Helper | null = null;
    /** An accessor. */
    get area(): float { return this.size; }
  }
  export namespace Documented {
    /** A constant. */
    export const MOST: int = 3;
    export enum Kind {
      /** The first. */
      FIRST,
      SECOND = 5,
    }
  }`,
};

const sourcesIn = (folder, files) =>
  new Map(Object.entries(files).map(([name, text]) => [path.join(folder, name), text]));

test("the repairs to the converter's output", async (t) => {
  const folder = writeFiles(fs.realpathSync(scratchFolder(t)), SAMPLES);
  const sources = sourcesIn(folder, SAMPLES);
  const results = convert([...sources.keys()], { ...readProject(), sources, folder });
  assert.deepEqual(
    [...results.values()].flatMap(({ errors }) => errors),
    [],
  );
  const script = (name) => results.get(path.join(folder, `${name}.ts`)).code;
  const has = (name, ...parts) =>
    parts.forEach((part) => assert.ok(script(name).includes(part), `${part}\nis not in\n${script(name)}`));

  await t.test('operands keep their brackets', () => {
    has('mesh_dent/code', 'v * (a - b)', 'v * (a if a > 0.0 else 1.0)');
  });
  await t.test('preloads point into the output folders', () => {
    has('mesh_dent/derived', 'extends "res://addons/mesh_dent/base.gd"', 'preload("res://addons/mesh_dent/helper.gd")');
  });
  await t.test('`self.` goes, except in text, from calls and where a local has the name', () => {
    has('mesh_dent/code', '\tcells[0] = count', 'print("self.count")', 'self.write()', 'self.count = count');
  });
  await t.test('a loop over an untyped array gets the type of its own variable, also after a loop from gd.eval', () => {
    assert.deepEqual(script('mesh_dent/code').match(/(?<=\tfor ).*(?= in )/g), [
      'written: Variant',
      'key: Vector2i',
      'node: Node',
      'key',
      'key: String',
      'number: int',
      'index',
    ]);
  });
  await t.test('a path of readonly fields is followed once, when its first field is set', () => {
    has(
      'mesh_dent/paths',
      'var link: _Owner = null:\n\tset(value):\n\t\tlink = value\n\t\tlink__store = value.store\n',
      '\t\tlink__store__cells = value.store.cells\n',
      'var link__store__cells: PackedInt32Array\n',
      'var own__names: Dictionary = own.names\n',
      'link__store__cells[0] = own__names.size()',
      'print("link.store.cells")',
      'const _Helper = preload("res://addons/mesh_dent/helper.gd")',
      'func aliased() -> void:\n\tlink__store__cells.clear()',
    );
  });
  await t.test('a path is still followed past a value, a field or local that may change, and a parameter', () => {
    has('mesh_dent/paths', 'link__store.swapped, link__store.corner, loose.cells', '\tstore.cells.fill(1)');
    has('mesh_dent/paths', '\tlink.store.cells.sort()');
  });
  await t.test('a parameter with a default keeps its type', () => {
    has('mesh_dent/code', 'aim(at: Vector2 = Vector2.ZERO, tint: Color = Color(1, 0, 0))');
  });
  await t.test('a coroutine returns void', () => has('mesh_dent/code', 'func wait() -> void:'));
  await t.test('doc comments stand above constants, enum members, accessors and grouped properties', () => {
    has(
      'mesh_dent/documented',
      '## A constant.\nconst MOST',
      '\t## The first.\n\tFIRST,\n\tSECOND = 5,\n}',
      '## An accessor.\nvar area',
      '@export_group("Group")\n## A grouped property.\n',
    );
  });
  await t.test("the head is in Godot's order, below the mark of a compiled script", () => {
    assert.match(
      script('mesh_dent/documented'),
      /^# Generated from scripts\/mesh_dent\/documented\.ts .*\n@tool\nclass_name Documented\nextends Node\n## The class\.\n\nconst _Helper = .*\n\n## A constant/,
    );
  });
  await t.test('an internal class preloads itself only if it names itself, and is a tool only in an addon', () => {
    has('mesh_dent/helper', '@tool\n', 'const _Helper = preload("res://addons/mesh_dent/helper.gd")');
    assert.doesNotMatch(script('demo/plain'), /@tool|preload/);
  });
  await t.test('a preload that a base class has is dropped', () => {
    const files = new Map(
      ['base', 'derived'].map((name) => [`addons/mesh_dent/${name}.gd`, script(`mesh_dent/${name}`)]),
    );
    dropInheritedPreloads(files);
    assert.deepEqual(
      [...files.values()].map((text) => text.includes('const _Helper')),
      [true, false],
    );
  });
});

test('a change converts again the scripts that can see it, and no others', () => {
  const files = {
    'leaf.ts': 'export class _Leaf { typed(): int { return 1; } untyped() { return 2; } }',
    'deep/middle.ts': "import { _Leaf } from '../leaf'; export class _Middle { leaf: _Leaf; }",
    'top.ts': "import { _Middle } from './deep/middle'; export class _Top {}",
    'apart.ts': 'export class _Apart {}',
  };
  const keys = (leaf, setup, folder) => [
    ...conversionKeys(sourcesIn(folder, { ...files, 'leaf.ts': leaf }), folder, setup).values(),
  ];
  const before = keys(files['leaf.ts'], ['tools'], path.resolve('here'));
  const changedBy = (from, to, setup = ['tools']) => {
    const after = keys(files['leaf.ts'].replace(from, to), setup, path.resolve('elsewhere'));
    return Object.keys(files).filter((_, index) => after[index] !== before[index]);
  };
  assert.deepEqual(changedBy('', ''), []);
  assert.deepEqual(changedBy('return 1', 'return 3'), ['leaf.ts']);
  assert.deepEqual(changedBy(': int', ': float'), ['leaf.ts', 'deep/middle.ts', 'top.ts']);
  assert.deepEqual(changedBy('return 2', "return 'text'"), ['leaf.ts', 'deep/middle.ts', 'top.ts']);
  assert.deepEqual(changedBy('', '', ['other tools']), Object.keys(files));
});
