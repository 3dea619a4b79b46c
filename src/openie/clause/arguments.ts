import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { ADVERB_COMPLEMENTS, hasFocus } from "./adverbs.js";
import { Argument, antecedentArgument, argumentCount, type Clause, Link, restore, Shape } from "./clause.js";
import { absorb } from "./composition.js";
import { applyAll, type ClauseRule, type Context } from "./context.js";
import { addChild, addComplement, isEmpty } from "./dependents.js";
import { INTRODUCERS, isIntroducedBy, isNegativeNominal, isPredicate, isSetOff } from "./grammar.js";
import { holds, join } from "./phrase.js";
import { relativePronoun, resolve } from "./relative.js";
import { rule } from "./rule.js";
import { awaitedArguments, sharedArguments } from "./sharing.js";
import { completingComplement, dropDigressions, isPassive, isTemporal, neededComplement } from "./valency.js";

const ADVERB = rule("argument.adverb");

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

/**
 * "fez *parte* do grupo", "levou *em conta* o preço": the noun is part of the verb, and what it governs is the
 * argument.
 */
const idiom: ClauseRule = {
  rule: rule("argument.idiom"),
  apply(context, clause) {
    const { tree, words, marks } = context;
    const { predicate } = clause;
    if (!clause.verbal) return false;
    const noun = tree.plays(predicate + 1, Role.Preposition) ? predicate + 2 : predicate + 1;
    if (tree.head(noun) !== predicate || noun > tree.length || !words.pair(predicate, noun, Lemma.idiom)) return false;
    const governed = tree.child(noun, Role.Nominal | Role.Oblique | Role.Attributive);
    if (governed === NONE && argumentCount(clause) < 2) return false;
    if (!holds(clause.verb, noun)) clause.verb = join(marks, clause.verb, [predicate + 1, noun]);
    clause.complements = clause.complements.filter(({ head }) => head !== noun);
    if (clause.object?.head === noun) clause.object = null;
    if (governed !== NONE)
      addComplement(context, clause, governed, isPredicate(tree, governed) ? Shape.Clause : Shape.Nominal);
    return true;
  },
};

/** "the novel Alda wrote": a relative with no pronoun lacks its object. */
const gap: ClauseRule = {
  rule: rule("relative.gap"),
  apply(context, clause) {
    const { tree, words } = context;
    const { predicate, antecedent } = clause;
    if (clause.link !== Link.Relative || clause.first !== null || antecedent === NONE) return false;
    if (clause.object !== null || clause.attribute !== null || !clause.verbal || clause.passive) return false;
    if (
      !tree.has(predicate, Role.Subject) ||
      tree.has(predicate, Role.Open | Role.Clause) ||
      words.means(antecedent, Lemma.time) ||
      words.means(antecedent, Lemma.way)
    )
      return false;
    const pronoun = relativePronoun(tree, predicate);
    const lacksObject =
      pronoun === NONE
        ? words.language.grammar.bareRelatives && !words.is(tree.start(predicate), Form.relativeTime)
        : tree.plays(pronoun, Role.Marker) && pronoun === tree.start(predicate);
    if (!lacksObject) return false;
    const stranded = clause.complements.findIndex(({ head }) => tree.isA(head, Pos.Preposition));
    if (stranded >= 0) absorb(context, clause, clause.complements.splice(stranded, 1)[0]);
    clause.object = antecedentArgument(antecedent, clause.modifier);
    return true;
  },
};

/** "fica em Aitkin, *no Minnesota*": what a comma parts from the last argument is said of the clause, wherever it hangs. */
const afterthought: ClauseRule = {
  rule: rule("argument.afterthought"),
  apply(context, clause) {
    const { tree, marks } = context;
    const last = clause.complements.at(-1) ?? clause.object ?? clause.attribute;
    if (last === null || last.shape !== Shape.Nominal || last.head < clause.inflected || last.omitted !== NONE)
      return false;
    const holdsMark = (head: Word): boolean => marks.rank(tree.end(head)) - marks.rank(head) < tree.end(head) - head;
    for (
      let head = last.head, depth = 0;
      head !== NONE && depth < 4 && tree.end(head) - head >= 3 && holdsMark(head);
      depth++
    ) {
      let next = NONE;
      for (let child = tree.child(head, Role.Nominal); child !== NONE; child = tree.next(child, Role.Nominal)) {
        if (child < head || marks.parenthesis(child) !== marks.parenthesis(clause.predicate)) continue;
        if (!isSetOff(tree, child) || tree.words.opens(tree.start(child), Form.exception)) next = child;
        else if (isIntroducedBy(tree, child, Form.locative) && !tree.has(head, Role.Apposition | Role.Conjunct)) {
          addComplement(context, clause, child);
          return true;
        }
      }
      head = next;
    }
    return false;
  },
};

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
    restore(clause, child);
    clause.rules.push(ADVERB);
    return;
  }
}

/** "considera o plano *inviável*" does not say that he considers the plan. */
const smallClause: ClauseRule = {
  rule: rule("argument.small-clause"),
  apply(context, clause) {
    if (!clause.verbal || clause.object === null || clause.attribute === null) return false;
    absorb(context, clause, clause.object);
    clause.object = null;
    return true;
  },
};

