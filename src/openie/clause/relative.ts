import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, agree, Feature, GENDER, NOMINAL, NUMBER, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma, Supplied } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { Argument, antecedentArgument, type Clause, Link, Shape } from "./clause.js";
import type { Context } from "./context.js";
import {
  agreementOf,
  isDefinite,
  isIntroducedBy,
  isPersonNoun,
  isQuantified,
  isSetOff,
  mayBePlural,
} from "./grammar.js";
import { rule } from "./rule.js";

const PRONOUN = rule("relative.pronoun");
const PLACE = rule("relative.place");
const POSSESSIVE = rule("relative.possessive");
const AGREEMENT = rule("relative.agreement");

/** A relative pronoun opens its clause, after at most a few words: "the latter of which". */
const REACH = 4;

export function isRelativeWord(tree: Tree, word: Word): boolean {
  const { words } = tree;
  if (words.is(word, Form.relative)) {
    return !tree.plays(word, Role.Determiner) && !(words.is(word, Form.demonstrative) && !opensClause(tree, word));
  }
  return (
    words.is(word, Form.relativePlace) || words.is(word, Form.relativePossessive) || tree.shows(word, Feature.Relative)
  );
}

/** English *that* is a relative only at the head of a clause that modifies a noun. */
function opensClause(tree: Tree, word: Word): boolean {
  let head = tree.head(word);
  if (tree.plays(head, Role.Open)) head = tree.head(head);
  return (
    tree.plays(head, Role.Relative | Role.Attributive | Role.Conjunct) &&
    word < head &&
    !tree.has(word, Role.Preposition)
  );
}

/**
 * The relative word that opens a clause. A conjunction counts only if the clause lacks a subject or is labelled
 * relative.
 */
export function relativePronoun(tree: Tree, predicate: Word): Word {
  const start = tree.start(predicate);
  for (let word = start; word < predicate && word < start + REACH; word++) {
    if (tree.marks.kind(word) !== 0 || !isRelativeWord(tree, word)) continue;
    const isConjunction = tree.plays(word, Role.Marker | Role.Fixed) && tree.words.is(word, Form.complementiser);
    if (!isConjunction || tree.plays(predicate, Role.Relative)) return word;
    return word === start && tree.plays(predicate, Role.Attributive) && !tree.has(predicate, Role.Subject)
      ? word
      : NONE;
  }
  return NONE;
}

/** "A chuva destruiu a ponte, *o que* isolou duas aldeias": what the pronoun stands for is no noun. */
function standsForClause({ tree, words }: Context, clause: Clause, pronoun: Word): boolean {
  const { antecedent, predicate } = clause;
  if (tree.isA(antecedent, VERBAL | Pos.Adverb) && !tree.has(antecedent, Role.Determiner)) return true;
  if (
    tree.isA(antecedent, Pos.Pronoun | Pos.Determiner) &&
    (words.is(antecedent, Form.neuter) || words.is(antecedent, Form.definite))
  )
    return true;
  if (pronoun === NONE) return tree.isA(antecedent, Pos.Determiner) || words.means(antecedent, Lemma.selective);
  // "o que", but not "o qual", nor "o livro com o que escreveu".
  if (
    words.is(pronoun - 1, Form.neuter) &&
    words.is(pronoun, Form.complementiser) &&
    !tree.has(pronoun, Role.Preposition)
  )
    return true;
  return (
    tree.plays(pronoun, Role.Subject) &&
    !tree.plays(antecedent, Role.Subject) &&
    isSetOff(tree, predicate) &&
    words.is(pronoun, Form.clauseRelative) &&
    (words.means(predicate, Lemma.consequence) || words.means(predicate, Lemma.feeling))
  );
}

