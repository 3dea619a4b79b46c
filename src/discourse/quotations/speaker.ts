import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, NOMINAL, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { isSaying } from "../../openie/clause/attachment.js";
import { Argument, type Clause, Link, Shape } from "../../openie/clause/clause.js";
import { constituentOf } from "../../openie/clause/constituent.js";
import { isPersonNoun } from "../../openie/clause/grammar.js";
import { balance, clip, supplied } from "../../openie/clause/phrase.js";
import { findReports, type Report } from "../../openie/clause/reports.js";
import { isClitic } from "../../openie/clause/verb.js";
import type { WordRange } from "../../syntax/parsed.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import type { Speaker } from "../statement.js";
import type { Member } from "./quotation.js";

/** Words of a sentence beside a quotation, where its speech tag may stand. */
export interface Frame extends WordRange {
  readonly member: Member;
}

/** A speech tag. In "«…», afirmou" it has a speaker only if dropped subjects are supplied. */
export interface Tag {
  readonly speaker: Speaker | undefined;
}

const isIn = ({ first, last }: Frame, word: Word): boolean => first <= word && word <= last;

/** An argument's words as a speaker, without any that lie outside the frame. */
export function speakerOf(frame: Frame, clause: Clause, argument: Argument | null): Speaker | undefined {
  const { sentence, index } = frame.member;
  if (argument?.shape === Shape.Implicit) return { sentence: index, phrase: supplied(argument.supplied), head: NONE };
  if (argument?.shape !== Shape.Nominal) return undefined;
  const body = constituentOf(sentence, clause, argument)?.body ?? [];
  const phrase = balance(
    sentence.marks,
    isIn(frame, argument.head) ? clip(sentence.marks, body, frame.first, frame.last) : body,
  );
  return phrase.length === 0 ? undefined : { sentence: index, phrase, head: argument.head };
}

const isNoun = (tree: Tree, word: Word): boolean =>
  tree.isA(word, NOMINAL | Pos.Pronoun) && !isClitic(tree, word) && !tree.words.means(word, Lemma.time);

/** Who does the saying. A tag's verb may borrow no subject from the words that it reports. */
function sayer(frame: Frame, clause: Clause): Argument | null {
  const { tree } = frame.member.sentence;
  const { predicate, subject, governor } = clause;
  if (clause.passive) {
    const agent = tree.child(predicate, Role.Agent);
    return agent === NONE ? null : new Argument(agent);
  }
  if (subject?.shape === Shape.Nominal && isIn(frame, subject.head)) return subject;
  const object = tree.child(predicate, Role.Object);
  const opensFrame = tree.marks.rank(predicate) <= tree.marks.rank(frame.first - 1) + 2 && frame.first > 1;
  if (
    opensFrame &&
    object > predicate &&
    isIn(frame, object) &&
    isNoun(tree, object) &&
    !tree.has(object, Role.Preposition)
  )
    return new Argument(object);
  // "Rui criticised the plan, *saying*: ...".
  const isDependent = !tree.shows(clause.inflected, Feature.Finite) || clause.first !== null;
  const above = clause.first ?? governor;
  if (isDependent && above !== null && isIn(frame, above.predicate)) return sayer(frame, above);
  return subject?.shape === Shape.Implicit ? subject : null;
}

const tagOf = (frame: Frame, clause: Clause): Tag => ({ speaker: speakerOf(frame, clause, sayer(frame, clause)) });

/** "segundo a polícia". */
function namedSource(frame: Frame): Tag | undefined {
  const { tree, clauses } = frame.member.sentence;
  const reports: Report[] = [];
  findReports(tree, reports);
  const report = reports.find(({ cue, source }) => isIn(frame, cue) && source !== null && isIn(frame, source.head));
  return report && clauses.length > 0 ? { speaker: speakerOf(frame, clauses[0], report.source) } : undefined;
}

const verbsIn = (frame: Frame): Clause[] =>
  frame.member.sentence.clauses.filter(({ predicate, link }) => link !== Link.Verbless && isIn(frame, predicate));

/** "…», *disse Rui*", "…," *Rui told reporters*". Any verb will do if its subject follows it: "…», *resmungou a porteira*". */
export function tagAfter(frame: Frame): Tag | undefined {
  const { tree, marks } = frame.member.sentence;
  const verbs = verbsIn(frame).filter(({ predicate }) => tree.isA(predicate, VERBAL));
  const opener = frame.first + (marks.kind(frame.first) === 0 ? 0 : 1);
  // "…», e saiu" goes on with the story.
  if (tree.isA(opener, Pos.Coordinator)) return undefined;
  const isTag = (clause: Clause): boolean =>
    clause.link === Link.Tag || (clause.link !== Link.Relative && isSaying(tree, clause.predicate));
  const isInverted = verbs.length > 0 && (verbs[0].inflected || verbs[0].predicate) === opener && !verbs[0].passive;
  const verb = isInverted ? verbs[0] : verbs.find(isTag);
  if (verb !== undefined) return tagOf(frame, verb);
  // "…," *she continued*."
  const isBare = verbs.length === 1 && verbs[0].verbal && verbs[0].object === null && verbs[0].subject !== null;
  return namedSource(frame) ?? (isBare && marks.before(opener) & Mark.Comma ? tagOf(frame, verbs[0]) : undefined);
}

/** "*Rui disse*: «…". Before a colon, any verb of a person will do: "*Rui foi claro*: «…". */
export function tagBefore(frame: Frame): Tag | undefined {
  const { tree, words, marks } = frame.member.sentence;
  const verbs = verbsIn(frame);
  const hasColon = (marks.before(frame.last + 1) & Mark.Colon) !== 0;
  // "o presidente, *que comentou*: «…".
  const mayReport = (link: number): boolean => link !== Link.Reduced && (hasColon || link !== Link.Relative);
  const verb = verbs.findLast(({ predicate, link }) => mayReport(link) && words.means(predicate, Lemma.speech));
  if (verb !== undefined) return tagOf(frame, verb);
  const named = namedSource(frame);
  if (named !== undefined || !hasColon) return named;
  const main = verbs.find(({ link }) => link === Link.Main);
  const head = main?.subject?.head ?? NONE;
  const isPerson =
    head !== NONE && (tree.isA(head, Pos.Name) || isPersonNoun(tree, head) || words.is(head, Form.personal));
  return main && isPerson ? tagOf(frame, main) : undefined;
}
