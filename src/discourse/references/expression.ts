import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, NOMINAL, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { type Argument, type Clause, Shape } from "../../openie/clause/clause.js";
import { mayBePlural } from "../../openie/clause/grammar.js";
import type { Findings } from "../../openie/findings.js";
import type { WordRange } from "../../syntax/parsed.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";
import { goesBack, shownByVerb } from "./dropped.js";
import { speaksOfNothing } from "./impersonal.js";
import type { Mention, MentionKind } from "./mention.js";
import { type NameSpan, namesIn } from "./names.js";
import { Determiner, determinerOf, epithetOf, isAttribute, nounsFor, phraseOf } from "./noun-phrase.js";
import { classOf, type Label, type Thing } from "./thing.js";
import {
  CLASSES,
  GENDERS,
  NUMBERS,
  nounTraits,
  PARTICIPANTS,
  pronounTraits,
  Trait,
  type Traits,
  traitsShown,
} from "./traits.js";

/** What an expression does in its clause. */
export const Part = { Subject: 0, Object: 1, Indirect: 2, Oblique: 3, Possessor: 4, Modifier: 5, Other: 6 } as const;

/** How a reference was resolved. */
export interface Resolution {
  /** What may stand in its place. */
  readonly label: Label;
  /** The chance that this is right. */
  readonly certainty: number;
  readonly reason: string;
}

/** A mention while its sentence is worked on. */
export class Expression implements Mention {
  readonly kind: MentionKind;
  readonly head: Word;
  readonly first: Word;
  readonly last: Word;
  traits: Traits;
  subject: Argument | null = null;
  /** The clause that it is in. */
  clause: Clause | null = null;
  part: number = Part.Other;
  determiner: number = Determiner.None;
  name: NameSpan | null = null;
  /** For a name, the fullest name of its bearer so far. */
  label: Label | null = null;
  /** For a noun beside a name, that name. */
  bearer: Expression | null = null;
  /** Whether it may take its meaning from an earlier mention. */
  isAnaphor = false;
  /** False for an attribute, an empty *it*, and the first and second person: no anaphor can go back to them. */
  refers = true;

  isIdentified = false;
  /** Whether it is a noun that brings its entity into the document. */
  introduces = false;
  /** The best guess at what it refers to. `entity` is the same, unless that is too doubtful. */
  guess: Thing | null = null;
  entity: Thing | null = null;
  certainty = 1;
  resolution: Resolution | null = null;

  constructor(kind: MentionKind, head: Word, { first, last }: WordRange, traits: Traits) {
    this.kind = kind;
    this.head = head;
    this.first = first;
    this.last = last;
    this.traits = traits;
  }
}

function partOf(tree: Tree, word: Word): number {
  const head = tree.plays(word, Role.Conjunct | Role.Apposition | Role.Name) ? tree.head(word) : word;
  if (tree.plays(head, Role.Subject)) return Part.Subject;
  if (tree.plays(head, Role.Indirect | Role.Agent)) return Part.Indirect;
  if (tree.plays(head, Role.Object)) return Part.Object;
  if (tree.plays(head, Role.Oblique)) return Part.Oblique;
  if (tree.plays(head, Role.Possessor | Role.Determiner)) return Part.Possessor;
  return tree.plays(head, Role.Nominal | Role.Compound) ? Part.Modifier : Part.Other;
}

/** For each word, the nearest clause that has it. */
function clausesByWord({ tree, clauses }: Findings): (Clause | null)[] {
  const byWord = new Array<Clause | null>(tree.length + 1).fill(null);
  for (const clause of clauses) if (clause.inflected !== NONE) byWord[clause.predicate] ??= clause;
  for (let index = 0; index < tree.size; index++) {
    const word = tree.topDown(index);
    byWord[word] ??= byWord[tree.head(word)];
  }
  return byWord;
}

function droppedSubject(tree: Tree, clause: Clause): Expression {
  const { predicate } = clause;
  const traits = shownByVerb(tree, clause);
  const dropped = new Expression("dropped", predicate, { first: predicate, last: predicate }, traits);
  dropped.subject = clause.subject;
  dropped.refers = dropped.isAnaphor = (traits & PARTICIPANTS) === 0 && goesBack(tree, clause);
  return dropped;
}

/** "*le* dio el libro a Juan": the clitic only repeats a complement. */
function isDoubled(tree: Tree, clitic: Word, traits: Traits): boolean {
  const verb = tree.head(clitic);
  const roles = traits & Trait.Dative ? Role.Indirect | Role.Oblique | Role.Object : Role.Object;
  let child = tree.child(verb, roles);
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.next(child, roles)) {
    if (child === clitic || tree.weight(child) === 1) continue;
    const isMarked = tree.childIn(child, Role.Preposition, Form.dative) !== NONE;
    if ((traits & Trait.Dative) === 0 || isMarked) return true;
  }
  return false;
}

