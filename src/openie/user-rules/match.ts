import { NONE, type Word, wordColumn } from "../../input/conll/sentence.js";
import { AUXILIARIES } from "../../language/categories.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Argument, type Clause, Link } from "../clause/clause.js";
import type { Capture, Pattern } from "./pattern.js";
import type { Vocabulary } from "./word-tests.js";

/** One way in which a pattern fits. It holds only until the next is found. */
export interface Match {
  readonly pattern: Pattern;
  /** The word of the anchor, then that of each capture. */
  readonly words: readonly Word[];
  /** For a capture that the extractor found as the argument of a clause, that argument. */
  readonly arguments: readonly (Argument | null)[];
  /** The nearest clause at or above a word. */
  clauseOf(word: Word): Clause | null;
}

/** Patterns that name their words take a few dozen steps a sentence. These stop one that fits nearly anything. */
const MAX_STEPS = 200_000;
export const MAX_MATCHES = 1000;

const NO_PATTERNS: readonly Pattern[] = [];

/** Finds where patterns fit, by trying each capture in turn from the words already found. */
export class Matcher implements Match {
  pattern: Pattern;
  readonly words: Word[] = [];
  readonly arguments: (Argument | null)[] = [null];

  private readonly vocabulary: Vocabulary;
  /** Most anchors name lemmas, so a word is tried against its own patterns only, however many there are. */
  private readonly byLemma: Pattern[][] = [];
  private readonly others: Pattern[] = [];
  /** For each word, one more than the index of its clause. It is filled when first needed. */
  private readonly enclosing = wordColumn();
  private knowsClauses = false;
  private tree!: Tree;
  private clauses: readonly Clause[] = [];
  private found: (match: Match) => void = () => {};
  private steps = 0;
  private matches = 0;

  constructor(patterns: readonly Pattern[], vocabulary: Vocabulary) {
    [this.pattern] = patterns;
    this.vocabulary = vocabulary;
    for (const pattern of patterns) {
      if (pattern.lemmas === null) this.others.push(pattern);
      for (const lemma of pattern.lemmas ?? []) this.byLemma[lemma] = [...(this.byLemma[lemma] ?? []), pattern];
    }
  }

  /** Tells `found` of each match in a sentence. False if it stopped at a limit. */
  run(tree: Tree, clauses: readonly Clause[], found: (match: Match) => void): boolean {
    this.tree = tree;
    this.clauses = clauses;
    this.found = found;
    this.knowsClauses = false;
    this.steps = this.matches = 0;
    for (let word = 1; word <= tree.length && !this.isSpent(); word++) {
      if (tree.marks.kind(word) !== 0) continue;
      if (this.byLemma.length > 0) this.anchor(this.byLemma[this.vocabulary.lemma(tree, word)] ?? NO_PATTERNS, word);
      this.anchor(this.others, word);
    }
    return !this.isSpent();
  }

  clauseOf(word: Word): Clause | null {
    const { tree, clauses, enclosing } = this;
    if (!this.knowsClauses) {
      enclosing.fill(0, 0, tree.length + 1);
      for (const [index, { link, predicate }] of clauses.entries())
        if (link !== Link.Verbless) enclosing[predicate] ||= index + 1;
      for (let index = 0; index < tree.size; index++)
        enclosing[tree.topDown(index)] ||= enclosing[tree.head(tree.topDown(index))];
      this.knowsClauses = true;
    }
    return enclosing[word] === 0 ? null : clauses[enclosing[word] - 1];
  }

  private isSpent(): boolean {
    return this.steps > MAX_STEPS || this.matches > MAX_MATCHES;
  }

  private anchor(patterns: readonly Pattern[], word: Word): void {
    const { tree } = this;
    for (const pattern of patterns) {
      if (!pattern.anchor(tree, word, word) || pattern.languages?.includes(tree.words.language.code) === false)
        continue;
      this.pattern = pattern;
      this.words[0] = word;
      this.extend(1);
    }
  }

  /** Tries each word that could be the capture with this number. */
  private extend(index: number): void {
    const { tree, pattern } = this;
    if (index > pattern.captures.length) {
      if (++this.matches <= MAX_MATCHES) this.found(this);
      return;
    }
    const capture = pattern.captures[index - 1];
    const from = this.words[capture.from];
    if (capture.link === "childOf") {
      for (let child = tree.firstChild(from); child !== NONE && !this.isSpent(); child = tree.nextSibling(child)) {
        this.try(index, child, null);
      }
    } else if (capture.link === "headOf") this.try(index, tree.head(from), null);
    else if (capture.link === "after") this.try(index, this.neighbour(from, 1), null);
    else if (capture.link === "before") this.try(index, this.neighbour(from, -1), null);
    else
      for (const argument of this.argumentsOf(capture)) if (argument !== null) this.try(index, argument.head, argument);
  }

  private try(index: number, word: Word, argument: Argument | null): void {
    const { words } = this;
    this.steps++;
    if (this.isSpent() || (word === NONE && argument === null)) return;
    for (let earlier = 0; earlier < index; earlier++) if (words[earlier] === word) return;
    const { test, isFree } = this.pattern.captures[index - 1];
    // An implicit subject has no word to test.
    if (word === NONE ? !isFree : !test(this.tree, word, argument?.bearer ?? word)) return;
    words[index] = word;
    this.arguments[index] = argument;
    this.extend(index + 1);
  }

  private neighbour(word: Word, step: number): Word {
    const { tree } = this;
    let next = word + step;
    while (next >= 1 && next <= tree.length && tree.marks.kind(next) !== 0) next += step;
    return next > tree.length ? NONE : next;
  }

  private argumentsOf({ link, from }: Capture): readonly (Argument | null)[] {
    const word = this.words[from];
    const clause = this.clauseOf(word);
    if (clause === null || !isPartOfPredicate(this.tree, clause, word)) return [];
    if (link === "complementOf") return clause.complements;
    if (link === "objectOf") return [clause.object ?? clause.attribute];
    // In "obrigou a seguradora a pagar", the subject is that of the whole V, and not the one who pays.
    return clause.hasController && !this.pattern.rel.includes(from) ? [] : [clause.subject];
  }
}

/** Whether a word is a clause's predicate, or one of its auxiliaries. */
export function isPartOfPredicate(tree: Tree, { predicate }: Clause, word: Word): boolean {
  return word === predicate || (tree.head(word) === predicate && tree.plays(word, AUXILIARIES));
}
