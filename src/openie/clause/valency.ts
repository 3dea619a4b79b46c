import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Mark, PAUSES } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Argument, type Clause, omit, Shape } from "./clause.js";
import type { ClauseRule, Context } from "./context.js";
import {
  INTRODUCERS,
  isDefinite,
  isIntroducedBy,
  isPersonNoun,
  isSelective,
  isSetOff,
  isTensed,
  yearOf,
} from "./grammar.js";
import { isRelativeWord } from "./relative.js";
import { rule } from "./rule.js";

// Which complements a verb needs, and which only give the circumstances.

const DIGRESSION = rule("trim.digression");

/** "foi *vendido*", and a participle with no auxiliary: "o navio *vendido* em maio". */
export function isPassive(tree: Tree, verb: Word): boolean {
  return (
    tree.has(verb, Role.PassiveAuxiliary | Role.Agent) ||
    (!tree.has(verb, Role.Auxiliary) && tree.shows(verb, Feature.Participle))
  );
}

/** "em 2019", "a 3 de maio", "durante a greve", "há dois anos". */
export function isTemporal(tree: Tree, head: Word): boolean {
  const { words } = tree;
  if (words.means(head, Lemma.time) || isIntroducedBy(tree, head, Form.temporal)) return true;
  if (words.means(head, Lemma.existential)) return true;
  if (!tree.isA(head, Pos.Number)) return false;
  return (
    yearOf(tree, head) >= 1000 ||
    words.means(tree.child(head, Role.Nominal | Role.Compound), Lemma.time) ||
    isIntroducedBy(tree, head, Form.locative)
  );
}

/** A name, or a noun for a place or a person: it says where or with whom, and leaves the sense of the verb alone. */
export const isConcrete = (tree: Tree, head: Word): boolean =>
  tree.isA(head, Pos.Name | Pos.Pronoun) || tree.words.means(head, Lemma.place) || isPersonNoun(tree, head);

const prepositionOf = (tree: Tree, { bearer }: Argument): Word => tree.child(bearer, INTRODUCERS);

/** Whether a complement follows its predicate with no comma, and is no time, agent or purpose. */
function isClose(tree: Tree, predicate: Word, { head, shape }: Argument): boolean {
  if (head < predicate || isSetOff(tree, head) || tree.plays(head, Role.Agent) || isTemporal(tree, head)) return false;
  return shape === Shape.Nominal || !(isTensed(tree, head) || isIntroducedBy(tree, head, Form.purpose));
}

/** The complement that a verb with no object cannot do without. */
function neededByVerb(tree: Tree, clause: Clause): Argument | null {
  const { words } = tree;
  const { predicate, complements } = clause;
  const passive = isPassive(tree, predicate);
  const isEvent = words.means(predicate, Lemma.event);
  const isGoverned = (complement: Argument): boolean => {
    const preposition = prepositionOf(tree, complement);
    const isListed = passive
      ? words.pair(predicate, preposition, Lemma.placing)
      : words.pair(predicate, preposition, Lemma.governing) ||
        (!isEvent && words.pair(predicate, preposition, Lemma.prepositional));
    const isFronted = complement.head < predicate && complement.omitted === NONE;
    return isListed && !isTemporal(tree, complement.head) && !(isFronted && isApart(tree, complement.head, predicate));
  };
  const governed = complements.find(isGoverned);
  if (governed !== undefined) return governed;
  const first = complements.find((complement) => isClose(tree, predicate, complement));
  if (first === undefined || (passive && isIntroducedBy(tree, first.head, Form.agent))) return null;
  const isPlace = isIntroducedBy(tree, first.head, Form.locative);
  if (isConcrete(tree, first.head) ? isEvent || isPlace : passive && isPlace && tree.has(first.head, Role.Determiner))
    return null;
  return first;
}