function pronounAt(tree: Tree, word: Word, clause: Clause | null): Expression | null {
  let traits = pronounTraits(tree, word);
  const owns =
    tree.plays(word, Role.Possessor | Role.Determiner | Role.Adjective) ||
    (tree.plays(word, Role.Nominal) && tree.weight(word) === 1);
  const isPossessive = (traits & Trait.Possessive) !== 0 && owns && tree.isA(tree.head(word), NOMINAL);
  if (!isPossessive) {
    if (!tree.isA(word, Pos.Pronoun) || (traits & (Trait.Pronoun | Trait.Clitic)) === 0) return null;
    const isClitic = tree.weight(word) === 1 && tree.plays(word, Role.Object | Role.Indirect | Role.Oblique);
    if (traits & Trait.Clitic && (!isClitic || tree.words.is(word + 1, Form.relative))) return null;
    traits &= ~Trait.Possessive;
  }
  const pronoun = new Expression(isPossessive ? "possessive" : "pronoun", word, { first: word, last: word }, traits);
  const isEmpty =
    tree.plays(word, Role.Expletive) ||
    (isPossessive && tree.words.expression(tree.start(tree.head(word)), Form.connective) > word) ||
    (traits & Trait.Clitic && isDoubled(tree, word, traits)) ||
    (traits & Trait.Thing && clause?.subject?.head === word && speaksOfNothing(tree, clause));
  pronoun.refers = pronoun.isAnaphor = (traits & PARTICIPANTS) === 0 && !isEmpty;
  return pronoun;
}

function nounAt(tree: Tree, word: Word): Expression {
  const range = phraseOf(tree, word);
  const article = tree.child(word, Role.Determiner);
  // An article shows the gender better than "economista" does.
  const shown = traitsShown(tree.features(article)) & GENDERS || traitsShown(tree.features(word)) & GENDERS;
  const listed = nounTraits(tree, word);
  const number = mayBePlural(tree, word) ? Trait.Plural : Trait.Singular;
  const noun = new Expression("noun", word, range, listed | number | (listed & GENDERS ? 0 : shown));
  const isMeasure = tree.words.means(word, Lemma.time) || tree.has(word, Role.Fixed);
  noun.determiner = determinerOf(tree, word);
  noun.refers = !isMeasure && !isAttribute(tree, word) && !tree.plays(word, Role.Compound);
  noun.isAnaphor =
    noun.refers &&
    (noun.determiner === Determiner.Definite || noun.determiner === Determiner.Demonstrative) &&
    !tree.has(word, Role.Apposition) &&
    !tree.plays(word, Role.Apposition) &&
    ((listed & CLASSES) !== 0 || !tree.words.means(word, Lemma.quantity)) &&
    epithetOf(tree, word, range) >= NONE;
  return noun;
}

function nameAt(tree: Tree, span: NameSpan): Expression {
  const article = tree.child(span.head, Role.Determiner);
  const shown = traitsShown(tree.features(article));
  const number =
    shown & NUMBERS || (span.class !== "person" && tree.shows(span.head, Feature.Plural) ? 0 : Trait.Singular);
  const name = new Expression("name", span.head, span, (shown & GENDERS) | number);
  name.name = span;
  return name;
}

/** The names, nouns, pronouns and dropped subjects of a sentence, in the order of their heads. */
export function expressionsIn(findings: Findings, isKnown: (word: string) => boolean): Expression[] {
  const { tree, marks, clauses } = findings;
  const clauseAt = clausesByWord(findings);
  const byHead = new Map<Word, Expression>();
  const inName = new Uint8Array(tree.length + 1);
  const names = namesIn(findings, isKnown).map((span) => nameAt(tree, span));
  for (const name of names) {
    byHead.set(name.head, name);
    inName.fill(1, name.name?.titled, name.last + 1);
  }
  for (let word = 1; word <= tree.length; word++) {
    if (inName[word] || marks.kind(word) !== 0 || tree.plays(word, Role.Fixed)) continue;
    if (tree.isA(word, NOMINAL)) byHead.set(word, nounAt(tree, word));
    else if (tree.isA(word, Pos.Pronoun | Pos.Determiner | Pos.Adjective)) {
      const pronoun = pronounAt(tree, word, clauseAt[word]);
      if (pronoun !== null) byHead.set(word, pronoun);
    }
  }
  const expressions = [...byHead.values()];
  for (const expression of expressions) {
    expression.clause = clauseAt[expression.head];
    expression.part = expression.traits & Trait.Dative ? Part.Indirect : partOf(tree, expression.head);
  }
  for (const name of names) {
    for (const word of nounsFor(tree, name.head, name.name?.class === "person", (at) => inName[at] === 1)) {
      const noun = byHead.get(word);
      if (noun === undefined || noun.bearer !== null || name.name === null) continue;
      // "o furacão Michael" is no person, whatever its name.
      const isThing = noun.traits & CLASSES & ~Trait.Person && noun.traits & Trait.Singular && word + 1 === name.first;
      if (isThing && name.name.class === "person")
        name.name = { ...name.name, class: classOf(noun.traits), isThing: true };
      if (!describes(noun, name)) continue;
      noun.bearer = name;
      noun.isAnaphor = false;
      if (tree.head(name.head) === word) name.part = noun.part;
    }
  }
  const supplied = new Set<Argument>();
  for (const clause of clauses) {
    const { subject } = clause;
    if (subject?.shape !== Shape.Implicit || supplied.has(subject)) continue;
    supplied.add(subject);
    const dropped = droppedSubject(tree, clause);
    dropped.clause = clause;
    dropped.part = Part.Subject;
    expressions.push(dropped);
  }
  return expressions.sort((a, b) => placeOf(a) - placeOf(b));
}

/** A dropped subject is met just before its verb. */
export const placeOf = ({ kind, head, clause }: Expression): number =>
  kind === "dropped" && clause !== null ? clause.inflected - 0.5 : head;

/** In "o ministro, *Lisboa*" the noun is not what the name is. */
function describes({ traits }: Expression, { name }: Expression): boolean {
  const isPerson = name?.class === "person";
  if (traits & Trait.Plural && (traits & Trait.Person || isPerson)) return false;
  return name?.class == null || (traits & CLASSES) === 0 || ((traits & Trait.Person) !== 0) === isPerson;
}
