import { InputError } from "../../base/problem.js";
import { Random } from "../../base/random.js";
import { Lexicon } from "../../nn/lexicon.js";
import { type ModelFile, writeModel } from "../../nn/model-file.js";
import { OUTSIDE, tagCount, tagIn } from "../../nn/span-tags.js";
import { Tape } from "../../nn/tape.js";
import { Trainable } from "../../nn/trainable.js";
import type { WordVectors } from "../../nn/word-vectors.js";
import type { Excerpt } from "../excerpt.js";
import type { Gazetteer } from "../gazetteer/gazetteer.js";
import { categoryOf, isUnder, type Label, type Mention, type Span } from "../mention.js";
import { applyRules } from "../rules/engine.js";
import {
  batchesOf,
  OTHER_CONVENTIONS,
  type Sequence,
  Slot,
  sequencesOf,
  TOKEN_FEATURES,
  tokenFeatures,
} from "./features.js";
import { CrossView, type Example, learnAuxiliary, learnLabels, learnSpans } from "./losses.js";
import { MODEL_FORMAT, Network, type TaggerSettings } from "./network.js";

export interface Labelled {
  readonly excerpt: Excerpt;
  readonly mentions: readonly Mention[];
  /** Tokens whose labels are unknown. Their sentences are left out. */
  readonly omitted?: readonly Span[];
  /** Set for text that was labelled by other guidelines than the model should follow. */
  readonly otherConventions?: boolean;
}

export interface Training {
  readonly labelled: readonly Labelled[];
  /** Text with other labels, which trains only the shared layers. */
  readonly auxiliary?: readonly Labelled[];
  /** Text for Cross-View Training. */
  readonly unlabelled?: readonly Excerpt[];
  /** A model to go on from, or the word vectors of a new one. */
  readonly start: { readonly model: ModelFile<TaggerSettings> } | { readonly vectors: WordVectors };
  readonly gazetteer: Gazetteer;
  readonly epochs: number;
  readonly seed: number;
  readonly tags: boolean;
  readonly harem: boolean;
  readonly credit?: string;
  readonly onEpoch?: (epoch: number, tagErrorRate: number) => void;
}

export const VECTOR_LIMITS = { columns: 160, rows: 20_000, words: 500_000 };
const HIDDEN = 96;
const BATCH_TOKENS = 400;
/** A small training set is cut into more batches, so that it still gets enough updates. */
const FEWEST_BATCHES = 20;
const RATE = 0.01;
const WARM_UP = 0.05;
const CLIP = 50;
const DECAY = 0.05;
/** The share of training that passes before the tagger is worth learning from. */
const CROSS_VIEW_FROM = 0.25;
const AUXILIARY_EVERY = 2;
/** Sentences with nothing like an entity teach little, so an epoch takes only this share of them. */
const PLAIN_SHARE = 0.35;
const MOST_CATEGORIES = 100;

const labelsIn = (documents: readonly Labelled[]): Label[] =>
  [...new Set(documents.flatMap(({ mentions }) => mentions.flatMap(({ labels }) => labels)))].sort();
const categoriesOf = (labels: readonly Label[]): string[] => [...new Set(labels.map(categoryOf))];

function featuresOf(excerpt: Excerpt, { gazetteer, tags }: Training): Int32Array {
  return tokenFeatures(excerpt, applyRules(excerpt, gazetteer), tags ? excerpt.tags : undefined);
}

function examplesOf(document: Labelled, categories: readonly string[], training: Training): Example[] {
  const { excerpt, mentions, omitted = [] } = document;
  const features = featuresOf(excerpt, training);
  const { length } = excerpt.words;
  if (document.otherConventions)
    for (let i = 0; i < length; i++) features[i * TOKEN_FEATURES + Slot.Source] = OTHER_CONVENTIONS;
  const tags = new Int32Array(length);
  const labels = new Array<readonly Label[] | undefined>(length).fill(undefined);
  const unusable = new Uint8Array(length);
  const inside = new Uint8Array(length + 1);
  for (const { start, end } of omitted) unusable.fill(1, start, end);
  for (const mention of mentions) {
    const { start, end } = mention;
    if (mention.labels.length === 0) {
      unusable.fill(1, start, end);
      continue;
    }
    for (let i = start; i < end; i++) tags[i] = tagIn(mention, i, categories.indexOf(categoryOf(mention.labels[0])));
    labels.fill(mention.labels, start, end);
    inside.fill(1, start + 1, end);
  }
  // A sentence end within an entity is the splitter's mistake.
  const joined: Sequence[] = [];
  for (const sequence of sequencesOf(excerpt, features)) {
    const previous = inside[sequence.start] ? joined.pop() : undefined;
    joined.push({ ...sequence, start: (previous ?? sequence).start });
  }
  return joined
    .filter(({ start, end }) => !unusable.subarray(start, end).includes(1))
    .map((sequence) => ({ ...sequence, tags, labels }));
}

