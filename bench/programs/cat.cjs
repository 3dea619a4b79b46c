// Says that it has started, waits for its input to end, and copies a file to its output as `cat` does.
const { openSync, readSync, writeFileSync, writeSync } = require("node:fs");

const file = openSync(process.argv[2], "r");
const block = Buffer.alloc(128 << 10);
writeSync(2, "ready");
readSync(0, block);
for (let length = readSync(file, block); length > 0; length = readSync(file, block)) {
  writeFileSync(1, block.subarray(0, length));
}
