import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";
import { Argument, antecedentArgument, Clause, Shape } from "./clause.js";
import type { Context } from "./context.js";
import { isPersonNoun, isSetOff } from "./grammar.js";
import { rule } from "./rule.js";

// "O Brasil exporta soja e *a Argentina, trigo*": a conjunct whose verb is left unsaid.

const GAPPING = rule("clause.gapped");

/** "and Sudland, *rice*": a last conjunct that comes after the one with the coordinator. */
function trailingConjunct(tree: Tree, conjunct: Word): Word {
  const next = tree.has(conjunct, Role.Coordinator) ? tree.nextSibling(conjunct) : NONE;
  return tree.plays(next, Role.Conjunct) && !tree.has(next, Role.Coordinator) && tree.nextSibling(next) === NONE
    ? next
    : NONE;
}

/** What follows the missing verb, if a conjunct has one. A parser often takes it for an apposition or one more conjunct. */
export function remnantOf(tree: Tree, conjunct: Word): Word {
  if (!tree.plays(conjunct, Role.Conjunct)) return NONE;
  const orphan = tree.child(conjunct, Role.Orphan);
  if (orphan !== NONE) return orphan;
  const other = tree.child(conjunct, Role.Apposition) || trailingConjunct(tree, conjunct);
  if (other === NONE || !isSetOff(tree, other) || isPersonNoun(tree, other) || tree.isA(other, VERBAL)) return NONE;
  if (
    tree.isA(tree.child(conjunct, Role.Preposition), Pos.Preposition) ||
    tree.has(conjunct, AUXILIARIES) ||
    tree.isA(conjunct, VERBAL)
  )
    return NONE;
  const first = tree.head(conjunct);
  if (tree.isA(first, VERBAL)) return tree.has(other, AUXILIARIES) ? NONE : other;
  // The conjunct is like the subject, and what follows it is like the object.
  const subject = tree.child(tree.head(first), Role.Subject);
  const isParallel =
    tree.tag(conjunct) === tree.tag(subject) &&
    tree.tag(other) === tree.tag(first) &&
    tree.tag(conjunct) !== tree.tag(first);
  return tree.plays(first, Role.Object) && isParallel ? other : NONE;
}

/** Whether a conjunct is one of the two parts of such a clause. */
export function isGapped(tree: Tree, conjunct: Word): boolean {
  if (remnantOf(tree, conjunct) !== NONE) return true;
  return (
    tree.nextSibling(conjunct) === NONE && remnantOf(tree, tree.child(tree.head(conjunct), Role.Conjunct)) === conjunct
  );
}

/** The clause of such a conjunct, with the verb of the first. Null unless its two parts match that verb's arguments. */
export function gappedClause({ tree, words }: Context, conjunct: Word, first: Clause): Clause | null {
  const remnant = remnantOf(tree, conjunct);
  const { predicate, object, complements } = first;
  if (
    remnant < conjunct ||
    first.subject === null ||
    first.silence !== null ||
    !first.verbal ||
    first.negated ||
    first.attribute !== null
  )
    return null;
  if (tree.head(conjunct) !== predicate && tree.head(conjunct) !== object?.head) return null;
  if (
    tree.isA(tree.child(conjunct, Role.Preposition), Pos.Preposition) ||
    tree.next(remnant, Role.Orphan) !== NONE ||
    tree.childIn(conjunct, Role.Coordinator, Form.or) !== NONE
  )
    return null;
  const preposition = tree.child(remnant, Role.Preposition);
  const matches = ({ head }: Argument): boolean =>
    words.form(tree.child(head, Role.Preposition)) === words.form(preposition);
  if (
    preposition === NONE
      ? object?.shape !== Shape.Nominal || first.incomplete
      : object !== null || !complements.slice(0, REACH).some(matches)
  )
    return null;

  const clause = new Clause(predicate, first.governor);
  const { link, inflected, features, passive, verb, stance, source } = first;
  Object.assign(clause, { first, link, inflected, features, passive, verb, stance, source });
  clause.subject = antecedentArgument(conjunct, remnant);
  if (preposition === NONE) clause.object = new Argument(remnant);
  else clause.complements.push(new Argument(remnant));
  clause.rules.push(GAPPING);
  return clause;
}
