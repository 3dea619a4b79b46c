// What a sentence says of a name with no verb and no apposition.

import type { Expression } from "../../discourse/references/expression.js";
import { mentionAt } from "../../discourse/references/mention.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Link } from "../../openie/clause/clause.js";
import { isIntroducedBy, isPersonNoun, mayBePlural } from "../../openie/clause/grammar.js";
import { type Fact, STATUSES } from "../../openie/triple/triple.js";
import { Mark, QUOTES } from "../../syntax/tree/punctuation.js";
import type { Proposition } from "./clause.js";
import { type End, isNamed, isSame, namedAt, referentOf } from "./ends.js";
import { linkOf } from "./links.js";
import { childrenOf, formAt, type Resolved } from "./sentence.js";
import { type Tie, tieOf } from "./ties.js";
import { vocabularyOf } from "./vocabulary.js";

/** The confidence of an edge that no clause states. */
const CONFIDENCE = 0.85;

/** The most words between a name and the noun that it modifies. */
const LONGEST_STYLE = 4;

type Rule = (sentence: Resolved, name: Expression, source: End) => Proposition[];

const plain = (source: End, relation: string, target: End | null): Proposition[] =>
  target === null || isSame(source, target)
    ? []
    : [{ source, relation, target, qualifiers: [], time: null, confidence: CONFIDENCE }];

/** The names that hang from a name and follow it. */
function namesAfter({ tree, mentions }: Resolved, name: Expression): Expression[] {
  const heads = [name.head, ...mentions.filter(({ bearer }) => bearer === name).map(({ head }) => head)];
  const below = heads.flatMap((head) => childrenOf(tree, head, Role.Nominal | Role.Apposition));
  return below.flatMap((word) => {
    const found = mentionAt(mentions, word);
    const other = found?.bearer ?? found;
    return other?.kind === "name" && word > name.last ? other : [];
  });
}

const isPlace = (mention: Expression): boolean => mention.entity?.class === "place";

/** "Faro, *Portugal*", "Faro, *no Algarve*". Not the next item of a list. */
const placeWithin: Rule = (sentence, name, source) => {
  const { tree, marks, mentions } = sentence;
  // In "o ministro dos EUA, *Mike Vane*", the second name is the minister's.
  if (!isPlace(name) || isPersonNoun(tree, tree.head(name.head))) return [];
  const next = mentions.find((other) => other.kind === "name" && other.first > name.last);
  if (next === undefined || !isPlace(next)) return [];
  const isBeside = next.first === name.last + 2 && marks.kind(name.last + 1) === Mark.Comma;
  const isListed = (word: Word): boolean => tree.plays(word, Role.Conjunct) || tree.has(word, Role.Conjunct);
  const isBelow =
    tree.start(tree.head(next.head)) <= name.first && tree.plays(next.head, Role.Nominal | Role.Apposition);
  const holdsIt = isBeside
    ? isBelow && !isListed(next.head)
    : namesAfter(sentence, name).includes(next) &&
      isIntroducedBy(tree, next.head, Form.locative) &&
      !tree.has(next.head, Role.Conjunct);
  return holdsIt ? plain(source, vocabularyOf(tree).supplied.located, referentOf(sentence, next)) : [];
};

/** "Ana Lima, *da Unicamp*", "Ana Lima *(PS)*", "Terra Fria, *de Ana Lima*", "Cold Earth *by Ana Lima*". */
const belonging: Rule = (sentence, name, source) => {
  const { tree, marks } = sentence;
  const { supplied } = vocabularyOf(tree);
  return namesAfter(sentence, name).flatMap((other) => {
    const link = linkOf(sentence, other.head);
    const [own, theirs] = [name.entity?.class, other.entity?.class];
    const isMarked = tree.has(other.head, Role.Preposition);
    const isMember = own === "person" && theirs === "organisation" && link === supplied.of;
    const isWork =
      own === "other" &&
      theirs === "person" &&
      isMarked &&
      (link === supplied.of || isIntroducedBy(tree, other.head, Form.agent));
    const isNext =
      tree.start(other.head) <= name.last + 2 &&
      (isMarked || (marks.kind(name.last + 1) === Mark.OpenBracket && marks.partner(name.last + 1) === other.last + 1));
    return isNext && (isMember || isWork) ? plain(source, `${supplied.be} ${link}`, referentOf(sentence, other)) : [];
  });
};

/** "a Petrolume, com *sede em Braga*". */
const seated: Rule = (sentence, name, source) => {
  const { tree } = sentence;
  const { seat, seated: relation, with: link } = vocabularyOf(tree).supplied;
  // By its place, since a parser often hangs it from the verb.
  const noun = name.last + (tree.marks.kind(name.last + 1) === Mark.Comma ? 3 : 2);
  const isThere = noun < tree.length && formAt(sentence, noun) === seat && formAt(sentence, noun - 1) === link;
  const isSeat = isThere && tree.words.is(noun + 1, Form.locative);
  const place = isSeat && tree.isA(noun + 2, Pos.Determiner) ? noun + 3 : noun + 2;
  return isSeat ? plain(source, relation, namedAt(sentence, place)) : [];
};

/** Whether an apposition already says that a name is a noun. */
const isApposed = ({ clauses }: Resolved, noun: Word): boolean =>
  clauses.some(
    ({ link, subject, attribute }) => link === Link.Verbless && (subject?.head === noun || attribute?.head === noun),
  );

