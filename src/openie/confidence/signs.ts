import { NONE, type Word } from "../../input/conll/sentence.js";
import { agree, Feature, NOMINAL, PERSON, Pos, VERBAL } from "../../language/categories.js";
import { Lemma, type LemmaList } from "../../language/word-lists.js";
import { BRACKETS, Mark, PAUSES } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { Shape } from "../clause/clause.js";
import type { Context } from "../clause/context.js";
import { isDefinite } from "../clause/grammar.js";
import { holds, type Phrase, wordsOf } from "../clause/phrase.js";
import type { Fact } from "../triple/triple.js";

type Sign = (context: Context, fact: Fact) => boolean | number;

const BREAKS = Mark.Colon | Mark.Dash | Mark.Plain | BRACKETS;
const CONJUNCTIONS = Pos.Coordinator | Pos.Subordinator;
const FUNCTION_WORDS = CONJUNCTIONS | Pos.Preposition | Pos.Determiner | Pos.Particle;

/** A count as a number below 1, to which each one more adds less. */
const few = (count: number): number => count / (count + 1);

const countIn = (phrase: Phrase, test: (word: Word) => boolean): number => wordsOf(phrase).filter(test).length;
const firstOf = (phrase: Phrase): Word => (phrase[0] > 0 ? phrase[0] : NONE);
const lastOf = (phrase: Phrase): Word => (phrase[phrase.length - 2] > 0 ? phrase[phrase.length - 1] : NONE);

const marksIn = ({ marks }: Tree, phrase: Phrase, kinds: number): number =>
  countIn(phrase, (word) => (marks.kind(word) & kinds) !== 0);

const marksBetween = (tree: Tree, a: Word, b: Word, kinds: number): number =>
  a === NONE || b === NONE ? 0 : few(marksIn(tree, [Math.min(a, b), Math.max(a, b)], kinds));

/** The word that follows arg2 with no mark between, if the fact leaves it out. */
function wordAfter({ marks, length }: Tree, { arg1, rel, arg2 }: Fact): Word {
  const next = lastOf(arg2) + 1;
  return next > 1 && next <= length && marks.kind(next) === 0 && !holds(arg1, next) && !holds(rel, next) ? next : NONE;
}

const verbMeans = ({ words }: Tree, { clause }: Fact, list: LemmaList): boolean => words.means(clause.predicate, list);

/** What a reader takes for a sign that a fact from raw text is garbled, or that it is sound. */
export const SIGNS: Readonly<Record<string, Sign>> = {
  "inner-pauses": ({ tree }, { arg1, rel, arg2 }) => few(marksIn(tree, [...arg1, ...rel, ...arg2], PAUSES)),
  "inner-verbs": ({ tree }, { arg2 }) => few(countIn(arg2, (word) => tree.shows(word, Feature.Finite))),
  "relation-gaps": (_, { rel }) => few(rel.length / 2 - 1),
  "pauses-before-verb": ({ tree }, { arg1, clause }) => marksBetween(tree, lastOf(arg1), clause.inflected, PAUSES),

  "subject-gaps": (_, { arg1 }) => arg1.length > 2,
  "subject-opens": ({ tree }, { arg1 }) => tree.marks.rank(firstOf(arg1)) === 1,
  "subject-continues"({ tree }, { arg1 }) {
    const before = firstOf(arg1) - 1;
    return before > 0 && tree.marks.kind(before) === 0 && !tree.isA(before, CONJUNCTIONS | VERBAL);
  },
  "subject-indefinite": ({ tree }, { subject }) => tree.isA(subject.head, Pos.Noun) && !isDefinite(tree, subject.head),
  "subject-is-conjunct": (_, { subject }) => subject.head !== subject.argument.head,
  "person-disagrees": ({ tree }, { subject, clause }) =>
    tree.isA(subject.head, NOMINAL) && !agree(Feature.Third, clause.features, PERSON),
  "antecedent-is-far": ({ tree }, { clause: { antecedent, modifier } }) =>
    antecedent !== NONE && modifier !== NONE && tree.start(modifier) - antecedent > 3,

  "breaks-before-argument": ({ tree }, { arg2, clause }) => marksBetween(tree, firstOf(arg2), clause.inflected, BREAKS),
  "argument-ends": ({ tree }, { arg2 }) => tree.marks.rank(lastOf(arg2)) === tree.size,
  "argument-runs-on": ({ tree }, fact) => wordAfter(tree, fact) !== NONE,
  "argument-before-content"({ tree }, fact) {
    const next = wordAfter(tree, fact);
    return next !== NONE && !tree.isA(next, FUNCTION_WORDS);
  },
  "complement-lacks-preposition": (_, { argument, clause }) =>
    argument.preposition.length === 0 && clause.complements.includes(argument.argument),
  "skips-words"({ tree }, { clause, rel, arg2 }) {
    const isSkipped = (word: Word): boolean => tree.marks.kind(word) === 0 && !holds(rel, word) && !holds(arg2, word);
    return few(countIn([clause.predicate, firstOf(arg2)], isSkipped) / 3);
  },

  "verb-is-speech": ({ tree }, fact) => verbMeans(tree, fact, Lemma.speech),
  "speech-with-no-clause": ({ tree }, fact) =>
    verbMeans(tree, fact, Lemma.speech) && fact.clause.object?.shape !== Shape.Clause,
  "transitive-with-no-object": ({ tree }, fact) =>
    verbMeans(tree, fact, Lemma.transitive) && fact.clause.object === null && !fact.clause.passive,
  "intransitive-with-object": ({ tree }, fact) =>
    verbMeans(tree, fact, Lemma.intransitive) && fact.clause.object !== null,
  "verb-gerund": (_, { clause }) => (clause.features & Feature.Gerund) !== 0,
  "verb-infinitive": (_, { clause }) => (clause.features & Feature.Infinitive) !== 0,
  "verb-past": (_, { clause }) => (clause.features & Feature.Past) !== 0,
  "clause-depth"(_, { clause }) {
    let depth = 0;
    for (let above = clause.governor; above !== null && depth < 4; above = above.governor) depth++;
    return few(depth);
  },

  // Each language has its own parser, and some are surer of themselves than others.
  "in-en": ({ words }) => words.language.code === "en",
  "in-es": ({ words }) => words.language.code === "es",
  "in-gl": ({ words }) => words.language.code === "gl",
};
