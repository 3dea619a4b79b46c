import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Feature, NOMINAL, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Mark, PAUSES, QUOTES } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Clause, Link } from "./clause.js";
import type { Context } from "./context.js";
import { INTRODUCERS, isCleft, isIntroducedBy, isPersonNoun, isPredicate, isSetOff, isTensed } from "./grammar.js";
import { relativePronoun } from "./relative.js";
import { rule } from "./rule.js";

/** Indexed by `Link`. */
const LINKS = ["main", "composed", "complement", "adverbial", "relative", "reduced", "tag"].map((name) =>
  rule(`clause.${name}`),
);
const COORDINATED = rule("clause.coordinated");

/** Whether a sentence opens with the dash of a line of dialogue. */
export const isDialogue = ({ marks }: Tree): boolean => marks.kind(1) === Mark.Dash;

/**
 * A verb of speech, or any verb that stands with only a speaker right after spoken words: "— Sai! — *resmungou* a
 * porteira".
 */
export function isSaying(tree: Tree, verb: Word): boolean {
  const { marks } = tree;
  if (tree.words.means(verb, Lemma.speech)) return true;
  if ((marks.present & (QUOTES | Mark.Dash)) === 0 || marks.quotation(verb) !== NONE || tree.has(verb, AUXILIARIES))
    return false;
  const subject = tree.child(verb, Role.Subject);
  const speaker = subject || tree.child(verb, Role.Object);
  if (speaker === NONE || (subject !== NONE && tree.has(verb, Role.Object)) || marks.quotation(speaker) !== NONE)
    return false;
  const first = speaker < verb ? tree.start(speaker) : tree.isA(verb - 1, Pos.Pronoun) ? verb - 1 : verb;
  if (
    marks.rank(first) === 1 ||
    (speaker > verb
      ? tree.start(speaker) > verb + 2
      : tree.end(speaker) + 1 !== verb || tree.has(verb, Role.Open | Role.Oblique))
  )
    return false;
  const before = marks.before(first);
  return ((before & QUOTES) !== 0 && (before & ~QUOTES) !== 0) || ((before & Mark.Dash) !== 0 && isDialogue(tree));
}

/** "..., disse a treinadora": a verb of speech that follows, or interrupts, what was said. */
export function isSpeechTag(tree: Tree, verb: Word): boolean {
  if (
    !tree.plays(
      verb,
      Role.Parataxis | Role.Conjunct | Role.Adverbial | Role.Clause | Role.Attributive | Role.Relative | Role.Loose,
    )
  )
    return false;
  if (tree.has(verb, Role.Clause | Role.Open | Role.Marker | Role.Coordinator) || verb < tree.start(tree.head(verb)))
    return false;
  if (tree.head(verb) === NONE || (tree.marks.before(tree.start(verb)) & (PAUSES | QUOTES)) === 0) return false;
  // "..., *reported* the network" may be tagged as a participle.
  const mayBePast =
    tree.words.language.grammar.ambiguousVerbForms &&
    tree.has(verb, Role.Object) &&
    !tree.has(verb, Role.Oblique) &&
    tree.shows(verb, Feature.Participle) &&
    tree.marks.rank(tree.end(verb)) === tree.size;
  if (
    !(isTensed(tree, verb) || mayBePast) ||
    relativePronoun(tree, verb) !== NONE ||
    isIntroducedBy(tree, verb, Form.habit)
  )
    return false;
  const subject = tree.child(verb, Role.Subject);
  if (subject !== NONE && tree.has(verb, Role.Object)) return false;
  // "studied law, *was admitted* to the bar" shares its subject.
  const needsSpeaker =
    tree.has(verb, Role.PassiveAuxiliary) || !(tree.words.language.dropsSubjects || tree.has(verb, Role.Object));
  if (needsSpeaker && subject === NONE && !tree.has(verb, Role.Expletive)) return false;
  if (isSaying(tree, verb)) return true;
  // Any verb with its subject after it reports a quotation that has just closed: «Chega!», explodiu o técnico.
  const isBare =
    tree.plays(verb, Role.Parataxis) &&
    tree.start(verb) === verb &&
    !tree.has(verb, Role.Oblique | AUXILIARIES) &&
    (tree.isA(subject, Pos.Name | Pos.Pronoun) || isPersonNoun(tree, subject));
  return subject > verb && (isBare || (tree.marks.before(tree.start(verb)) & QUOTES) !== 0);
}

/** "*The city grew*, the subway opened": a clause that only stands beside the next, though labelled its complement. */
export function isJuxtaposed(tree: Tree, verb: Word): boolean {
  const head = tree.head(verb);
  if (!tree.plays(verb, Role.Clause) || verb > head || tree.has(verb, Role.Marker) || isSaying(tree, head))
    return false;
  const subject = tree.child(head, Role.Subject);
  const hasOwnArgument = tree.has(head, Role.Object | Role.Oblique | Role.Open | AUXILIARIES);
  return (
    subject > verb && subject < head && hasOwnArgument && tree.marks.quotation(verb) === tree.marks.quotation(head)
  );
}

