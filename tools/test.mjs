// Runs the stages named, or all of them. Any other argument goes to Jest.
import { spawnSync } from 'node:child_process';
import { ensureDependencies, main, root } from './project.mjs';

const PRETTIER = 'node_modules/prettier/bin/prettier.cjs';
const JEST = 'node_modules/jest/bin/jest.js';
const TSC = 'node_modules/typescript/bin/tsc';
const STAGES = {
  lint: [
    ['node_modules/eslint/bin/eslint.js', '--max-warnings=0'],
    [PRETTIER, '--check', '--log-level=warn', '.'],
  ],
  types: [[TSC], [TSC, '--project', 'library']],
  stale: [['tools/build.mjs', '--check']],
  unit: [[JEST]],
  engine: [['tools/test-engine.mjs']],
};

await main(() => {
  ensureDependencies();
  const args = process.argv.slice(2);
  const named = args.filter((arg) => arg in STAGES);
  const failed = (named.length > 0 ? named : Object.keys(STAGES)).filter((stage) => {
    console.log(`\n== ${stage}`);
    const results = STAGES[stage].map((command) => {
      const extra = command[0] === JEST ? args.filter((arg) => !named.includes(arg)) : [];
      return spawnSync(process.execPath, [...command, ...extra], { cwd: root, stdio: 'inherit' }).status;
    });
    return results.some((status) => status !== 0);
  });
  if (failed.length > 0) console.error(`\nFailed: ${failed.join(', ')}`);
  return failed.length === 0;
});
