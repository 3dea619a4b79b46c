import { NONE, type Word } from "../conll/sentence.js";
import { Form, Lemma } from "../patterns/word-lists.js";
import { NOMINAL, Pos, Role, VERBAL } from "../tree/categories.js";
import type { Tree } from "../tree/tree.js";
import { isComposed, isJuxtaposed, isPurposeAfterObject, isQuotedBy, isSpeechTag } from "./attachment.js";
import { Argument, antecedentArgument, type Clause, Link, Shape } from "./clause.js";
import { absorb } from "./composition.js";
import type { Context } from "./context.js";
import { INTRODUCERS, isIntroducedBy, isNegativeNominal, isPredicate, isSetOff, isTensed } from "./grammar.js";
import { isMeasure } from "./modifiers.js";
import { holds, join } from "./phrase.js";
import { isRelativeWord, relativePronoun, resolve } from "./relative.js";
import { namesSource } from "./reports.js";
import { rule } from "./rule.js";
import { ADVERB_COMPLEMENTS, isClitic } from "./verb.js";

const DITRANSITIVE = rule("argument.ditransitive");
const SMALL_CLAUSE = rule("argument.small-clause");
const IDIOM = rule("argument.idiom");
const RANGE = rule("argument.range");
const SHARED = rule("argument.shared");
const AFTERTHOUGHT = rule("argument.afterthought");
const GAP = rule("relative.gap");
const ADVERB = rule("argument.adverb");
const NEGATIVE = rule("argument.negative");

/** "à medida que", "quando": function words whose clause or noun the parser hung elsewhere. */
function isEmpty(tree: Tree, word: Word): boolean {
  const last = tree.end(word);
  if (tree.isA(last, NOMINAL | Pos.Adjective | Pos.Number)) return false;
  if (
    word < tree.head(word) &&
    tree.plays(tree.head(word), Role.Relative | Role.Attributive | Role.Conjunct | Role.Open) &&
    isRelativeWord(tree, word)
  )
    return false;
  if (tree.isA(last, Pos.Subordinator | Pos.Coordinator) || tree.words.is(last, Form.complementiser))
    return !tree.words.is(last, Form.demonstrative);
  return tree.isA(last, Pos.Preposition) ? tree.words.language.dropsSubjects : tree.words.is(last, Form.habit);
}

function addComplement(context: Context, clause: Clause, word: Word, shape?: number): void {
  const { tree, words } = context;
  const start = tree.start(word);
  if (words.expression(start, Form.connective) >= tree.end(word) || namesSource(tree, word) || isEmpty(tree, word))
    return;
  clause.undivided ||= start !== word && words.opens(start, Form.exception);
  const previous = clause.complements.at(-1);
  if (previous !== undefined && tree.end(previous.head) + 1 === start && isRange(context, previous.head, word)) {
    previous.rangeEnd = word;
    clause.rules.push(RANGE);
    return;
  }
  const complement = resolve(context, clause, word, shape);
  if (complement !== null) clause.complements.push(complement);
}

/** "de 1990 a 1995", "from 5% to 8%". */
function isRange({ tree, words }: Context, from: Word, to: Word): boolean {
  const isAmount = (word: Word): boolean => tree.isA(word, Pos.Number | Pos.Symbol) || words.means(word, Lemma.time);
  return (
    isAmount(from) &&
    isAmount(to) &&
    isIntroducedBy(tree, from, Form.rangeStart) &&
    isIntroducedBy(tree, to, Form.rangeEnd)
  );
}

function addObject(context: Context, clause: Clause, word: Word): void {
  const { tree } = context;
  const isClause = tree.plays(word, Role.Clause) || (isPredicate(tree, word) && !tree.has(word, Role.Determiner));
  const object = resolve(context, clause, word, isClause ? Shape.Clause : Shape.Nominal);
  if (object === null) {
    // "o que ele vendeu em Lisboa": without its object, the verb would say something else.
    clause.silence ??= "no-antecedent";
  } else if (isClause && clause.object !== null && clause.object.omitted !== NONE) {
    // "o homem que a vítima diz que roubou o carro": the antecedent belongs to the lower clause.
    clause.silence ??= "no-antecedent";
  } else if (clause.object === null) {
    clause.object = object;
  } else if (
    tree.has(word, Role.Preposition) ||
    clause.object.head > word ||
    clause.object.shape === Shape.Clause ||
    isSetOff(tree, word)
  ) {
    addComplement(context, clause, word, object.shape);
  } else {
    // "gave *Mary* a book", "avisou *o cliente* que sairia".
    absorb(context, clause, clause.object);
    clause.object = object;
    clause.rules.push(DITRANSITIVE);
  }
}

