import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { Argument, type Clause, Link, Shape, Stance } from "./clause.js";
import type { Context } from "./context.js";
import {
  inflectedWord,
  isDefinite,
  isIntroducedBy,
  isNegativeNominal,
  isPredicate,
  isSetOff,
  isTensed,
  mayBePlural,
} from "./grammar.js";
import { namesSource, type Report } from "./reports.js";
import { type Rule, rule } from "./rule.js";

const CLAIM = rule("status.claim");
const FACTIVE = rule("status.factive");
const DENIAL = rule("status.denial");
const WISH = rule("status.wish");
const CONDITION = rule("status.condition");
const CONSEQUENCE = rule("status.consequence");
const PURPOSE = rule("status.purpose");
const EXCLUSION = rule("status.exclusion");
const GENERIC = rule("status.generic-restriction");
const UNREAL = rule("status.unreal");
const DISJUNCTION = rule("status.disjunction");
const NOR = rule("status.nor");
const QUOTATION = rule("status.quotation");
const QUESTION = rule("status.question");
const COMMAND = rule("status.command");

function take(clause: Clause, stance: number, rule: Rule): void {
  clause.stance |= stance;
  clause.rules.push(rule);
}

function inherit(clause: Clause, from: Clause, stance: number): void {
  clause.stance |= stance;
  if (stance !== 0) clause.source = from.source;
}

/** A complement clause is not asserted, unless its governor is known to make it so. */
function embed({ tree, words }: Context, clause: Clause, governor: Clause | null): void {
  const { predicate } = clause;
  const head = tree.head(predicate);
  const ofPredicate = governor !== null && governor.predicate === head;
  // "o facto *de que*" takes its clause for granted, whatever is then said of it.
  const isGranted = !ofPredicate && tree.isA(head, Pos.Noun) && words.means(head, Lemma.factive);
  const negated = !isGranted && (governor?.negated ?? false);
  if (governor !== null)
    inherit(clause, governor, isGranted ? governor.sharedStance & Stance.Attributed : governor.stance);
  const speaker =
    ofPredicate && governor.verbal && !governor.passive && governor.subject?.shape === Shape.Nominal
      ? governor.subject
      : null;

  const start = tree.start(predicate);
  const opener = tree.head(start);
  const isOwn =
    opener === predicate || (tree.head(opener) === predicate && !tree.plays(opener, Role.Adverbial | Role.Subject));
  const asks = isOwn && !tree.plays(start, Role.Expletive) && words.opens(start, Form.interrogative);
  if (asks || words.means(head, Lemma.asking)) take(clause, Stance.Question, QUESTION);
  else if (words.means(head, Lemma.denial)) take(clause, negated ? Stance.Attributed : Stance.Denied, DENIAL);
  else if (negated && words.means(head, Lemma.factive) && !words.means(head, Lemma.implicative))
    take(clause, Stance.Attributed, CLAIM);
  else if (negated) take(clause, governor?.negatedAfar ? Stance.Attributed : Stance.Denied, DENIAL);
  else if (words.means(head, Lemma.wish) || words.means(head, Lemma.modal)) take(clause, Stance.Modal, WISH);
  else if (words.means(head, Lemma.factive)) {
    clause.rules.push(FACTIVE);
    return;
  } else take(clause, Stance.Attributed, CLAIM);
  if (speaker !== null && !words.means(head, Lemma.causing)) clause.source = speaker;
}

/** "*se chover*", "*quando chove*", "*had he known*". */
function isCondition(tree: Tree, word: Word): boolean {
  if (isIntroducedBy(tree, word, Form.condition)) {
    // "*no caso de* Rui" only names a case.
    const namesCase =
      !isPredicate(tree, word) && tree.has(word, Role.Determiner) && !tree.contains(word, Role.Attributive);
    return !namesCase && !isIntroducedBy(tree, word, Form.unreal);
  }
  if (!tree.plays(word, Role.Adverbial) || !isPredicate(tree, word)) return false;
  const inflected = inflectedWord(tree, word);
  if (isIntroducedBy(tree, word, Form.habit)) {
    return (
      tree.shows(inflected, Feature.Subjunctive) ||
      (tree.shows(inflected, Feature.Present) && tree.shows(inflected, Feature.Finite))
    );
  }
  const isInverted = inflected === tree.start(word) && inflected !== word && tree.child(word, Role.Subject) > inflected;
  return (
    isInverted &&
    isTensed(tree, word) &&
    (!tree.words.language.dropsSubjects || tree.shows(inflected, Feature.Subjunctive))
  );
}

