// The long soak: `npm run soak -- --steps=1000000 --seed=1`, which are the defaults.
import { importProject, problemsIn, runGodot, suiteArguments } from './godot/run.mjs';
import { main } from './project.mjs';

await main(async () => {
  await importProject();
  const args = [...suiteArguments('test/engine/core/soak_test.gd'), ...process.argv.slice(2), '--steps=1000000'];
  const { status, output } = await runGodot(args, { echo: true, timeout: 24 * 3600 });
  return status === 0 && problemsIn(output).length === 0;
});
