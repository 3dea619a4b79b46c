import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Clause } from "../../openie/clause/clause.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { predicateTraits, Trait } from "./traits.js";

const CLAUSES = Role.Clause | Role.Open | Role.Adverbial;

/** "faz *frio*", "fazia *dois anos*", "it took *a week*". */
function tellsTime(tree: Tree, noun: Word): boolean {
  return noun !== NONE && (tree.words.means(noun, Lemma.time) || (predicateTraits(tree, noun) & Trait.Judgement) !== 0);
}

/**
 * Whether a clause's dropped subject, or its *it*, stands for nothing: "choveu", "é preciso esperar", "parece que
 * sim", "it is hard to find welders".
 */
export function isImpersonal(tree: Tree, { predicate, verbal }: Clause): boolean {
  const traits = predicateTraits(tree, predicate);
  if (tree.has(predicate, Role.Copula) || !verbal) {
    if (traits & Trait.Judgement && (tree.has(predicate, CLAUSES) || !tree.has(predicate, Role.Determiner)))
      return true;
    // "são três horas", "era 1990", "foi em Faro que nasceu".
    return tree.isA(predicate, Pos.Number) || (tellsTime(tree, predicate) && !tree.has(predicate, Role.Nominal));
  }
  const open = tree.child(predicate, Role.Open);
  if (traits & Trait.Weather && open === NONE) return true;
  // "começou a *chover*", "pode *haver*", "torna-se *difícil* sair".
  if (open !== NONE && predicateTraits(tree, open) & Trait.Weather) return true;
  if (open !== NONE && tree.isA(open, Pos.Adjective) && tellsTime(tree, open) && tree.has(open, CLAUSES)) return true;
  if (tree.has(predicate, Role.Clause) && !tree.has(predicate, Role.Object)) {
    // "foi anunciado que", "it is said that", "sabe-se que"; but "queixou-se de que".
    if (tree.has(predicate, Role.PassiveAuxiliary)) return true;
    const isReflexive = tree.childIn(predicate, Role.Expletive | Role.Subject, Form.reflexive) !== NONE;
    if (isReflexive && !tree.words.is(tree.start(tree.child(predicate, Role.Clause)), Form.of)) return true;
  }
  if ((traits & Trait.Impersonal) === 0) return false;
  const object = tree.child(predicate, Role.Object);
  return tellsTime(tree, object) || (object === NONE && tree.has(predicate, Role.Clause));
}
