// Jest's Node environment with stand-ins for the parts of Godot that the shared code uses: the library's, then its own.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');
const { sha256 } = require('@noble/hashes/sha2');
const { TestEnvironment } = require('jest-environment-node');

// Tests hand the shared code plain arrays, and compare its lists with them.
const PLAIN_LISTS = `{
  const { constructor, ...methods } = Object.getOwnPropertyDescriptors(GodotArray.prototype);
  Object.defineProperties(Array.prototype, methods);
}`;

module.exports = class GodotEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.sha256 = sha256;
    // A top-level `const` costs 2 ns a call; a property of the global object, which a `function` is, 240 ns.
    // That goes for JavaScript's own globals too.
    vm.runInContext('const { Array, Map, Math, Number } = globalThis;', this.getVmContext());
    for (const folder of [path.join(__dirname, '../../library/standins'), path.join(__dirname, 'godot')]) {
      for (const name of fs.readdirSync(folder).sort()) {
        const filename = path.join(folder, name);
        vm.runInContext(fs.readFileSync(filename, 'utf8'), this.getVmContext(), { filename });
      }
    }
    vm.runInContext(PLAIN_LISTS, this.getVmContext());
  }
};
