import type { Tensor } from "../../nn/arena.js";
import { Frozen } from "../../nn/frozen.js";
import { argmax } from "../../nn/loss.js";
import { Tape } from "../../nn/tape.js";
import { bindEnclitic, type Enclitic } from "./constraints.js";
import { Decoder, type Scores } from "./decoder.js";
import { chanceAgainst, chancesOf, type Doubt } from "./doubt.js";
import type { ParserModel } from "./model.js";
import { decodeNames, discourageNames, type FoundName } from "./names.js";
import { Network } from "./network.js";
import { WordCache, type WordType } from "./word-cache.js";

/** Words that are parsed together: one sentence, unless the network finds that another starts among them. */
export interface Passage {
  readonly forms: readonly string[];
  /** For each word, the log-odds above which a sentence starts there. Without it, the passage is one sentence. */
  readonly startsAbove?: readonly number[];
  readonly enclitics?: readonly Enclitic[];
}

export interface Analysis {
  readonly lemma: string;
  readonly upos: string;
  readonly features: string;
  /** Counted from 1 in its sentence; 0 for the root. */
  readonly head: number;
  readonly label: string;
}

export interface Parse {
  readonly words: readonly Analysis[];
  /** In order. A model that was not taught names finds none. */
  readonly names: readonly FoundName[];
  /** For each word, if it was asked for. */
  readonly doubts?: readonly Doubt[];
}

/** What the network gives for a batch, with a row for each word. */
interface Outputs {
  readonly types: readonly WordType[];
  readonly upos: Tensor;
  readonly tags: Tensor;
  readonly arcs: Tensor;
  readonly labelSides: readonly Tensor[];
  readonly names: Tensor | undefined;
}

/** Enough to fill the matrix products, and few enough to stay in the cache. */
const BATCH_WORDS = 400;

/** Tags, lemmatises and parses words, and finds names. A passage gets the same result whatever others come with it. */
export class Parser {
  private readonly model: ParserModel;
  private readonly network: Network;
  private readonly decoder: Decoder;
  private readonly cache: WordCache;
  private readonly tape: Tape;
  /** For each UPOS, the tags that have it. */
  private readonly tagsOf: number[][];
  /** Each label without its subtype. */
  private readonly relations: readonly string[];

  constructor(model: ParserModel) {
    const { settings } = model;
    const weights = new Frozen(model.file, { sevenBits: true });
    this.model = model;
    this.network = new Network(weights, settings);
    this.decoder = new Decoder(settings.labels);
    this.cache = new WordCache(weights.arena, model, this.network);
    this.tape = new Tape(weights.arena);
    this.relations = settings.labels.map((label) => label.split(":")[0]);
    this.tagsOf = settings.upos.map(() => []);
    for (const [tag, [upos]] of settings.tags.entries()) this.tagsOf[upos].push(tag);
  }

  /** For each passage, its sentences. */
  parse(passages: readonly Passage[], withDoubts = false): Parse[][] {
    const { network, tape } = this;
    return this.inBatches(passages, (states, types, lengths) => {
      const [upos, tags, starts] = network.tag(tape, states);
      const arcs = network.arcs(tape, states, lengths);
      const outputs = {
        types,
        upos,
        tags,
        arcs,
        labelSides: network.labelSides(tape, states),
        names: this.nameScores(states, types),
      };
      return (passage, offset) =>
        sentenceSpans(passage, starts, offset).map(([first, end]) =>
          this.decode(outputs, passage, offset, first, end, withDoubts),
        );
    });
  }

  /** Only the names of each passage, which is taken as one sentence. */
  names(passages: readonly Passage[]): FoundName[][] {
    if (!this.model.settings.sizes.names) return passages.map(() => []);
    return this.inBatches(passages, (states, types) => {
      const scores = this.nameScores(states, types);
      return ({ forms }, offset) => namesAt(scores, offset, forms.length);
    });
  }

  private nameScores(states: Tensor, types: readonly WordType[]): Tensor | undefined {
    const scores = this.network.names(this.tape, states);
    if (scores) discourageNames(scores.data, (word) => types[word].isAddress);
    return scores;
  }

  /** `open` is given each encoded batch, and returns the function that reads a passage, which starts at a row of it. */
  private inBatches<Result>(
    passages: readonly Passage[],
    open: (states: Tensor, types: WordType[], lengths: number[]) => (passage: Passage, offset: number) => Result,
  ): Result[] {
    const { tape } = this;
    const results: Result[] = new Array(passages.length);
    // Passages of like length keep each step of the LSTM full.
    const order = passages.map((_, i) => i).sort((a, b) => passages[a].forms.length - passages[b].forms.length);
    for (let first = 0, next = 0; first < order.length; first = next) {
      const forms: string[] = [];
      // The kernels take rows four at a time.
      while (next < order.length && (forms.length < BATCH_WORDS || (next - first) % 4 !== 0)) {
        forms.push(...passages[order[next++]].forms);
      }
      const batch = order.slice(first, next);
      const lengths = batch.map((index) => passages[index].forms.length);
      tape.release();
      const { types, words } = this.cache.read(tape, forms);
      const read = open(this.network.encode(tape, words, lengths), types, lengths);
      let offset = 0;
      for (const index of batch) {
        results[index] = read(passages[index], offset);
        offset += passages[index].forms.length;
      }
    }
    return results;
  }

