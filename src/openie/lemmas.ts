import { NONE, type Word } from "../input/conll/sentence.js";
import { lastAuxiliary } from "./clause/grammar.js";
import { holds, type Phrase, SUPPLIED, wordsOf } from "./clause/phrase.js";
import type { Findings } from "./findings.js";

import { textOf, type Written } from "./slot.js";
import type { Fact } from "./triple/triple.js";

/** The word that a slot is built around. */
export interface HeadWord {
  /** Its ID in the file. */
  id: number;
  form: string;
  lemma: string;
}

/** A word that the parse gives no lemma is its own. */
export function lemmaOf(findings: Written, word: Word): string {
  const { tree } = findings;
  const { sentence } = tree;
  const { lemma } = sentence.layout;
  if (sentence.lacks(word, lemma)) return textOf(findings, [word, word]).normalize();
  const written = sentence.field(word, lemma).normalize();
  // A joiner that the form does not keep, as in "Rui_Caldeiro", goes from the lemma too.
  const { joiner } = tree.scheme;
  const isJoined = written.includes(joiner) && !textOf(findings, [word, word]).includes(joiner);
  return isJoined ? written.replaceAll(joiner, " ") : written;
}

/** The lemmas of a slot's words, with spaces between and no punctuation. */
function lemmasIn(findings: Findings, phrase: Phrase): string {
  const lemmas: string[] = [];
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) {
      lemmas.push(findings.words.language.supplied[phrase[at + 1]]);
      continue;
    }
    for (let word = phrase[at]; word <= phrase[at + 1]; word++) {
      if (findings.marks.kind(word) === 0) lemmas.push(lemmaOf(findings, word));
    }
  }
  return lemmas.join(" ");
}

export function lemmasOf(findings: Findings, { arg1, rel, arg2, more }: Fact): Record<string, string> {
  return {
    arg1: lemmasIn(findings, arg1),
    rel: lemmasIn(findings, rel),
    arg2: lemmasIn(findings, arg2.concat(...more)),
  };
}

/** The main verb of the relation, or its copula. Where the main verb is the argument, as in "foi | vendido", its auxiliary. */
function headOfRelation({ tree }: Findings, { clause, rel }: Fact): Word {
  const { predicate, verbal, governor } = clause;
  const candidates = [verbal ? predicate : NONE, lastAuxiliary(tree, predicate), governor?.predicate ?? NONE];
  const first = rel[0] === SUPPLIED ? NONE : rel[0];
  return first && (candidates.find((word) => holds(rel, word)) ?? first);
}

/** The head of an argument or, where the slot has only a part of that, the first of its words to hang from outside it. */
function headIn({ tree, marks }: Findings, slot: Phrase, head: Word): Word {
  if (holds(slot, head)) return head;
  return wordsOf(slot).find((word) => marks.kind(word) === 0 && !holds(slot, tree.head(word))) ?? NONE;
}

/** Null for a slot whose head is a supplied word. */
export function headsOf(findings: Findings, fact: Fact): Record<string, HeadWord | null> {
  const describe = (word: Word): HeadWord | null =>
    word === NONE
      ? null
      : { id: findings.sentence.idOf(word), form: textOf(findings, [word, word]), lemma: lemmaOf(findings, word) };
  return {
    arg1: describe(headIn(findings, fact.arg1, fact.subject.head)),
    rel: describe(headOfRelation(findings, fact)),
    arg2: describe(headIn(findings, fact.arg2, fact.argument.head)),
  };
}