/** "pôs o livro *na mesa*", "descreve o plano *como um erro*", "deu provimento *ao recurso*". */
function neededByObject(tree: Tree, { predicate, complements }: Clause, object: Argument): Argument | null {
  const { words } = tree;
  const isBare = object.head === predicate + 1 && tree.weight(object.head) === 1 && tree.isA(object.head, Pos.Noun);
  const isLight = isBare && words.means(predicate, Lemma.light);
  const completes = (complement: Argument): boolean => {
    if (isAscribed(tree, predicate, complement.head)) return true;
    // "warned Mexicans *to stay away*", "usou o barco *para fugir*".

    if (
      complement.shape === Shape.Clause &&
      complement.head > object.head &&
      !isSetOff(tree, complement.head) &&
      !isTensed(tree, complement.head)
    )
      return words.means(predicate, Lemma.objectControl)
        ? isIntroducedBy(tree, complement.head, Form.dative)
        : words.pair(predicate, prepositionOf(tree, complement), Lemma.placing);
    if (!isClose(tree, predicate, complement)) return false;
    return (
      (isLight && tree.start(complement.head) === object.head + 1) ||
      words.pair(predicate, prepositionOf(tree, complement), Lemma.placing)
    );
  };
  return complements.find(completes) ?? null;
}

/** "descreve o plano *como um erro*", "chamou o secretário *de mentiroso*". */
function isAscribed(tree: Tree, verb: Word, complement: Word): boolean {
  const { words } = tree;
  if (words.means(verb, Lemma.ascribing) && isIntroducedBy(tree, complement, Form.as)) return true;
  return words.pair(verb, tree.start(complement), Lemma.ascribing);
}

/** "é responsável *pela obra*", "is unfit *for office*", "foi o primeiro *a chegar*". */
function neededByAttribute(tree: Tree, clause: Clause, { head }: Argument): Argument | null {
  const { complements } = clause;
  const isRanked = isSelective(tree, head) || tree.words.means(head, Lemma.selective);
  if (isRanked) return complements.find((other) => other.head > head && !isSetOff(tree, other.head)) ?? null;
  if (!tree.isA(head, Pos.Adjective) && !clause.incomplete) return null;
  const next = complements.find((other) => tree.start(other.head) === head + 1);
  if (next === undefined || clause.incomplete) return next ?? null;
  return isClose(tree, head, next) && !(isIntroducedBy(tree, next.head, Form.locative) && isConcrete(tree, next.head))
    ? next
    : null;
}

/** "terminou *em último lugar* em 2019": the other complements say nothing without it. */
export const neededComplement: ClauseRule = {
  rule: rule("argument.needed"),
  apply({ tree, profile }, clause) {
    const { object, attribute, complements } = clause;
    if (!profile.neededComplements || complements.length < 2 || object !== null || attribute !== null) return false;
    clause.needed = neededByVerb(tree, clause);
    return clause.needed !== null;
  },
};

/** "pôs o livro *na mesa*" does not say that he put the book: the object or attribute gives no triple alone. */
export const completingComplement: ClauseRule = {
  rule: rule("argument.completion"),
  apply({ tree }, clause) {
    const { object, attribute, complements } = clause;
    if (complements.length === 0) return false;
    if (object?.shape === Shape.Nominal) clause.needed = neededByObject(tree, clause, object);
    else if (object === null && attribute?.shape === Shape.Nominal)
      clause.needed = neededByAttribute(tree, clause, attribute);
    else return false;
    clause.incomplete ||= clause.needed !== null;
    return clause.needed !== null;
  },
};

/**
 * "*Apesar da chuva*, ...", "*Nesse caso*, ...", and a noun with no preposition that only a wrong tree makes a
 * complement.
 */
