import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Feature, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Supplied } from "../../language/word-lists.js";
import { type Clause, Link } from "../../openie/clause/clause.js";
import { isNegation } from "../../openie/clause/grammar.js";
import { SUPPLIED, wordsOf } from "../../openie/clause/phrase.js";
import { isClitic } from "../../openie/clause/verb.js";
import { isLemmaIn } from "./ends.js";
import { formAt, lemmaAt, type Resolved } from "./sentence.js";
import { vocabularyOf } from "./vocabulary.js";

/** The verbs that a clause may have though its sentence does not, beside "be". */
const SUPPLIED_VERBS = new Map<number, "have" | "born" | "died">([
  [Supplied.has, "have"],
  [Supplied.have, "have"],
  [Supplied.born, "born"],
  [Supplied.died, "died"],
]);

/** Whether a verb of the clause is a passive participle. */
export function isPassive({ tree }: Resolved, clause: Clause, verb: Word): boolean {
  if (!tree.isA(verb, Pos.Verb)) return false;
  if (tree.has(verb, Role.PassiveAuxiliary)) return true;
  if (verb !== clause.predicate || clause.link === Link.Composed || !tree.shows(verb, Feature.Participle)) return false;
  return clause.passive || clause.verb.includes(SUPPLIED) || tree.has(verb, Role.Agent);
}

/** An unstressed pronoun that stands for the subject, or for nothing: "tornou-*se*". */
export const isReflexive = ({ tree, words }: Resolved, word: Word): boolean =>
  isClitic(tree, word) && (words.is(word, Form.reflexive) || tree.plays(word, Role.Expletive));

/** A clause's verbs as a dictionary has them: "decidir vender", "ser eleito", "não votar". */
export function verbOf(sentence: Resolved, clause: Clause, isActive: boolean): string {
  const { tree, marks } = sentence;
  const { supplied, auxiliaries, future, plainReflexives, participle } = vocabularyOf(tree);
  const parts: string[] = [];
  let isFuture = (clause.features & Feature.Future) !== 0;
  let isNegated = false;
  let verbs = 0;
  let afterAuxiliary = false;
  const all = wordsOf(clause.verb).filter((word) => marks.kind(word) === 0);

  function verb(word: Word): string {
    const lemma = lemmaAt(sentence, word);
    if (isPassive(sentence, clause, word))
      return isActive && word === clause.predicate ? lemma : `${supplied.be} ${participle(formAt(sentence, word))}`;
    const hasReflexive = all.some((other) => tree.head(other) === word && isReflexive(sentence, other));
    if (hasReflexive && !plainReflexives.has(lemma)) return lemma + supplied.reflexive;
    return verbs === 0 || afterAuxiliary ? lemma : formAt(sentence, word);
  }

  for (const word of all) {
    if (isClitic(tree, word)) continue;
    const isAuxiliary = tree.plays(word, AUXILIARIES) && !tree.plays(word, Role.Copula);
    if (isNegation(tree, word)) {
      // "is not" and "cannot" read as "not be" and "not can"; "decidiu não vender" stays as it is.
      const opens = verbs === 0 || (verbs === 1 && tree.plays(word - 1, AUXILIARIES));
      parts.splice(
        opens ? 0 : parts.length,
        0,
        /^\p{L}+$/u.test(formAt(sentence, word)) ? formAt(sentence, word) : supplied.not,
      );
      isNegated = true;
    } else if (isAuxiliary && (isLemmaIn(sentence, word, auxiliaries) || isLemmaIn(sentence, word, future))) {
      isFuture ||=
        isLemmaIn(sentence, word, future) &&
        !tree.plays(word, Role.PassiveAuxiliary) &&
        !tree.shows(word, Feature.Past);
      afterAuxiliary = true;
    } else if (tree.isA(word, VERBAL) || word === (clause.verbal ? clause.predicate : NONE)) {
      parts.push(verb(word));
      verbs++;
      afterAuxiliary = false;
    } else if (!(afterAuxiliary && tree.plays(word, Role.Marker | Role.Preposition)))
      parts.push(formAt(sentence, word));
  }
  if (verbs === 0) parts.push(supplied[SUPPLIED_VERBS.get(clause.verb[clause.verb.indexOf(SUPPLIED) + 1]) ?? "be"]);
  if (isFuture) parts.splice(isNegated && parts[0] === supplied.not ? 1 : 0, 0, supplied.will);
  if (clause.negated && !isNegated) parts.unshift(supplied.not);
  return parts.join(" ");
}
