// The error codes that the dent saves use.
Object.assign(Error, {
  OK: 0,
  ERR_OUT_OF_MEMORY: 6,
  ERR_FILE_UNRECOGNIZED: 15,
  ERR_FILE_CORRUPT: 16,
  ERR_INVALID_DATA: 30,
});
