import { existsSync, rmSync } from "node:fs";
import { SingleBar } from "cli-progress";
import { InputError } from "../../base/problem.js";
import { figure } from "../../base/wording.js";
import type { Treebank } from "../../input/conll/treebank.js";
import { findTextLanguage } from "../../input/text/language.js";
import { readWordVectors } from "../../nn/word-vectors.js";
import { protectInputs } from "../../node/files/replacing.js";
import { readText } from "../../node/files/source.js";
import { unlessQuiet } from "../../node/messages.js";
import { readBytes } from "../../node/models.js";
import { readParserModel } from "../../syntax/parser/model.js";
import { checkModel } from "../../syntax/parser/training/check.js";
import { hasTree, readTrainingData } from "../../syntax/parser/training/labels.js";
import { Trainer } from "../../syntax/parser/training/trainer.js";
import { VECTOR_LIMITS } from "../../syntax/parser/training/vocabulary.js";
import { claimWeightsPath, type VectorOptions, vectorSource, writeModel, wroteModel } from "./training.js";

export interface TrainParserOptions extends VectorOptions {
  readonly output: string;
  readonly lang?: string;
  readonly dev?: string;
  readonly base?: string;
  readonly shares?: readonly number[];
  readonly rate?: number;
  readonly epochs: number;
  readonly seed: number;
  readonly resume?: boolean;
  readonly encoding?: string;
  readonly quiet?: boolean;
}

/** `und` is the code for a language that is not known. */
function languageOf(treebank: Treebank): string {
  const forms = treebank.slice(0, 200).flatMap(({ tokens }) => tokens.map(({ form }) => form));
  const { language, doubtful } = findTextLanguage(forms.join(" "));
  return doubtful ? "und" : language;
}

/** Runs one epoch under a bar, if there is a terminal to draw it on, and returns a line about it. */
function runEpoch(trainer: Trainer, { epochs, quiet }: TrainParserOptions, dev: Treebank | undefined): string {
  const name = `epoch ${trainer.epochs + 1}/${epochs}`;
  const format = `${name} [{bar}] {percentage}%`;
  const bar = quiet ? undefined : new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true });
  const start = performance.now();
  bar?.start(1, 0);
  const loss = trainer.runEpoch((share) => bar?.update(share));
  bar?.stop();
  const scores = Object.entries(dev && !quiet ? checkModel(trainer.model(), dev) : {});
  const minutes = Math.ceil(((performance.now() - start) * (epochs - trainer.epochs)) / 60_000);
  const figures = scores.map(([measure, share]) => `${measure} ${(100 * share).toFixed(2)}`);
  return [name, `loss ${loss.toFixed(3)}`, ...figures, `${minutes} min left`].join("  ");
}

export async function trainParser(paths: readonly string[], options: TrainParserOptions): Promise<void> {
  const { output, epochs, seed, shares, rate, encoding } = options;
  const say = unlessQuiet(options);
  const checkpoint = `${output}.checkpoint`;
  const inputs = [...paths, options.dev, options.base, options.vectors, options.nearest].filter(
    (path) => path !== undefined,
  );
  protectInputs(inputs, [checkpoint]);
  await claimWeightsPath(inputs, options);
  const hasCheckpoint = existsSync(checkpoint);
  if (hasCheckpoint && !options.resume) {
    throw new InputError("An unfinished run left this. Pass --resume to go on with it, or delete it.", {
      file: checkpoint,
    });
  }

  const read = async (path: string) => readTrainingData(await readText(path, encoding), path);
  const treebanks = await Promise.all(paths.map(read));
  if (!treebanks[0].some(hasTree)) throw new InputError("The first treebank must have trees.", { file: paths[0] });
  const base = options.base === undefined ? undefined : readParserModel(readBytes(options.base), options.base);
  const dev = options.dev === undefined ? undefined : await read(options.dev);
  const language = options.lang?.toLowerCase() ?? languageOf(treebanks[0]);
  const source = await vectorSource(options);
  const vectors = source && readWordVectors(source, VECTOR_LIMITS);
  const trainer = new Trainer({ treebanks, language, vectors, base, shares, rate, epochs, seed });
  say(`Training on ${figure(treebanks.flat().length)} sentences, with the language ${language}.`);
  if (hasCheckpoint) {
    trainer.restore(readBytes(checkpoint), checkpoint);
    say(`Resuming after epoch ${trainer.epochs}.`);
  }
  while (trainer.epochs < epochs) {
    const line = runEpoch(trainer, options, dev);
    await writeModel(checkpoint, trainer.checkpoint());
    say(line);
  }
  const model = trainer.model();
  await writeModel(output, model);
  rmSync(checkpoint);
  say(wroteModel(output, model));
}
