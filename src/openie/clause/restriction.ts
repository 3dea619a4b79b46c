import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";
import { type Clause, Stance } from "./clause.js";
import type { Context } from "./context.js";
import { inflectedWord, isDefinite, isIntroducedBy, isSelective, isSetOff, isTensed, mayBePlural } from "./grammar.js";
import { rule } from "./rule.js";
import { take } from "./stance-rule.js";

// A clause that only picks out some of a kind states nothing: "um curso para idosos *que detestam computadores*".

const RESTRICTION = rule("status.restriction");

/** "*dois* navios", "*esses* navios", "*os seus* navios": some particular ones. */
function isParticular(tree: Tree, noun: Word): boolean {
  return (
    tree.has(noun, Role.Number | Role.Possessor) || tree.childIn(noun, Role.Determiner, Form.demonstrative) !== NONE
  );
}

/** Whether a clause holds a name or a number. */
function namesSomething(tree: Tree, clause: Word): boolean {
  const last = Math.min(tree.end(clause), clause + REACH);
  for (let word = Math.max(tree.start(clause), clause - REACH); word <= last; word++)
    if (tree.isA(word, Pos.Name | Pos.Number)) return true;
  return false;
}

/** Whether a clause with no comma before it says which ones are meant, and not that some known thing is so. */
export function onlyRestricts(tree: Tree, noun: Word, modifier: Word): boolean {
  if (isSetOff(tree, modifier) || modifier < noun || tree.isA(noun, Pos.Name)) return false;
  if (tree.isA(noun, Pos.Pronoun | Pos.Determiner) || tree.words.is(noun, Form.indefinite))
    return !tree.words.is(noun, Form.personal);
  if (!tree.isA(noun, Pos.Noun)) return false;
  // "o dia *em que Rui chegou*" does say that he arrived.
  if ((tree.words.means(noun, Lemma.time) || tree.words.means(noun, Lemma.way)) && isTensed(tree, modifier))
    return false;
  const definite = isDefinite(tree, noun);
  // What describes an attribute or an apposition is said of the one that they describe.
  if (!definite && (tree.has(noun, Role.Copula) || tree.plays(noun, Role.Apposition))) return false;
  if (isSelective(tree, noun)) return true;
  const isNested = tree.plays(noun, Role.Nominal);
  // In "ecrãs de *6 polegadas* que a Brantel desenhou", a measure is no antecedent.
  if (isParticular(tree, noun))
    return (
      isNested &&
      !definite &&
      tree.has(noun, Role.Number) &&
      isIntroducedBy(tree, noun, Form.of) &&
      !tree.words.means(tree.head(noun), Lemma.quantity)
    );
  const tense = tree.features(inflectedWord(tree, modifier));
  const isEpisode = (tense & Feature.Finite && tense & Feature.Past) || tree.has(modifier, Role.Agent);
  if (mayBePlural(tree, noun))
    return !(definite && isEpisode && (tense & Feature.Finite || namesSomething(tree, modifier)));
  if (!tree.has(noun, Role.Determiner)) return true;
  // "a hipótese *apresentada na lei*" tells nothing, and "o mapa *desenhado por Ana*" does.
  if (namesSomething(tree, modifier)) return !definite && isNested && !isEpisode;
  return (tense & Feature.Finite) === 0
    ? definite || !isEpisode
    : (isNested || tree.isA(tree.child(modifier, Role.Subject), Pos.Noun)) && !isEpisode;
}

/** Keeps such a clause from being asserted. */
export function readRestriction({ tree, profile }: Context, clause: Clause): void {
  if ((clause.stance & ~Stance.Attributed) !== 0 || !onlyRestricts(tree, clause.antecedent, clause.modifier)) return;
  if (profile.restrictions) take(clause, Stance.Conditional, RESTRICTION);
  else clause.silence = "restriction";
}
