import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { isDialogue } from "./attachment.js";
import { Argument, type Clause, Link, Shape, Stance } from "./clause.js";
import type { Context } from "./context.js";
import { isIntroducedBy, isNegativeNominal, isPredicate } from "./grammar.js";
import type { Report } from "./reports.js";
import { type Rule, rule } from "./rule.js";
import { adjoin, isCondition } from "./stance-adverbial.js";
import { embed } from "./stance-complement.js";
import { describe } from "./stance-description.js";
import { CLAIM, inherit, QUESTION, type StanceRule, take, takeAll } from "./stance-rule.js";

const DISJUNCTION = rule("status.disjunction");
export const QUOTATION: Rule = rule("status.quotation");
const REPORTED_FUTURE = rule("status.reported-future");
const NOR = rule("status.nor");

const isStatement = ({ link }: Clause): boolean => link === Link.Main || link === Link.Complement;

/** "*O banco libera o crédito* se o cliente pagar". */
const consequence: StanceRule = {
  rule: rule("status.consequence"),
  stance: Stance.Conditional,
  fits({ tree }, { predicate }) {
    const roles = Role.Adverbial | Role.Oblique;
    for (let child = tree.child(predicate, roles); child !== NONE; child = tree.next(child, roles)) {
      if (isCondition(tree, child) && !isIntroducedBy(tree, child, Form.concession)) return true;
    }
    return false;
  },
};

/** «O governo abandonou os pescadores.» */
const quotation: StanceRule = {
  rule: QUOTATION,
  stance: Stance.Attributed,
  fits({ tree, marks }, { predicate, subject, stance, link }) {
    const mark = marks.quotation(predicate);
    if (mark === NONE || stance & Stance.Attributed) return false;
    return mark === marks.quotation(link === Link.Relative ? tree.start(predicate) : subject?.head || predicate);
  },
};

/** "— O tesoureiro falsificou os recibos." The narrator speaks after every second dash. */
const dialogue: StanceRule = {
  rule: rule("status.dialogue"),
  stance: Stance.Attributed,
  fits({ tree, marks }, { predicate, stance, link }) {
    if (!isDialogue(tree) || stance & Stance.Attributed || link === Link.Tag) return false;
    return marks.dashesBefore(predicate) % 2 === 1;
  },
};

/** "O prefeito vetou o projeto?" */
const question: StanceRule = {
  rule: QUESTION,
  stance: Stance.Question,
  fits({ marks }, clause) {
    const { predicate } = clause;
    const mark = marks.lastQuestionMark;
    return (
      mark > predicate &&
      isStatement(clause) &&
      (marks.quotation(predicate) !== NONE || marks.quotation(mark) === NONE) &&
      marks.parenthesis(mark) === marks.parenthesis(predicate)
    );
  },
};

/** "Não assine você o contrato!" */
const command: StanceRule = {
  rule: rule("status.command"),
  stance: Stance.Command,
  fits({ tree }, clause) {
    const { predicate, features } = clause;
    if (features & Feature.Imperative) return isStatement(clause);
    if ((features & Feature.Subjunctive) === 0 || clause.link !== Link.Main || clause.first !== null) return false;
    return !tree.has(predicate, Role.Marker) && (clause.negated || !tree.has(predicate, Role.Adverb));
  },
};

/** What a clause's own children and marks say of it. All that fit apply, and a conjunct shares the result. */
const SURROUNDING_RULES: readonly StanceRule[] = [consequence, quotation, dialogue, question, command];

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

/** Whether a clause is indirect speech, with no condition of its own. "teria feito" stays a condition, or an allegation. */
function isReported({ tree, words, marks }: Context, clause: Clause): boolean {
  const { predicate, sharedStance, governor, link } = clause;
  if (
    (sharedStance & (Stance.Attributed | Stance.Conditional)) !== Stance.Attributed ||
    marks.quotation(predicate) !== NONE
  )
    return false;
  if (tree.has(predicate, Role.Auxiliary) && tree.shows(predicate, Feature.Participle) && !clause.passive) return false;
  if (link === Link.Complement)
    return (
      governor !== null && (governor.features & Feature.Present) === 0 && !words.means(governor.predicate, Lemma.modal)
    );
  return link === Link.Main && clause.source !== null;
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

  for (const report of reports) {
    if (report.host !== clause.predicate) continue;
    take(clause, Stance.Attributed, report.rule);
    clause.source = report.source ?? clause.source;
  }
  takeAll(SURROUNDING_RULES, context, clause, governor);
  // "*Reportedly*, he saw a flash but felt no pain": hearsay covers the conjuncts too, and so does a doubt that opens
  // the clause.
  const opensWithDoubt = own & Stance.Modal && context.words.opens(tree.start(clause.predicate), Form.hedge);
  clause.sharedStance = clause.stance | (own & (opensWithDoubt ? Stance.Attributed | Stance.Modal : Stance.Attributed));
  clause.stance |= own;
  // "disse que não *compraria* a firma" is the future of what was said, and no condition.
  if (own & Stance.Conditional && isReported(context, clause)) {
    clause.stance &= ~Stance.Conditional;
    clause.rules.push(REPORTED_FUTURE);
  }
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