function adjoin({ tree }: Context, clause: Clause, governor: Clause | null): void {
  const { predicate } = clause;
  // "segundo *informou* o ministério" is not itself the ministry's claim.
  const withheld = namesSource(tree, predicate) ? Stance.Denied | Stance.Attributed : Stance.Denied;
  if (governor !== null) inherit(clause, governor, governor.stance & ~withheld);
  // The introducer may be the clause's head: "*antes* que chova", "em *vez* de vender".
  const head = tree.head(predicate);
  const introduced = head !== governor?.predicate && head < predicate ? head : predicate;
  const opensWith = (list: number): boolean =>
    isIntroducedBy(tree, predicate, list) ||
    (introduced !== predicate && tree.words.opens(tree.start(introduced), list));

  if (isCondition(tree, predicate) || (opensWith(Form.condition) && !opensWith(Form.unreal)))
    take(clause, Stance.Conditional, CONDITION);
  else if (opensWith(Form.exclusion)) take(clause, Stance.Denied, EXCLUSION);
  else if (opensWith(Form.unreal)) take(clause, Stance.Modal, UNREAL);
  else if (opensWith(Form.purpose)) take(clause, Stance.Modal, PURPOSE);
  // "não saiu *levando as chaves*".
  else if (
    governor !== null &&
    !isTensed(tree, predicate) &&
    !isSetOff(tree, predicate) &&
    predicate > governor.predicate
  ) {
    if (governor.negated || governor.stance & Stance.Denied) take(clause, Stance.Denied, EXCLUSION);
  }
}

/** What describes a known thing is taken for granted, even in a question. What describes a sought one is not. */
export function describe({ tree }: Context, clause: Clause, governor: Clause | null): void {
  const { antecedent, modifier } = clause;
  // What describes the source is no part of its claim.
  if (governor === null || (antecedent === governor.source?.head && tree.head(antecedent) === governor.predicate))
    return;
  const isKnown = tree.isA(antecedent, Pos.Name) || isDefinite(tree, antecedent);
  const isAside = isSetOff(tree, modifier) || clause.link === Link.Verbless;
  if (isKnown || isAside) {
    inherit(clause, governor, governor.sharedStance & Stance.Attributed);
  } else {
    inherit(clause, governor, governor.stance);
    if (
      governor.negated &&
      (antecedent === governor.object?.head || antecedent === governor.attribute?.head || governor.subject === null)
    )
      take(clause, Stance.Denied, EXCLUSION);
    else if (isSought(tree, antecedent, governor)) take(clause, Stance.Modal, UNREAL);
  }
  if (clause.features & Feature.Subjunctive) take(clause, Stance.Modal, UNREAL);
  if (!isAside && isGeneric(tree, clause, governor)) take(clause, Stance.Conditional, GENERIC);
}

/** "is looking for *cooks* who speak Welsh": there may be none. */
function isSought(tree: Tree, noun: Word, { predicate, subject }: Clause): boolean {
  if (tree.head(noun) !== predicate || noun === subject?.head) return false;
  const preposition = tree.child(noun, Role.Preposition);
  return preposition === NONE
    ? tree.words.means(predicate, Lemma.seeking)
    : tree.words.pair(predicate, preposition, Lemma.seeking);
}

/** "Os motoristas *que ignoram o sinal* pagam multa" says what holds if they do, and not that they do. */
function isGeneric(tree: Tree, { antecedent, features }: Clause, governor: Clause): boolean {
  const isSubject = antecedent === governor.subject?.head;
  if (!tree.isA(antecedent, Pos.Noun) || !(isSubject || antecedent === governor.object?.head)) return false;
  if (
    (governor.features & (Feature.Present | Feature.Future)) === 0 ||
    (governor.verbal &&
      tree.has(governor.predicate, Role.Auxiliary) &&
      tree.shows(governor.predicate, Feature.Participle) &&
      !governor.passive)
  )
    return false;
  if (!mayBePlural(tree, antecedent) || tree.has(antecedent, Role.Number)) return false;
  const definite = isDefinite(tree, antecedent);
  return isSubject
    ? definite || !tree.has(antecedent, Role.Determiner | Role.Possessor)
    : definite && (features & Feature.Present) !== 0;
}

/** What the clause's own children and marks say of it. A conjunct shares this. */
function readSurroundings({ tree, marks }: Context, clause: Clause, reports: readonly Report[]): void {
  const { predicate, link } = clause;
  for (const report of reports) {
    if (report.host !== predicate) continue;
    take(clause, Stance.Attributed, report.rule);
    clause.source = report.source ?? clause.source;
  }
  const roles = Role.Adverbial | Role.Oblique;
  for (let child = tree.child(predicate, roles); child !== NONE; child = tree.next(child, roles)) {
    if (isCondition(tree, child)) {
      take(clause, Stance.Conditional, CONSEQUENCE);
      break;
    }
  }

  const quotation = marks.quotation(predicate);
  const subject = clause.subject?.head ?? predicate;
  if (quotation !== NONE && quotation === marks.quotation(subject) && (clause.stance & Stance.Attributed) === 0)
    take(clause, Stance.Attributed, QUOTATION);
  if (link !== Link.Main && link !== Link.Complement) return;
  const question = marks.lastQuestionMark;
  if (
    question > predicate &&
    (quotation !== NONE || marks.quotation(question) === NONE) &&
    marks.parenthesis(question) === marks.parenthesis(predicate)
  )
    take(clause, Stance.Question, QUESTION);
  const isJussive =
    link === Link.Main &&
    clause.first === null &&
    clause.features & Feature.Subjunctive &&
    !tree.has(predicate, Role.Marker) &&
    (clause.negated || !tree.has(predicate, Role.Adverb));
  if (clause.features & Feature.Imperative || isJussive) take(clause, Stance.Command, COMMAND);
}

