import { NONE, wordColumn } from "../../input/conll/sentence.js";
import { Feature, Pos, Role } from "../../language/categories.js";
import { Lemma } from "../../language/word-lists.js";
import { Mark, QUOTES } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { fallBackOnAdverb, findArguments } from "./arguments.js";
import { attach } from "./attachment.js";
import { Argument, Clause, Link, Shape } from "./clause.js";
import { compose } from "./composition.js";
import type { Context } from "./context.js";
import { hasDoubtfulSubject, isProse } from "./flaws.js";
import { gappedClause } from "./gapping.js";
import { isPredicate } from "./grammar.js";
import { addLifeDates } from "./life.js";
import { clip } from "./phrase.js";
import { checkAntecedent } from "./relative.js";
import { findReports, findSpeakers, type Report } from "./reports.js";
import { readRestriction } from "./restriction.js";
import { rule } from "./rule.js";
import { findStance, reportedBy } from "./stance.js";
import { findSubject } from "./subject.js";
import { lacksArgument } from "./valency.js";
import { findVerb } from "./verb.js";
import { frontedDescription, VERBLESS_ROLES, verblessClause } from "./verbless.js";

const LAST_VERB = rule("argument.last-verb");

/** For each word, one more than the index of the nearest clause at or above it. */
const enclosing = wordColumn();

function analyse(context: Context, clause: Clause, reports: readonly Report[]): void {
  attach(context, clause);
  findVerb(context, clause);
  const { link, governor, first } = clause;
  if (link === Link.Composed && governor !== null) {
    compose(context, clause, governor);
  } else {
    if (link === Link.Relative || link === Link.Reduced) checkAntecedent(context, clause);
    if (first !== null) clause.lender = first.lender;
    if (clause.silence === null) findSubject(context, clause);
    if (first !== null && context.tree.has(clause.predicate, Role.Subject)) first.lender = clause;
  }
  findArguments(context, clause);
  if (link === Link.Tag) clause.object ??= reportedBy(clause, reports);
  findStance(context, clause, reports);
  if (clause.silence !== null) return;
  if (!context.profile.doubtfulClauses && hasDoubtfulSubject(context.tree, clause)) clause.silence = "doubtful-subject";
  else if (clause.antecedent !== NONE) readRestriction(context, clause);
}

/** "decidiu | sair", "chegou | ontem": some part of a verb that has only a subject may stand as its argument. */
function findLastArgument(context: Context, clause: Clause): boolean {
  const { tree, marks } = context;
  const { predicate } = clause;
  if (context.profile.nominalArguments) return false;
  if (clause.link !== Link.Reduced && !lacksArgument(tree, clause)) fallBackOnAdverb(context, clause);
  if (clause.complements.length > 0) return true;
  if (
    clause.link !== Link.Composed &&
    clause.passive &&
    (clause.features & Feature.Gerund) === 0 &&
    tree.shows(predicate, Feature.Participle)
  ) {
    clause.lead = clip(marks, clause.verb, 1, predicate - 1);
    clause.tail = clip(marks, clause.verb, predicate, tree.length);
  }
  if (clause.lead.length === 0 || clause.tail.length === 0) return false;
  clause.verb = clause.lead;
  clause.attribute = new Argument(predicate, Shape.Verb);
  clause.rules.push(LAST_VERB);
  return true;
}

/** "A fábrica *fechou*": the verb is all that is said, and not the rest of a clause whose argument was lost or left out. */
function isEvent(tree: Tree, clause: Clause): boolean {
  const { predicate, link } = clause;
  if (!clause.verbal || link === Link.Reduced || link === Link.Tag || !tree.isA(predicate, Pos.Verb)) return false;
  if (
    tree.has(predicate, Role.Clause | Role.Open) ||
    tree.words.means(predicate, Lemma.modal) ||
    tree.words.means(predicate, Lemma.copula)
  )
    return false;
  return !lacksArgument(tree, clause);
}

/** Settles whether a clause that has been analysed gives triples. */
function conclude(context: Context, clause: Clause): void {
  const { tree } = context;
  if (clause.object !== null || clause.attribute !== null) return;
  if (clause.complements.length > 0) {
    if (lacksArgument(tree, clause)) clause.silence = "lacks-argument";
  } else if (!findLastArgument(context, clause) && !(context.intransitives && isEvent(tree, clause))) {
    clause.silence = "no-argument";
  }
}

/** The clauses of the sentence at hand, in the order of their predicates. Those that give no triple say why. */
export function findClauses(context: Context): Clause[] {
  const { tree, marks } = context;
  const clauses: Clause[] = [];
  const reports: Report[] = [];
  findReports(tree, reports);

  for (let index = 0; index < tree.size; index++) {
    const word = tree.topDown(index);
    const above = enclosing[tree.head(word)];
    enclosing[word] = above;
    if (isPredicate(tree, word)) {
      const clause = new Clause(word, above === NONE ? null : clauses[above - 1]);
      analyse(context, clause, reports);
      enclosing[word] = clauses.push(clause);
    } else if (tree.plays(word, VERBLESS_ROLES)) {
      const clause = verblessClause(context, word, above === NONE ? null : clauses[above - 1]);
      if (clause !== null) clauses.push(clause);
    } else if (above !== NONE && tree.plays(word, Role.Conjunct)) {
      const clause = gappedClause(context, word, clauses[above - 1]);
      if (clause !== null) clauses.push(clause);
    }
  }

  const prose = context.profile.doubtfulClauses || isProse(tree, clauses);
  if (marks.present & QUOTES) findSpeakers(tree, clauses);
  const main = clauses.find(({ link }) => link === Link.Main);
  if (main !== undefined && marks.present & Mark.OpenBracket && context.profile.lifeDates)
    addLifeDates(context, main, clauses);
  const description = main !== undefined && marks.present & Mark.Comma ? frontedDescription(context, main) : null;
  if (description !== null) clauses.push(description);

  let isSorted = true;
  let previous = NONE;
  for (const clause of clauses) {
    if (!prose) clause.silence = "not-prose";
    else if (clause.silence === null) conclude(context, clause);
    isSorted &&= previous < clause.predicate;
    previous = clause.predicate;
  }
  return isSorted ? clauses : clauses.sort((a, b) => a.predicate - b.predicate);
}
