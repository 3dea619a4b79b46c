import type { ChunkTrainingOptions } from "../chunk/options.js";
import type { Examples } from "../chunk/training/examples.js";
import { readExamples } from "../chunk/training/read.js";
import { train, trainingSettings } from "../chunk/training/train.js";
import { InputError, located } from "../task/problem.js";
import { protectInputs } from "./destination.js";
import { openFile, writeText } from "./sink.js";
import { readText } from "./source.js";

interface Options extends ChunkTrainingOptions {
  readonly output?: string;
  readonly encoding?: string;
  readonly strict?: boolean;
  readonly quiet?: boolean;
}

const MAX_WARNINGS = 20;

/** Returns the exit status. */
export async function trainChunkModel(paths: readonly string[], options: Options): Promise<number> {
  const { output, encoding, strict, quiet } = options;
  const settings = trainingSettings(options);
  const say = (line: string) => process.stderr.write(`${line}\n`);
  if (output !== undefined) {
    protectInputs(paths, [output]);
    // A wrong path should not come to light only when training ends.
    (await openFile(output)).discard();
  }
  let skipped = 0;
  let sentences: Examples[] = [];
  for (const file of paths) {
    const more = readExamples(await readText(file, encoding), file, ({ message, line }) => {
      if (strict) throw new InputError(message, { file, line });
      if (++skipped <= MAX_WARNINGS) say(located(`${message} Sentence skipped.`, { file, line }));
    });
    sentences = sentences.concat(more);
  }
  const start = performance.now();
  const model = train(sentences, settings);
  if (output === undefined) process.stdout.write(model);
  else await writeText(output, model);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  if (!quiet || skipped > 0) say(`Learned from ${sentences.length} sentences in ${seconds} s; ${skipped} skipped.`);
  return skipped > 0 ? 1 : 0;
}
