// The baseline: reads every sentence of a file, and does nothing with it.
require("node:fs")
  .createReadStream(process.argv[2])
  .pipe(require("conllu-stream")())
  .on("data", () => {});
