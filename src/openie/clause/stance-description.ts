import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, Pos, Role } from "../../language/categories.js";
import { Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Clause, Link, Stance } from "./clause.js";
import type { Context } from "./context.js";
import { isDefinite, isSetOff, mayBePlural } from "./grammar.js";
import { rule } from "./rule.js";
import { EXCLUSION, inherit, type StanceRule, takeAll, UNREAL } from "./stance-rule.js";

// What describes a known thing is taken for granted, even in a question. What describes a sought one is not.

const standsApart = (tree: Tree, { modifier, link }: Clause): boolean =>
  link === Link.Verbless || isSetOff(tree, modifier);

const isPresupposed = (tree: Tree, clause: Clause): boolean =>
  tree.isA(clause.antecedent, Pos.Name) || isDefinite(tree, clause.antecedent) || standsApart(tree, clause);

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

/** "não tem um carro *que ande*". */
const absent: StanceRule = {
  rule: EXCLUSION,
  stance: Stance.Denied,
  fits: ({ tree }, clause, governor) =>
    governor?.negated === true &&
    !isPresupposed(tree, clause) &&
    (clause.antecedent === governor.object?.head ||
      clause.antecedent === governor.attribute?.head ||
      governor.subject === null),
};

const sought: StanceRule = {
  rule: UNREAL,
  stance: Stance.Modal,
  fits: ({ tree }, clause, governor) =>
    governor !== null &&
    isSought(tree, clause.antecedent, governor) &&
    !isPresupposed(tree, clause) &&
    !(governor.negated && (clause.antecedent === governor.object?.head || governor.subject === null)),
};

/** "uma escola *que respeite os alunos*". */
const subjunctive: StanceRule = {
  rule: UNREAL,
  stance: Stance.Modal,
  fits: (_, { features }) => (features & Feature.Subjunctive) !== 0,
};

const generic: StanceRule = {
  rule: rule("status.generic-restriction"),
  stance: Stance.Conditional,
  fits: ({ tree }, clause, governor) =>
    governor !== null && !standsApart(tree, clause) && isGeneric(tree, clause, governor),
};

/** All that fit apply. */
const DESCRIPTION_RULES: readonly StanceRule[] = [absent, sought, subjunctive, generic];

/** Gives its stance to a relative clause, a participle or an apposition. */
export function describe(context: Context, clause: Clause, governor: Clause | null): void {
  const { tree } = context;
  const { antecedent } = clause;
  // What describes the source is no part of its claim.
  if (governor === null || (antecedent === governor.source?.head && tree.head(antecedent) === governor.predicate))
    return;
  inherit(clause, governor, isPresupposed(tree, clause) ? governor.sharedStance & Stance.Attributed : governor.stance);
  takeAll(DESCRIPTION_RULES, context, clause, governor);
}
