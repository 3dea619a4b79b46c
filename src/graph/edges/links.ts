// The prepositions that lead from one thing to another.

import { mentionAt } from "../../discourse/references/mention.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { NOMINAL, Pos, Role } from "../../language/categories.js";
import { clip, holds, type Phrase, SUPPLIED } from "../../openie/clause/phrase.js";
import { textOf } from "../../openie/slot.js";
import type { Qualifier } from "../graph.js";
import { type End, isNamed, referentOf } from "./ends.js";
import { childrenOf, formAt, type Resolved } from "./sentence.js";
import { vocabularyOf } from "./vocabulary.js";

/** A preposition as a dictionary has it: "depois de" for "depois da". */
export function prepositionOf(sentence: Resolved, phrase: Phrase): string {
  const { tree, words, marks } = sentence;
  if (phrase[0] === SUPPLIED) return words.language.supplied[phrase[1]];
  const last = phrase.at(-1) ?? NONE;
  const own = tree.isA(last, Pos.Determiner) ? clip(marks, phrase, 1, last - 1) : phrase;
  return textOf(sentence, own).normalize().toLowerCase();
}

/** The preposition of a noun's dependent. A possessor or a compound has "of". */
export function linkOf(sentence: Resolved, word: Word): string {
  const { tree } = sentence;
  const before = childrenOf(tree, word, Role.Preposition).filter((child) => child < word);
  if (before.length === 0) return vocabularyOf(tree).supplied.of;
  return prepositionOf(sentence, [tree.start(before[0]), tree.end(before[before.length - 1])]);
}

/** "a casa do *irmão de* Rui": each name inside a phrase, with the word and the preposition that it hangs from. */
export function namesWithin(sentence: Resolved, body: Phrase): Qualifier<End>[] {
  const { tree, mentions } = sentence;
  return mentions.flatMap((mention) => {
    const isOwn = mention.kind !== "dropped" && mention.bearer === null && holds(body, mention.head);
    const node = isOwn ? referentOf(sentence, mention) : null;
    if (node === null || !isNamed(node)) return [];
    let word = mention.head;
    while (tree.plays(word, Role.Conjunct | Role.Apposition | Role.Name) && holds(body, tree.head(word)))
      word = tree.head(word);
    const head = tree.head(word);
    const isLinked = tree.has(word, Role.Preposition) || (tree.isA(head, NOMINAL) && !tree.plays(word, Role.Subject));
    if (!holds(body, head) || !isLinked || mentionAt(mentions, head)?.kind === "name") return [];
    return [{ role: `${formAt(sentence, head)} ${linkOf(sentence, word)}`, node }];
  });
}
