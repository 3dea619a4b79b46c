import { NONE, type Word } from "../conll/sentence.js";
import { Form, Lemma } from "../patterns/word-lists.js";
import { AUXILIARIES, Feature, Pos, Role, VERBAL } from "../tree/categories.js";
import type { Tree } from "../tree/tree.js";
import type { Argument, Clause } from "./clause.js";
import type { Context } from "./context.js";
import {
  INTRODUCERS,
  inflectedWord,
  isIntroducedBy,
  isNegation,
  isPredicate,
  isQuantified,
  isSetOff,
  isTensed,
} from "./grammar.js";
import { relativePronoun } from "./relative.js";
import { lastAuxiliary } from "./verb.js";

// Which dependents of a noun stay in its constituent.

const OF_THE_CLAUSE =
  AUXILIARIES |
  Role.Subject |
  Role.Marker |
  Role.Expletive |
  Role.Clause |
  Role.Open |
  Role.Agent |
  Role.Object |
  Role.Indirect |
  Role.Loose;

/** The head of a copular clause has children of two kinds: those of the clause, and those of the attribute. */
export function belongsToAttribute({ tree }: Context, head: Word, child: Word): boolean {
  if (tree.plays(child, OF_THE_CLAUSE)) return false;
  if (
    tree.plays(child, Role.Oblique | Role.Adverbial) ||
    (tree.plays(child, Role.Nominal) && tree.isA(head, Pos.Adjective))
  ) {
    return isIntroducedBy(tree, child, Form.comparison);
  }
  if (!tree.plays(child, Role.Adverb)) return true;
  const copula = lastAuxiliary(tree, head);
  const isInside = copula < head ? child > copula && child < head : child < head;
  return (
    isInside &&
    !isNegation(tree, child) &&
    !tree.words.is(child, Form.connective) &&
    !tree.words.opens(child, Form.notOnly) &&
    !tree.words.opens(child - 1, Form.notOnly)
  );
}

/** A clause that gives a fact of its own, as opposed to one that completes its noun: "a decisão *de vender*". */
function isDetachable(tree: Tree, modifier: Word): boolean {
  if (tree.plays(modifier, Role.Relative) || relativePronoun(tree, modifier) !== NONE) return true;
  if (tree.has(modifier, INTRODUCERS) || isTensed(tree, modifier) || tree.shows(modifier, Feature.Infinitive))
    return false;
  return (
    isPredicate(tree, modifier) &&
    tree.has(modifier, Role.Object | Role.Oblique | Role.Agent | Role.Open | Role.Adverbial)
  );
}

function isSelective(tree: Tree, noun: Word): boolean {
  const roles = Role.Adjective | Role.Determiner | Role.Number;
  for (let child = tree.child(noun, roles); child !== NONE; child = tree.next(child, roles)) {
    if (tree.words.means(child, Lemma.selective) || tree.shows(child, Feature.Superlative)) return true;
    if (tree.words.means(tree.child(child, Role.Adverb), Lemma.selective)) return true;
  }
  return false;
}

/** Whether the claim would be wider without a restrictive clause: "Os alunos *que chumbaram* repetem o ano". */
function narrowsClaim({ tree, words }: Context, clause: Clause, argument: Argument, modifier: Word): boolean {
  const noun = tree.head(modifier);
  if (clause.negated || !tree.isA(noun, Pos.Noun | Pos.Name) || isQuantified(tree, noun) || isSelective(tree, noun))
    return true;
  const isSubject = argument === clause.subject && noun === argument.head;
  const isDefinite = tree.childIn(noun, Role.Determiner, Form.definite) !== NONE;
  if (tree.shows(noun, Feature.Plural)) return isSubject || isDefinite || noun === argument.head;
  if (tree.isA(noun, Pos.Name)) return false;
  const mood = tree.features(inflectedWord(tree, modifier));
  if (mood & Feature.Subjunctive || words.means(noun, Lemma.time)) return true;
  if (argument === clause.attribute) return isDefinite && noun === argument.head;
  // "O aluno que chumba repete o ano" speaks of any pupil.
  return isSubject && (clause.features & (Feature.Present | Feature.Future)) !== 0 && (mood & Feature.Present) !== 0;
}

/** Whether a dependent stays with its head. Those that give facts of their own, and asides such as ages, do not. */
export function modifiesInPlace(context: Context, clause: Clause, argument: Argument, word: Word): boolean {
  const { tree, words, profile } = context;
  const head = tree.head(word);
  if (tree.plays(word, Role.Parataxis | Role.Orphan)) return false;
  if (tree.plays(word, Role.Conjunct)) {
    const isClause =
      tree.has(word, Role.Subject | Role.Orphan | AUXILIARIES) ||
      (tree.isA(word, VERBAL) && (isTensed(tree, word) || tree.has(head, AUXILIARIES)));
    return !isClause || (tree.isA(head, VERBAL) && head !== argument.head);
  }
  if (word < head || tree.plays(word, Role.Name | Role.Fixed | Role.Compound | Role.Coordinator | Role.Preposition))
    return true;
  // "May 5, *1990*" is one date.
  if (isSetOff(tree, word)) return tree.isA(word, Pos.Number) && words.means(head, Lemma.time);
  if (!tree.plays(word, Role.Attributive | Role.Relative) || profile.modifiers === "restrictive") return true;
  return !isDetachable(tree, word) || narrowsClaim(context, clause, argument, word);
}
