import { NONE, type Word } from "../../input/conll/sentence.js";
import type { Surface } from "../../input/conll/surface.js";
import { AUXILIARIES, Feature, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { headOf, wordFinder } from "../../syntax/word-ranges.js";
import type { Tense, TenseOf } from "./timeline.js";

/** How many heads above a time its verb may lie. */
const CLIMB = 12;

/** The tense that a predicate's own words show. */
function ownTense(tree: Tree, predicate: Word): Tense | null {
  const { words } = tree;
  const inflected = tree.child(predicate, AUXILIARIES) || predicate;
  const isAuxiliary = inflected !== predicate;
  if (isAuxiliary && (words.is(inflected, Form.futureAuxiliary) || words.is(inflected, Form.conditionalAuxiliary)))
    return "future";
  if (tree.shows(inflected, Feature.Future | Feature.Conditional)) return "future";
  if (tree.shows(inflected, Feature.Infinitive | Feature.Gerund)) return null;
  // "ficará *fechado* até maio".
  if (!isAuxiliary && tree.plays(predicate, Role.Open)) return null;
  if (tree.shows(inflected, Feature.Past | Feature.Participle)) return "past";
  if (isAuxiliary && tree.shows(predicate, Feature.Infinitive) && !tree.plays(inflected, Role.Copula)) return "future";
  if (!tree.shows(inflected, Feature.Present)) return null;
  if (tree.shows(inflected, Feature.Subjunctive)) return "future";
  // "has sold" and "ha sido" are past, and "is sold" is not.
  const last = isAuxiliary ? tree.next(inflected, AUXILIARIES) || predicate : NONE;
  return last !== NONE &&
    tree.plays(inflected, Role.Auxiliary) &&
    tree.shows(last, Feature.Participle) &&
    !tree.shows(last, Feature.Present)
    ? "past"
    : "present";
}

/** The tense of the verb that governs a word. What is planned, wished or to be done counts as future. */
export function tenseAt(tree: Tree, word: Word): Tense | null {
  let isPending = false;
  for (let at = tree.head(word), steps = 0; at !== NONE && steps < CLIMB; at = tree.head(at), steps++) {
    if (!tree.isA(at, VERBAL) && !tree.has(at, AUXILIARIES)) continue;
    if (isPending && (tree.words.means(at, Lemma.wish) || tree.words.means(at, Lemma.modal))) return "future";
    const tense = ownTense(tree, at);
    // What someone "decided to do" may be done by now, or not yet.
    if (tense !== null) return !isPending ? tense : tense === "past" ? null : "future";
    if (!tree.shows(tree.child(at, AUXILIARIES) || at, Feature.Infinitive)) continue;
    // "diz *ter vendido*" is past, and "depois de *vender*" need not lie ahead.
    if (tree.has(at, Role.Auxiliary) && tree.shows(at, Feature.Participle)) return "past";
    if (tree.plays(at, Role.Adverbial) && tree.childIn(at, Role.Marker | Role.Preposition, Form.purpose) === NONE)
      return null;
    isPending = true;
  }
  return null;
}

/** Tells tenses from a sentence's tree. Its `surface` must be up to date. */
export function tensesOf(tree: Tree, surface: Surface): TenseOf {
  const wordsIn = wordFinder(tree, surface);
  return (range) => tenseAt(tree, headOf(tree, wordsIn(range)));
}
