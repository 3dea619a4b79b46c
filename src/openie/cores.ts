import { NONE } from "../input/conll/sentence.js";
import { NOMINAL, Pos } from "../language/categories.js";
import { Form } from "../language/word-lists.js";
import { Labeller } from "../phrases/labeller.js";
import { Shape } from "./clause/clause.js";
import { balance, clip, holds, type Phrase, SUPPLIED, wordsOf } from "./clause/phrase.js";
import type { Findings } from "./findings.js";
import { plainText, textOf } from "./slot.js";
import type { Fact } from "./triple/triple.js";

/** The lexical noun phrase at the heart of an argument. */
export interface Core {
  readonly text: string;
  /** Without its article. */
  readonly name: string;
  /** Whether the argument, less its preposition, says no more than this. */
  readonly isWhole: boolean;
}

export type CoreFinder = (findings: Findings, fact: Fact, slot: "arg1" | "arg2") => Core | null;

/** "A escola" and "uma escola" are both named "escola". Any other determiner changes what is meant, and stays. */
function withoutArticle({ tree, words, marks }: Findings, phrase: Phrase): Phrase {
  const [first] = phrase;
  const isArticle =
    tree.isA(first, Pos.Determiner) && (words.is(first, Form.definite) || words.is(first, Form.indefinite));
  return isArticle ? balance(marks, clip(marks, phrase, first + 1, tree.length)) : phrase;
}

/** An argument's core is the part of it that lies in the lexical noun phrase of its head. */
export function coreFinder(): CoreFinder {
  const labeller = new Labeller({});
  let labelled: readonly Fact[] | undefined;
  return (findings, fact, slot): Core | null => {
    const { tree, marks, facts } = findings;
    if (labelled !== facts) labeller.read(tree);
    labelled = facts;
    const { head, argument, body } = slot === "arg1" ? fact.subject : fact.argument;
    if (head === NONE || argument.shape !== Shape.Nominal || !holds(body, head) || tree.isA(head, Pos.Pronoun))
      return null;
    const found = labeller.phraseOf(head);
    if (found < 0) return null;
    const core = balance(marks, clip(marks, body, labeller.first(found), labeller.last(found)));
    if (!wordsOf(core).some((word) => tree.isA(word, NOMINAL) || word === labeller.head(found))) return null;
    const isWhole =
      !body.includes(SUPPLIED) &&
      (slot === "arg1" || fact.more.length === 0) &&
      wordsOf(body).every((word) => marks.kind(word) !== 0 || holds(core, word));
    return { text: textOf(findings, core), name: plainText(findings, withoutArticle(findings, core)), isWhole };
  };
}
