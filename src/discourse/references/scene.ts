import { NONE, type Word } from "../../input/conll/sentence.js";
import { Lemma } from "../../language/word-lists.js";
import { type Argument, type Clause, Link } from "../../openie/clause/clause.js";
import { lemmaOf } from "../../openie/lemmas.js";
import { QUOTES } from "../../syntax/tree/punctuation.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";
import type { Speaker, Stated } from "../statement.js";
import { type Expression, expressionsIn, Part } from "./expression.js";
import type { Memory } from "./memory.js";

/** A walk up the clauses of a sentence gives up after so many. */
export const DEEPEST = 8;

/** A sentence with its expressions, among the others of its part of the document. */
export class Scene {
  readonly sentence: Stated;
  readonly tree: Tree;
  readonly memory: Memory;
  readonly expressions: readonly Expression[];

  private readonly scenes: readonly Scene[];
  private readonly byWord = new Map<Word, Expression>();
  private readonly dropped = new Map<Argument | null, Expression>();
  private readonly names = new Map<Clause | null, Expression[]>();
  private readonly lemmas = new Map<Word, string>();
  /** Who speaks the sentence, if another one says so. */
  private readonly speaker: Speaker | undefined;
  /** The clauses that this speaker says. */
  private readonly spoken: ReadonlySet<Clause | null>;
  /** Who speaks each quotation of the sentence, by its mark; `NONE` for words before a speech tag that have no marks. */
  private readonly sources = new Map<Word, Argument>();

  constructor(sentence: Stated, memory: Memory, scenes: readonly Scene[]) {
    this.sentence = sentence;
    this.tree = sentence.tree;
    this.memory = memory;
    this.scenes = scenes;
    this.expressions = expressionsIn(sentence, (word) => memory.identities.knows(word));
    for (const expression of this.expressions) {
      if (expression.kind === "dropped") this.dropped.set(expression.subject, expression);
      else this.byWord.set(expression.head, expression);
      if (expression.kind !== "name") continue;
      const names = this.names.get(expression.clause) ?? [];
      if (names.length < REACH) this.names.set(expression.clause, [...names, expression]);
      for (let word = expression.first; word <= expression.last; word++) this.byWord.set(word, expression);
    }
    this.speaker = sentence.facts.find(({ speaker }) => speaker !== undefined)?.speaker;
    this.spoken = new Set(sentence.facts.flatMap(({ speaker, clause }) => (speaker === undefined ? [] : clause)));
    const { marks } = sentence;
    for (const { predicate, source } of sentence.clauses) {
      if (source === null) continue;
      const quotation = marks.quotation(predicate);
      const reporter = source.head === NONE ? this.dropped.get(source)?.head : this.tree.head(source.head);
      const isOutside = reporter !== undefined && marks.quotation(reporter) !== quotation;
      if (quotation !== NONE && isOutside && !this.sources.has(quotation)) this.sources.set(quotation, source);
    }
    const tag = sentence.clauses.find(
      ({ link, predicate }) => link === Link.Tag && marks.quotation(predicate) === NONE,
    );
    if (tag?.subject != null && this.sources.size === 0) this.sources.set(NONE, tag.subject);
  }

  /** The expression that a word heads, or the name that it is part of. */
  at(word: Word): Expression | undefined {
    return this.byWord.get(word);
  }

  mentionOf(argument: Argument | null | undefined): Expression | undefined {
    if (argument == null) return undefined;
    return argument.head === NONE ? this.dropped.get(argument) : this.byWord.get(argument.head);
  }

  /** Whether a resolved reference is among some words. */
  resolvesAny(first: Word, last: Word): boolean {
    for (let word = first; word <= last; word++) if (this.byWord.get(word)?.resolution != null) return true;
    return false;
  }

  namesIn(clause: Clause): readonly Expression[] {
    return this.names.get(clause) ?? [];
  }

  /** In lower case. */
  lemma(word: Word): string {
    let lemma = this.lemmas.get(word);
    if (lemma === undefined) {
      lemma = lemmaOf(this.sentence, word).toLowerCase();
      this.lemmas.set(word, lemma);
    }
    return lemma;
  }

  /** Whether an expression is between quotation marks, or in a sentence of a longer quotation. */
  isQuoted({ head, clause }: Expression): boolean {
    const { marks } = this.sentence;
    if (marks.quotation(head) !== NONE) return true;
    if (this.speaker === undefined) return false;
    return marks.present & QUOTES ? this.spoken.has(clause) : !isUnder(clause, Link.Tag);
  }

  /** Whether an expression is the subject of a verb of saying beside a quotation: "«…», *acrescentou*". */
  isTagSubject(expression: Expression): boolean {
    const { clause, part } = expression;
    if (clause === null || part !== Part.Subject || this.isQuoted(expression)) return false;
    const reports = this.tree.marks.present & QUOTES && this.tree.words.means(clause.predicate, Lemma.speech);
    return clause.link === Link.Tag || Boolean(reports);
  }

  /** A sentence of the same part of the document. */
  sceneAt(index: number): Scene {
    return this.scenes[index];
  }

  /** The mention of a speaker who is named in another sentence. */
  speakerAt({ sentence, head }: Speaker): Expression | undefined {
    const scene = this.scenes[sentence];
    if (head !== NONE) return scene?.at(head);
    const source = scene?.sources.values().next().value;
    return (
      scene?.mentionOf(source) ?? scene?.expressions.findLast(({ kind, isAnaphor }) => kind === "dropped" && isAnaphor)
    );
  }

  /** Who says the very words that an expression is among, if they are direct speech. */
  speakerOf(expression: Expression): Expression | undefined {
    const quotation = this.sentence.marks.quotation(expression.head);
    const source = this.sources.get(quotation);
    const isInTag = quotation === NONE && isUnder(expression.clause, Link.Tag);
    if (source !== undefined && !isInTag) return this.mentionOf(source);
    return this.speaker !== undefined && this.isQuoted(expression) ? this.speakerAt(this.speaker) : undefined;
  }
}

function isUnder(clause: Clause | null, link: number): boolean {
  let above = clause;
  for (let steps = 0; above !== null && steps < DEEPEST; steps++, above = above.governor)
    if (above.link === link) return true;
  return false;
}

/** How many clauses are above one. Conjuncts, composed verbs and speech tags stand level with their governors. */
export function depthOf(clause: Clause | null): number {
  let depth = 0;
  let above = clause;
  for (let steps = 0; above !== null && steps < DEEPEST; steps++, above = (above.first ?? above).governor) {
    if (above.link === Link.Tag) break;
    if (above.link !== Link.Main && above.link !== Link.Composed) depth++;
  }
  return depth;
}