  /** The sentence of the rows from `first` to `end`, in the passage that starts at the row `offset`. */
  private decode(
    outputs: Outputs,
    passage: Passage,
    offset: number,
    first: number,
    end: number,
    withDoubts: boolean,
  ): Parse {
    const { settings } = this.model;
    const { floats } = this.tape.arena;
    const length = end - first;
    const types = outputs.types.slice(first, end);
    const parts = types.map((_, word) => bestColumn(outputs.upos, first + word));
    const arcsAt = (word: number) => (outputs.arcs.row(first + word) >> 2) + first - offset;
    const arcs = new Float32Array(length * length);
    for (let word = 0; word < length; word++)
      arcs.set(floats.subarray(arcsAt(word), arcsAt(word) + length), word * length);
    const isPunctuation = parts.map((part) => settings.upos[part] === "PUNCT");
    const scores: Scores = { arcs, isPunctuation, labelsFor: this.labelScorer(outputs.labelSides, first) };
    // The network may take an enclitic for an article, as in "comprarla mañana".
    const pronoun = settings.upos.indexOf("PRON");
    for (const enclitic of passage.enclitics ?? []) {
      const [word, verb] = [enclitic.word + offset - first, enclitic.verb + offset - first];
      if (verb < 0 || word >= length || pronoun < 0 || parts[word] === pronoun || isPunctuation[word]) continue;
      parts[word] = pronoun;
      bindEnclitic(scores, settings.labels, { word, verb });
    }

    const names = namesAt(outputs.names, first, length);
    const best = this.decoder.decode(scores, names);
    const words = parts.map(
      (part, word): Analysis => ({
        lemma: this.lemma(types[word], part),
        upos: settings.upos[part],
        features: settings.tags[bestOf(outputs.tags, first + word, this.tagsOf[part])][1],
        head: headNumber(best.heads[word], word),
        label: settings.labels[best.labels[word]],
      }),
    );
    if (!withDoubts) return { words, names };

    const { relations } = this;
    const labelRows = scores.labelsFor(best.heads);
    const doubts = words.map(({ head }, word): Doubt => {
      if (isPunctuation[word]) return { head, rivals: [], ofHead: 0, ofLabel: 0, ofTag: 0 };
      const rivals = chancesOf(arcs, word * length, (word + 1) * length)
        .filter(({ place }) => place !== best.heads[word])
        .map(({ place, chance }) => ({ head: headNumber(place, word), chance }));
      const isRelation = (place: number) => relations[place + 1] === relations[best.labels[word]];
      const tags = outputs.upos.row(first + word) >> 2;
      return {
        head,
        rivals,
        ofHead: rivals.reduce((sum, { chance }) => sum + chance, 0),
        ofLabel: head === 0 ? 0 : chanceAgainst(labelRows[word], 1, relations.length, isRelation),
        ofTag: chanceAgainst(floats, tags, tags + settings.upos.length, (place) => place === parts[word]),
      };
    });
    return { words, names, doubts };
  }

  /** `Scores.labelsFor`, for the sentence that starts at the row `first`. It scores each arc once. */
  private labelScorer(sides: readonly Tensor[], first: number): Scores["labelsFor"] {
    const known = new Map<number, Float32Array>();
    return (heads) => {
      const rows: Float32Array[] = new Array(heads.length);
      const missing: number[] = [];
      for (let word = 0; word < heads.length; word++) {
        const row = known.get(word * heads.length + heads[word]);
        if (row) rows[word] = row;
        else missing.push(word);
      }
      if (missing.length === 0) return rows;
      const [dependents, governors] = [missing.map((word) => first + word), missing.map((word) => first + heads[word])];
      const scores = this.network.labels(this.tape, sides, dependents, governors);
      for (const [i, word] of missing.entries()) {
        rows[word] = scores.arena.view(scores.row(i), scores.columns);
        known.set(word * heads.length + heads[word], rows[word]);
      }
      return rows;
    };
  }

  private lemma(type: WordType, upos: number): string {
    type.lemmas[upos] ??= this.model.lemmatiser.lemma(type.form, upos);
    return type.lemmas[upos];
  }
}

const headNumber = (head: number, word: number): number => (head === word ? 0 : head + 1);

const namesAt = (scores: Tensor | undefined, row: number, length: number): FoundName[] =>
  scores ? decodeNames(scores.arena.floats, scores.row(row) >> 2, length) : [];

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

function bestColumn(scores: Tensor, row: number): number {
  const at = scores.row(row) >> 2;
  return argmax(scores.arena.floats, at, at + scores.columns) - at;
}

function bestOf(scores: Tensor, row: number, columns: readonly number[]): number {
  const { floats } = scores.arena;
  const at = scores.row(row) >> 2;
  let best = columns[0];
  for (const column of columns) if (floats[at + column] > floats[at + best]) best = column;
  return best;
}