/** What the noun beside a name ties it to, where no apposition says so. */
function tieBeside(sentence: Resolved, name: Expression, { bearer, head, first, last }: Expression): Tie | null {
  if (bearer !== name || isApposed(sentence, head)) return null;
  return tieOf(sentence, [first, head < name.first ? Math.min(last, name.first - 1) : last], head);
}

/** "o *seu romance* Terra Fria", "*Lumarte chairman* Rui Lopes". */
const described: Rule = (sentence, name, source) => {
  const { be } = vocabularyOf(sentence.tree).supplied;
  return sentence.mentions.flatMap((noun) => {
    const tie = tieBeside(sentence, name, noun);
    return tie?.targets.flatMap((target) => plain(source, tie.verb ?? `${be} ${tie.words}`, target)) ?? [];
  });
};

/** The noun just before a name that says what it is, or `NONE`: "the *novel* Cold Earth", "*bassist* Ray Lopez". */
function nounBefore({ tree, marks, mentions }: Resolved, name: Expression): Word {
  const before = marks.kind(name.first - 1) & QUOTES ? name.first - 2 : name.first - 1;
  const isNoun =
    mentionAt(mentions, before)?.kind === "noun" && tree.isA(before, Pos.Noun) && !mayBePlural(tree, before);
  const isTied = isNoun && (mentionAt(mentions, tree.head(before)) === name || tree.head(name.head) === before);
  return isTied ? before : NONE;
}

/** The first of the adjectives, numbers and nouns that stand before a noun. */
function startOfModifiers({ tree, marks, mentions }: Resolved, noun: Word): Word {
  const modifies = (word: Word): boolean =>
    marks.kind(word) === 0 &&
    tree.isA(word, Pos.Adjective | Pos.Number | Pos.Noun) &&
    !tree.plays(word, Role.Possessor) &&
    mentionAt(mentions, word)?.kind !== "name";
  let start = noun;
  while (start > 1 && noun - start < LONGEST_STYLE && modifies(start - 1)) start--;
  return start;
}

/** "*Cold Earth bassist* Ray Lopez", "*Lopez's 2002 single* Rain": a name before the noun that stands before another. */
const styled: Rule = (sentence, name, source) => {
  const { tree, words, mentions } = sentence;
  const noun = nounBefore(sentence, name);
  if (noun === NONE || words.language.dropsSubjects) return [];
  const mention = mentionAt(mentions, noun) as Expression;
  // Another rule has this one, or an apposition does.
  if (mention.bearer === name && tieOf(sentence, [mention.first, noun], noun) !== null) return [];
  const start = startOfModifiers(sentence, noun);
  const isOwned = tree.isA(start - 1, Pos.Particle);
  const owner = mentionAt(mentions, isOwned ? start - 2 : start - 1);
  const isOffice =
    name.entity?.class === "person" && owner?.kind === "name" && owner.entity?.class !== "person" && start === noun;
  const target = isOwned || isOffice || owner?.kind === "possessive" ? referentOf(sentence, owner) : null;
  for (let word = start; word < noun; word++) if (words.means(word, Lemma.privative)) return [];
  const { be, of } = vocabularyOf(tree).supplied;
  return isNamed(target) ? plain(source, `${be} ${formAt(sentence, noun)} ${of}`, target) : [];
};

/** "Terra Fria *(1992)*", "the *1992* novel Cold Earth": the year of a work. */
const dated: Rule = (sentence, name, source) => {
  const { tree, words, marks } = sentence;
  if (name.entity?.class !== "other") return [];
  const open = marks.kind(name.last + 1) & QUOTES ? name.last + 2 : name.last + 1;
  const isBracketed = open < tree.length && marks.kind(open) === Mark.OpenBracket && marks.partner(open) === open + 2;
  const noun = words.language.dropsSubjects ? NONE : nounBefore(sentence, name);
  const word = isBracketed ? open + 1 : noun && startOfModifiers(sentence, noun);
  const year = word === NONE ? "" : formAt(sentence, word);
  if (!/^(1\d|20)\d\d$/.test(year)) return [];
  const found = plain(source, vocabularyOf(tree).supplied.dated, { kind: "time", name: year, value: year });
  return found.map((proposition) => ({ ...proposition, time: { text: year, value: year } }));
};

const RULES: readonly Rule[] = [placeWithin, belonging, seated, described, styled, dated];

/** Whether the writer stands behind the words around a name: they are in no quotation, claim, condition or question. */
function isAsserted({ marks, facts, withheld }: Resolved, { head, first, clause }: Expression): boolean {
  const isQuoted = marks.quotation(head) !== NONE && marks.quotation(head) !== first - 1;
  // A quotation that opened in an earlier sentence shows only in the status of this one's facts.
  const isInQuotation = (fact: Fact): boolean => STATUSES[fact.status] === "attributed" && fact.clause.stance === 0;
  return !isQuoted && (clause?.stance ?? 0) === 0 && !facts.some(isInQuotation) && !withheld.some(isInQuotation);
}

export function namePropositions(sentence: Resolved): Proposition[] {
  return sentence.mentions.flatMap((name) => {
    const source = name.kind === "name" && isAsserted(sentence, name) ? referentOf(sentence, name) : null;
    return source === null ? [] : RULES.flatMap((rule) => rule(sentence, name, source));
  });
}