/** "compra *ou* vende" asserts neither; "*nem* comprou *nem* vendeu" denies both. */
function readCoordinators({ tree }: Context, clause: Clause): void {
  const { predicate, first } = clause;
  if (tree.childIn(predicate, Role.Coordinator, Form.nor) !== NONE && !clause.negated) take(clause, Stance.Denied, NOR);
  if (first === null) {
    for (
      let child = tree.child(predicate, Role.Conjunct);
      child !== NONE && !clause.disjoined;
      child = tree.next(child, Role.Conjunct)
    ) {
      clause.disjoined =
        tree.childIn(child, Role.Coordinator, Form.or) !== NONE &&
        !isReformulation(tree, child) &&
        isPredicate(tree, child);
    }
  }
  // "Ninguém leu e assinou" says that no one did both.
  const { subject } = clause;
  const isJoint =
    clause.negated &&
    subject !== null &&
    (first === null
      ? tree.has(predicate, Role.Conjunct) &&
        tree.childIn(tree.child(predicate, Role.Conjunct), Role.Coordinator, Form.and) !== NONE &&
        !tree.has(tree.child(predicate, Role.Conjunct), Role.Subject) &&
        clause.verbal
      : subject === first.subject && tree.childIn(predicate, Role.Coordinator, Form.and) !== NONE);
  if (isJoint && isNegativeNominal(tree, subject.head)) take(clause, Stance.Modal, DISJUNCTION);
  if ((first ?? clause).disjoined && !clause.negated)
    take(clause, first?.negated ? Stance.Denied : Stance.Modal, DISJUNCTION);
}

/** "ou seja". */
function isReformulation(tree: Tree, conjunct: Word): boolean {
  return tree.words.opens(tree.start(conjunct), Form.connective);
}

/** "disse que leu, *mas que* o prazo passou": a main clause that opens so goes on with a report. */
function continueReport({ tree, words }: Context, clause: Clause): void {
  const { predicate, first } = clause;
  const marker = tree.child(predicate, Role.Coordinator) + 1;
  if (marker === 1 || tree.head(marker) !== predicate || !tree.plays(marker, Role.Marker)) return;
  if (!words.is(marker, Form.complementiser)) return;
  take(clause, Stance.Attributed, CLAIM);
  if (first?.subject?.shape === Shape.Nominal && words.means(first.predicate, Lemma.speech))
    clause.source = first.subject;
}

/** Settles whether the text states a clause, and if not, how it puts it. */
export function findStance(context: Context, clause: Clause, reports: readonly Report[]): void {
  const { tree } = context;
  const { governor, first, link } = clause;
  const own = clause.stance;
  clause.stance = 0;
  if (first !== null) {
    inherit(clause, first, first.sharedStance);
    if (link === Link.Adverbial) adjoin(context, clause, null);
  } else if (link === Link.Complement) embed(context, clause, governor);
  else if (link === Link.Adverbial) adjoin(context, clause, governor);
  else if (link === Link.Relative || link === Link.Reduced) describe(context, clause, governor);
  else if (link === Link.Composed && governor !== null) inherit(clause, governor, governor.stance);
  else if (link === Link.Main && governor !== null)
    inherit(clause, governor, governor.sharedStance & Stance.Attributed);
  if (link === Link.Main && first === null && tree.has(clause.predicate, Role.Marker)) adjoin(context, clause, null);
  if (link === Link.Main && tree.has(clause.predicate, Role.Marker)) continueReport(context, clause);

  readSurroundings(context, clause, reports);
  clause.sharedStance = clause.stance;
  clause.stance |= own;
  if (tree.has(clause.predicate, Role.Conjunct | Role.Coordinator) || first !== null) readCoordinators(context, clause);
}

/** (a treinadora, disse, O árbitro favoreceu os visitantes): the object of a speech tag is the clause that it covers. */
export function reportedBy(clause: Clause, reports: readonly Report[]): Argument | null {
  const report = reports.find(({ cue }) => cue === clause.predicate);
  if (report === undefined || report.host === NONE) return null;
  const said = new Argument(report.host, Shape.Clause);
  said.omitted = clause.predicate;
  return said;
}