function settingsFor({ labelled, start, tags, harem, credit }: Training): TaggerSettings {
  const seen = labelsIn(labelled);
  const labels = seen.filter((label) => !seen.some((other) => other !== label && isUnder(other, label)));
  const categories = categoriesOf(labels);
  if (categories.length === 0) throw new InputError("The training text has no labelled entity.");
  if (categories.length > MOST_CATEGORIES) {
    throw new InputError(
      `The training text has ${categories.length} categories; the limit is ${MOST_CATEGORIES}. Check its label column.`,
    );
  }
  const sizes =
    "model" in start
      ? start.model.settings
      : { vectorRows: start.vectors.rows, vectorColumns: start.vectors.columns, hidden: HIDDEN };
  const { vectorRows, vectorColumns, hidden } = sizes;
  return { categories, labels, vectorRows, vectorColumns, hidden, tags, harem, credit };
}

/** Takes a model's shared layers, and its output layers where they mean the same. */
function inherit(weights: Trainable, model: ModelFile<TaggerSettings>, settings: TaggerSettings): void {
  const sameCategories = `${settings.categories}` === `${model.settings.categories}`;
  for (const { name, tensor, quantised } of weights.parameters) {
    if (!model.has(name) || name.startsWith("output.labels") || (name.startsWith("output.") && !sameCategories))
      continue;
    const { data, rows, columns } = tensor;
    if (quantised) {
      const [bytes, scales] = [
        model.array(name, Int8Array, [rows, columns]),
        model.array(`${name}.scales`, Float32Array, [rows]),
      ];
      for (let i = 0; i < data.length; i++) data[i] = bytes[i] * scales[Math.floor(i / columns)];
    } else data.set(model.array(name, Float32Array, [rows, columns]));
  }
}

const isPlain = ({ start, end, words, tags }: Example): boolean =>
  tags.subarray(start, end).every((tag) => tag === OUTSIDE) &&
  !words.slice(start + 1, end).some((word) => word.capitalised);

/** Batches without end, in a new order each time round. */
function* cycle<T extends Span>(sequences: T[], random: Random): Generator<T[], undefined> {
  while (sequences.length > 0) yield* batchesOf(random.shuffle(sequences), BATCH_TOKENS);
}

/** Trains a tagger and returns its model file. The same input and seed give the same bytes. */
export function trainTagger(training: Training): Uint8Array {
  const { labelled, auxiliary = [], unlabelled = [], start, epochs } = training;
  const settings = settingsFor(training);
  const random = new Random(training.seed);
  const weights = new Trainable(random);
  const lexicon = "model" in start ? new Lexicon(start.model.array("lexicon", Int32Array)) : start.vectors.lexicon;
  const network = new Network(weights, settings, lexicon, "vectors" in start ? start.vectors.values : undefined);
  if ("model" in start) inherit(weights, start.model, settings);
  const otherCategories = categoriesOf(labelsIn(auxiliary));
  const otherHead = weights.dense("training.auxiliary", 2 * settings.hidden, tagCount(otherCategories.length));
  const crossView = new CrossView(weights, network);
  const tape = new Tape(weights.arena, random);

  const examples = labelled.flatMap((document) => examplesOf(document, settings.categories, training));
  const others = cycle(
    auxiliary.flatMap((document) => examplesOf(document, otherCategories, training)),
    random,
  );
  const plain = cycle(
    unlabelled.flatMap((excerpt) => sequencesOf(excerpt, featuresOf(excerpt, training))),
    random,
  );
  const finishPass = (): void => {
    tape.backward();
    tape.release();
  };

  for (let epoch = 0; epoch < epochs; epoch++) {
    const chosen = random.shuffle(examples).filter((example) => !isPlain(example) || random.next() < PLAIN_SHARE);
    const tokens = chosen.reduce((sum, { start, end }) => sum + end - start, 0);
    const batches = [...batchesOf(chosen, Math.min(BATCH_TOKENS, tokens / FEWEST_BATCHES))];
    let errors = 0;
    for (const [step, batch] of batches.entries()) {
      const progress = (epoch + (step + 0.5) / batches.length) / epochs;
      const states = network.encode(tape, batch);
      errors += learnSpans(tape, network, batch, states);
      learnLabels(tape, network, batch, states);
      finishPass();
      const other = step % AUXILIARY_EVERY === 0 ? others.next().value : undefined;
      if (other !== undefined) learnAuxiliary(tape, otherHead, other, network.encode(tape, other));
      finishPass();
      const text = progress >= CROSS_VIEW_FROM ? plain.next().value : undefined;
      if (text !== undefined) crossView.learn(tape, text);
      finishPass();
      weights.update({ rate: RATE * Math.min(progress / WARM_UP, 1 - progress), clip: CLIP, decay: DECAY });
    }
    training.onEpoch?.(epoch + 1, errors / tokens);
  }
  const kept = Object.entries(weights.freeze()).filter(([name]) => !name.startsWith("training."));
  return writeModel(MODEL_FORMAT, settings, {
    ...Object.fromEntries(kept),
    lexicon: { shape: [lexicon.slots.length], data: lexicon.slots },
  });
}
