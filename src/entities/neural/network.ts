import type { Tensor } from "../../nn/arena.js";
import type { Lexicon } from "../../nn/lexicon.js";
import { BiLstm } from "../../nn/lstm.js";
import { concatenate, convolve, dropout, embed, gather, linear, maxPool, NO_ID } from "../../nn/operations.js";
import type { Tape } from "../../nn/tape.js";
import type { Dense, Table, Weights } from "../../nn/weights.js";
import { vectorRow } from "../../nn/word-vectors.js";
import { isUnder, type Label } from "../mention.js";
import type { WordForm } from "../word.js";
import { Crf, type Scores } from "./crf.js";
import { FEATURE_ROWS, type Sequence, Slot, TOKEN_FEATURES, WORD_FEATURES, wordFeatures } from "./features.js";

export const MODEL_FORMAT = { kind: "entities", version: 1 };

/** What a model file says of its network. */
export interface TaggerSettings {
  /** The classes that the CRF tells apart. */
  readonly categories: readonly string[];
  /** The full labels, each under one of the categories. */
  readonly labels: readonly Label[];
  readonly vectorRows: number;
  readonly vectorColumns: number;
  /** Of one direction. */
  readonly hidden: number;
  /** Whether parts of speech are an input. */
  readonly tags: boolean;
  /** Whether the labels follow Second HAREM, with its subtypes and ALT. */
  readonly harem: boolean;
  /** The data that it was trained on, with its licence. */
  readonly credit?: string;
}

const CHARACTERS = 384;
const CHARACTER_SIZE = 16;
const FILTERS = 32;
const WINDOW = 3;
/** A longer word keeps its start and its end. */
const LONGEST_WORD = 16;
const FEATURE_SIZE = 48;
const FEATURES = WORD_FEATURES + TOKEN_FEATURES;

const INPUT_DROPOUT = 0.35;
const STATE_DROPOUT = 0.35;
/** In training, these shares of words and of sentences lose an input, so that the network learns to do without it. */
const FORGOTTEN_WORDS = 0.3;
const FORGOTTEN_NAMES = 0.75;
const FORGOTTEN_SPELLINGS = 0.2;
const FORGOTTEN_VECTORS = 0.08;
const UNRULED_SENTENCES = 0.15;

interface WordInput {
  readonly vector: number;
  readonly characters: readonly number[];
  readonly features: readonly number[];
}

function charactersOf(text: string): number[] {
  const kept = text.length > LONGEST_WORD ? text.slice(0, LONGEST_WORD / 2) + text.slice(-LONGEST_WORD / 2) : text;
  return Array.from(kept.replace(/\d/g, "0"), (character) => (character.codePointAt(0) ?? 0) % CHARACTERS);
}

/** WordForm vectors, a character CNN and features feed a BiLSTM. A CRF finds the spans, and a softmax their full labels. */
export class Network {
  readonly settings: TaggerSettings;
  readonly crf: Crf;
  readonly transitions: Tensor;
  readonly #vectors: Table;
  readonly #characters: Table;
  readonly #filters: Dense;
  readonly #features: Table;
  readonly #lstm: BiLstm;
  readonly #tags: Dense;
  readonly #labels: Dense;
  readonly #lexicon: Lexicon;
  readonly #inputs = new WeakMap<WordForm, WordInput>();

  constructor(weights: Weights, settings: TaggerSettings, lexicon: Lexicon, vectors?: Float32Array) {
    const { vectorRows, vectorColumns, hidden } = settings;
    this.settings = settings;
    this.#lexicon = lexicon;
    this.crf = new Crf(settings.categories.length);
    this.#vectors = weights.table("vectors", vectorRows, vectorColumns, { initial: vectors, fixed: true });
    this.#characters = weights.table("characters", CHARACTERS, CHARACTER_SIZE);
    this.#filters = weights.dense("filters", WINDOW * CHARACTER_SIZE, FILTERS);
    // A feature that training never met must add nothing.
    this.#features = weights.table("features", FEATURE_ROWS, FEATURE_SIZE, { initial: new Float32Array() });
    this.#lstm = new BiLstm(weights, "lstm", vectorColumns + FILTERS + FEATURE_SIZE, hidden);
    this.#tags = weights.dense("output.tags", 2 * hidden, this.crf.size);
    this.#labels = weights.dense("output.labels", 2 * hidden, settings.labels.length);
    this.transitions = weights.plain("output.transitions", this.crf.size, this.crf.size);
  }

