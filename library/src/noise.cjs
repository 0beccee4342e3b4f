// fastnoise-lite is an ES module, which Jest and Node before 20.19 cannot require. A bundler takes it as it is.
const source = require('node:fs').readFileSync(require.resolve('fastnoise-lite'), 'utf8');
exports.default = new Function(`'use strict'; ${source.replace('export default ', '')}; return FastNoiseLite;`)();
