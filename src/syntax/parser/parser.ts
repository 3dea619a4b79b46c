import type { Tensor } from "../../nn/arena.js";
import { Frozen } from "../../nn/frozen.js";
import { argmax } from "../../nn/loss.js";
import { Tape } from "../../nn/tape.js";
import { chooseHeads } from "./heads.js";
import type { ParserModel } from "./model.js";
import { Network } from "./network.js";
import { WordCache, type WordType } from "./word-cache.js";

/** Words that are parsed together: one sentence, unless the network finds that another starts among them. */
export interface Passage {
  readonly forms: readonly string[];
  /** For each word, the log-odds above which a sentence starts there. Without it, the passage is one sentence. */
  readonly startsAbove?: readonly number[];
}

export interface Analysis {
  readonly lemma: string;
  readonly upos: string;
  readonly features: string;
  /** Counted from 1 in its sentence; 0 for the root. */
  readonly head: number;
  readonly label: string;
}

/** Enough to fill the matrix products, and few enough to stay in the cache. */
const BATCH_WORDS = 400;

/** Tags, lemmatises and parses words. A passage gets the same result whatever others come with it. */
export class Parser {
  private readonly model: ParserModel;
  private readonly network: Network;
  private readonly cache: WordCache;
  private readonly tape: Tape;
  /** For each UPOS, the tags that have it. */
  private readonly tagsOf: number[][];

  constructor(model: ParserModel) {
    const { settings } = model;
    const weights = new Frozen(model.file);
    this.model = model;
    this.network = new Network(weights, settings);
    this.cache = new WordCache(weights.arena, model, this.network);
    this.tape = new Tape(weights.arena);
    this.tagsOf = settings.upos.map(() => []);
    for (const [tag, [upos]] of settings.tags.entries()) this.tagsOf[upos].push(tag);
  }

  /** For each passage, its sentences. */
  parse(passages: readonly Passage[]): Analysis[][][] {
    const results: Analysis[][][] = new Array(passages.length);
    // Passages of like length keep each step of the LSTM full.
    const order = passages.map((_, i) => i).sort((a, b) => passages[a].forms.length - passages[b].forms.length);
    for (let first = 0, next = 0; first < order.length; first = next) {
      // The kernels take rows four at a time.
      for (let words = 0; next < order.length && (words < BATCH_WORDS || (next - first) % 4 !== 0); next++) {
        words += passages[order[next]].forms.length;
      }
      const batch = order.slice(first, next);
      for (const [i, result] of this.parseBatch(batch.map((index) => passages[index])).entries())
        results[batch[i]] = result;
    }
    return results;
  }

  private parseBatch(passages: readonly Passage[]): Analysis[][][] {
    const { network, tape } = this;
    tape.release();
    const lengths = passages.map(({ forms }) => forms.length);
    const forms: string[] = [];
    for (const passage of passages) forms.push(...passage.forms);
    const { types, words } = this.cache.read(tape, forms);
    const states = network.encode(tape, words, lengths);
    const [upos, tags, starts] = network.tag(tape, states);
    const arcs = network.arcs(tape, states, lengths);

    const heads = new Int32Array(states.rows);
    let offset = 0;
    const spans = passages.map((passage) => {
      const sentences = sentenceSpans(passage, starts, offset);
      for (const [first, end] of sentences) {
        const own = heads.subarray(first, end);
        chooseHeads(arcs.data, first * arcs.columns + first - offset, arcs.columns, own);
        for (let i = 0; i < own.length; i++) own[i] += first;
      }
      offset += passage.forms.length;
      return sentences;
    });

    const labels = network.labels(tape, states, heads);
    const { settings } = this.model;
    return spans.map((sentences) =>
      sentences.map(([first, end]) => {
        const analyses: Analysis[] = [];
        for (let word = first; word < end; word++) {
          const part = bestColumn(upos, word, 0);
          const isRoot = heads[word] === word;
          analyses.push({
            lemma: this.lemma(types[word], part),
            upos: settings.upos[part],
            features: settings.tags[bestOf(tags, word, this.tagsOf[part])][1],
            head: isRoot ? 0 : heads[word] - first + 1,
            label: settings.labels[isRoot ? 0 : bestColumn(labels, word, 1)],
          });
        }
        return analyses;
      }),
    );
  }

  private lemma(type: WordType, upos: number): string {
    type.lemmas[upos] ??= this.model.lemmatiser.lemma(type.form, upos);
    return type.lemmas[upos];
  }
}

/** The first and end row of each sentence of the passage that starts at the row `offset`. */
function sentenceSpans({ forms, startsAbove }: Passage, starts: Tensor, offset: number): [number, number][] {
  const { floats } = starts.arena;
  const spans: [number, number][] = [];
  let first = offset;
  for (let i = 1; startsAbove !== undefined && i < forms.length; i++) {
    const at = starts.row(offset + i) >> 2;
    if (floats[at + 1] - floats[at] <= startsAbove[i]) continue;
    spans.push([first, offset + i]);
    first = offset + i;
  }
  spans.push([first, offset + forms.length]);
  return spans;
}

function bestColumn(scores: Tensor, row: number, from: number): number {
  const at = scores.row(row) >> 2;
  return argmax(scores.arena.floats, at + from, at + scores.columns) - at;
}

function bestOf(scores: Tensor, row: number, columns: readonly number[]): number {
  const { floats } = scores.arena;
  const at = scores.row(row) >> 2;
  let best = columns[0];
  for (const column of columns) if (floats[at + column] > floats[at + best]) best = column;
  return best;
}
