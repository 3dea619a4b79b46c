// What a sentence says of a name with no verb and no apposition.

import type { Expression } from "../../discourse/references/expression.js";
import { mentionAt } from "../../discourse/references/mention.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Role } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import { Link } from "../../openie/clause/clause.js";
import { isIntroducedBy, isPersonNoun } from "../../openie/clause/grammar.js";
import { Mark, QUOTES } from "../../syntax/tree/punctuation.js";
import type { Proposition } from "./clause.js";
import { type End, isSame, referentOf } from "./ends.js";
import { linkOf } from "./links.js";
import { childrenOf, type Resolved } from "./sentence.js";
import { tieOf } from "./ties.js";
import { vocabularyOf } from "./vocabulary.js";

/** The confidence of an edge that no clause states. */
const CONFIDENCE = 0.85;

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

/** "Faro, *Portugal*", "Faro (*Portugal*)", "Faro, *no Algarve*". Not the next item of a list. */
const placeWithin: Rule = (sentence, name, source) => {
  const { tree, marks, mentions } = sentence;
  // In "o ministro dos EUA, *Mike Vane*", the second name is the minister's.
  if (!isPlace(name) || isPersonNoun(tree, tree.head(name.head))) return [];
  const next = mentions.find((other) => other.kind === "name" && other.first > name.last);
  if (next === undefined || !isPlace(next)) return [];
  const isBeside = next.first === name.last + 2 && (marks.kind(name.last + 1) & (Mark.Comma | Mark.OpenBracket)) !== 0;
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
      tree.start(other.head) <= name.last + 2 && (isMarked || marks.kind(name.last + 1) === Mark.OpenBracket);
    return isNext && (isMember || isWork) ? plain(source, `${supplied.be} ${link}`, referentOf(sentence, other)) : [];
  });
};

/** "o *seu romance* Terra Fria", "*Lumarte chairman* Rui Lopes", where no clause says so. */
const described: Rule = (sentence, name, source) => {
  const { tree, mentions, clauses } = sentence;
  const { be } = vocabularyOf(tree).supplied;
  const isInClause = (noun: Word): boolean =>
    clauses.some(
      ({ link, subject, attribute }) => link === Link.Verbless && (subject?.head === noun || attribute?.head === noun),
    );
  return mentions.flatMap(({ bearer, head, first, last }) => {
    if (bearer !== name || isInClause(head)) return [];
    const tie = tieOf(sentence, [first, head < name.first ? Math.min(last, name.first - 1) : last], head);
    return tie?.targets.flatMap((target) => plain(source, tie.verb ?? `${be} ${tie.words}`, target)) ?? [];
  });
};

/** "Terra Fria *(1992)*": the year of a work. */
const dated: Rule = (sentence, { last, entity }, source) => {
  const { tree, marks, times } = sentence;
  const open = marks.kind(last + 1) & QUOTES ? last + 2 : last + 1;
  const time = times.find(({ first }) => first === open + 1);
  const isAlone = open < tree.length && marks.kind(open) === Mark.OpenBracket && marks.partner(open) === open + 2;
  if (entity?.class !== "other" || !isAlone || time?.value == null) return [];
  const { text, value } = time;
  const found = plain(source, vocabularyOf(tree).supplied.dated, { kind: "time", name: text, value });
  return found.map((proposition) => ({ ...proposition, time: { text, value } }));
};

const RULES: readonly Rule[] = [placeWithin, belonging, described, dated];

/** Whether the writer stands behind the words around a name: they are in no quotation, claim, condition or question. */
function isAsserted({ marks, facts }: Resolved, { head, clause }: Expression): boolean {
  return marks.quotation(head) === NONE || marks.quotation(head) === head - 1
    ? (clause?.stance ?? 0) === 0 && !facts.some(({ speaker }) => speaker !== undefined)
    : false;
}

export function namePropositions(sentence: Resolved): Proposition[] {
  return sentence.mentions.flatMap((name) => {
    const source = name.kind === "name" && isAsserted(sentence, name) ? referentOf(sentence, name) : null;
    return source === null ? [] : RULES.flatMap((rule) => rule(sentence, name, source));
  });
}
