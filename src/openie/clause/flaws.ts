import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, NOMINAL, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Clause, Link, Shape } from "./clause.js";
import { INTRODUCERS, isNegation, isSetOff } from "./grammar.js";
import { type Phrase, SUPPLIED } from "./phrase.js";
import { isRelativeWord } from "./relative.js";

// Signs that a tree is plainly wrong, or that a sentence is not prose. Such clauses give no triple.

const NO_SUBJECTS = Pos.Preposition | Pos.Coordinator | Pos.Subordinator | Pos.Particle | Pos.Auxiliary;

/** "O decreto que *a regula* é de 1994": two subjects with no comma between them. A time, or the object, is no subject. */
function hasSecondSubject(tree: Tree, clause: Clause, subject: Word): boolean {
  if (clause.outerCopula !== NONE) return false;
  for (let other = tree.child(clause.predicate, Role.Subject); other !== NONE; other = tree.next(other, Role.Subject)) {
    if (
      other === subject ||
      other === clause.object?.head ||
      !tree.isA(other, NOMINAL) ||
      tree.words.means(other, Lemma.time)
    )
      continue;
    if (other < clause.inflected && tree.marks.after(tree.end(Math.min(other, subject))) === 0) return true;
  }
  return false;
}

/** "Senhor Presidente, *peço* a palavra": a noun is no subject of the first person. */
function isAddressed(tree: Tree, { features }: Clause, subject: Word): boolean {
  const speaks = Feature.First | Feature.Singular | Feature.Present;
  return (features & (speaks | Feature.Subjunctive)) === speaks && tree.isA(subject, NOMINAL);
}

/** Whether the word that the tree calls the subject cannot be one. */
export function hasDoubtfulSubject(tree: Tree, clause: Clause): boolean {
  const subject = clause.subject?.shape === Shape.Nominal ? clause.subject.head : NONE;
  if (tree.head(subject) !== clause.predicate || !tree.plays(subject, Role.Subject)) return false;
  if (tree.isA(subject, NO_SUBJECTS) || (tree.isA(subject, Pos.Symbol) && tree.weight(subject) === 1)) return true;
  // "um ser intrigante": a main clause is no infinitive.
  if (
    clause.link === Link.Main &&
    clause.first === null &&
    clause.features & Feature.Infinitive &&
    !tree.has(clause.predicate, INTRODUCERS) &&
    !tree.words.language.grammar.ambiguousVerbForms
  )
    return true;
  // "a pena em *nada* prejudica o laudo": the subject has taken the negation of its verb.
  const last = tree.end(subject);
  if (
    !clause.negated &&
    last > subject &&
    last + 1 === clause.inflected &&
    (isNegation(tree, last) || tree.words.is(last, Form.negativeQuantifier))
  )
    return true;
  // "Longa foi a viagem e *amargas* as queixas": an adjective is no conjunct of a noun.
  const conjunct = tree.child(subject, Role.Conjunct);
  if (
    tree.isA(subject, Pos.Noun) &&
    tree.isA(conjunct, Pos.Adjective) &&
    tree.isA(conjunct + 1, Pos.Determiner) &&
    tree.marks.after(conjunct) === 0
  )
    return true;
  // A footnote's number.
  if (tree.marks.parenthesis(subject) !== tree.marks.parenthesis(clause.predicate)) return true;
  // "*cerca de* cem" and "*até* os ricos" have a preposition, and are subjects.
  const preposition = tree.child(subject, Role.Preposition);
  const isGoverned =
    preposition !== NONE &&
    preposition < subject &&
    clause.features & Feature.Finite &&
    tree.isA(subject, NOMINAL) &&
    !tree.contains(subject, Role.Number) &&
    preposition === tree.start(subject) &&
    !tree.words.is(preposition, Form.connective) &&
    !tree.words.is(preposition, Form.as);
  return Boolean(isGoverned) || hasSecondSubject(tree, clause, subject) || isAddressed(tree, clause, subject);
}

/** A heading, a caption, a reference or an item of a list has no verb of its own in any tense. */
function isFragment(tree: Tree, clauses: readonly Clause[]): boolean {
  const states = ({ predicate, link, features }: Clause): boolean =>
    link === Link.Relative
      ? isSetOff(tree, predicate) || tree.isA(tree.child(predicate, Role.Subject), NOMINAL)
      : link !== Link.Reduced &&
        link !== Link.Verbless &&
        ((features & Feature.Finite) !== 0 || tree.has(predicate, Role.Subject));
  return !clauses.some(states);
}

const EQUALS = 0x3d;

/** A formula or a row of a table: it has an equals sign, or more numbers and symbols than words. */
function isFormula(tree: Tree): boolean {
  let signs = 0;
  for (let word = 1; word <= tree.length; word++) {
    if (tree.isA(word, Pos.Number | Pos.Symbol)) signs++;
    if (
      tree.isA(word, Pos.Symbol | Pos.Other | Pos.Punctuation) &&
      tree.sentence.initial(word) === EQUALS &&
      tree.sentence.formSize(word) === 1
    )
      return true;
  }
  return signs >= 8 && 2 * signs > tree.size;
}

export const isProse = (tree: Tree, clauses: readonly Clause[]): boolean =>
  !isFragment(tree, clauses) && !isFormula(tree);

/** "é *menor* | que a água": the parse has put the second term of a comparison elsewhere. */
function lacksComparison(tree: Tree, slot: Phrase): boolean {
  const last = slot[slot.length - 1];
  if (
    !tree.isA(last, Pos.Adjective) ||
    !tree.words.opens(last + 1, Form.comparison) ||
    (isRelativeWord(tree, last + 1) && tree.isA(last + 1, Pos.Pronoun))
  )
    return false;
  return (
    tree.words.means(last, Lemma.selective) ||
    tree.words.means(last - 1, Lemma.selective) ||
    tree.words.is(last - 1, Form.limiter)
  );
}

/** Whether a slot is cut inside a word, or ends in a function word whose own noun the parse has put elsewhere. */
export function isCutShort(tree: Tree, slot: Phrase): boolean {
  const last = slot[slot.length - 1];
  if (slot.length === 0 || slot[slot.length - 2] === SUPPLIED) return false;
  // "Berners-|Lee".
  if (
    (tree.marks.kind(last + 1) | (slot[0] > 1 ? tree.marks.kind(slot[0] - 1) : 0)) & Mark.Joiner &&
    !tree.isA(slot[0] - 2, Pos.Pronoun | VERBAL)
  )
    return true;
  if (!tree.isA(last, Pos.Determiner | Pos.Preposition | Pos.Coordinator | Pos.Subordinator))
    return lacksComparison(tree, slot);
  if (tree.isA(last, Pos.Determiner)) return tree.words.is(last, Form.definite);
  return !(tree.isA(last, Pos.Preposition | Pos.Subordinator) && tree.words.language.grammar.strandsPrepositions);
}
