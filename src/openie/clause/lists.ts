import { NONE, wordColumn } from "../../input/conll/sentence.js";
import type { Tree } from "../../syntax/tree/tree.js";
import type { Clause } from "./clause.js";
import { MAX_ARGUMENT_WORDS } from "./runs.js";

/** How many clauses of a sentence may have an argument that holds a long list. Each of them walks through all of it. */
const MAX_READERS = 8;

/** For each word, the most children that it or a word below it has. */
const widths = wordColumn();

/** Silences the clauses past that number, so that a list shared by as many verbs as it has items takes linear time. */
export function limitLists(tree: Tree, clauses: readonly Clause[]): void {
  widths.fill(0, 0, tree.length + 1);
  for (let index = 0; index < tree.size; index++) widths[tree.head(tree.topDown(index))]++;
  for (let index = tree.size - 1; index >= 0; index--) {
    const word = tree.topDown(index);
    widths[tree.head(word)] = Math.max(widths[tree.head(word)], widths[word]);
  }
  widths[NONE] = 0;
  let readers = 0;
  for (const clause of clauses) {
    const { subject, object, attribute, complements, source } = clause;
    const parts = [subject, object, attribute, source, ...complements];
    const readsList = parts.some((part) => part !== null && widths[part.head] > MAX_ARGUMENT_WORDS);
    if (readsList && clause.silence === null && ++readers > MAX_READERS) clause.silence = "too-long";
  }
}
