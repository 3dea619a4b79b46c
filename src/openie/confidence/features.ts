import { agree, Feature, NUMBER, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import { Shape } from "../clause/clause.js";
import type { Context } from "../clause/context.js";
import { agreementOf, isSetOff } from "../clause/grammar.js";
import { type Phrase, wordCount } from "../clause/phrase.js";
import { type Rule, rule } from "../clause/rule.js";
import { type Fact, STATUSES, STRUCTURES } from "../triple/triple.js";

// What the confidence model sees of a fact, besides the rules that made it. No word of any language is among it.

const feature = (name: string): Rule => rule(`feature.${name}`);
const each = (name: string, values: readonly (string | number)[]): Rule[] =>
  values.map((value) => feature(`${name}.${value}`));

/** A count falls in the class of the power of two that it reaches. */
const SIZES = [0, 1, 2, 4, 8, 16, 32];
const sizeClass = (count: number): number => Math.min(32 - Math.clz32(count), SIZES.length - 1);
const bit = (flag: number): number => 31 - Math.clz32(flag);

const BIAS = feature("bias");
const STATUS = each("status", STATUSES);
const STRUCTURE = each("structure", STRUCTURES);
const SUBJECT_POS = each("subject-pos", Object.keys(Pos));
const ARGUMENT_POS = each("argument-pos", Object.keys(Pos));
const ARGUMENT_ROLE = each("argument-role", Object.keys(Role));
const PREDICATE_ROLE = each("predicate-role", Object.keys(Role));
const SUBJECT_SIZE = each("subject-size", SIZES);
const RELATION_SIZE = each("relation-size", SIZES);
const ARGUMENT_SIZE = each("argument-size", SIZES);
const SUBJECT_DISTANCE = each("subject-distance", SIZES);
const ARGUMENT_DISTANCE = each("argument-distance", SIZES);
const SENTENCE_SIZE = each("sentence-size", SIZES);
const RANK_IN_CLAUSE = each("rank-in-clause", SIZES);
const RANK_IN_SENTENCE = each("rank-in-sentence", SIZES);
const FURTHER_ARGUMENTS = each("further-arguments", SIZES);
const SUBJECT_FOLLOWS = feature("subject-follows");
const SUBJECT_DISAGREES = feature("subject-disagrees");
const SUBJECT_HAS_PREPOSITION = feature("subject-has-preposition");
const SUBJECT_BARE = feature("subject-bare");
const ARGUMENT_PRECEDES = feature("argument-precedes");
const ARGUMENT_SET_OFF = feature("argument-set-off");
const ARGUMENT_IS_CLAUSE = feature("argument-is-clause");

const ARGUMENT_HAS_PREPOSITION = feature("argument-has-preposition");
const ARGUMENT_GENITIVE = feature("argument-genitive");
const GAPS = feature("gaps");
const NOT_FINITE = feature("not-finite");
const NOT_A_VERB = feature("not-a-verb");
const NEGATED = feature("negated");
const FRAGMENTS = feature("fragments");

/** More than any fact has. */
export const MAX_FEATURES = 256;

/** Where a fact stands among those of its sentence, and of its clause, from 0. */
export interface Rank {
  inSentence: number;
  inClause: number;
}

const gap = (before: Phrase, after: Phrase): number => Math.abs(after[0] - before[before.length - 1]);

/** Writes the indexes of a fact's features and rules, and returns how many there are. */
export function featuresOf({ tree, words }: Context, fact: Fact, rank: Rank, out: Int32Array): number {
  const { clause, arg1, rel, arg2, subject, argument } = fact;
  const { predicate } = clause;
  let size = 0;
  out[size++] = BIAS.index;
  out[size++] = STATUS[fact.status].index;
  out[size++] = STRUCTURE[fact.structure].index;
  out[size++] = ARGUMENT_POS[bit(tree.tag(argument.head) || Pos.Other)].index;
  out[size++] =
    ARGUMENT_ROLE[bit(argument.head === predicate ? Role.Copula : tree.role(argument.head) || Role.Loose)].index;
  out[size++] = PREDICATE_ROLE[bit(tree.role(predicate))].index;
  out[size++] = SUBJECT_POS[bit(tree.tag(subject.head) || Pos.Other)].index;
  out[size++] = SUBJECT_SIZE[sizeClass(wordCount(arg1))].index;
  out[size++] = RELATION_SIZE[sizeClass(wordCount(rel))].index;
  out[size++] = ARGUMENT_SIZE[sizeClass(wordCount(arg2))].index;
  out[size++] = SENTENCE_SIZE[sizeClass(tree.size >> 1)].index;
  out[size++] = RANK_IN_CLAUSE[sizeClass(rank.inClause)].index;
  out[size++] = RANK_IN_SENTENCE[sizeClass(rank.inSentence)].index;
  out[size++] = FURTHER_ARGUMENTS[sizeClass(fact.more.length)].index;
  if (clause.inflected !== 0) {
    out[size++] = SUBJECT_DISTANCE[sizeClass(gap(arg1, rel))].index;
    if (arg2.length > 0) out[size++] = ARGUMENT_DISTANCE[sizeClass(gap(rel, arg2))].index;
    if (subject.head > predicate) out[size++] = SUBJECT_FOLLOWS.index;
    if (arg2.length > 0 && argument.head < clause.inflected) out[size++] = ARGUMENT_PRECEDES.index;
    if ((clause.features & Feature.Finite) === 0) out[size++] = NOT_FINITE.index;
    if (clause.verbal && !tree.isA(predicate, VERBAL)) out[size++] = NOT_A_VERB.index;
    if (!agree(agreementOf(tree, subject.argument.head), clause.features, NUMBER))
      out[size++] = SUBJECT_DISAGREES.index;
  }
  if (subject.preposition.length > 0) out[size++] = SUBJECT_HAS_PREPOSITION.index;
  if (tree.isA(subject.head, Pos.Noun) && !tree.has(subject.head, Role.Determiner | Role.Possessor))
    out[size++] = SUBJECT_BARE.index;
  if (arg2.length > 0 && isSetOff(tree, argument.head)) out[size++] = ARGUMENT_SET_OFF.index;
  if (argument.argument.shape !== Shape.Nominal) out[size++] = ARGUMENT_IS_CLAUSE.index;
  if (argument.preposition.length > 0) {
    out[size++] = ARGUMENT_HAS_PREPOSITION.index;
    if (argument.preposition[0] > 0 && words.is(argument.preposition[0], Form.of))
      out[size++] = ARGUMENT_GENITIVE.index;
  }
  if (arg1.length > 2 || arg2.length > 2) out[size++] = GAPS.index;
  if (clause.negated) out[size++] = NEGATED.index;
  if (tree.contains(tree.topDown(0), Role.Loose | Role.Parataxis)) out[size++] = FRAGMENTS.index;

  for (const { index } of fact.rules) out[size++] = index;
  for (let at = 0; at < clause.rules.length && size < MAX_FEATURES; at++) out[size++] = clause.rules[at].index;
  return size;
}
