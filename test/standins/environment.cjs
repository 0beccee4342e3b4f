// Jest's Node environment with stand-ins for the parts of Godot that sim/ and geometry/ use.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');
const zlib = require('node:zlib');
const { TestEnvironment } = require('jest-environment-node');

module.exports = class GodotEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.nodeModules = { zlib, crypto: require('node:crypto') };
    // A top-level `const` costs 2 ns a call; a property of the global object, which a `function` is, 240 ns.
    // That goes for JavaScript's own globals too.
    vm.runInContext('const { Array, Map, Math, Number } = globalThis;', this.getVmContext());
    const folder = path.join(__dirname, 'godot');
    for (const name of fs.readdirSync(folder).sort()) {
      const filename = path.join(folder, name);
      vm.runInContext(fs.readFileSync(filename, 'utf8'), this.getVmContext(), { filename });
    }
  }
};
