import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Pos, Role } from "../../language/categories.js";
import { Form, Supplied } from "../../language/word-lists.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";
import { isSpeechTag } from "./attachment.js";
import { Argument, type Clause, NOT_SUPPLIED, Shape } from "./clause.js";
import type { Context } from "./context.js";
import { INTRODUCERS } from "./grammar.js";
import { belongsToAttribute, isAside, trimmedBy } from "./modifiers.js";
import { clip, EMPTY, join, type Phrase, supplied } from "./phrase.js";
import { NO_OMISSIONS, type Omission, rule } from "./rule.js";
import { Runs } from "./runs.js";

/** An argument's words, or those of one of its conjuncts. */
export interface Constituent {
  readonly argument: Argument;
  readonly head: Word;
  readonly preposition: Phrase;
  readonly body: Phrase;
  /** The subtrees that rules left out of it. */
  readonly omissions: readonly Omission[];
}

/** The arg2 of a verb that has only a subject. */
export const NO_ARGUMENT: Constituent = {
  argument: new Argument(NONE, Shape.Implicit),
  head: NONE,
  preposition: EMPTY,
  body: EMPTY,
  omissions: NO_OMISSIONS,
};

/** A subtree with no mark in it and none of these roles is taken whole, with no walk. */
const PRUNABLE = Role.Attributive | Role.Relative | Role.Parataxis | Role.Subject | Role.Orphan | AUXILIARIES;

const PARENTHESIS = rule("trim.parenthesis");
const ASIDE = rule("trim.aside");

const runs = new Runs();

/** Whether a child stands in brackets that its head is outside of, and so is left out. */
function dropsParenthesis({ marks }: Context, child: Word, head: Word): boolean {
  return runs.omits(marks.parenthesis(child) === marks.parenthesis(head) ? null : PARENTHESIS, child);
}

function addNominal(context: Context, clause: Clause, argument: Argument, word: Word): void {
  const { tree } = context;
  const start = tree.start(word);
  const end = tree.end(word);
  if (
    end - start < tree.weight(word) &&
    !tree.contains(word, PRUNABLE) &&
    !tree.plays(word, Role.Conjunct | Role.Apposition)
  ) {
    runs.add(start, end);
    return;
  }
  if (!runs.add(word, word)) return;
  for (let child = tree.firstChild(word); child !== NONE; child = tree.nextSibling(child)) {
    if (!dropsParenthesis(context, child, word)) addModifier(context, clause, argument, child);
  }
}

function addModifier(context: Context, clause: Clause, argument: Argument, word: Word): void {
  if (word === argument.omitted || runs.omits(trimmedBy(context, clause, argument, word), word)) return;
  if (context.tree.plays(word, Role.Attributive | Role.Relative | Role.Adverbial | Role.Clause))
    addClause(context, argument, word);
  else addNominal(context, clause, argument, word);
}

function addClause(context: Context, argument: Argument, word: Word): void {
  const { tree } = context;
  const start = tree.start(word);
  const end = tree.end(word);
  if (word === argument.omitted) return;
  if (end - start < tree.weight(word)) {
    runs.add(start, end);
    return;
  }
  if (!runs.add(word, word)) return;
  for (let child = tree.firstChild(word); child !== NONE; child = tree.nextSibling(child)) {
    if (!dropsParenthesis(context, child, word) && !runs.omits(isAside(tree, argument, child) ? ASIDE : null, child))
      addClause(context, argument, child);
  }
}

/** The head with those of its children that belong to it. `alone` leaves out its conjuncts. */
function addTop(context: Context, clause: Clause, argument: Argument, head: Word, alone: boolean): void {
  const { tree, words } = context;
  const isClause = argument.shape !== Shape.Nominal;
  const isAttribute = !isClause && tree.has(head, AUXILIARIES | Role.Subject);
  const isGroup = !alone && tree.has(head, Role.Conjunct);
  runs.add(head, head);
  for (let child = tree.firstChild(head); child !== NONE; child = tree.nextSibling(child)) {
    if (dropsParenthesis(context, child, head)) continue;
    if (
      tree.plays(child, Role.Conjunct | Role.Coordinator) &&
      !(isClause && words.is(child, Form.nor)) &&
      (!isGroup || (child < head && tree.plays(head, Role.Conjunct | Role.Loose)))
    )
      continue;
    if (
      alone &&
      child < head &&
      (words.is(child, Form.nor) || words.is(child, Form.and)) &&
      !tree.plays(child, INTRODUCERS)
    )
      continue;
    if (isClause) {
      if (!isSpeechTag(tree, child) && !runs.omits(isAside(tree, argument, child) ? ASIDE : null, child))
        addClause(context, argument, child);
    } else if (!isAttribute || belongsToAttribute(context, head, child)) {
      addModifier(context, clause, argument, child);
    }
  }
}

/** The last word of the preposition or conjunction that introduces a word, with all that precedes it: "*só depois de*". */
function endOfPreposition(context: Context, bearer: Word, first: Word): Word {
  const { tree, words } = context;
  let last = NONE;
  for (
    let child = tree.child(bearer, INTRODUCERS);
    child !== NONE && child < bearer;
    child = tree.next(child, INTRODUCERS)
  ) {
    if (
      child >= first &&
      tree.end(child) < bearer &&
      !tree.isA(child, Pos.Determiner | Pos.Number | Pos.Pronoun) &&
      (last === NONE || tree.start(child) === last + 1)
    )
      last = tree.end(child);
  }
  const compound = words.expression(first, Form.compoundPreposition);
  if (compound > last && compound < tree.end(bearer)) return compound;
  if (last !== NONE || !tree.isA(bearer, Pos.Adverb)) return last;
  // "*antes de* a guerra", where the adverb is the head.
  const governed = tree.child(bearer, Role.Oblique | Role.Nominal | Role.Adverbial | Role.Object);
  return governed > bearer &&
    !tree.isA(governed, Pos.Adverb) &&
    !tree.has(bearer, Role.Determiner) &&
    !words.is(bearer, Form.limiter)
    ? endOfPreposition(context, governed, bearer + 1)
    : NONE;
}

