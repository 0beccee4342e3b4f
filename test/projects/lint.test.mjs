// Each of the converter's silent traps, as it would be written, and the rule that must catch it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { root } from '../../tools/project.mjs';

const TRAPS = [
  ['for (let i: int = 0; i < n; i += 1) continue;', /C-style loop/],
  ['let i: int = 0; ++i;', /\+\+i/],
  ['print(1 / 2);', /int \/ int/],
  ['print(n / list.size());', /int \/ int/],
  ['print(n as float);', /`as` converts nothing/],
  ['const i: int = x * 2;', /truncated/],
  ['print(list[x]);', /truncated/],
  ['this.count_up(x);', /truncated/],
  ['print(x % 2);', /takes ints/],
  ['print(n > 0 ? (n > 1 ? 1 : 2) : 3);', /ternary/],
  ['print(2 ** 3);', /\*\*/],
  ['switch (n) { default: }', /fall through/],
  ['this.count += this.count_up(1);', /changes this.count/],
  ['let i: int = 0; const get: Callable = (): int => i; i = 1;', /closure/],
  ['print({ n });', /shorthand/],
  ['print(this.LIMIT);', /constant is undefined/],
  ['let i: int;', /initialiser/],
  ['print(list[-1]);', /negative index/],
  ['if (list) print(1);', /empty array/],
  ['print(list === list.duplicate());', /by value/],
  ['print(sin(x));', /same bits/],
  ['print(0.12345678901234);', /12 digits/],
  ['print(1 << 31);', /Bit 31/],
  ['[1].sort_custom(this.count_up);', /unstable/],
];

const eslint = new ESLint({ cwd: root });

async function messagesIn(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ message }) => message).join('\n');
}

function messagesFor(statement, head = '') {
  const text = `${head}
    export class _Chunk extends RefCounted {
      count: int = 0;
      count_up(by: int): int { this.count += by; return by; }
      probe(n: int, x: float, list: PackedInt32Array): void { print(n, x, list); ${statement} }
    }`;
  return messagesIn('scripts/water_world/sim/grid.ts', text);
}

// Under CI the parser would otherwise assume that files do not change, and lose the types of these texts.
process.env.TSESTREE_SINGLE_RUN = 'false';

test('sound code passes', async () => {
  assert.equal(await messagesFor('for (const i of range(n)) print(list[i] / 2.0, floori(x) % 2);'), '');
});

test('every trap is rejected', async () => {
  for (const [statement, message] of TRAPS) assert.match(await messagesFor(statement), message, statement);
});

// The parser remembers each text, so this comes before the tests that plant other imports.
test('an import may not close a circle', async () => {
  const text = "import { _Loop } from './loop';\nexport class _World { loop!: _Loop; }";
  assert.match(await messagesIn('scripts/water_world/world/world.ts', text), /closes a circle: loop, world/);
});

test('the simulation may not depend on the nodes', async () => {
  const head = "import { WaterWorld } from '../nodes/water_world';";
  assert.match(await messagesFor('print(WaterWorld);', head), /may not depend on/);
});

test('the example may use only public classes', async () => {
  const file = 'scripts/water_world/example/player.ts';
  assert.match(await messagesIn(file, "import { _Latch } from '../world/machines/latch';"), /may not depend on/);
  assert.match(await messagesIn(file, "import { _Inner } from '../nodes/water_world';"), /only public classes/);
});

test('only the simulation may import its solver', async () => {
  const text = "import { _PressureRule } from '../sim/pressure/pressure_rule';";
  assert.match(await messagesIn('scripts/water_world/render/presenter.ts', text), /Only sim\/ may import/);
});
