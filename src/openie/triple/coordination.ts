import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { hasFocus } from "../clause/adverbs.js";
import { type Argument, type Clause, Shape } from "../clause/clause.js";
import type { Context } from "../clause/context.js";
import {
  INTRODUCERS,
  isDefinite,
  isDeniedOfEach,
  isIntroducedBy,
  isNegation,
  isNegativeNominal,
} from "../clause/grammar.js";
import { trimmedBy } from "../clause/modifiers.js";
import { isTemporal } from "../clause/valency.js";

/** "casaram", "são irmãos", "viajaram juntos", "assinaram um acordo": true of the group, and not of each member. */
function isCollective({ tree, words }: Context, clause: Clause, argument: Argument): boolean {
  const { predicate, subject, object } = clause;
  const isSubject = argument === subject;
  // The group is the object of a transitive verb ("juntou A e B"), and otherwise the subject.
  if (words.means(predicate, Lemma.collective) && (isSubject || argument.head !== predicate)) return true;
  // "is made *of* copper and tin", "é verde e vermelha".
  if (!isSubject && words.pair(predicate, tree.child(argument.head, Role.Preposition), Lemma.collective)) return true;
  if (words.means(argument.head, Lemma.colour) && !isSubject) return true;
  for (let child = tree.firstChild(predicate); child !== NONE; child = tree.nextSibling(child)) {
    if (tree.plays(child, Role.Adverb | Role.Open | Role.Adverbial) && words.means(child, Lemma.collective))
      return true;
    if (!isSubject) continue;
    if (tree.plays(child, Role.Expletive | Role.Object) && words.pair(predicate, child, Lemma.collective)) return true;
    // "A e B ganharam *três* medalhas" may count both together; "ficaram em lados *opostos*".
    if (child === object?.head && (words.means(child, Lemma.collective) || tree.has(child, Role.Number))) return true;
    if (
      tree.plays(child, Role.Object | Role.Oblique) &&
      words.means(tree.child(child, Role.Adjective), Lemma.collective)
    )
      return true;
    if (tree.plays(child, Role.Object | Role.Oblique) && words.opens(tree.start(child), Form.reciprocal)) return true;
  }
  if (isSubject && !clause.verbal && words.means(tree.child(predicate, Role.Adjective), Lemma.collective)) return true;
  if (clause.attribute === null) return false;
  // "A e B são os dois fundadores", "os fundadores são A e B": neither is all of them.
  const other = isSubject ? clause.attribute.head : argument === clause.attribute ? (subject?.head ?? NONE) : NONE;
  const isPlural = tree.isA(other, Pos.Noun) && tree.shows(other, Feature.Plural);
  return (
    isPlural &&
    (isSubject ? isDefinite(tree, other) : tree.isA(argument.head, Pos.Name) || isDefinite(tree, argument.head))
  );
}

/** "*só* vende pão e leite", "feito *apenas* por A e B": the list is all that there is, and no item is. */
function isExhaustive(tree: Tree, clause: Clause, argument: Argument): boolean {
  return (
    (tree.childIn(argument.head, Role.Adverb, Form.focus) !== NONE &&
      !tree.words.opens(tree.start(argument.head), Form.notOnly)) ||
    (argument !== clause.subject && hasFocus(tree, clause))
  );
}

/** «Guerra e Paz». */
function isTitle({ marks }: Tree, head: Word): boolean {
  const mark = marks.quotation(head);
  return (
    mark !== NONE && mark < head && mark >= head - 2 && marks.partner(mark) > head + 2 && marks.partner(mark) < head + 8
  );
}

/** A comma or a conjunction stands before every item. In "Japan and South *Korea*" the parse has cut a name in two. */
function isItem(tree: Tree, conjunct: Word): boolean {
  const start = tree.start(conjunct);
  if ((tree.marks.before(start) | tree.marks.after(start)) & Mark.Joiner && tree.isA(start, Pos.Coordinator))
    return false; // "hit-and-run"
  return (
    tree.marks.before(start) !== 0 ||
    tree.has(conjunct, Role.Coordinator | Role.Adverb) ||
    tree.isA(start, Pos.Coordinator) ||
    tree.isA(start - 1, Pos.Coordinator)
  );
}

/**
 * "friends and family *of the missing*", "*small* shops and farms close": a modifier of one subject may restrict the
 * other.
 */
function sharesModifier(tree: Tree, { features }: Clause, head: Word, conjunct: Word): boolean {
  if (!tree.isA(conjunct, Pos.Noun) || tree.has(conjunct, Role.Determiner | Role.Possessor | Role.Number)) return false;
  const trailing = Role.Nominal | Role.Attributive | Role.Relative;
  if (!tree.has(head, ~Role.Conjunct))
    return (
      tree.isA(head, Pos.Noun) &&
      (tree.has(conjunct, trailing | Role.Compound) || tree.child(conjunct, Role.Adjective) > conjunct)
    );
  return (
    (features & Feature.Past) === 0 &&
    tree.has(head, Role.Adjective | Role.Compound) &&
    !tree.has(conjunct, trailing | Role.Adjective | Role.Compound)
  );
}