function addAdverbial(context: Context, clause: Clause, word: Word): void {
  const { tree, words, profile } = context;
  if (!isPredicate(tree, word)) {
    if (tree.has(word, INTRODUCERS) && !tree.has(word, Role.Subject)) addComplement(context, clause, word);
  } else if (words.means(word, Lemma.existential) && words.means(tree.child(word, Role.Object), Lemma.time)) {
    addComplement(context, clause, word, Shape.Clause); // "há dois anos"
  } else if (profile.adverbialClauses !== "none" && tree.has(word, INTRODUCERS | Role.Adverb)) {
    // A clause that a comma sets off is a fact of its own, unless it is a condition.
    const isBound = word > clause.predicate ? !isSetOff(tree, word) : isIntroducedBy(tree, word, Form.habit);
    const isIntroduced =
      (isBound || isIntroducedBy(tree, word, Form.condition)) &&
      (tree.has(word, INTRODUCERS) || words.is(tree.start(word), Form.interrogative));
    const isInfinitive =
      !isTensed(tree, word) && tree.has(word, INTRODUCERS) && !isIntroducedBy(tree, word, Form.condition);
    if (isInfinitive || (isIntroduced && profile.adverbialClauses === "all"))
      addComplement(context, clause, word, Shape.Clause);
  }
}

function addOpenComplement(context: Context, clause: Clause, word: Word): void {
  const { tree } = context;
  if (!isPredicate(tree, word) && tree.plays(word, Role.Open)) {
    if (isSetOff(tree, word) && !tree.has(word, INTRODUCERS)) return;
    if (tree.has(word, INTRODUCERS) || clause.attribute !== null) addComplement(context, clause, word);
    else clause.attribute = new Argument(word);
  } else if (isSetOff(tree, word) ? !isTensed(tree, word) : isPurposeAfterObject(tree, word)) {
    addAdverbial(context, clause, word);
  } else if (!isComposed(context, word) && !isSpeechTag(tree, word) && !isJuxtaposed(tree, word)) {
    addObject(context, clause, word);
  }
}

function addChild(context: Context, clause: Clause, child: Word): void {
  const { tree, words } = context;
  const { predicate, verbal } = clause;
  if (child === clause.subject?.head) return;
  switch (tree.role(child)) {
    // "as áreas *que* eles ocupam": of two subjects, one is the object.
    case Role.Subject:
      if (
        verbal &&
        !clause.passive &&
        clause.subject?.omitted === NONE &&
        !tree.has(predicate, Role.Object | Role.Clause | Role.Open)
      ) {
        const isObject =
          child > predicate ? !isSetOff(tree, child) && clause.subject.head < predicate : isRelativeWord(tree, child);
        if (isObject && !isClitic(tree, child) && !tree.has(child, Role.Preposition)) addObject(context, clause, child);
      }
      break;
    case Role.Object:
    case Role.Indirect:
      if (isClitic(tree, child)) break;
      if (
        !verbal ||
        (tree.has(child, Role.Preposition) && (tree.plays(child, Role.Indirect) || tree.has(predicate, Role.Clause)))
      )
        addComplement(context, clause, child);
      else addObject(context, clause, child);
      break;
    case Role.Nominal:
      if (
        verbal ||
        (child < clause.inflected && clause.inflected < predicate) ||
        (tree.isA(predicate, Pos.Adjective) &&
          !isIntroducedBy(tree, child, Form.comparison) &&
          !isMeasure(tree, predicate, child))
      )
        addComplement(context, clause, child);
      break;
    case Role.Oblique:
    case Role.Agent:
      if (isClitic(tree, child) || (!verbal && isMeasure(tree, predicate, child))) break;
      if (isPredicate(tree, child) && isTensed(tree, child)) addAdverbial(context, clause, child);
      else if (verbal || !isIntroducedBy(tree, child, Form.comparison)) addComplement(context, clause, child);
      break;
    case Role.Adverb:
      if (holds(clause.verb, child)) break;
      if (tree.has(child, ADVERB_COMPLEMENTS) || words.is(child, Form.relativePlace)) {
        if (isPredicate(tree, child) || tree.has(child, Role.Subject)) addAdverbial(context, clause, child);
        else if (verbal || child > predicate || child < clause.inflected) addComplement(context, clause, child);
      }
      break;
    case Role.Adverbial:
      if (isComposed(context, child)) break;
      if (verbal || !isIntroducedBy(tree, child, Form.comparison)) addAdverbial(context, clause, child);
      break;
    case Role.Parataxis:
      if (isQuotedBy(tree, child, predicate) && clause.object === null)
        clause.object = new Argument(child, Shape.Clause);
      break;
    case Role.Clause:
    case Role.Open:
      if (verbal) addOpenComplement(context, clause, child);
      else if (!isComposed(context, child) && !isSpeechTag(tree, child))
        addComplement(context, clause, child, Shape.Clause);
      break;
  }
}

