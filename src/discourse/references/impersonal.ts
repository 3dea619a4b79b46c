import type { Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Lemma } from "../../language/word-lists.js";
import type { Clause } from "../../openie/clause/clause.js";
import { lacksAnySubject } from "../../openie/clause/impersonal.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { predicateTraits, Trait } from "./traits.js";

const CLAUSES = Role.Clause | Role.Open | Role.Adverbial;

/**
 * Whether a clause's dropped subject, or its *it*, stands for nothing: "faz frio", "era 1990", "it rained", "it is hard
 * to find welders". The extractor supplies no subject in the plainest cases, and this adds the likely ones.
 */
export function speaksOfNothing(tree: Tree, clause: Clause): boolean {
  const { predicate, verbal } = clause;
  const isIdle = (word: Word): boolean =>
    (predicateTraits(tree, word) & Trait.Judgement) !== 0 || tree.words.means(word, Lemma.time);
  if (lacksAnySubject(tree, clause)) return true;
  if (!verbal) {
    // "são *18* buracos".
    if (tree.isA(predicate, Pos.Number) || (tree.has(predicate, Role.Number) && !tree.has(predicate, Role.Determiner)))
      return true;
    return isIdle(predicate) && (tree.has(predicate, CLAUSES) || !tree.has(predicate, Role.Determiner));
  }
  const traits = predicateTraits(tree, predicate);
  const open = tree.child(predicate, Role.Open);
  if (traits & Trait.Weather || (open && predicateTraits(tree, open) & Trait.Weather)) return true;
  // "torna-se *difícil* sair".
  if (open && tree.isA(open, Pos.Adjective) && isIdle(open) && tree.has(open, CLAUSES)) return true;
  if (!mayBeImpersonal(tree, predicate)) return false;
  const object = tree.child(predicate, Role.Object);
  return object ? isIdle(object) : tree.has(predicate, Role.Clause);
}

export const mayBeImpersonal = (tree: Tree, verb: Word): boolean =>
  tree.words.means(verb, Lemma.impersonal) || (predicateTraits(tree, verb) & Trait.Impersonal) !== 0;
