import { Frozen } from "../../nn/frozen.js";
import { Lexicon } from "../../nn/lexicon.js";
import { probabilities } from "../../nn/loss.js";
import { ModelFile } from "../../nn/model-file.js";
import { Tape } from "../../nn/tape.js";
import { type Excerpt, keyOf } from "../excerpt.js";
import { type NameMemory, renew } from "../memory.js";
import { categoryOf, type Label, type Mention, type Span } from "../mention.js";
import type { Ruling } from "../rules/engine.js";
import { spansOf } from "./crf.js";
import { batchesOf, type Sequence, sequencesOf, tokenFeatures } from "./features.js";
import { MODEL_FORMAT, Network, placed, type TaggerSettings } from "./network.js";

const BATCH_TOKENS = 1000;
/** The weight of a name's other mentions in the document, against 1 for its own context. */
const DOCUMENT_WEIGHT = 1;
/** A second category with this probability makes an entity vague. */
const VAGUE = 0.3;

/** A span with the probability of each of the model's labels. */
interface Guess extends Span {
  readonly shares: Float32Array;
}

export const openModel = (bytes: Uint8Array, file?: string): ModelFile<TaggerSettings> =>
  new ModelFile(bytes, MODEL_FORMAT, file);

/** The neural engine: a trained model, ready to use. */
export class Tagger {
  readonly settings: TaggerSettings;
  readonly #network: Network;
  readonly #tape: Tape;
  readonly #categoryOfLabel: readonly number[];

  constructor(bytes: Uint8Array, file?: string) {
    const model = openModel(bytes, file);
    const weights = new Frozen(model);
    this.settings = model.settings;
    this.#network = new Network(weights, model.settings, new Lexicon(model.array("lexicon", Int32Array)));
    this.#tape = new Tape(weights.arena);
    this.#categoryOfLabel = model.settings.labels.map((label) => model.settings.categories.indexOf(categoryOf(label)));
  }

  tag(excerpt: Excerpt, ruling: Ruling, { shares: totals }: NameMemory): Mention[] {
    const features = tokenFeatures(excerpt, ruling, this.settings.tags ? excerpt.tags : undefined);
    const guesses: Guess[] = [];
    for (const batch of batchesOf(sequencesOf(excerpt, features), BATCH_TOKENS)) {
      try {
        this.#guess(batch, guesses);
      } finally {
        this.#tape.release();
      }
    }
    const keys = guesses.map(({ start, end }) => keyOf(excerpt.words, start, end));
    for (const [i, { shares }] of guesses.entries()) {
      renew(totals, keys[i], totals.get(keys[i])?.map((total, label) => total + shares[label]) ?? shares);
    }
    return guesses.map(({ start, end, shares }, i) => ({
      start,
      end,
      labels: this.#choose(shares, totals.get(keys[i]) ?? shares),
    }));
  }

  #guess(batch: readonly Sequence[], guesses: Guess[]): void {
    const network = this.#network;
    const states = network.encode(this.#tape, batch);
    const spans: Span[] = [];
    const rows: number[] = [];
    for (const [sequence, row, scores] of placed(batch, network.tagScores(this.#tape, states))) {
      for (const { start, end } of spansOf(network.crf.decode(scores, network.transitions.data))) {
        spans.push({ start: sequence.start + start, end: sequence.start + end });
        for (let i = start; i < end; i++) rows.push(row + i);
      }
    }
    if (rows.length === 0) return;
    const ofTokens = probabilities(network.labelScores(this.#tape, states, rows));
    const count = this.settings.labels.length;
    let at = 0;
    for (const { start, end } of spans) {
      const shares = new Float32Array(count);
      for (let i = start; i < end; i++)
        for (let label = 0; label < count; label++) shares[label] += ofTokens[at++] / (end - start);
      guesses.push({ start, end, shares });
    }
  }

  /** The best label of the best category, and that of the second if it comes close. */
  #choose(own: Float32Array, inDocument: Float32Array): Label[] {
    const { labels, categories, harem } = this.settings;
    const mentions = inDocument.reduce((sum, share) => sum + share);
    const ranking = categories.map(() => ({ total: 0, best: -1, label: 0 }));
    for (let label = 0; label < labels.length; label++) {
      const share = (own[label] + (DOCUMENT_WEIGHT * inDocument[label]) / mentions) / (1 + DOCUMENT_WEIGHT);
      const category = ranking[this.#categoryOfLabel[label]];
      category.total += share;
      if (share <= category.best) continue;
      category.best = share;
      category.label = label;
    }
    const [first, second] = ranking.sort((a, b) => b.total - a.total);
    return harem && second?.total >= VAGUE ? [labels[first.label], labels[second.label]] : [labels[first.label]];
  }
}
