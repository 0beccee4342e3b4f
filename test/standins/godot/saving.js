// What the save codecs use: Godot's error codes and its checksums.
Object.assign(Error, {
  OK: 0,
  ERR_OUT_OF_MEMORY: 6,
  ERR_FILE_UNRECOGNIZED: 15,
  ERR_FILE_CORRUPT: 16,
  ERR_INVALID_DATA: 30,
});
globalThis.HashingContext = class {
  static HASH_SHA256 = 'sha256';
  start(type) {
    this.hash = nodeModules.crypto.createHash(type);
  }
  update(bytes) {
    this.hash.update(Uint8Array.from(bytes));
  }
  finish() {
    return PackedByteArray(this.hash.digest());
  }
};