/** "deverá*, até maio,* regressar": the comma before the verb only closes a phrase that parts it from its governor. */
function isInterrupted(tree: Tree, governor: Word, verb: Word): boolean {
  return (
    (tree.marks.after(governor) & PAUSES) !== 0 &&
    (tree.start(verb) > governor + 2 || (tree.start(verb) < verb && (tree.marks.before(verb) & PAUSES) !== 0)) &&
    !tree.has(governor, Role.Object) &&
    tree.plays(verb, Role.Open) &&
    !tree.shows(verb, Feature.Gerund | Feature.Participle)
  );
}

/** Whether a verb with no subject of its own continues its governor's: "decidiu *vender*", "disse *ter visto*". */
export function isComposed({ tree, words }: Context, verb: Word): boolean {
  const governor = tree.head(verb);
  // "prevented the ferry *from leaving*".
  const isPrevented =
    tree.plays(verb, Role.Adverbial) &&
    tree.has(governor, Role.Object) &&
    words.means(governor, Lemma.objectControl) &&
    isIntroducedBy(tree, verb, Form.rangeStart);
  // "try *and repair*".
  if (tree.plays(verb, Role.Conjunct))
    return tree.start(verb) === governor + 1 && words.pair(governor, governor + 1, Lemma.chaining);
  if (
    !(isPrevented || tree.plays(verb, Role.Open | Role.Clause)) ||
    tree.has(verb, Role.Subject) ||
    !isPredicate(tree, verb)
  )
    return false;
  if (verb < governor || isTensed(tree, verb) || (isSetOff(tree, verb) && !isInterrupted(tree, governor, verb)))
    return false;

  // "mostra *como* reformar", "não tem *com quem* deixar" are questions.
  const opener = tree.start(verb);
  const asked = tree.plays(opener, Role.Preposition) ? opener + 1 : opener;
  if (
    asked < verb &&
    tree.isA(asked, Pos.Pronoun | Pos.Adverb) &&
    words.is(asked, Form.interrogative) &&
    !words.is(asked, Form.clitic)
  )
    return false;
  return !isPurposeAfterObject(tree, verb);
}

/** "usou o barco *para fugir*": the object is no part of a composed verb, whatever the label says. */
export function isPurposeAfterObject(tree: Tree, verb: Word): boolean {
  const governor = tree.head(verb);
  return (
    !tree.words.language.grammar.infinitiveMarker &&
    tree.has(governor, Role.Object) &&
    isIntroducedBy(tree, verb, Form.purpose) &&
    !tree.words.means(governor, Lemma.objectControl)
  );
}

/** "*O preço caiu*, disse ela", where what was said hangs loosely from the verb of speech. */
export function isQuotedBy(tree: Tree, said: Word, verb: Word): boolean {
  if (!isSaying(tree, verb) || tree.has(verb, Role.Clause) || isSpeechTag(tree, said)) return false;
  return (
    !tree.has(verb, Role.Object) ||
    !tree.has(verb, Role.Subject) ||
    tree.marks.quotation(said) !== tree.marks.quotation(verb)
  );
}

function linkOf(context: Context, clause: Clause): number {
  const { tree, words } = context;
  const { predicate, governor } = clause;
  const head = tree.head(predicate);
  const underClause = governor !== null && governor.predicate === head;
  if (isSpeechTag(tree, predicate)) return Link.Tag;
  if (isJuxtaposed(tree, predicate)) return Link.Main;
  if (underClause && tree.plays(predicate, Role.Conjunct) && isComposed(context, predicate)) return Link.Composed;

  if (tree.plays(predicate, Role.Loose | Role.Parataxis | Role.Conjunct | Role.Apposition | Role.Orphan)) {
    return underClause && !tree.plays(predicate, Role.Conjunct) && isQuotedBy(tree, predicate, head)
      ? Link.Complement
      : Link.Main;
  }
  if (tree.plays(predicate, Role.Attributive | Role.Relative | Role.Adjective) && !(underClause && governor.verbal)) {
    if (tree.plays(predicate, Role.Relative)) return Link.Relative;
    if (!isTensed(tree, predicate) && !tree.has(predicate, Role.Subject))
      return relativePronoun(tree, predicate) === NONE ? Link.Reduced : Link.Relative;
    const isContent = tree.has(predicate, Role.Subject) && relativePronoun(tree, predicate) === NONE;
    if (!isContent) return Link.Relative;
    // "dias *após* a ONU impor sanções" says when, and is no one's claim.
    const marker = tree.child(predicate, INTRODUCERS);
    const completes = marker === NONE || words.is(marker, Form.of) || words.is(marker, Form.complementiser);
    return completes && !tree.isA(head, Pos.Adverb) ? Link.Complement : Link.Adverbial;
  }
  if (underClause && isComposed(context, predicate)) return Link.Composed;
  if (tree.plays(predicate, Role.Open | Role.Clause | Role.Subject | Role.Object)) {
    const adverbial = !isTensed(tree, predicate) && tree.plays(predicate, Role.Open);
    if (adverbial && (isSetOff(tree, predicate) || isPurposeAfterObject(tree, predicate))) return Link.Adverbial;
    return Link.Complement;
  }
  // "certo *de que venceria*", "a ideia *de que venceria*".
  const introducer = tree.child(predicate, INTRODUCERS);
  const isContent = introducer !== NONE && words.opens(introducer, Form.complementiser) && !isSetOff(tree, predicate);
  if (isContent && tree.start(predicate) === introducer && head < predicate && !tree.isA(head, Pos.Adverb | VERBAL))
    return Link.Complement;
  return !underClause &&
    tree.isA(head, NOMINAL) &&
    !isTensed(tree, predicate) &&
    tree.shows(predicate, Feature.Participle)
    ? Link.Reduced
    : Link.Adverbial;
}

