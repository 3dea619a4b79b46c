import { InputError } from "../base/problem.js";
import type { Treebank, TreebankWord } from "../input/conll/treebank.js";

/** A word with the place of its token in the text of the whole file, less its spaces. */
export interface PlacedWord {
  readonly word: TreebankWord;
  readonly sentence: number;
  readonly start: number;
  readonly end: number;
  readonly inMultiword: boolean;
  /** The index of its head among all the words; -1 for a root. */
  readonly head: number;
}

export interface PlacedWords {
  readonly words: readonly PlacedWord[];
  readonly text: string;
  readonly treebank: Treebank;
  readonly file: string | undefined;
}

const FOOTNOTE_MARK = /\[\d[\d,;–-]*\]/g;

export function placeWords(treebank: Treebank, file?: string): PlacedWords {
  const words: PlacedWord[] = [];
  let text = "";
  for (const [sentence, { tokens }] of treebank.entries()) {
    const first = words.length;
    for (const token of tokens) {
      const start = text.length;
      text += token.form.replace(/\p{Zs}/gu, "").normalize();
      for (const word of token.words) {
        const head = word.head === 0 ? -1 : first + word.head - 1;
        words.push({ word, sentence, start, end: text.length, inMultiword: token.words.length > 1, head });
      }
    }
  }
  return { words, text, treebank, file };
}

/** Gives footnote marks such as `[2]` no width, since `tripla parse` leaves them out. In the gold they count as missed. */
function withoutFootnoteMarks(file: PlacedWords): PlacedWords {
  const isGone = new Uint8Array(file.text.length);
  for (const { index, 0: mark } of file.text.matchAll(FOOTNOTE_MARK)) isGone.fill(1, index, index + mark.length);
  const places = new Int32Array(isGone.length + 1);
  for (let at = 0; at < isGone.length; at++) places[at + 1] = places[at] + 1 - isGone[at];
  const words = file.words.map((word) => ({ ...word, start: places[word.start], end: places[word.end] }));
  return { ...file, words, text: file.text.replace(FOOTNOTE_MARK, "") };
}

function checkSameText(gold: PlacedWords, run: PlacedWords): void {
  if (gold.text === run.text) return;
  let at = 0;
  while (gold.text[at] === run.text[at]) at++;
  const [goldLine, line] = [gold, run].map(
    ({ words, treebank }) => treebank[words.find(({ end }) => end > at)?.sentence ?? treebank.length - 1].line,
  );
  const [wanted, found] = [gold, run].map(({ text }) =>
    at < text.length ? `"${text.slice(at, at + 20)}"` : "its end",
  );
  const cause = `Both files must spell the same text, spaces and footnote marks aside. The run has ${found} where the gold has ${wanted}`;
  throw new InputError(`${cause}, in its sentence at line ${goldLine}.`, { file: run.file, line });
}

/** Pairs equal forms by their longest common subsequence. Each pair is an index into `gold` and one into `run`. */
function commonForms(gold: readonly PlacedWord[], run: readonly PlacedWord[]): [number, number][] {
  const [a, b] = [gold, run].map((words) => words.map(({ word }) => word.form.normalize().toLowerCase()));
  const best = Array.from({ length: a.length + 1 }, () => new Int32Array(b.length + 1));
  for (let g = a.length - 1; g >= 0; g--) {
    for (let r = b.length - 1; r >= 0; r--) {
      best[g][r] = Math.max(a[g] === b[r] ? 1 + best[g + 1][r + 1] : 0, best[g + 1][r], best[g][r + 1]);
    }
  }
  const pairs: [number, number][] = [];
  for (let g = 0, r = 0; g < a.length && r < b.length; ) {
    if (a[g] === b[r]) pairs.push([g++, r++]);
    else if (best[g][r] === best[g + 1][r]) g++;
    else r++;
  }
  return pairs;
}

/**
 * For each word of the run, the index of its gold word, or -1, as the CoNLL 2018 shared task pairs them: plain tokens
 * by their place, and the words under overlapping multiword tokens by their forms.
 */
export function alignWords(goldWords: PlacedWords, runWords: PlacedWords): Int32Array {
  const files = [goldWords, runWords];
  const [expected, found] = goldWords.text === runWords.text ? files : files.map(withoutFootnoteMarks);
  checkSameText(expected, found);
  const [gold, run] = [expected.words, found.words];
  const partners = new Int32Array(run.length).fill(-1);
  const isBeyond = (word: PlacedWord | undefined, end: number): boolean =>
    word === undefined || (word.inMultiword ? word.start >= end : word.end > end);
  for (let g = 0, r = 0; g < gold.length && r < run.length; ) {
    if (!gold[g].inMultiword && !run[r].inMultiword) {
      if (gold[g].start === run[r].start && gold[g].end === run[r].end) partners[r++] = g++;
      else if (run[r].start === run[r].end && gold[g].start >= run[r].start) r++;
      else if (gold[g].start <= run[r].start) g++;
      else r++;
      continue;
    }
    let { end } = gold[g].inMultiword ? gold[g] : run[r];
    if (!run[r].inMultiword && run[r].start < gold[g].start) r++;
    else if (!gold[g].inMultiword && gold[g].start < run[r].start) g++;
    const [goldFirst, runFirst] = [g, r];
    while (!isBeyond(gold[g], end) || !isBeyond(run[r], end)) {
      const word = g < gold.length && (r >= run.length || gold[g].start <= run[r].start) ? gold[g++] : run[r++];
      if (word.inMultiword) end = Math.max(end, word.end);
    }
    for (const [i, j] of commonForms(gold.slice(goldFirst, g), run.slice(runFirst, r)))
      partners[runFirst + j] = goldFirst + i;
  }
  return partners;
}
