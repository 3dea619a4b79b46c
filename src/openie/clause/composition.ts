import { NONE } from "../../input/conll/sentence.js";
import { Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { type Argument, type Clause, Shape } from "./clause.js";
import { wholePhrase } from "./constituent.js";
import type { Context } from "./context.js";
import { INTRODUCERS, isIntroducedBy } from "./grammar.js";
import { clip, EMPTY, join } from "./phrase.js";
import { rule } from "./rule.js";
import { MAX_ARGUMENT_WORDS } from "./runs.js";
import { isModal, markModal } from "./verb.js";

const OBJECT_CONTROL = rule("verb.object-control");

/** Real chains reach four or five verbs. */
const MAX_DEPTH = 12;

/** Moves an argument into V. */
export function absorb(context: Context, clause: Clause, argument: Argument): void {
  const phrase = wholePhrase(context, clause, argument);
  if (phrase === null)
    clause.silence ??= context.tree.weight(argument.head) > MAX_ARGUMENT_WORDS ? "too-long" : "no-argument";
  else clause.verb = join(context.marks, clause.verb, phrase);
}

/**
 * "decidiu vender o terreno": the subordinate verb joins its governor's in one V, and takes over its subject and
 * complements. An object or attribute of the governor sits between them: "obrigou *a seguradora* a pagar".
 */
export function compose(context: Context, clause: Clause, governor: Clause): void {
  const { tree, words, marks } = context;
  const { predicate, first } = clause;
  let own = clause.verb;
  // "deixou de fumar e *beber*" shares the preposition.
  const introducer =
    first !== null && !tree.has(predicate, INTRODUCERS) ? tree.child(first.predicate, INTRODUCERS) : NONE;
  if (introducer !== NONE) own = join(marks, [introducer, introducer], own);

  clause.subject = governor.subject;
  const modal = isModal(tree, governor.predicate, tree.start((first ?? clause).predicate));
  clause.negatedAfar =
    !clause.negated &&
    governor.negated &&
    (governor.negatedAfar || !(modal || words.means(governor.predicate, Lemma.implicative)));
  clause.negated ||= governor.negated;
  clause.silence = governor.silence === "composed" ? null : governor.silence;
  if (governor.attribute?.shape !== Shape.AfterCopula) governor.silence ??= "composed";
  if (modal) markModal(clause);
  clause.depth = governor.depth + 1;
  // What follows a copula as a clause is its attribute, whole.
  if (governor.attribute?.shape === Shape.AfterCopula) clause.silence = "no-subject";
  if (clause.depth > MAX_DEPTH) clause.silence = "too-long";
  if (clause.silence !== null) return;

  // "*não* pôde ser", where the negation hangs from the last verb.
  const early = own[0] < governor.predicate && first === null ? clip(marks, own, 1, governor.predicate) : EMPTY;
  if (early.length > 0) own = clip(marks, own, governor.predicate, tree.length);
  clause.verb = join(marks, early, governor.verb);

  clause.undivided ||= governor.undivided;
  clause.features = governor.features;
  clause.passive ||= governor.passive;
  clause.rules.push(...governor.rules.filter((rule) => !clause.rules.includes(rule)));

  const controls = words.means(governor.predicate, Lemma.objectControl);
  const { object, attribute } = governor;
  clause.hasController = governor.hasController || object !== null || attribute !== null;
  if (attribute !== null) absorb(context, clause, attribute);
  if (object !== null && (object.head > predicate || (object.omitted !== NONE && !controls))) {
    // "o livro que decidiu comprar": the object belongs to the last verb, whichever the parser chose.
    clause.object = object;
  } else if (object !== null) {
    absorb(context, clause, object);
    clause.rules.push(OBJECT_CONTROL);
  }
  for (const complement of governor.complements) {
    const isBetween =
      complement.head >= governor.predicate && complement.head < predicate && complement.shape === Shape.Nominal;
    const isController =
      tree.plays(complement.head, Role.Indirect) || isIntroducedBy(tree, complement.head, Form.dative);
    if (isBetween && (isController || complement.head === governor.predicate)) absorb(context, clause, complement);
    else clause.complements.push(complement);
  }
  clause.lead = clause.verb;
  clause.tail = own;
  clause.verb = join(marks, clause.verb, own);
}
