import type { Row, Sentence } from "./rows.js";

export function markName(words: readonly Row[], nameClass: string): void {
  for (const [i, word] of words.entries()) word.name = `${i === 0 ? "B" : "I"}-${nameClass}`;
}

const spelling = (forms: readonly string[]): string => forms.join(" ");

/** Gives the labels of a Universal NER file to the sentences that have the same words. */
export function addUniversalNames(sentences: readonly Sentence[], labelled: readonly string[][][]): void {
  const labels = new Map(labelled.map((lines) => [spelling(lines.map((cells) => cells[1])), lines]));
  for (const words of sentences) {
    for (const [i, cells] of labels.get(spelling(words.map((word) => word.form)))?.entries() ?? [])
      words[i].name = cells[2];
  }
}

/** The longest runs of words that form one phrase, and start and end with a word that `isProper`. `links` may lie between. */
export function properPhrases(words: Sentence, isProper: (word: Row) => boolean, links: RegExp): Row[][] {
  const phrases: Row[][] = [];
  for (let first = 0; first < words.length; first++) {
    if (!isProper(words[first])) continue;
    let end = first + 1;
    for (let last = first + 1; last < words.length && (isProper(words[last]) || links.test(words[last].form)); last++) {
      const run = words.slice(first, last + 1);
      const tops = run.filter(({ head }) => !head || !run.includes(head));
      const isApposed = run.some((word) => word.label === "appos" && !tops.includes(word));
      if (isProper(words[last]) && tops.length === 1 && !isApposed) end = last + 1;
    }
    phrases.push(words.slice(first, end));
    first = end - 1;
  }
  return phrases;
}
