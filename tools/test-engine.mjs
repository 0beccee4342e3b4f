// Runs the tests that need Godot. Arguments narrow them to the suites whose names contain every one;
// --only=TEXT narrows a GDScript suite to the tests whose names contain TEXT, and --verbose prints all output.
//   test/engine/**/*_test.gd      headless
//   test/pictures/**/*_test.gd    in the Compatibility and Forward+ renderers, and one in Mobile; pictures go to out/pictures
//   test/projects/*.test.mjs      Node's test runner, for tests that make and run projects of their own
import os from 'node:os';
import path from 'node:path';
import { canDraw, importIfChanged, runGodot, runProgram, suiteArguments, suitePassed } from './godot/run.mjs';
import { ensureDependencies, filesIn, main, outFolder, root } from './project.mjs';

const flags = process.argv.slice(2).filter((arg) => arg.startsWith('--'));
const filters = process.argv.slice(2).filter((arg) => !arg.startsWith('--'));
const TIMEOUT = 420;
const count = (output, pattern) => output.match(pattern)?.length ?? 0;

function scriptSuite(file, renderer) {
  const run = async () => {
    const { status, output } = await runGodot([...suiteArguments(file), ...flags], { renderer, timeout: TIMEOUT });
    const broken = !suitePassed({ status, output });
    return { output, passed: count(output, /^PASS /gm), failed: count(output, /^FAIL /gm) || Number(broken) };
  };
  return { name: `${file} (${renderer})`, draws: renderer !== 'headless', run };
}

function projectSuite(file) {
  const run = async () => {
    const command = [process.execPath, '--test-reporter=tap', path.join(root, file)];
    const { status, output } = await runProgram(command, { timeout: TIMEOUT });
    const total = (word) => Number(output.match(new RegExp(`^# ${word} (\\d+)`, 'm'))?.[1] ?? 0);
    return { output, passed: total('pass'), failed: total('fail') || Number(status !== 0), skipped: total('skipped') };
  };
  return { name: file, run };
}

await main(async () => {
  ensureDependencies();
  outFolder('pictures');
  await importIfChanged();
  const queue = [
    ...filesIn('test/projects', '.test.mjs').map(projectSuite),
    ...filesIn('test/pictures', '_test.gd').flatMap((file) =>
      ['compatibility', 'forward_plus'].map((renderer) => scriptSuite(file, renderer)),
    ),
    scriptSuite('test/pictures/water/shape_test.gd', 'mobile'),
    ...filesIn('test/engine', '_test.gd').map((file) => scriptSuite(file, 'headless')),
  ].filter((suite) => filters.every((filter) => suite.name.includes(filter)));

  const totals = { passed: 0, failed: 0, skipped: 0 };
  async function work() {
    for (let suite = queue.shift(); suite; suite = queue.shift()) {
      if (suite.draws && !canDraw()) {
        console.log(`SKIPPED ${suite.name}: picture tests need a display or xvfb-run`);
        totals.skipped += 1;
        continue;
      }
      const start = Date.now();
      const { output, passed, failed, skipped = 0 } = await suite.run();
      if (failed + skipped > 0 || flags.includes('--verbose')) console.log(output);
      const seconds = ((Date.now() - start) / 1000).toFixed(1);
      console.log(`${failed > 0 ? 'FAIL' : 'ok  '} ${suite.name}: ${passed} of ${passed + failed} in ${seconds} s`);
      totals.passed += passed;
      totals.failed += failed;
      totals.skipped += skipped;
    }
  }
  await Promise.all(Array.from({ length: Math.min(4, os.availableParallelism()) }, work));

  const skipsFail = totals.skipped > 0 && Boolean(process.env.CI);
  if (totals.skipped > 0)
    console.log(`\n!!! ${totals.skipped} SKIPPED${skipsFail ? ', which fails under CI' : ''} !!!`);
  console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
  return totals.passed > 0 && totals.failed === 0 && !skipsFail;
});