/** "films and novels *involving torture*": what hangs from the first noun and follows the last belongs to each. */
function addSharedModifiers(context: Context, clause: Clause, argument: Argument, conjunct: Word): void {
  const { tree } = context;
  const first = argument.head;
  if (tree.head(conjunct) !== first || !tree.isA(first, Pos.Noun)) return;
  const roles = Role.Nominal | Role.Attributive | Role.Relative | Role.Adjective;
  let child = tree.nextSibling(conjunct);
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.nextSibling(child)) {
    const isLast = tree.plays(child, roles) && tree.next(child, Role.Conjunct) === NONE;
    if (isLast && !dropsParenthesis(context, child, first)) addModifier(context, clause, argument, child);
  }
}

function wordsOf(context: Context, clause: Clause, argument: Argument, head: Word, alone: boolean): Phrase | null {
  const { tree, marks } = context;
  const start = tree.start(head);
  const end = tree.end(head);
  const isPlain = end - start < tree.weight(head) && !tree.contains(head, PRUNABLE | Role.Conjunct | Role.Coordinator);
  runs.clear();
  if (isPlain) runs.add(start, end);
  else addTop(context, clause, argument, head, alone);
  if (alone && head !== argument.head) addSharedModifiers(context, clause, argument, head);
  if (argument.annex !== NONE) addNominal(context, clause, argument, argument.annex);
  const phrase = runs.finish(marks);
  if (phrase === null) return null;
  const { omitted, shape } = argument;
  const from = shape === Shape.AfterCopula ? tree.child(head, Role.Copula) + 1 : argument.from;
  const to = shape === Shape.Nominal && omitted > head ? tree.start(omitted) - 1 : argument.to;
  return from > start || to < end ? clip(marks, phrase, from, to) : phrase;
}

/** "*cuja* sede" gives "sede da Lumarte"; "*whose* daughter", "Owen's daughter"; "some of *which*", "some of the books". */
function withOwner(context: Context, clause: Clause, argument: Argument, owner: Argument, body: Phrase): Phrase | null {
  const { tree, words, marks } = context;
  const { pronoun } = argument;
  const named = wholePhrase(context, clause, owner);
  if (named === null) return null;
  const before = clip(marks, body, 1, tree.start(pronoun) - 1);
  const after = clip(marks, body, tree.end(pronoun) + 1, tree.length);
  if (!words.is(pronoun, Form.relativePossessive)) return [...before, ...named, ...after];
  const link = supplied(Supplied.of);
  return words.language.isSuffix(Supplied.of)
    ? [...before, ...named, ...link, ...after]
    : [...before, ...after, ...link, ...named];
}

function governedBy(tree: Tree, head: Word, first: Word): Word {
  let child = tree.firstChild(head);
  while (child !== NONE && tree.end(child) < first) child = tree.nextSibling(child);
  return child >= first ? child : head;
}

/** The words of an argument or, if `conjunct` is given, of that conjunct alone. Null if they pass the limit. */
export function constituentOf(
  context: Context,
  clause: Clause,
  argument: Argument,
  conjunct: Word = NONE,
): Constituent | null {
  const { tree, marks } = context;
  let head = conjunct || argument.head;
  if (argument.shape === Shape.Implicit)
    return { argument, head, preposition: EMPTY, body: supplied(argument.supplied), omissions: NO_OMISSIONS };
  if (argument.span !== null)
    return { argument, head, preposition: supplied(argument.supplied), body: argument.span, omissions: NO_OMISSIONS };
  if (argument.shape === Shape.Verb)
    return { argument, head, preposition: EMPTY, body: clause.tail, omissions: NO_OMISSIONS };
  let body = wordsOf(context, clause, argument, head, conjunct !== NONE);
  if (body === null || body.length === 0) return null;

  const { omissions } = runs;
  let preposition = EMPTY;
  const isWhole =
    argument.shape === Shape.AfterCopula || (argument.shape === Shape.Clause && !tree.has(head, INTRODUCERS));
  const last = isWhole ? NONE : endOfPreposition(context, head, body[0]);
  if (last !== NONE && last < body[body.length - 1]) {
    preposition = clip(marks, body, body[0], last);
    body = clip(marks, body, last + 1, tree.length);
  }
  const { bearer, owner } = argument;
  if (bearer !== argument.head || (preposition.length === 0 && head !== argument.head)) {
    const first = bearer === NONE ? NONE : tree.child(bearer, Role.Preposition);
    preposition = first === NONE ? EMPTY : [first, Math.max(tree.end(first), endOfPreposition(context, bearer, first))];
  }
  if (argument.supplied !== NOT_SUPPLIED) preposition = supplied(argument.supplied);
  // In "em *relação* ao euro" the head is part of the preposition, and what it governs is the argument.
  if (body.length > 0 && head < body[0]) head = governedBy(tree, head, body[0]);
  if (owner !== null) body = withOwner(context, clause, argument, owner, body);
  return body === null ? null : { argument, head, preposition, body, omissions };
}

/** All the words of an argument, its preposition included. */
export function wholePhrase(context: Context, clause: Clause, argument: Argument): Phrase | null {
  const constituent = constituentOf(context, clause, argument);
  return constituent === null ? null : join(context.marks, constituent.preposition, constituent.body);
}