/** The predicate of a copula is the attribute or, after a preposition, a complement: "está *na mesa*". */
function addAttribute(context: Context, clause: Clause): void {
  const { tree, words } = context;
  const { predicate } = clause;
  const isClause =
    clause.outerCopula !== NONE || (tree.isA(predicate, VERBAL) && !tree.has(predicate, Role.Determiner));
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
  if (governed === NONE && clause.complements.length + Number(clause.object !== null) < 2) return;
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
  const before = clause.complements.length + Number(clause.object !== null);
  if (clause.object === null && first.object !== null) {
    const isRelative = first.object.omitted !== NONE && !tree.has(predicate, Role.Clause | Role.Open) && before === 0;
    if (isShared(first.object) || isRelative || enhanced.dependent(predicate, Role.Object) === first.object.head)
      clause.object = first.object;
  }
  if (before === 0 && first.complements.length < 8) clause.complements.push(...first.complements.filter(isShared));
  if (clause.complements.length + Number(clause.object !== null) > before) clause.rules.push(SHARED);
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
      if (!isSetOff(tree, child)) next = child;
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

/** Finds O, A and each C. */
export function findArguments(context: Context, clause: Clause): void {
  const { tree, words, marks } = context;
  const { predicate, first } = clause;
  if (!clause.verbal) addAttribute(context, clause);
  const afterCopula = clause.attribute?.shape === Shape.AfterCopula;
  for (let child = tree.firstChild(predicate); child !== NONE; child = tree.nextSibling(child)) {
    if (afterCopula && child > clause.inflected) break;
    if (marks.parenthesis(child) === marks.parenthesis(predicate)) addChild(context, clause, child);
  }
  addAfterthoughts(context, clause);
  if (clause.verbal) absorbIdiom(context, clause);
  if (first !== null) shareArguments(context, clause, first);
  else if (clause.link === Link.Relative) fillGap(context, clause);

  // "considera o plano *inviável*" does not say that he considers the plan.
  if (clause.verbal && clause.object !== null && clause.attribute !== null) {
    absorb(context, clause, clause.object);
    clause.object = null;
    clause.rules.push(SMALL_CLAUSE);
  }

  if (clause.object !== null && words.means(predicate, Lemma.ascribing)) {
    clause.incomplete = clause.complements.some(({ head }) => isIntroducedBy(tree, head, Form.as));
  }

  const { subject, object } = clause;
  const isNegative = (argument: Argument | null): boolean =>
    argument?.shape === Shape.Nominal && argument.omitted === NONE && isNegativeNominal(tree, argument.head);
  if (!clause.negated && (isNegative(subject) || isNegative(object) || clause.complements.some(isNegative))) {
    clause.negated = true;
    clause.rules.push(NEGATIVE);
  }
}