/** "os filhos do caseiro, que moram em Braga": a parser that chose the nearest noun is overruled by agreement. */
function findAgreeingNoun({ tree }: Context, clause: Clause): void {
  const categories = clause.features & Feature.Participle ? NUMBER | GENDER : NUMBER;
  const agrees = (noun: Word): boolean => {
    const features = agreementOf(tree, noun);
    if (!agree(features, clause.features, NUMBER)) return tree.plays(noun, Role.Conjunct) || !tree.isA(noun, Pos.Noun);
    return categories === NUMBER || !tree.isA(noun, Pos.Noun) || agree(features, clause.features, GENDER);
  };
  if (agrees(clause.antecedent)) return;
  for (
    let noun = clause.antecedent, steps = 0;
    steps < REACH && tree.plays(noun, Role.Nominal | Role.Apposition);
    steps++
  ) {
    noun = tree.head(noun);
    if (tree.isA(noun, NOMINAL) && agrees(noun)) {
      clause.antecedent = noun;
      clause.rules.push(AGREEMENT);
      return;
    }
  }
  clause.silence = "no-antecedent";
}

/** "Aquiraz é um município do Ceará, *localizado* no litoral": after a comma, the description of the subject goes on. */
function preferAttribute({ tree }: Context, clause: Clause): void {
  const attribute = clause.governor?.attribute?.head ?? NONE;
  if (!tree.isA(attribute, Pos.Noun) || attribute > clause.antecedent || !isSetOff(tree, clause.predicate)) return;
  let noun = clause.antecedent;
  const below = Role.Nominal | Role.Apposition | Role.Oblique | Role.Attributive | Role.Agent;
  for (let steps = 0; steps < 2 * REACH && noun !== attribute && tree.plays(noun, below); steps++)
    noun = tree.head(noun);
  const features = tree.features(attribute);
  if (noun === attribute && agree(features, clause.features, GENDER) && agree(features, clause.features, NUMBER))
    clause.antecedent = attribute;
}

/** "a headache for Elin Jones, *who* chairs it": the pronoun needs a person, and the name just before it is one. */
function preferPerson(tree: Tree, clause: Clause): void {
  if (
    !tree.isA(clause.antecedent, Pos.Noun) ||
    isPersonNoun(tree, clause.antecedent) ||
    !isSetOff(tree, clause.predicate)
  )
    return;
  const last = tree.start(clause.predicate) - 2;
  const name = tree.plays(last, Role.Name) ? tree.head(last) : NONE;
  if (
    tree.isA(name, Pos.Name) &&
    name > clause.antecedent &&
    !isIntroducedBy(tree, name, Form.locative) &&
    !mayBePlural(tree, clause.antecedent)
  )
    clause.antecedent = name;
}

/** Checks the noun that a relative or reduced clause modifies, and silences the clause if there is none to speak of. */
export function checkAntecedent(context: Context, clause: Clause): void {
  const { tree } = context;
  if (clause.first !== null) {
    const { silence } = clause.first;
    if (silence?.endsWith("antecedent") && !tree.has(clause.predicate, Role.Subject)) clause.silence = silence;
    return;
  }
  const pronoun = clause.link === Link.Relative ? relativePronoun(tree, clause.predicate) : NONE;
  const isSubject =
    tree.plays(pronoun, Role.Subject) ||
    !(tree.has(clause.predicate, Role.Subject) || tree.has(pronoun, Role.Preposition));
  if (standsForClause(context, clause, pronoun)) {
    if (isSubject) clause.silence = "clause-antecedent";
    clause.antecedent = NONE;
  } else if (isQuantified(tree, clause.antecedent) && !isSetOff(tree, clause.predicate)) {
    // "Todos os alunos que chumbaram" does not say that all failed.
    clause.silence = "quantified-antecedent";
  } else if (tree.plays(pronoun, Role.Subject) || clause.link === Link.Reduced) {
    if (clause.link === Link.Reduced) preferAttribute(context, clause);
    else if (context.words.is(pronoun, Form.relativePerson)) preferPerson(tree, clause);
    findAgreeingNoun(context, clause);
  }
}

