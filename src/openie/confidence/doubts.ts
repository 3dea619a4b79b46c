import { NONE, type Word, wordColumn } from "../../input/conll/sentence.js";
import type { Doubt } from "../../syntax/parser/doubt.js";
import type { Context } from "../clause/context.js";
import { type Phrase, SUPPLIED } from "../clause/phrase.js";
import type { Fact } from "../triple/triple.js";

// The parser's doubts about words, summed by what each would do to a fact. A word that may take another head within
// its own slot changes nothing, while one that may leave a slot, or join it, makes another fact.

export const RISKS = [
  "subject-head",
  "subject-label",
  "argument-head",
  "argument-label",
  "object-link",
  "verb-head",
  "verb-label",
  "leaves-subject",
  "leaves-verb",
  "leaves-argument",
  "joins-subject",
  "joins-verb",
  "joins-argument",
  "inner-heads",
  "inner-labels",
  "verb-labels",
  "siblings",
  "ancestors",
  "head-tags",
  "sentence",
  "total",
] as const;

/** For each kind of mistake, how many the parser expects. `total` counts those that surely change the fact. */
type Risks = Record<(typeof RISKS)[number], number>;

const NO_RISKS = Object.fromEntries(RISKS.map((name) => [name, 0])) as Risks;

/** The parts of a fact. `OBJECT` is what the relation holds beside its verb. */
const [OUTSIDE, SUBJECT, VERB, OBJECT, ARGUMENT] = [0, 1, 2, 3, 4];

/** For each of the parser's words, from 1, the part that it is in. */
const parts = wordColumn();

function mark({ tree: { sentence } }: Context, phrase: Phrase, part: number): void {
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] !== SUPPLIED) parts.fill(part, sentence.idOf(phrase[at]), sentence.idOf(phrase[at + 1]) + 1);
  }
}

/** The word that joins a part to the rest of the sentence. */
function addLink(risks: Risks, part: number, { ofHead, ofLabel, ofTag }: Doubt): void {
  if (part === SUBJECT) {
    risks["subject-head"] += ofHead;
    risks["subject-label"] += ofLabel;
  } else if (part === ARGUMENT) {
    risks["argument-head"] += ofHead;
    risks["argument-label"] += ofLabel;
  } else if (part === VERB) {
    risks["verb-head"] += ofHead;
    risks["verb-label"] += ofLabel;
  } else risks["object-link"] += ofHead + ofLabel;
  if (part !== VERB) risks["head-tags"] += ofTag;
  risks.total += ofHead + ofLabel;
}

function addInner(risks: Risks, part: number, { rivals, ofLabel }: Doubt): void {
  let leaves = 0;
  for (const { head, chance } of rivals) {
    if (parts[head] === part) risks["inner-heads"] += chance;
    else leaves += chance;
  }
  risks[part === SUBJECT ? "leaves-subject" : part === VERB ? "leaves-verb" : "leaves-argument"] += leaves;
  risks[part === VERB ? "verb-labels" : "inner-labels"] += ofLabel;
  risks.total += leaves;
}

function addOuter(risks: Risks, predicate: number, doubt: Doubt): void {
  if (doubt.head === predicate) risks.siblings += doubt.ofHead + doubt.ofLabel;
  for (const { head, chance } of doubt.rivals) {
    const part = parts[head];
    if (part === OUTSIDE || part === parts[doubt.head]) continue;
    risks[part === SUBJECT ? "joins-subject" : part === VERB ? "joins-verb" : "joins-argument"] += chance;
    if (part !== VERB) risks.total += chance;
  }
}

export function risksOf(context: Context, doubts: readonly Doubt[], fact: Fact): Risks {
  const idOf = (word: Word): number => (word === NONE ? 0 : context.tree.sentence.idOf(word));
  const risks = { ...NO_RISKS };
  const predicate = idOf(fact.clause.predicate);
  parts.fill(OUTSIDE, 0, doubts.length + 1);
  mark(context, fact.rel, OBJECT);
  mark(context, fact.clause.verb, VERB);
  mark(context, fact.arg1, SUBJECT);
  mark(context, fact.arg2, ARGUMENT);

  for (let word = 1; word <= doubts.length; word++) {
    const doubt = doubts[word - 1];
    const part = parts[word];
    risks.sentence += (doubt.ofHead + doubt.ofLabel) / doubts.length;
    if (part === OUTSIDE) addOuter(risks, predicate, doubt);
    else if (parts[doubt.head] === part) addInner(risks, part, doubt);
    else addLink(risks, part, doubt);
  }
  // The clauses above this one lend it their subject and their status.
  for (let word = predicate; word !== 0; word = doubts[word - 1].head) {
    if (parts[word] === OUTSIDE) risks.ancestors += doubts[word - 1].ofHead + doubts[word - 1].ofLabel;
  }
  return risks;
}