/** "café, *e não chá*". */
export function isRejected(tree: Tree, conjunct: Word): boolean {
  const roles = Role.Adverb | Role.Coordinator;
  for (let child = tree.child(conjunct, roles); child !== NONE && child < conjunct; child = tree.next(child, roles)) {
    if ((isNegation(tree, child) && !tree.words.is(child, Form.nor)) || tree.words.opens(child, Form.exclusion))
      return true;
  }
  return false;
}

function isSecondDescription(tree: Tree, head: Word, conjunct: Word): boolean {
  if (!tree.has(head, Role.Determiner) || tree.has(conjunct, Role.Determiner | Role.Possessor | Role.Preposition))
    return false;
  return (
    tree.isA(conjunct, Pos.Noun) &&
    tree.shows(head, Feature.Singular) &&
    tree.shows(conjunct, Feature.Singular) &&
    tree.words.language.grammar.repeatsArticles
  );
}

/** The conjuncts of which the clause holds one by one, the first included. Null if the argument must stay whole. */
export function distribute(context: Context, clause: Clause, argument: Argument): Word[] | null {
  const { tree, words, profile } = context;
  const { head } = argument;
  if (argument.shape !== Shape.Nominal || argument.span !== null || !tree.has(head, Role.Conjunct)) return null;
  const denied = isDeniedOfEach(tree, head);
  if (!denied && !profile.splitConjuncts) return null;
  if (clause.negated && !(argument === clause.subject && !isNegativeNominal(tree, head)) && !denied) return null;
  if (isIntroducedBy(tree, head, Form.between) || argument.annex !== NONE || argument.owner !== null) return null;
  if (
    !denied &&
    (isCollective(context, clause, argument) || isExhaustive(tree, clause, argument) || isTitle(tree, head))
  )
    return null;
  // "Ciência e Tecnologia *é* um ministério".
  if (
    argument === clause.subject &&
    !denied &&
    head < clause.inflected &&
    clause.features & Feature.Singular &&
    clause.features & Feature.Finite
  )
    return null;

  const conjuncts = [head];
  let isJoined = false;
  for (let child = tree.child(head, Role.Conjunct); child !== NONE; child = tree.next(child, Role.Conjunct)) {
    if (child > argument.to || (argument.omitted > head && child > argument.omitted)) break;
    if (
      context.marks.parenthesis(child) !== context.marks.parenthesis(head) ||
      trimmedBy(context, clause, argument, child) !== null
    )
      continue;
    const coordinator = tree.child(child, Role.Coordinator);
    const adds =
      words.opens(coordinator, Form.and) || words.is(coordinator, Form.but) || words.is(coordinator, Form.nor);
    if (coordinator !== NONE && !adds && !isRejected(tree, child)) return null;
    // "por 6/2, 1/6 e 7/6" is one score, and "em 1943 e 1948" two times.
    if (tree.isA(head, Pos.Number) && !isTemporal(tree, head)) return null;
    // "dois e meio", "the Flemish and Walloon *regions*": a conjunct that leans on another cannot stand alone.
    if (tree.isA(head, Pos.Number) !== tree.isA(child, Pos.Number) && !tree.has(child, INTRODUCERS)) return null;
    if (
      !isItem(tree, child) ||
      (argument === clause.subject && !profile.doubtfulClauses && sharesModifier(tree, clause, head, child))
    )
      return null;
    // "o poeta *e escritor*" is one person.
    if (argument !== clause.attribute && isSecondDescription(tree, head, child)) return null;
    isJoined ||=
      coordinator !== NONE || denied || (tree.has(child, Role.Preposition) && tree.has(head, Role.Preposition));
    conjuncts.push(child);
    if (tree.has(child, Role.Conjunct) && !addNested(context, conjuncts)) return null;
    isJoined ||= tree.has(child, Role.Conjunct);
  }
  return isJoined ? conjuncts : null;
}

/** Some parsers hang each conjunct on the one before it. */
function addNested({ tree, words }: Context, conjuncts: Word[]): boolean {
  for (let at = conjuncts.length - 1; at < conjuncts.length; at++) {
    const head = conjuncts[at];
    for (let child = tree.child(head, Role.Conjunct); child !== NONE; child = tree.next(child, Role.Conjunct)) {
      const coordinator = tree.child(child, Role.Coordinator);
      if (coordinator !== NONE && !words.opens(coordinator, Form.and)) return false;
      if (!isItem(tree, child)) return false;
      if (!tree.has(child, Role.Subject | Role.Orphan) && !tree.isA(child, Pos.Verb)) conjuncts.push(child);
    }
  }
  return true;
}
