import { readText } from "../../node/files/source.js";
import { type MessageOptions, Problems, say } from "../../node/messages.js";
import type { ChunkTrainingOptions } from "../../phrases/options.js";
import type { Examples } from "../../phrases/training/examples.js";
import { readExamples } from "../../phrases/training/read.js";
import { train, trainingSettings } from "../../phrases/training/train.js";
import { claimModelPath, writeModel } from "./training.js";

interface Options extends ChunkTrainingOptions, MessageOptions {
  readonly output?: string;
  readonly encoding?: string;
}

/** Returns the exit status. */
export async function trainChunkModel(paths: readonly string[], options: Options): Promise<number> {
  const { output, encoding, quiet } = options;
  const settings = trainingSettings(options);
  if (output !== undefined) await claimModelPath(paths, { ...options, output });
  const problems = new Problems(options);
  let sentences: Examples[] = [];
  for (const file of paths) {
    const more = readExamples(await readText(file, encoding), file, (problem) =>
      problems.add({ ...problem, file }, "Sentence"),
    );
    sentences = sentences.concat(more);
  }
  problems.close();
  const { skipped } = problems;
  const start = performance.now();
  const model = train(sentences, settings);
  if (output === undefined) process.stdout.write(model);
  else await writeModel(output, model);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  if (!quiet || skipped > 0) say(`Learned from ${sentences.length} sentences in ${seconds} s; ${skipped} skipped.`);
  return skipped > 0 ? 1 : 0;
}
