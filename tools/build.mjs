// Compiles scripts/ to GDScript, and the library to library/dist. --check only reports stale output, and trusts no cache.
// --watch compiles on every change.
import fs from 'node:fs';
import path from 'node:path';
import { ensureDependencies, main, root } from './project.mjs';

await main(async () => {
  ensureDependencies();
  const { compileProject } = await import('./build/compile.mjs');
  const { staleFiles, writeOutput } = await import('./build/output.mjs');
  const { libraryFiles } = await import('./library/files.mjs');

  function build() {
    const checking = process.argv.includes('--check');
    const { files, errors } = compileProject({ fresh: checking });
    errors.forEach((error) => console.error(error));
    if (errors.length > 0) return false;
    for (const [file, text] of libraryFiles({ fresh: checking })) files.set(file, text);
    if (checking) {
      const stale = staleFiles(files);
      stale.forEach((file) => console.error(`${file} is stale: run \`npm run build\` and commit the result.`));
      return stale.length === 0;
    }
    console.log(`Compiled ${files.size} files; ${writeOutput(files)} changed.`);
    return true;
  }

  const succeeded = build();
  if (!process.argv.includes('--watch')) return succeeded;
  let pending;
  fs.watch(path.join(root, 'scripts'), { recursive: true }, () => {
    clearTimeout(pending);
    pending = setTimeout(build, 100);
  });
  console.log('Watching scripts/...');
  return true;
});
