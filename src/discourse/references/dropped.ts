import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Feature, NOMINAL, PERSON, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { type Clause, Link, Stance } from "../../openie/clause/clause.js";
import { lastAuxiliary } from "../../openie/clause/grammar.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";
import { speaksOfNothing } from "./impersonal.js";
import { GENDERS, NUMBERS, pronounTraits, Trait, type Traits, traitsShown } from "./traits.js";

// What a clause tells of the subject that it lacks.

/** The letters that end an adjective which shows its gender, as "feliz" does not. */
const GENDERED = [..."aos"].map((letter) => letter.charCodeAt(0));

/** The person and number of the verb, and the gender of a participle or adjective: "foi *eleita*". */
export function shownByVerb(tree: Tree, { predicate, features, passive }: Clause): Traits {
  const person = features & PERSON;
  const who = person === Feature.First ? Trait.Speaker : person === Feature.Second ? Trait.Hearer : 0;
  const isLinked = tree.has(predicate, AUXILIARIES) && tree.words.means(lastAuxiliary(tree, predicate), Lemma.copula);
  const agrees =
    passive || (isLinked && (tree.isA(predicate, Pos.Adjective) || tree.shows(predicate, Feature.Participle)));
  const gender =
    agrees && GENDERED.includes(tree.sentence.final(predicate)) ? traitsShown(tree.features(predicate)) : 0;
  return who | (traitsShown(features) & NUMBERS) | (gender & GENDERS);
}

/** The child of `head` that a word hangs from, or `NONE`. */
function branchOf(tree: Tree, head: Word, word: Word): Word {
  let child = word;
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.head(child))
    if (tree.head(child) === head) return child;
  return NONE;
}

/** Whether a noun stands just before the verb, where its subject would, and is no complement such as "em 1990". */
function followsNoun(tree: Tree, { predicate, inflected }: Clause): boolean {
  const { words } = tree;
  let word = inflected - 1;
  while (word > NONE && !tree.isA(word, NOMINAL) && (words.is(word, Form.clitic) || words.is(word, Form.negation)))
    word--;
  // "a *quem* critica", "*qué* pasó".
  if (tree.isA(word, Pos.Pronoun) && words.is(word, Form.interrogative) && !tree.plays(word, Role.Oblique)) return true;
  if (word === NONE || !tree.isA(word, NOMINAL) || words.means(word, Lemma.time)) return false;
  const branch = branchOf(tree, predicate, word);
  return branch === NONE || !tree.has(branch, Role.Preposition | Role.Marker);
}

/** Whether a third-person subject that a clause lacks is likely to be something that the text has mentioned. */
export function goesBack(tree: Tree, clause: Clause): boolean {
  const { predicate, features, link, stance } = clause;
  // A question or a polite command is put to the hearer: "¿Desea algo?", "Imagine que chove".
  if (stance & Stance.Question && tree.marks.lastQuestionMark > predicate) return false;
  if (link === Link.Main && features & (Feature.Subjunctive | Feature.Imperative)) return false;
  // "*se le* preguntó".
  const se = clause.inflected - 2;
  if (se > NONE && tree.words.is(se, Form.reflexive) && pronounTraits(tree, se + 1) & Trait.Clitic) return false;
  return !followsNoun(tree, clause) && !speaksOfNothing(tree, clause);
}
