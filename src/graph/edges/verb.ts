import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, Feature, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma, Supplied } from "../../language/word-lists.js";
import { type Clause, Link } from "../../openie/clause/clause.js";
import { isNegation, lastAuxiliary } from "../../openie/clause/grammar.js";
import { SUPPLIED, wordsOf } from "../../openie/clause/phrase.js";
import { isClitic } from "../../openie/clause/verb.js";
import { formAt, isLemmaIn, lemmaAt, type Resolved } from "./sentence.js";
import { vocabularyOf } from "./vocabulary.js";

/** The most verbs that a relation is composed of: "decidiu tentar vender". */
const LONGEST_CHAIN = 3;

/** The verbs that a clause may have though its sentence does not, beside "be". */
const SUPPLIED_VERBS = new Map<number, "have" | "born" | "died">([
  [Supplied.has, "have"],
  [Supplied.have, "have"],
  [Supplied.born, "born"],
  [Supplied.died, "died"],
]);

/** Whether a verb of the clause is a passive participle. */
export function isPassive(sentence: Resolved, clause: Clause, verb: Word): boolean {
  const { tree, words } = sentence;
  const isOwn = verb === clause.predicate && clause.verbal;
  if (!tree.isA(verb, Pos.Verb)) return isOwn && tree.isA(verb, Pos.Adjective);
  if (tree.has(verb, Role.PassiveAuxiliary)) return true;
  if (!tree.shows(verb, Feature.Participle) || tree.shows(verb, Feature.Present | Feature.Gerund)) return false;
  // Some treebanks do not tell the auxiliary of a passive from others.
  if (words.means(lastAuxiliary(tree, verb), Lemma.copula)) return true;
  if (!isOwn || clause.link === Link.Composed) return false;
  // A participle is active only after an auxiliary, which may be that of an earlier conjunct.
  const isAlone = clause.link !== Link.Main && clause.object === null;
  return clause.passive || (isAlone && !wordsOf(clause.verb).some((word) => tree.plays(word, Role.Auxiliary)));
}

/** An adjective or a participle as a dictionary has it: "casado" for "casadas". */
export function adjectiveOf(sentence: Resolved, word: Word): string {
  const { tree } = sentence;
  const isParticiple = tree.isA(word, Pos.Verb);
  return isParticiple ? vocabularyOf(tree).participle(formAt(sentence, word)) : lemmaAt(sentence, word);
}

/** An unstressed pronoun that stands for the subject, or for nothing: "tornou-*se*". */
export const isReflexive = ({ tree, words }: Resolved, word: Word): boolean =>
  isClitic(tree, word) && (words.is(word, Form.reflexive) || tree.plays(word, Role.Expletive));

/** Whether a clause's verbs make a relation that says something with no more than nodes beside it. */
export function isPlainVerb({ tree, words }: Resolved, clause: Clause): boolean {
  const { verb, depth, link, governor, verbal, predicate, complements } = clause;
  // "*Considere* as opções" is advice, whoever its subject is taken to be.
  if (link === Link.Main && clause.stance === 0 && clause.features & Feature.Subjunctive) return false;
  // In "disse à CNN que..." and "..., disse à CNN", what matters is what was said.
  const isReport = link === Link.Tag || tree.has(predicate, Role.Clause | Role.Parataxis);
  if (isReport && words.means(predicate, Lemma.speech)) return false;
  const isJoint = (word: Word): boolean =>
    tree.plays(word, Role.Coordinator) ||
    (words.is(word, Form.complementiser) && tree.plays(word, Role.Marker) && !words.pair(word - 1, word, Lemma.modal));
  if (wordsOf(verb).some(isJoint)) return false;
  if (link === Link.Composed) return depth <= LONGEST_CHAIN && governor?.verbal === true;
  return !verbal || !tree.isA(predicate, Pos.Auxiliary) || complements.length > 0;
}

/** A clause's verbs as a dictionary has them: "decidir vender", "ser eleito", "não votar". */
export function verbOf(sentence: Resolved, clause: Clause, isActive: boolean): string {
  const { tree, words, marks } = sentence;
  const { supplied, auxiliaries, future, plainReflexives } = vocabularyOf(tree);
  const parts: string[] = [];
  let isFuture = (clause.features & Feature.Future) !== 0;
  let isNegated = false;
  let verbs = 0;
  let afterAuxiliary = false;
  const all = wordsOf(clause.verb).filter((word) => marks.kind(word) === 0);

  function verb(word: Word): string {
    const lemma = lemmaAt(sentence, word);
    if (isPassive(sentence, clause, word))
      return isActive && word === clause.predicate ? lemma : `${supplied.be} ${adjectiveOf(sentence, word)}`;
    const hasReflexive = all.some((other) => tree.head(other) === word && isReflexive(sentence, other));
    if (hasReflexive && !plainReflexives.has(lemma)) return lemma + supplied.reflexive;
    return verbs === 0 || afterAuxiliary ? lemma : formAt(sentence, word);
  }

  for (const word of all) {
    if (isClitic(tree, word)) continue;
    // In "está a investigar", a parser may take the first verb for the head.
    const isAspect =
      word !== clause.predicate &&
      tree.isA(word, VERBAL) &&
      words.means(word, Lemma.copula) &&
      tree.has(word, Role.Open);
    const isAuxiliary = isAspect || tree.plays(word, Role.Auxiliary | Role.PassiveAuxiliary);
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
