import shippedTrees from "../../models/chunks-trees.json" with { type: "json" };
import shippedRules from "../base/generated/chunks.json" with { type: "json" };
import { InputError, noSuch } from "../base/problem.js";
import { MAX_WORDS, NONE, type Word } from "../input/conll/sentence.js";
import { NOMINAL, Pos } from "../language/categories.js";
import { BRACKETS, QUOTES } from "../syntax/tree/punctuation.js";
import type { Tree } from "../syntax/tree/tree.js";
import { Clues } from "./clues.js";
import { Label } from "./labels.js";
import { type ChunkModel, type Engine, MODEL_VERSION } from "./model.js";
import { type ChunkOptions, ENGINE_NAMES } from "./options.js";
import { ruleEngine } from "./tbl.js";
import { treeEngine } from "./trees.js";

const SHIPPED = { trees: shippedTrees, tbl: shippedRules } as Record<string, ChunkModel>;

/** What may stand as a noun where there is none: *os pobres*, *77%*, *o know-how*. Never a pronoun or a numeral. */
const NOUN_LIKE = Pos.Adjective | Pos.Symbol | Pos.Other;
const LEADING = Pos.Preposition | Pos.Determiner | Pos.Coordinator;

function engineFor({ engine, model }: ChunkOptions): Engine {
  if (engine !== undefined && !ENGINE_NAMES.includes(engine)) {
    throw noSuch("engine", engine, ENGINE_NAMES);
  }
  const chosen = model ?? SHIPPED[engine ?? "trees"];
  if (chosen.version !== MODEL_VERSION) throw new InputError("The model must come from loadChunkModel.");
  if (engine !== undefined && chosen.engine !== engine) {
    throw new InputError(`The model is for the engine ${chosen.engine}, not ${engine}.`);
  }
  return chosen.engine === "tbl" ? ruleEngine(chosen) : treeEngine(chosen);
}

/** Finds the lexical noun phrases of one sentence after another. */
export class Labeller {
  /** A `Label` for each word. Every phrase opens with B, and has a head. */
  readonly labels = new Uint8Array(MAX_WORDS + 2);
  /** How many phrases the sentence has. */
  count = 0;

  /** The first word, the last and the head of each phrase. */
  private readonly phrases = new Int32Array(3 * MAX_WORDS);
  private readonly clues = new Clues();
  private readonly engine: Engine;

  constructor(options: ChunkOptions) {
    this.engine = engineFor(options);
  }

  read(tree: Tree): void {
    const { labels } = this;
    this.clues.read(tree);
    this.engine(this.clues, labels);
    labels[tree.length + 1] = Label.None;
    this.count = 0;
    for (let word = 1; word <= tree.length; word++) {
      if (labels[word] === Label.O) continue;
      const first = word;
      while (labels[word + 1] === Label.I) word++;
      this.add(tree, first, word);
    }
  }

  first(phrase: number): Word {
    return this.phrases[3 * phrase];
  }

  last(phrase: number): Word {
    return this.phrases[3 * phrase + 1];
  }

  head(phrase: number): Word {
    return this.phrases[3 * phrase + 2];
  }

  /** The phrase that holds a word, or -1. */
  phraseOf(word: Word): number {
    let low = 0;
    let high = this.count;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.last(middle) < word) low = middle + 1;
      else high = middle;
    }
    return low < this.count && this.first(low) <= word ? low : -1;
  }

  private add(tree: Tree, from: Word, to: Word): void {
    const { labels, phrases } = this;
    let first = from;
    let last = to;
    while (first <= last && tree.marks.kind(first) !== 0) labels[first++] = Label.O;
    while (first <= last && dangles(tree, first, last)) labels[last--] = Label.O;
    const head = headOf(tree, first, last, NOMINAL) || headOf(tree, first, last, NOUN_LIKE);
    if (head === NONE) {
      labels.fill(Label.O, first, last + 1);
      return;
    }
    labels[first] = Label.B;
    phrases[3 * this.count] = first;
    phrases[3 * this.count + 1] = last;
    phrases[3 * this.count++ + 2] = head;
  }
}

/** Whether a phrase would end in a mark that closes nothing, or in a word that leads on to what lies beyond it. */
function dangles(tree: Tree, first: Word, last: Word): boolean {
  const { marks } = tree;
  if (marks.kind(last) & (QUOTES | BRACKETS)) return marks.partner(last) < first || marks.partner(last) > last;
  return marks.kind(last) !== 0 || (tree.isA(last, LEADING) && tree.head(last) > last);
}

/** Of the words with one of these tags, the first that depends on nothing in the phrase, or else the first. */
function headOf(tree: Tree, first: Word, last: Word, tags: number): Word {
  let found = NONE;
  for (let word = first; word <= last; word++) {
    if (!tree.isA(word, tags) || tree.marks.kind(word) !== 0) continue;
    if (tree.head(word) < first || tree.head(word) > last) return word;
    found ||= word;
  }
  return found;
}
