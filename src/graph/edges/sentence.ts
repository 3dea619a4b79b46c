import type { Expression } from "../../discourse/references/expression.js";
import type { Rewording } from "../../discourse/references/wording.js";
import type { Stated } from "../../discourse/statement.js";
import type { SentenceTime } from "../../discourse/times/time.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Role, type Roles } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import type { Phrase } from "../../openie/clause/phrase.js";
import { lemmaOf } from "../../openie/lemmas.js";
import { textOf } from "../../openie/slot.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";

/** A sentence once its references and times are resolved. */
export interface Resolved extends Stated {
  readonly mentions: readonly Expression[];
  readonly times: readonly SentenceTime[];
  reword(phrase: Phrase, head: Word): Rewording;
}

/** In lower case. */
export const formAt = (sentence: Resolved, word: Word): string =>
  textOf(sentence, [word, word]).normalize().toLowerCase();
export const lemmaAt = (sentence: Resolved, word: Word): string => lemmaOf(sentence, word).toLowerCase();

export function childrenOf(tree: Tree, word: Word, roles: Roles): Word[] {
  const children: Word[] = [];
  for (let child = tree.child(word, roles); child !== NONE && children.length < REACH; child = tree.next(child, roles))
    children.push(child);
  return children;
}

/** A word and those that "and" joins to it. Null if "or" or the like joins any. */
export function membersOf(tree: Tree, first: Word): Word[] | null {
  const others = childrenOf(tree, first, Role.Conjunct);
  const isAdded = (word: Word): boolean =>
    !tree.has(word, Role.Coordinator) || tree.childIn(word, Role.Coordinator, Form.and) !== NONE;
  return others.every(isAdded) ? [first, ...others] : null;
}

export const isLemmaIn = (sentence: Resolved, word: Word, list: { has(word: string): boolean }): boolean =>
  list.has(formAt(sentence, word)) || list.has(lemmaAt(sentence, word));

/** A heading or a caption ends with a word. */
export const isHeadline = ({ tree, marks }: Resolved): boolean => marks.kind(tree.length) === 0;
