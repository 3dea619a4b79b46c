import { InputError } from "../../../base/problem.js";
import { Random } from "../../../base/random.js";
import type { Treebank } from "../../../input/conll/treebank.js";
import { hashText } from "../../../nn/lexicon.js";
import { crossEntropy } from "../../../nn/loss.js";
import { type Format, ModelFile, writeModel } from "../../../nn/model-file.js";
import { NO_ID } from "../../../nn/operations.js";
import { Tape } from "../../../nn/tape.js";
import { Trainable } from "../../../nn/trainable.js";
import type { WordVectors } from "../../../nn/word-vectors.js";
import { type Vocabulary, writeParserModel } from "../model.js";
import { Network } from "../network.js";
import { type Example, type ExampleWord, makeBatches, makeExamples } from "./examples.js";
import { learnVocabulary } from "./vocabulary.js";

export interface TrainingPlan {
  /** The model imitates the first. The others only help it learn. */
  readonly treebanks: readonly Treebank[];
  readonly language: string;
  readonly vectors?: WordVectors;
  readonly epochs: number;
  readonly seed: number;
}

const CHECKPOINT: Format = { kind: "parser-checkpoint", version: 1 };

const PEAK_RATE = 0.005;
/** The share of training in which the rate rises. It then falls in a line to 0. */
const WARM_UP = 0.02;
const WEIGHT_DECAY = 0.03;
const TABLE_BOOST = 3;
/** How often a word's vector, and each of its features, is hidden. A rare word is hidden more often. */
const HIDE = 0.1;

/** Trains a parser an epoch at a time. The same plan always gives the same model, also across a checkpoint. */
export class Trainer {
  /** How many are done. */
  epochs = 0;
  private readonly plan: TrainingPlan;
  private readonly vocabulary: Vocabulary;
  private readonly examples: readonly Example[];
  private readonly random: Random;
  private readonly weights: Trainable;
  private readonly network: Network;
  private readonly tape: Tape;

  constructor(plan: TrainingPlan) {
    this.plan = plan;
    this.vocabulary = learnVocabulary(plan.treebanks, plan.language, plan.vectors);
    this.examples = makeExamples(plan.treebanks, this.vocabulary);
    this.random = new Random(plan.seed);
    this.weights = new Trainable(this.random, 512);
    this.network = new Network(
      this.weights,
      this.vocabulary.settings,
      plan.vectors?.values.map((value) => value / 2),
    );
    this.tape = new Tape(this.weights.arena, this.random);
  }

  /** Returns the mean loss of a word. `onBatch` is told what share of the epoch is done. */
  runEpoch(onBatch: (share: number) => void): number {
    const batches = makeBatches(this.examples, this.random);
    let loss = 0;
    for (const [index, batch] of batches.entries()) {
      const done = (this.epochs + (index + 0.5) / batches.length) / this.plan.epochs;
      loss += this.learn(batch);
      const rate = PEAK_RATE * Math.min(done / WARM_UP, 1 - done);
      this.weights.update({ rate, decay: WEIGHT_DECAY, tableBoost: TABLE_BOOST });
      onBatch((index + 1) / batches.length);
    }
    this.epochs++;
    return loss / batches.length;
  }

  model(): Uint8Array {
    return writeParserModel(this.vocabulary, this.weights.freeze());
  }

  checkpoint(): Uint8Array {
    return writeModel(CHECKPOINT, { epochs: this.epochs, plan: this.fingerprint() }, this.weights.checkpoint());
  }

  restore(bytes: Uint8Array, path: string): void {
    const file = new ModelFile<{ epochs: number; plan: number }>(bytes, CHECKPOINT, path);
    if (file.settings.plan !== this.fingerprint()) {
      const cause =
        "This checkpoint was made with other treebanks or options. Repeat those, or delete it to start again.";
      throw new InputError(cause, { file: path });
    }
    this.weights.restore(file);
    this.epochs = file.settings.epochs;
  }

  /** It leaves out the number of epochs, so that a run can be shortened or lengthened when it is resumed. */
  private fingerprint(): number {
    let hash = hashText(JSON.stringify([this.plan.seed, this.vocabulary.settings]));
    for (const { words } of this.examples) {
      for (const { ids, vector, tag, reach, label } of words)
        hash = Math.imul(hash, 31) + ids[0] + 3 * vector + 5 * tag + 7 * reach + 11 * label;
    }
    return hash;
  }

  private learn(batch: readonly Example[]): number {
    const { network, tape, random } = this;
    const lengths = batch.map((passage) => passage.words.length);
    const words = batch.flatMap((passage) => passage.words);
    const places = batch.flatMap((passage) => passage.words.map((_, place) => place));
    const column = (of: (word: ExampleWord, row: number) => number) => Int32Array.from(words.map(of));
    const ids: number[] = [];
    for (const passage of batch) {
      for (const word of passage.words) {
        for (const [i, id] of word.ids.entries())
          ids.push(random.next() < HIDE + (i === 0 ? 1 / (2 + word.count) : 0) ? NO_ID : id);
        ids.push(passage.treebank);
      }
    }
    const vectors = column((word) => (random.next() < HIDE ? NO_ID : word.vector));

    const states = network.encode(tape, network.readWords(tape, ids, vectors), lengths);
    const [upos, tags, starts] = network.tag(tape, states);
    const heads = column((word, row) => row + word.reach);
    const weight = 1 / words.length;
    const loss =
      crossEntropy(
        network.arcs(tape, states, lengths),
        column((word, row) => places[row] + word.reach),
        weight,
      ) +
      crossEntropy(
        network.labels(tape, states, heads),
        column((word) => word.label),
        weight,
      ) +
      crossEntropy(
        upos,
        column((word) => word.upos),
        weight / 2,
      ) +
      crossEntropy(
        tags,
        column((word) => word.tag),
        weight / 2,
      ) +
      crossEntropy(
        starts,
        column((word, row) => (places[row] === 0 ? NO_ID : Number(word.isFirst))),
        weight,
      );
    tape.backward();
    tape.release();
    return loss;
  }
}
