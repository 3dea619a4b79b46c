import { hashText } from "../../nn/lexicon.js";
import { NO_ID } from "../../nn/operations.js";
import { tagIn } from "../../nn/span-tags.js";
import type { Excerpt } from "../excerpt.js";
import { Usage } from "../gazetteer/gazetteer.js";
import { categoryOf, type Span } from "../mention.js";
import { listedLabels } from "../rules/classify.js";
import type { Ruling } from "../rules/engine.js";
import { listedEnd } from "../rules/extent.js";
import { opensUtterance, type Scene } from "../rules/scene.js";
import type { WordForm } from "../word.js";

/** Features are hashed to rows of one table: those of names and classes in its first half, words in its second. */
const BUCKETS = 8192;
export const FEATURE_ROWS = 2 * BUCKETS;

const featureId = (feature: string): number => (hashText(feature) >>> 0) % BUCKETS;

/** The features of a word by itself. The first is the word. */
export function wordFeatures(word: WordForm): number[] {
  const optional = (name: string, value?: string): number =>
    value === undefined ? NO_ID : featureId(`${name} ${value}`);
  return [
    BUCKETS + ((hashText(word.lower.replace(/\d/g, "0")) >>> 0) % BUCKETS),
    featureId(`shape ${word.shape} ${word.usage & (Usage.Ordinary | Usage.Proper)}`),
    featureId(`usage ${word.capitalised} ${word.usage & ~(Usage.Ordinary | Usage.Proper)}`),
    optional("head", word.head),
    optional("beside", word.beside),
    optional("linked", word.linked),
  ];
}
export const WORD_FEATURES = 6;

/** A token's features from its context. The first three are the verdict of the rules. */
export const Slot = {
  RuleSpan: 0,
  RuleLabel: 1,
  RuleId: 2,
  Listed: 3,
  AlsoListed: 4,
  Position: 5,
  Tag: 6,
  Source: 7,
} as const;
export const TOKEN_FEATURES = 8;

const UNRULED = featureId("unruled");
const POSITIONS = Array.from({ length: 8 }, (_, bits) => featureId(`position ${bits}`));

/** Marks the tokens of a training set that follows other conventions than the model should. */
export const OTHER_CONVENTIONS = featureId("other conventions");

function markListed(features: Int32Array, scene: Scene): void {
  const { words, sentence } = scene;
  for (let start = sentence.start; start < sentence.end; start++) {
    if (!words[start].capitalised) continue;
    const span = { start, end: Math.max(start + 1, listedEnd(scene, start)) };
    const labels = listedLabels(scene, span);
    for (let i = start; i < span.end; i++) {
      const at = i * TOKEN_FEATURES;
      if (labels.length > 0) features[at + Slot.Listed] = featureId(`listed ${tagIn(span, i, 0)} ${labels[0]}`);
      if (labels.length > 1) features[at + Slot.AlsoListed] = featureId(`also ${categoryOf(labels[1])}`);
    }
    start = span.end - 1;
  }
}

function markPositions(features: Int32Array, { words, sentence, shouted, namesSeen }: Scene): void {
  for (let i = sentence.start; i < sentence.end; i++) {
    if (!words[i].capitalised) continue;
    const opens = opensUtterance(words, i, sentence);
    const seen = (opens || shouted[i] === 1) && namesSeen.has(words[i].lower);
    features[i * TOKEN_FEATURES + Slot.Position] = POSITIONS[Number(opens) + 2 * shouted[i] + 4 * Number(seen)];
  }
}

/** `TOKEN_FEATURES` ids for each token of an excerpt. */
export function tokenFeatures(excerpt: Excerpt, { mentions, sceneOf }: Ruling, tags?: readonly string[]): Int32Array {
  const features = new Int32Array(excerpt.words.length * TOKEN_FEATURES).fill(NO_ID);
  for (let i = 0; i < excerpt.words.length; i++) {
    features[i * TOKEN_FEATURES + Slot.RuleSpan] = UNRULED;
    if (tags !== undefined) features[i * TOKEN_FEATURES + Slot.Tag] = featureId(`tag ${tags[i]}`);
  }
  for (const mention of mentions) {
    const [label] = mention.labels;
    for (let i = mention.start; i < mention.end; i++) {
      const at = i * TOKEN_FEATURES;
      features[at + Slot.RuleSpan] = featureId(`span ${tagIn(mention, i, 0)} ${categoryOf(label)}`);
      features[at + Slot.RuleLabel] = featureId(`label ${label}`);
      features[at + Slot.RuleId] = featureId(`rule ${mention.rule} ${categoryOf(label)}`);
    }
  }
  for (const scene of excerpt.sentences.map(sceneOf)) {
    markListed(features, scene);
    markPositions(features, scene);
  }
  return features;
}

/** Tokens that the network reads as one sequence, with the words and features of their whole excerpt. */
export interface Sequence extends Span {
  readonly words: readonly WordForm[];
  readonly features: Int32Array;
}

/** Longer sentences are read in pieces, which bounds the memory of a batch. */
const LONGEST_SEQUENCE = 400;

export function sequencesOf({ words, sentences }: Excerpt, features: Int32Array): Sequence[] {
  const sequences: Sequence[] = [];
  for (const sentence of sentences) {
    for (let start = sentence.start; start < sentence.end; start += LONGEST_SEQUENCE) {
      sequences.push({ start, end: Math.min(sentence.end, start + LONGEST_SEQUENCE), words, features });
    }
  }
  return sequences;
}

/** Runs of sequences with about `tokens` tokens each. */
export function* batchesOf<T extends Span>(sequences: Iterable<T>, tokens: number): Generator<T[]> {
  let batch: T[] = [];
  let size = 0;
  for (const sequence of sequences) {
    batch.push(sequence);
    size += sequence.end - sequence.start;
    if (size < tokens) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}
