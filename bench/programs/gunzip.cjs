// Unpacks a file as fast as Node's zlib does, and does nothing with it.
require("node:fs")
  .createReadStream(process.argv[2], { highWaterMark: 1 << 20 })
  .pipe(require("node:zlib").createGunzip({ chunkSize: 1 << 20 }))
  .resume();
