// Godot's checksums. Whoever loads the stand-ins supplies `sha256`.
class HashingContext {
  static HASH_SHA256 = 2;
  start() {
    this.hash = sha256.create();
  }
  update(bytes) {
    this.hash.update(Uint8Array.from(bytes));
  }
  finish() {
    return PackedByteArray(this.hash.digest());
  }
}
