import type { PlainName } from "../../entities/identity/identity.js";
import { isAcronym } from "../../entities/identity/spelling.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Findings } from "../../openie/findings.js";
import { textOf } from "../../openie/slot.js";
import type { NameClass, WordRange } from "../../syntax/parsed.js";
import { Mark } from "../../syntax/tree/punctuation.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { subjectClass } from "./noun-phrase.js";
import { CLASSES, genderFeature, nounTraits, predicateTraits, Trait } from "./traits.js";

/** No name has more words. It bounds the work on a list of proper nouns that a parser has run together. */
const LONGEST_NAME = 14;

/** A name in its sentence, without its article or title. */
export interface NameSpan extends WordRange {
  readonly class: NameClass | null;
  /** The word that ties the name, with its titles, to the rest of the tree. */
  readonly head: Word;
  /** The first of the titles before it, or else its own first word. */
  readonly titled: Word;
  /** Whether a noun beside it, or its verb, says that it is no person. */
  readonly isThing?: boolean;
}

export function isCapitalised(findings: Findings, word: Word): boolean {
  const initial = findings.sentence.initial(word);
  return initial < 0x80 ? initial >= 0x41 && initial <= 0x5a : /^\p{Lu}/u.test(textOf(findings, [word, word]));
}

const isTitle = (tree: Tree, word: Word): boolean =>
  tree.isA(word, Pos.Noun | Pos.Name) && (nounTraits(tree, word) & Trait.Title) !== 0;

/** The next word of a name that runs from `first` to `last`, past any "de", "da" or hyphen; or `NONE`. */
function continuation({ tree, words, marks, surface }: Findings, first: Word, last: Word): Word {
  let next = last + 1;
  if (next < tree.length && marks.kind(next) !== 0 && surface.endOf(last) === surface.startOf(next)) {
    const isHyphen = marks.kind(next) === Mark.Dash && surface.endOf(next) === surface.startOf(next + 1);
    return isHyphen && tree.isA(next + 1, Pos.Name) ? next + 1 : NONE;
  }
  if (next > tree.length || marks.kind(next) !== 0) return NONE;
  const isJoined = words.is(next, Form.of);
  if (isJoined) next += words.is(next + 1, Form.definite) ? 2 : 1;
  if (next > tree.length || marks.kind(next) !== 0) return NONE;
  const head = tree.head(next);
  if (tree.plays(next, Role.Name)) return head >= first ? next : NONE;
  if (!tree.isA(next, Pos.Name)) return NONE;
  if (!isJoined) return head >= first && (head <= last || tree.isA(head, Pos.Name)) ? next : NONE;
  // "Ana Lima da Unicamp" is two names, but without classes it cannot be told from "Banco do Brasil".
  const owner = tree.plays(next, Role.Compound | Role.Adjective) ? tree.head(head) : head;
  return owner >= first && owner <= last ? next : NONE;
}

/** The run of proper nouns that starts at a word and ends before `limit`. */
function properNouns(findings: Findings, first: Word, limit: Word): WordRange {
  let last = first;
  for (let next = continuation(findings, first, last); next !== NONE && next < limit && next - first < LONGEST_NAME; ) {
    last = next;
    next = continuation(findings, first, last);
  }
  return { first, last };
}

function spanOf({ tree, words }: Findings, range: WordRange, named: NameClass | null, floor: Word): NameSpan {
  const { last } = range;
  let { first } = range;
  if (named === null || named === "person") {
    // "Prime Minister Ana Lima" and "Sr. Lima" have titles; "Presidente da República" is an office.
    for (let word = first; word < last && word < range.first + 3; word++) {
      if (isTitle(tree, word) && tree.isA(word + 1, Pos.Name)) first = word + 1;
    }
  }
  let titled = range.first;
  while (titled - 1 > floor && isTitle(tree, titled - 1) && tree.isA(titled - 1, Pos.Name)) titled--;
  if (titled - 1 > floor && words.is(titled - 1, Form.courtesy)) titled--;
  const isInside = (word: Word): boolean => word >= titled && word <= last;
  let head = first;
  while (isInside(tree.head(head)) && tree.head(head) !== NONE) head = tree.head(head);
  const isFounded = tree.plays(head, Role.Object) && predicateTraits(tree, tree.head(head)) & Trait.Founding;
  if (isFounded && named !== "place") return { first, last, head, titled, class: "organisation", isThing: true };
  return { first, last, head, titled, class: named ?? (first > range.first ? "person" : null) };
}

