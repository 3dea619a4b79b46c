// Converts AnCora's constituents to UD. Heads come from rules; tags and labels are learned from sentences that exist in both forms.
import { attachPunctuation } from "../punctuation.js";
import type { Sentence } from "../rows.js";
import type { Constituent } from "./constituents.js";
import { toDependencies } from "./heads.js";
import { Votes } from "./votes.js";
import type { Clued } from "./words.js";

/** A sentence with its heads, and the clues to the rest. */
export function draft(sentence: Constituent): Clued[] {
  const words = [...toDependencies(sentence).words];
  // The article of "del" or "pese al" belongs to the noun that follows, and not to its own leaf.
  for (const word of words) {
    if (word.token && word.form.toLowerCase() === "el" && /^[src]/.test(word.pos))
      word.head = word.head?.head ?? word.head;
  }
  return words;
}

export const spelling = (words: Sentence): string => words.map(({ form }) => form.toLowerCase()).join(" ");

function addSpaces(words: Sentence): void {
  let isQuoted = false;
  for (const [i, word] of words.entries()) {
    if (word.form === '"') isQuoted = !isQuoted;
    const opens = word.form === '"' ? isQuoted : /^[(¿¡[]$/.test(word.form);
    const closes = word.form === '"' ? !isQuoted : /^([,.;:)?!\]]|\.\.\.)$/.test(word.form);
    if (opens) word.spaceAfter = false;
    if (closes && i > 0) words[i - 1].spaceAfter = false;
  }
}

export class Converter {
  private readonly tags = new Votes();
  private readonly lemmas = new Votes();
  private readonly labels = new Votes();

  /** `gold` has the same words as `words`. */
  learn(words: readonly Clued[], gold: Sentence): void {
    for (const [i, word] of words.entries()) {
      const { upos, features, lemma, head, label } = gold[i];
      this.tags.add(word.tagClues, `${upos} ${features}`);
      this.lemmas.add([word.form.toLowerCase()], lemma);
      if (head && words[gold.indexOf(head)] === word.head) this.labels.add(word.labelClues, label);
    }
  }

  convert(words: Clued[]): Sentence {
    for (const word of words) {
      [word.upos, word.features] = (this.tags.get(word.tagClues) ?? "X _").split(" ");
      if (word.lemma === "_") word.lemma = this.lemmas.get([word.form.toLowerCase()]) ?? "_";
      word.label = !word.head ? "root" : word.upos === "PUNCT" ? "punct" : (this.labels.get(word.labelClues) ?? "dep");
      if (/^(aux|cop)/.test(word.label)) word.upos = "AUX";
    }
    attachPunctuation(words);
    addSpaces(words);
    return words;
  }
}
