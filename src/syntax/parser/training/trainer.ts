import { InputError } from "../../../base/problem.js";
import { Random } from "../../../base/random.js";
import type { Treebank } from "../../../input/conll/treebank.js";
import type { Tensor } from "../../../nn/arena.js";
import { hashText } from "../../../nn/lexicon.js";
import { crossEntropy } from "../../../nn/loss.js";
import { type Format, ModelFile, writeModel } from "../../../nn/model-file.js";
import { NO_ID } from "../../../nn/operations.js";
import { inIntegers } from "../../../nn/product.js";
import { Tape } from "../../../nn/tape.js";
import { Trainable } from "../../../nn/trainable.js";
import type { WordVectors } from "../../../nn/word-vectors.js";
import { type ParserModel, type Vocabulary, writeParserModel } from "../model.js";
import { Network } from "../network.js";
import { rowsInBase } from "./base.js";
import { type Example, type ExampleWord, makeBatches, makeExamples } from "./examples.js";
import { Noise } from "./noise.js";
import { learnFeatures, learnVocabulary } from "./vocabulary.js";

export interface TrainingPlan {
  /** The model imitates the first. The others only help it learn. */
  readonly treebanks: readonly Treebank[];
  readonly language: string;
  readonly vectors?: WordVectors;
  /** The share of each further treebank that an epoch takes. */
  readonly shares?: readonly number[];
  /** A model whose weights training starts from. It may be of another language. */
  readonly base?: ParserModel;
  /** The highest learning rate. */
  readonly rate?: number;
  readonly epochs: number;
  readonly seed: number;
}

/** Scores, the weight of their loss, and the right answer for a word. */
type Task = readonly [Tensor | undefined, number, (word: ExampleWord, row: number) => number];

const CHECKPOINT: Format = { kind: "parser-checkpoint", version: 2, oldest: 1 };

const EXTRA_SHARE = 0.5;

const PEAK_RATE = 0.005;
const PEAK_RATE_FROM_BASE = 0.004;
/** The share of training in which the rate rises. It then falls in a line to 0. */
const WARM_UP = 0.02;
const WEIGHT_DECAY = 0.03;
const TABLE_BOOST = 3;

/** Trains a parser an epoch at a time. The same plan always gives the same model, also across a checkpoint. */
export class Trainer {
  /** How many are done. */
  epochs = 0;
  private readonly plan: TrainingPlan;
  private readonly vocabulary: Vocabulary;
  private readonly examples: readonly Example[];
  private readonly random: Random;
  private readonly noise: Noise;
  private readonly weights: Trainable;
  private readonly network: Network;
  private readonly tape: Tape;

  constructor(plan: TrainingPlan) {
    this.plan = plan;
    const features = learnFeatures(plan.treebanks);
    this.vocabulary = learnVocabulary(plan, features);
    this.examples = makeExamples(plan.treebanks, this.vocabulary);
    this.random = new Random(plan.seed);
    this.noise = new Noise(this.vocabulary, this.examples, this.random);
    this.weights = new Trainable(this.random, 512, inIntegers);
    this.network = new Network(
      this.weights,
      this.vocabulary.settings,
      plan.vectors?.values.map((value) => value / 2),
    );
    if (plan.base) this.weights.inherit(plan.base.file, rowsInBase(plan.base, this.vocabulary.settings, features));
    this.tape = new Tape(this.weights.arena, this.random);
  }

  /** Returns the mean loss of a word. `onBatch` is told what share of the epoch is done. */
  runEpoch(onBatch: (share: number) => void): number {
    const { treebanks, base, rate: peak = base ? PEAK_RATE_FROM_BASE : PEAK_RATE } = this.plan;
    const shares = treebanks.map((_, i) => (i === 0 ? 1 : (this.plan.shares?.[i - 1] ?? EXTRA_SHARE)));
    const batches = makeBatches(this.examples, shares, this.random);
    let loss = 0;
    for (const [index, batch] of batches.entries()) {
      const done = (this.epochs + (index + 0.5) / batches.length) / this.plan.epochs;
      loss += this.learn(batch);
      const rate = peak * Math.min(done / WARM_UP, 1 - done);
      this.weights.update({ rate, decay: WEIGHT_DECAY, tableBoost: TABLE_BOOST });
      onBatch((index + 1) / batches.length);
    }
    this.epochs++;
    return loss / batches.length;
  }

  model(): Uint8Array {
    return writeParserModel(this.vocabulary, this.weights.freeze(["features"]));
  }

  checkpoint(): Uint8Array {
    return writeModel(CHECKPOINT, { epochs: this.epochs, plan: this.fingerprint() }, this.weights.checkpoint());
  }

  restore(bytes: Uint8Array, path: string): void {
    const file = new ModelFile<{ epochs: number; plan: number }>(bytes, CHECKPOINT, path);
    // The fingerprint of version 1 is of other things. There, the sizes of the arrays tell whether the treebanks are the same.
    if (file.version === 1 ? !this.weights.fits(file) : file.settings.plan !== this.fingerprint()) {
      const cause =
        "This checkpoint was made with other treebanks or options. Repeat those, or delete it to start again.";
      throw new InputError(cause, { file: path });
    }
    this.weights.restore(file);
    this.epochs = file.settings.epochs;
  }

  /** It leaves out the number of epochs, so that a run can be shortened or lengthened when it is resumed. */
  private fingerprint(): number {
    let hash = hashText(JSON.stringify([this.plan.seed, this.plan.shares, this.plan.rate, this.vocabulary.settings]));
    for (const { words } of this.examples) {
      for (const { form, tag, reach = 0, label, name } of words)
        hash = hashText(form, hash + 3 * name + 5 * tag + 7 * reach + 11 * label);
    }
    return hash;
  }

  private learn(examples: readonly Example[]): number {
    const { network, tape, noise } = this;
    const batch = examples.map((example) => noise.retype(example));
    const lengths = batch.map((passage) => passage.words.length);
    const words = batch.flatMap((passage) => passage.words);
    const places = batch.flatMap((passage) => passage.words.map((_, place) => place));
    const { ids, vectors } = noise.inputs(batch);
    const states = network.encode(tape, network.readWords(tape, ids, vectors), lengths);
    const [upos, tags, starts] = network.tag(tape, states);
    const heads = words.map(({ reach = 0 }, row) => row + reach);
    const tasks: Task[] = [
      [network.arcs(tape, states, lengths), 1, ({ reach }, row) => (reach === undefined ? NO_ID : places[row] + reach)],
      [network.labels(tape, network.labelSides(tape, states), [...words.keys()], heads), 1, (word) => word.label],
      [upos, 0.5, (word) => word.upos],
      [tags, 0.5, (word) => word.tag],
      [starts, 1, (word, row) => (places[row] === 0 ? NO_ID : Number(word.isFirst))],
      [network.names(tape, states), 1, (word) => word.name],
    ];
    let loss = 0;
    for (const [scores, weight, target] of tasks) {
      if (scores) loss += crossEntropy(scores, Int32Array.from(words.map(target)), weight / words.length);
    }
    tape.backward();
    tape.release();
    return loss;
  }
}
