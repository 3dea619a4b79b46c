import { NONE, wordColumn } from "../../input/conll/sentence.js";
import { Feature, Role } from "../../language/categories.js";
import { fallBackOnAdverb, findArguments } from "./arguments.js";
import { attach } from "./attachment.js";
import { Argument, Clause, Link, Shape } from "./clause.js";
import { compose } from "./composition.js";
import type { Context } from "./context.js";
import { isPredicate } from "./grammar.js";
import { clip } from "./phrase.js";
import { checkAntecedent } from "./relative.js";
import { findReports, type Report } from "./reports.js";
import { rule } from "./rule.js";
import { findStance, reportedBy } from "./stance.js";
import { findSubject } from "./subject.js";
import { findVerb } from "./verb.js";
import { VERBLESS_ROLES, verblessClause } from "./verbless.js";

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
}

/** A verb with only a subject has no structure. It gives a triple only if some part of it can stand as the argument. */
function completeIntransitive(context: Context, clause: Clause): void {
  const { tree, marks } = context;
  const { predicate } = clause;
  if (context.profile.nominalArguments) {
    clause.silence = "no-argument";
    return;
  }
  if (clause.link !== Link.Reduced) fallBackOnAdverb(context, clause);
  if (clause.complements.length > 0) return;
  if (clause.link !== Link.Composed && clause.passive && tree.shows(predicate, Feature.Participle)) {
    clause.lead = clip(marks, clause.verb, 1, predicate - 1);
    clause.tail = clip(marks, clause.verb, predicate, tree.length);
  }
  if (clause.lead.length === 0 || clause.tail.length === 0) {
    clause.silence = "no-argument";
    return;
  }
  clause.verb = clause.lead;
  clause.attribute = new Argument(predicate, Shape.Verb);
  clause.rules.push(LAST_VERB);
}

/** The clauses of the sentence at hand, in the order of their predicates. Those that give no triple say why. */
export function findClauses(context: Context): Clause[] {
  const { tree } = context;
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
    }
  }

  let isSorted = true;
  let previous = NONE;
  for (const clause of clauses) {
    const isBare = clause.object === null && clause.attribute === null && clause.complements.length === 0;
    if (clause.silence === null && isBare) completeIntransitive(context, clause);
    isSorted &&= previous < clause.predicate;
    previous = clause.predicate;
  }
  return isSorted ? clauses : clauses.sort((a, b) => a.predicate - b.predicate);
}