function digresses(
  tree: Tree,
  { predicate, inflected, negated, undivided }: Clause,
  { head, shape, omitted }: Argument,
): boolean {
  if (head === predicate || omitted !== NONE) return false;
  if (tree.words.opens(tree.start(head), Form.digression)) return true;
  // "*2010:* a firma abre em Faro".
  if (head < inflected && tree.marks.after(tree.end(head)) & (Mark.Colon | Mark.Dash) && !tree.has(head, INTRODUCERS))
    return true;
  if (negated || undivided) return false;
  // "..., *o que marca uma mudança*" and "*Como se viu*, ..." remark on the clause.
  const start = tree.start(head);
  if (
    start < head &&
    head > predicate &&
    tree.has(head, Role.Subject) &&
    (isRelativeWord(tree, start) || (tree.words.is(start, Form.neuter) && isRelativeWord(tree, start + 1))) &&
    !tree.plays(start, Role.Marker)
  )
    return true;
  if (shape === Shape.Clause && head < inflected && tree.words.is(start, Form.as)) return true;
  if (shape !== Shape.Nominal || !isApart(tree, head, inflected) || isTemporal(tree, head)) return false;
  if (!tree.has(head, INTRODUCERS))
    return !tree.isA(head, Pos.Adverb | Pos.Number | Pos.Symbol) && !tree.has(head, Role.Number);
  if (head > inflected) return false;
  if (tree.isA(head, Pos.Name) || tree.contains(head, Role.Number | Role.Name | Role.Apposition))
    return isIntroducedBy(tree, head, Form.as);
  return (
    !isIntroducedBy(tree, head, Form.locative) ||
    !(isDefinite(tree, head) || tree.has(head, Role.Nominal | Role.Possessor))
  );
}

const isApart = (tree: Tree, head: Word, verb: Word): boolean =>
  head > verb ? isSetOff(tree, head) : (tree.marks.after(tree.end(head)) & PAUSES) !== 0;

/** Leaves out the complements that would make no fact of their own. Under a negation each one counts. */
export function dropDigressions({ tree, profile }: Context, clause: Clause): void {
  if (profile.tuples === "clauses") return;
  for (let at = clause.complements.length - 1; at >= 0; at--) {
    if (digresses(tree, clause, clause.complements[at]))
      omit(clause, DIGRESSION, clause.complements.splice(at, 1)[0].head);
  }
}

/** "o júri *acusou* em maio": a verb that needs an object or an attribute has none, so the parse has lost it. */
export function lacksArgument(tree: Tree, clause: Clause): boolean {
  const { words } = tree;
  const { predicate } = clause;
  if (!clause.verbal || clause.object !== null || clause.attribute !== null) return false;
  const links = words.means(predicate, Lemma.linking);
  const takes =
    words.means(predicate, Lemma.transitive) ||
    (words.means(predicate, Lemma.speech) && !words.means(predicate, Lemma.intransitive));
  if (!links && (!takes || words.means(predicate, Lemma.event))) return false;
  if (clause.passive || isPassive(tree, predicate) || tree.has(predicate, Role.Object | Role.Expletive | Role.Compound))
    return false;
  if (tree.childIn(predicate, Role.Subject | Role.Indirect, Form.reflexive) !== NONE) return false;
  const completes = (complement: Argument): boolean => {
    const { head } = complement;
    if (isIntroducedBy(tree, head, Form.locative) || complement.omitted !== NONE)
      return links && !isTemporal(tree, head);
    return isClose(tree, predicate, complement) || (links && head > predicate && !isSetOff(tree, head));
  };
  return !clause.complements.some(completes);
}

/** Whether a bare verb waits for an object. One that is in no list does if it says what a firm or a thing does. */
export function takesObject(tree: Tree, { predicate, features, subject }: Clause): boolean {
  const { words } = tree;
  if (tree.has(predicate, Role.Expletive | Role.Object | Role.Compound)) return false;
  if (words.means(predicate, Lemma.transitive)) return true;
  if (words.means(predicate, Lemma.oftenTransitive)) return !words.means(predicate, Lemma.event);
  if (words.means(predicate, Lemma.intransitive) || words.means(predicate, Lemma.event) || subject === null)
    return false;
  return (features & Feature.Present) !== 0 && tree.isA(subject.head, Pos.Noun) && !isPersonNoun(tree, subject.head);
}
