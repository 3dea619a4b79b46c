import type { Word } from "../../input/conll/sentence.js";
import { NONE } from "../../input/conll/sentence.js";
import { Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { Argument, antecedentArgument, type Clause, Link, Shape } from "./clause.js";
import { absorb } from "./composition.js";
import type { Context } from "./context.js";
import { addChild, addComplement, isEmpty } from "./dependents.js";
import { isIntroducedBy, isNegativeNominal, isPredicate, isSetOff } from "./grammar.js";
import { join } from "./phrase.js";
import { relativePronoun, resolve } from "./relative.js";
import { rule } from "./rule.js";

const SMALL_CLAUSE = rule("argument.small-clause");
const IDIOM = rule("argument.idiom");

const SHARED = rule("argument.shared");
const AFTERTHOUGHT = rule("argument.afterthought");
const GAP = rule("relative.gap");
const ADVERB = rule("argument.adverb");
const NEGATIVE = rule("argument.negative");

/** How many of O and the Cs a clause has so far. */
const argumentCount = ({ object, complements }: Clause): number => complements.length + Number(object !== null);

/** The predicate of a copula is the attribute or, after a preposition, a complement: "está *na mesa*". */
function addAttribute(context: Context, clause: Clause): void {
  const { tree, words } = context;
  const { predicate } = clause;
  const isClause =
    clause.outerCopula !== NONE || (tree.isA(predicate, VERBAL) && !tree.has(predicate, Role.Determiner));
  // In "é que *os sócios* devem sair", the only subject is that of the clause after the copula.
  const marker = tree.next(clause.inflected, Role.Marker);
  const subject = clause.subject?.head ?? NONE;
  if (isClause && marker !== NONE && marker < subject && subject < predicate) clause.silence ??= "no-subject";
  const attribute = isClause ? new Argument(predicate, Shape.AfterCopula) : resolve(context, clause, predicate);
  if (
    attribute !== null &&
    !isClause &&
    tree.has(predicate, Role.Preposition) &&
    tree.child(predicate, Role.Preposition) < predicate
  )
    clause.complements.push(attribute);
  else clause.attribute = attribute;
  clause.incomplete =
    words.means(predicate, Lemma.incomplete) || tree.childIn(predicate, Role.Adverb, Form.excess) !== NONE;
}

/** "fez *parte* do grupo", "levou *em conta* o preço": the noun is part of the verb, and what it governs is the argument. */
function absorbIdiom(context: Context, clause: Clause): void {
  const { tree, words, marks } = context;
  const { predicate } = clause;
  const noun = tree.plays(predicate + 1, Role.Preposition) ? predicate + 2 : predicate + 1;
  if (tree.head(noun) !== predicate || noun > tree.length || !words.pair(predicate, noun, Lemma.idiom)) return;
  const governed = tree.child(noun, Role.Nominal | Role.Oblique | Role.Attributive);
  if (governed === NONE && argumentCount(clause) < 2) return;
  clause.verb = join(marks, clause.verb, [predicate + 1, noun]);
  clause.complements = clause.complements.filter(({ head }) => head !== noun);
  if (clause.object?.head === noun) clause.object = null;
  if (governed !== NONE)
    addComplement(context, clause, governed, isPredicate(tree, governed) ? Shape.Clause : Shape.Nominal);
  clause.rules.push(IDIOM);
}

/** "builds and repairs *violins*": what follows both verbs belongs to both. */
function shareArguments(context: Context, clause: Clause, first: Clause): void {
  const { tree, enhanced } = context;
  const { predicate } = clause;
  const isShared = ({ head }: Argument): boolean => head > predicate && tree.head(head) === first.predicate;
  if (clause.subject !== first.subject || !clause.verbal) return;
  const before = argumentCount(clause);
  if (clause.object === null && first.object !== null) {
    const isRelative = first.object.omitted !== NONE && !tree.has(predicate, Role.Clause | Role.Open) && before === 0;
    if (isShared(first.object) || isRelative || enhanced.dependent(predicate, Role.Object) === first.object.head)
      clause.object = first.object;
  }
  if (before === 0 && first.complements.length < 8) clause.complements.push(...first.complements.filter(isShared));
  if (argumentCount(clause) > before) clause.rules.push(SHARED);
}

/** "the novel Alda wrote": a relative with no pronoun lacks its object. */
function fillGap(context: Context, clause: Clause): void {
  const { tree, words } = context;
  const { predicate, antecedent } = clause;
  if (antecedent === NONE || clause.object !== null || clause.attribute !== null || !clause.verbal || clause.passive)
    return;
  if (
    !tree.has(predicate, Role.Subject) ||
    tree.has(predicate, Role.Open | Role.Clause) ||
    words.means(antecedent, Lemma.time)
  )
    return;
  const pronoun = relativePronoun(tree, predicate);
  if (
    pronoun === NONE
      ? words.language.dropsSubjects || words.is(tree.start(predicate), Form.relativeTime)
      : !tree.plays(pronoun, Role.Marker) || pronoun !== tree.start(predicate)
  )
    return;
  const stranded = clause.complements.findIndex(({ head }) => tree.isA(head, Pos.Preposition));
  if (stranded >= 0) absorb(context, clause, clause.complements.splice(stranded, 1)[0]);
  clause.object = antecedentArgument(antecedent, clause.modifier);
  clause.rules.push(GAP);
}

/** "fica em Aitkin, *no Minnesota*": what a comma parts from the last argument is said of the clause, wherever it hangs. */
function addAfterthoughts(context: Context, clause: Clause): void {
  const { tree, marks } = context;
  const last = clause.complements.at(-1) ?? clause.object ?? clause.attribute;
  if (last === null || last.shape !== Shape.Nominal || last.head < clause.inflected || last.omitted !== NONE) return;
  for (
    let head = last.head, depth = 0;
    head !== NONE &&
    depth < 4 &&
    tree.end(head) - head >= 3 &&
    marks.rank(tree.end(head)) - marks.rank(head) < tree.end(head) - head;
    depth++
  ) {
    let next = NONE;
    for (let child = tree.child(head, Role.Nominal); child !== NONE; child = tree.next(child, Role.Nominal)) {
      if (child < head || marks.parenthesis(child) !== marks.parenthesis(clause.predicate)) continue;
      if (!isSetOff(tree, child) || tree.words.opens(tree.start(child), Form.exception)) next = child;
      else if (isIntroducedBy(tree, child, Form.locative) && !tree.has(head, Role.Apposition | Role.Conjunct)) {
        addComplement(context, clause, child);
        clause.rules.push(AFTERTHOUGHT);
        return;
      }
    }
    head = next;
  }
}

/** "chegou *ontem*": an adverb is the argument of a verb that has no other. */
export function fallBackOnAdverb({ tree, words }: Context, clause: Clause): void {
  const { predicate } = clause;
  if (clause.negated) return;
  for (let child = tree.child(predicate, Role.Adverb); child !== NONE; child = tree.next(child, Role.Adverb)) {
    if (
      child < predicate ||
      isEmpty(tree, child) ||
      words.opens(tree.start(child), Form.connective) ||
      clause.verb.at(-1) === tree.end(child)
    )
      continue;
    clause.complements.push(new Argument(child));
    clause.rules.push(ADVERB);
    return;
  }
}

/** "descreve o plano *como um erro*", "chamou o secretário *de mentiroso*". */
function isAscribed(tree: Tree, verb: Word, complement: Word): boolean {
  const { words } = tree;
  if (words.means(verb, Lemma.ascribing) && isIntroducedBy(tree, complement, Form.as)) return true;
  return words.pair(verb, tree.start(complement), Lemma.ascribing);
}

/** "levou *a uma queda* em 2019", "é responsável *pela obra* desde maio": the other complements say nothing without it. */
function bindComplement(context: Context, clause: Clause): void {
  const { tree, words } = context;
  const { predicate, attribute, complements } = clause;
  const isNeeded = ({ head }: Argument): boolean =>
    head > predicate &&
    (clause.incomplete ? tree.start(head) === predicate + 1 : words.pair(predicate, tree.start(head), Lemma.governing));
  if (clause.object !== null || (attribute !== null && !clause.incomplete)) return;
  const needed = complements.findIndex(isNeeded);
  if (needed < 0 || complements[needed].shape !== Shape.Nominal) return;
  if (attribute !== null) absorb(context, clause, attribute);
  clause.attribute = null;
  clause.incomplete = false;
  [clause.object] = complements.splice(needed, 1);
}

/** Finds O, A and each C. */
export function findArguments(context: Context, clause: Clause): void {
  const { tree, marks } = context;
  const { predicate, first } = clause;
  if (!clause.verbal) addAttribute(context, clause);
  const afterCopula = clause.attribute?.shape === Shape.AfterCopula;
  for (let child = tree.firstChild(predicate); child !== NONE; child = tree.nextSibling(child)) {
    if (afterCopula && child > clause.inflected) break;
    if (marks.parenthesis(child) === marks.parenthesis(predicate)) addChild(context, clause, child);
  }
  // "está *em obras* desde maio" does not say that it is since May: the predicate stays beside other complements.
  if (!clause.verbal && clause.complements.length > 1 && clause.complements[0].head === predicate)
    clause.attribute = clause.complements.shift() ?? null;
  addAfterthoughts(context, clause);
  if (clause.verbal) absorbIdiom(context, clause);
  if (clause.complements.length > 1) bindComplement(context, clause);
  if (first !== null) shareArguments(context, clause, first);
  else if (clause.link === Link.Relative) fillGap(context, clause);

  // "considera o plano *inviável*" does not say that he considers the plan.
  if (clause.verbal && clause.object !== null && clause.attribute !== null) {
    absorb(context, clause, clause.object);
    clause.object = null;
    clause.rules.push(SMALL_CLAUSE);
  }

  if (clause.object !== null && clause.complements.some(({ head }) => isAscribed(tree, predicate, head)))
    clause.incomplete = true;

  const { subject, object } = clause;
  const isNegative = (argument: Argument | null): boolean =>
    argument?.shape === Shape.Nominal && argument.omitted === NONE && isNegativeNominal(tree, argument.head);
  if (!clause.negated && (isNegative(subject) || isNegative(object) || clause.complements.some(isNegative))) {
    clause.negated = true;
    clause.rules.push(NEGATIVE);
  }
}