/** "o *Presidente*" and "the *Company*" are nouns, for all their capitals. */
const isPlainNoun = (tree: Tree, { first, last }: WordRange): boolean =>
  first === last && (nounTraits(tree, first) & CLASSES) !== 0 && tree.has(first, Role.Determiner);

/** "A *Petrolume* anunciou": a word with a capital after its article is a name, though it was tagged as a noun. */
function isUnlistedCapital(findings: Findings, word: Word): boolean {
  const { tree, words } = findings;
  if (!tree.isA(word, Pos.Noun) || word === 1 || tree.weight(word) > 3 || tree.end(word) > word) return false;
  const isListed = nounTraits(tree, word) !== 0 || words.means(word, Lemma.time);
  return !isListed && words.is(word - 1, Form.definite) && isCapitalised(findings, word);
}

/** A tagger may take an acronym for a noun, or a surname that opens a sentence. */
function mayBeName(findings: Findings, word: Word): boolean {
  const { tree } = findings;
  if (!tree.isA(word, Pos.Noun | Pos.Adjective) || !isCapitalised(findings, word)) return false;
  return (tree.plays(word, Role.Subject) && tree.weight(word) === 1) || isAcronym([textOf(findings, [word, word])]);
}

/** The names that the parser found, any other runs of proper nouns, and the words that are `isKnown` names, in order. */
export function namesIn(findings: Findings, isKnown: (word: string) => boolean): NameSpan[] {
  const { tree, words, marks, names } = findings;
  const spans: NameSpan[] = [];
  let next = 0;
  for (let word = 1; word <= tree.length; word++) {
    const floor = spans.at(-1)?.last ?? NONE;
    const name = names[next];
    if (name !== undefined && name.first <= word) {
      next++;
      if (marks.kind(name.first) === 0 && !isPlainNoun(tree, name))
        spans.push(spanOf(findings, name, name.class, floor));
      word = Math.max(word, name.last);
    } else if (
      tree.isA(word, Pos.Name) &&
      marks.kind(word) === 0 &&
      !words.means(word, Lemma.time) &&
      isCapitalised(findings, word)
    ) {
      const range = properNouns(findings, word, name?.first ?? tree.length + 1);
      const isLoneTitle = isTitle(tree, range.last) && (range.last === word || range.last + 1 === name?.first);
      if (!isLoneTitle && !isPlainNoun(tree, range)) spans.push(spanOf(findings, range, null, floor));
      word = range.last;
    } else if (isUnlistedCapital(findings, word)) {
      spans.push(spanOf(findings, { first: word, last: word }, null, floor));
    } else if (mayBeName(findings, word)) {
      if (isKnown(textOf(findings, [word, word])))
        spans.push(spanOf(findings, { first: word, last: word }, null, floor));
    }
  }
  return spans;
}

function settingOf({ tree, words }: Findings, { head, titled, isThing }: NameSpan): PlainName["setting"] {
  if (isThing) return "thing";
  if (tree.childIn(head, Role.Preposition, Form.locative) !== NONE && words.is(tree.start(head), Form.locative))
    return "location";
  const verb = tree.head(head);
  if (tree.plays(head, Role.Subject) && subjectClass(tree, verb) === Trait.Place) return "location";
  const acts = tree.plays(head, Role.Subject) && tree.isA(verb, Pos.Verb) && tree.start(head) === titled;
  return acts && (predicateTraits(tree, verb) & Trait.Stative) === 0 ? "agent" : undefined;
}

/** A name as `Identities` takes it. `previous` is the name before it in the sentence. */
export function plainName(findings: Findings, span: NameSpan, previous: NameSpan | undefined): PlainName {
  const { tree, marks } = findings;
  const { first, last, titled } = span;
  const before = first - 1 > NONE && (isTitle(tree, first - 1) || titled < first) ? nounTraits(tree, first - 1) : 0;
  return {
    words: textOf(findings, [first, last]).normalize().split(/\s+/),
    class: span.class,
    gender: genderFeature(before),
    setting: settingOf(findings, span),
    glosses: previous?.last === first - 2 && (marks.kind(first - 1) & (Mark.OpenBracket | Mark.Dash)) !== 0,
  };
}