/** The argument that a word heads, with the antecedent in place of a relative pronoun. Null if that has none. */
export function resolve(context: Context, clause: Clause, word: Word, shape?: number): Argument | null {
  const { tree, words } = context;
  const { antecedent, modifier } = clause;
  if (word > clause.predicate || (clause.link === Link.Composed && antecedent !== NONE && word > modifier))
    return new Argument(word, shape);
  // "*o* que", where the first word is the head.
  if (
    tree.weight(word) === 2 &&
    tree.end(word) > word &&
    words.is(word, Form.neuter) &&
    isRelativeWord(tree, word + 1) &&
    tree.marks.lastQuestionMark < word
  )
    return null;
  if (tree.isA(word, NOMINAL) || !isRelativeWord(tree, word)) {
    const argument = new Argument(word, shape);
    if (tree.weight(word) === 1 || (clause.antecedent === NONE && !words.is(tree.start(word), Form.relativePossessive)))
      return argument;
    return withOwner(tree, clause, argument);
  }
  if (antecedent === NONE)
    return (tree.marks.lastQuestionMark > word && clause.link !== Link.Relative) || tree.has(word, Role.Relative)
      ? new Argument(word)
      : null;

  // "Não é a primeira vez *que* chove" does not say that it rains for the first time.
  if (
    tree.plays(word, Role.Oblique | Role.Adverb) &&
    antecedent === clause.governor?.attribute?.head &&
    words.is(word, Form.complementiser) &&
    !tree.has(word, Role.Preposition)
  )
    return null;
  // "a forma *como* fugiu" and "o dia *em que* chegou" say neither how nor when.
  const isVague =
    words.means(antecedent, Lemma.way) ||
    (words.means(antecedent, Lemma.time) &&
      !words.means(antecedent, Lemma.month) &&
      !tree.has(antecedent, Role.Number | Role.Nominal | Role.Apposition));
  if (isVague && tree.plays(word, Role.Oblique | Role.Adverb)) return null;
  if (words.is(word, Form.relativePlace) && !tree.has(word, Role.Preposition)) {
    const isPlace = isIntroducedBy(tree, antecedent, Form.locative);
    const argument = antecedentArgument(antecedent, modifier, isPlace ? antecedent : NONE);
    if (!isPlace) argument.supplied = Supplied.in;
    clause.rules.push(PLACE);
    return argument;
  }
  clause.rules.push(PRONOUN);
  return tree.plays(word, Role.Subject) ? standIn(context, clause) : antecedentArgument(antecedent, modifier, word);
}

/** The antecedent as a subject. "Ivo é um pintor que mora em Braga" says it of Ivo, and not just of some painter. */
export function standIn({ tree }: Context, { antecedent, modifier, governor }: Clause): Argument {
  // "Tesfaye, um economista *formado* em Yale".
  const named = tree.head(antecedent);
  if (
    tree.plays(antecedent, Role.Apposition) &&
    tree.isA(antecedent, Pos.Noun) &&
    tree.isA(named, Pos.Name) &&
    named < antecedent &&
    (isPersonNoun(tree, antecedent) || (!isDefinite(tree, antecedent) && !isSetOff(tree, modifier)))
  )
    return antecedentArgument(named, antecedent);
  const isAttribute = governor?.attribute?.head === antecedent && !governor.negated && governor.stance === 0;
  const subject = isAttribute && !isDefinite(tree, antecedent) ? governor.subject : null;
  const isNamed =
    subject?.shape === Shape.Nominal &&
    !tree.words.is(subject.head, Form.demonstrative) &&
    !tree.isA(antecedent, Pos.Name);
  return isNamed ? subject : antecedentArgument(antecedent, modifier);
}

/** "*cuja* sede", "some of *which*". */
function withOwner(tree: Tree, clause: Clause, argument: Argument): Argument | null {
  const { head } = argument;
  const roles = Role.Determiner | Role.Possessor | Role.Nominal;
  for (let child = tree.child(head, roles); child !== NONE; child = tree.next(child, roles)) {
    if (tree.has(head, AUXILIARIES) && child < tree.child(head, AUXILIARIES) && tree.plays(child, Role.Nominal))
      continue;
    const isPronoun = tree.plays(child, Role.Nominal) && tree.isA(child, Pos.Pronoun) && isRelativeWord(tree, child);
    if (!isPronoun && !tree.words.is(child, Form.relativePossessive)) continue;
    if (clause.antecedent === NONE) return null;
    argument.pronoun = child;
    argument.owner = antecedentArgument(clause.antecedent, clause.modifier, child);
    clause.rules.push(POSSESSIVE);
    break;
  }
  return argument;
}
