// Compiles sources and tests for Jest.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const ts = require('typescript');
const { asInGodot } = require('../../tools/library/as-in-godot.cjs');

const ownText = fs.readFileSync(__filename) + fs.readFileSync(require.resolve('../../tools/library/as-in-godot.cjs'));
const SOURCES = path.join(__dirname, '../../scripts');

module.exports = {
  getCacheKey: (text, fileName) => createHash('sha1').update(ownText).update(fileName).update(text).digest('hex'),
  process(text, fileName) {
    const { outputText, sourceMapText } = ts.transpileModule(text, {
      fileName,
      compilerOptions: { target: 'es2022', module: 'commonjs', esModuleInterop: true, sourceMap: true, allowJs: true },
      transformers: { before: fileName.startsWith(SOURCES) ? [asInGodot] : [] },
    });
    return { code: outputText, map: sourceMapText };
  },
};