/** "correu *bem* em maio", "ranked *first* in 2019": the adverb that follows a verb with no object completes it. */
const manner: ClauseRule = {
  rule: rule("argument.manner"),
  apply({ tree, words, marks }, clause) {
    const { predicate, verb } = clause;
    const adverb = tree.child(predicate, Role.Adverb);
    if (adverb < predicate || tree.start(adverb) !== predicate + 1 || verb.at(-1) !== predicate || !clause.verbal)
      return false;
    if (
      clause.object !== null ||
      clause.attribute !== null ||
      clause.complements.length === 0 ||
      tree.has(adverb, ADVERB_COMPLEMENTS)
    )
      return false;
    if (
      words.means(adverb, Lemma.time) ||
      words.opens(predicate + 1, Form.connective) ||
      isPassive(tree, predicate) ||
      isEmpty(tree, adverb)
    )
      return false;
    clause.verb = join(marks, verb, [predicate + 1, tree.end(adverb)]);
    restore(clause, adverb);
    return true;
  },
};

/** "*só* vende rádios para exportação", "*poucos* leram o livro em maio", "*proibiu* a venda a menores". */
const scope: ClauseRule = {
  rule: rule("argument.scope"),
  apply({ tree, words }, clause) {
    const { predicate, subject, complements } = clause;
    if (clause.negated || complements.length === 0 || argumentCount(clause) + Number(clause.attribute !== null) < 2)
      return false;
    const bans =
      words.means(predicate, Lemma.privative) &&
      complements.some(({ head }) => head > predicate && !isTemporal(tree, head));
    clause.scoped ||=
      bans ||
      hasFocus(tree, clause) ||
      (subject !== null &&
        tree.childIn(subject.head, Role.Determiner | Role.Adjective | Role.Adverb, Form.few) !== NONE);
    return clause.scoped;
  },
};

/** "*Pelo menos* dez pessoas": a word that bounds a number goes with it, wherever it hangs. */
const bound: ClauseRule = {
  rule: rule("argument.bound"),
  apply({ tree, words }, clause) {
    for (const { word } of clause.omissions) {
      const next = tree.end(word) + 1;
      if (!tree.isA(next, Pos.Number | Pos.Symbol) || !words.opens(tree.start(word), Form.approximator)) continue;
      const counted = [clause.subject, clause.object, ...clause.complements].find(
        (argument) => argument !== null && tree.start(argument.head) === next,
      );
      if (!counted) continue;
      counted.annex = word;
      restore(clause, word);
      return true;
    }
    return false;
  },
};

/** "chegou cinco dias *depois*", "comes months *after the crash*": a length of time goes with what it is counted from. */
const interval: ClauseRule = {
  rule: rule("argument.interval"),
  apply({ tree, words }, clause) {
    const isLength = (argument: Argument | null): argument is Argument =>
      argument !== null &&
      argument.omitted === NONE &&
      !tree.has(argument.head, INTRODUCERS | Role.Determiner) &&
      words.opens(tree.end(argument.head) + 1, Form.interval) &&
      words.means(argument.head, Lemma.time);
    const length = isLength(clause.object) ? clause.object : clause.complements.find(isLength);
    const origin = length === undefined ? NONE : tree.nextSibling(length.head);
    if (
      length === undefined ||
      origin === NONE ||
      tree.start(origin) !== tree.end(length.head) + 1 ||
      holds(clause.verb, origin)
    )
      return false;
    length.annex = origin;
    clause.complements = clause.complements.filter(({ head }) => head !== origin);
    restore(clause, origin);
    return true;
  },
};

/** "*Nenhum passageiro* sofreu ferimentos". */
const negative: ClauseRule = {
  rule: rule("argument.negative"),
  apply({ tree }, clause) {
    if (clause.negated) return false;
    const isNegative = (argument: Argument | null): boolean =>
      argument?.shape === Shape.Nominal && argument.omitted === NONE && isNegativeNominal(tree, argument.head);
    clause.negated = isNegative(clause.subject) || isNegative(clause.object) || clause.complements.some(isNegative);
    return clause.negated;
  },
};

/** These run in order, once each dependent of the predicate has its place. */
const ARGUMENT_RULES: readonly ClauseRule[] = [
  afterthought,
  idiom,
  sharedArguments,
  gap,
  smallClause,
  bound,
  interval,
  negative,
];

/** Then these, for a coordinated verb and for a clause that has complements. */
const CONJUNCT_RULES: readonly ClauseRule[] = [awaitedArguments];
const COMPLEMENT_RULES: readonly ClauseRule[] = [manner, neededComplement, completingComplement, scope];

/** Finds O, A and each C. */
export function findArguments(context: Context, clause: Clause): void {
  const { tree, marks } = context;
  const { predicate } = clause;
  if (!clause.verbal) addAttribute(context, clause);
  const afterCopula = clause.attribute?.shape === Shape.AfterCopula;
  for (let child = tree.firstChild(predicate); child !== NONE; child = tree.nextSibling(child)) {
    if (afterCopula && child > clause.inflected) break;
    if (marks.parenthesis(child) === marks.parenthesis(predicate)) addChild(context, clause, child);
  }
  // "está *em obras* desde maio" does not say that it is since May: the predicate stays beside other complements.
  if (!clause.verbal && clause.complements.length > 1 && clause.complements[0].head === predicate)
    clause.attribute = clause.complements.shift() ?? null;
  applyAll(ARGUMENT_RULES, context, clause);
  if (clause.first !== null) applyAll(CONJUNCT_RULES, context, clause);
  if (clause.complements.length === 0) return;
  dropDigressions(context, clause);
  applyAll(COMPLEMENT_RULES, context, clause);
}