  /** The positions in `settings.labels` of a label and of those below it. */
  labelsUnder(label: Label): number[] {
    return this.settings.labels.flatMap((known, k) => (isUnder(known, label) ? k : []));
  }

  /** A row for each token of the batch: the forward state, then the backward one. */
  encode(tape: Tape, batch: readonly Sequence[]): Tensor {
    const lengths = batch.map(({ start, end }) => end - start);
    const tokens = lengths.reduce((sum, length) => sum + length, 0);
    const vectors = new Int32Array(tokens);
    const features = new Int32Array(tokens * FEATURES);
    const spellingOfToken = new Int32Array(tokens);
    const spellings = new Map<WordInput, number>();
    const forgets = (share: number): boolean => tape.random !== undefined && tape.random.next() < share;
    let row = 0;
    for (const sequence of batch) {
      const unruled = forgets(UNRULED_SENTENCES);
      for (let i = sequence.start; i < sequence.end; i++, row++) {
        const input = this.#inputOf(sequence.words[i]);
        if (!spellings.has(input)) spellings.set(input, spellings.size);
        spellingOfToken[row] = forgets(FORGOTTEN_SPELLINGS) ? NO_ID : (spellings.get(input) ?? 0);
        vectors[row] = forgets(FORGOTTEN_VECTORS) ? NO_ID : input.vector;
        const at = row * FEATURES;
        for (let k = 0; k < TOKEN_FEATURES; k++) features[at + k] = sequence.features[i * TOKEN_FEATURES + k];
        for (let k = 0; k < WORD_FEATURES; k++) features[at + TOKEN_FEATURES + k] = input.features[k];
        if (unruled) features.fill(NO_ID, at, at + Slot.Listed);
        if (forgets(sequence.words[i].capitalised ? FORGOTTEN_NAMES : FORGOTTEN_WORDS))
          features[at + TOKEN_FEATURES] = NO_ID;
      }
    }
    const inputs = concatenate(
      tape,
      embed(tape, this.#vectors, vectors),
      gather(tape, this.#spell(tape, [...spellings.keys()]), spellingOfToken),
      embed(tape, this.#features, features, FEATURES),
    );
    return dropout(tape, this.#lstm.apply(tape, dropout(tape, inputs, INPUT_DROPOUT), lengths), STATE_DROPOUT);
  }

  tagScores(tape: Tape, states: Tensor): Tensor {
    return linear(tape, this.#tags, states);
  }

  /** The scores of the full labels, for the tokens in `rows`. */
  labelScores(tape: Tape, states: Tensor, rows: readonly number[]): Tensor {
    return linear(tape, this.#labels, gather(tape, states, rows));
  }

  #inputOf(word: WordForm): WordInput {
    let input = this.#inputs.get(word);
    if (input === undefined) {
      const vector = vectorRow(this.#lexicon, word.text);
      input = { vector, characters: charactersOf(word.text), features: wordFeatures(word) };
      this.#inputs.set(word, input);
    }
    return input;
  }

  #spell(tape: Tape, words: readonly WordInput[]): Tensor {
    const lengths = words.map(({ characters }) => characters.length);
    const ids: number[] = [];
    for (const { characters } of words) for (const id of characters) ids.push(id);
    return maxPool(tape, convolve(tape, this.#filters, embed(tape, this.#characters, ids), lengths), lengths);
  }
}

/** Each sequence of a batch, with its first row in the batch's tensors and its part of the tag scores. */
export function placed<T extends Sequence>(batch: readonly T[], { data, columns }: Tensor): [T, number, Scores][] {
  let next = 0;
  return batch.map((sequence) => {
    const [row, length] = [next, sequence.end - sequence.start];
    next += length;
    return [sequence, row, { values: data, offset: row * columns, stride: columns, length }];
  });
}
