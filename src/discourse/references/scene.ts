import { NONE, type Word } from "../../input/conll/sentence.js";
import { type Argument, type Clause, Link } from "../../openie/clause/clause.js";
import { lemmaOf } from "../../openie/lemmas.js";
import type { Tree } from "../../syntax/tree/tree.js";
import type { Speaker, Stated } from "../statement.js";
import { type Expression, expressionsIn } from "./expression.js";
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
  private readonly lemmas = new Map<Word, string>();
  /** Who speaks the sentence, if another one says so. */
  private readonly speaker: Speaker | undefined;
  /** Who speaks each quotation of the sentence, by its mark; `NONE` for words before a speech tag that have no marks. */
  private readonly sources = new Map<Word, Argument>();

  constructor(sentence: Stated, memory: Memory, scenes: readonly Scene[]) {
    this.sentence = sentence;
    this.tree = sentence.tree;
    this.memory = memory;
    this.scenes = scenes;
    this.expressions = expressionsIn(sentence);
    for (const expression of this.expressions) {
      if (expression.kind === "dropped") this.dropped.set(expression.subject, expression);
      else this.byWord.set(expression.head, expression);
      if (expression.kind !== "name") continue;
      for (let word = expression.first; word <= expression.last; word++) this.byWord.set(word, expression);
    }
    this.speaker = sentence.facts.find(({ speaker }) => speaker !== undefined)?.speaker;
    const { marks } = sentence;
    for (const { predicate, source } of sentence.clauses) {
      if (source === null) continue;
      const quotation = marks.quotation(predicate);
      const isOutside = source.head === NONE || marks.quotation(source.head) !== quotation;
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

  /** The resolved references whose heads are among some words, other than dropped subjects. */
  resolvedIn(first: Word, last: Word): Expression[] {
    const found: Expression[] = [];
    for (let word = first; word <= last; word++) {
      const expression = this.byWord.get(word);
      if (expression?.resolution != null && expression.head === word) found.push(expression);
    }
    return found;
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

  isQuoted(word: Word): boolean {
    return this.speaker !== undefined || this.sentence.marks.quotation(word) !== NONE;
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
    return this.speaker === undefined || isInTag ? undefined : this.speakerAt(this.speaker);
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