/**
 * "notou que a bomba falhava*, e publicou o relatório*": after a comma, a lone conjunct leaves a clause that is no
 * one's claim.
 */
function resumesMainClause(tree: Tree, conjunct: Word, { link, governor, predicate, first }: Clause): boolean {
  if (
    link !== Link.Complement ||
    governor === null ||
    first !== null ||
    !tree.words.means(governor.predicate, Lemma.factive)
  )
    return false;
  return (
    tree.child(predicate, Role.Conjunct) === conjunct &&
    tree.has(conjunct, Role.Coordinator) &&
    isSetOff(tree, conjunct) &&
    !tree.has(conjunct, Role.Subject | Role.Marker)
  );
}

/** The clause that a conjunct is coordinated with. A finite verb is no conjunct of an infinitive. */
function firstConjunct({ tree }: Context, clause: Clause): Clause | null {
  let first = clause.governor;
  if (!isTensed(tree, clause.predicate)) return first;
  if (first !== null && resumesMainClause(tree, clause.predicate, first)) first = first.governor;
  while (
    first?.governor &&
    (first.link === Link.Composed || !isTensed(tree, first.predicate)) &&
    first.link !== Link.Relative
  ) {
    if (first.first !== null) first = first.first;
    else first = first.governor;
  }
  return first;
}

/** The copula of "o problema *é* que ele saiu" and "the aim *is* to be first": a clause follows it. */
function outerCopula(tree: Tree, predicate: Word): Word {
  const copula = tree.child(predicate, Role.Copula);
  const subject = tree.child(predicate, Role.Subject);
  if (copula === NONE || subject === NONE || subject > copula) return NONE;
  const inner = tree.next(copula, Role.Marker | Role.Subject);
  return inner !== NONE && inner < predicate && (tree.isA(predicate, VERBAL) || tree.next(inner, AUXILIARIES) !== NONE)
    ? copula
    : NONE;
}

/** Settles how a clause hangs in its sentence, and whether its predicate is a verb. */
export function attach(context: Context, clause: Clause): void {
  const { tree } = context;
  const { predicate } = clause;
  clause.verbal =
    !tree.has(predicate, Role.Copula) ||
    (tree.isA(predicate, VERBAL) &&
      tree.shows(predicate, Feature.Participle | Feature.Gerund) &&
      !tree.has(predicate, Role.Marker));
  if (clause.verbal && tree.has(predicate, AUXILIARIES) && tree.isA(predicate, NOMINAL | Pos.Pronoun | Pos.Number))
    clause.verbal = false;

  if (tree.has(predicate, Role.Marker | Role.Subject)) clause.outerCopula = outerCopula(tree, predicate);
  if (clause.outerCopula !== NONE) clause.verbal = false;
  else if (isCleft(tree, predicate)) clause.verbal = true;

  clause.link = linkOf(context, clause);
  const first =
    tree.plays(predicate, Role.Conjunct) && clause.link === Link.Main ? firstConjunct(context, clause) : null;
  if (first !== null && first.link !== Link.Tag) {
    clause.first = first;
    const origin = first.first ?? first;
    clause.previous = origin.latest ?? first;
    origin.latest = clause;
    clause.link = first.link;
    clause.governor = first.governor;
    clause.antecedent = first.antecedent;
    clause.modifier = first.modifier;
    clause.rules.push(COORDINATED);
  } else if (clause.link === Link.Relative || clause.link === Link.Reduced) {
    clause.antecedent = tree.head(predicate);
    clause.modifier = predicate;
  } else if (clause.link === Link.Composed && clause.governor !== null) {
    // In "vai passar a ser", both verbs may hang from the first.
    const { governor } = clause;
    clause.governor = governor.continuation ?? governor;
    governor.continuation = clause;
    clause.antecedent = clause.governor.antecedent;
    clause.modifier = clause.governor.modifier;
  }
  clause.rules.push(LINKS[clause.link]);
}
