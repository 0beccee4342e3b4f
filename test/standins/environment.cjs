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
    // As top-level declarations they cost 2 ns a call; as properties of the global object, 240 ns.
    const folder = path.join(__dirname, 'godot');
    for (const name of fs.readdirSync(folder).sort()) {
      const filename = path.join(folder, name);
      vm.runInContext(fs.readFileSync(filename, 'utf8'), this.getVmContext(), { filename });
    }
  }
};
