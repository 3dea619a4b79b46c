import { InputError } from "../base/problem.js";
import type { TaggedSentence } from "../input/harem/bio.js";
import { chooseMeasures } from "./choose.js";
import { linesOf, type Source } from "./source.js";
import { taggedScorer } from "./tagged.js";
import type { ScorerMaker } from "./tasks.js";

const MEASURES = ["accuracy", "span"] as const;

/** The words of a CoNLL-U file with the `NPL=` of their MISC. The tree plays no part, and need not be there. */
function readChunks(source: Source): TaggedSentence[] {
  const sentences: { words: string[]; tags: string[]; lines: number[]; startsDocument: boolean }[] = [];
  for (const { number: line, text } of linesOf(source)) {
    if (/^\s*(#|$)|^\d+[-.]\d/.test(text)) continue;
    const place = { file: source.name, line };
    const columns = text.trim().split("\t");
    if (columns.length !== 10) {
      throw new InputError(`A CoNLL-U word has 10 tab-separated columns, and this line has ${columns.length}.`, place);
    }
    const tag = /(?:^|\|)NPL=([BIO])(?:\||$)/.exec(columns[9])?.[1];
    if (!tag) {
      const advice = "A run is the conllu format of tripla chunks.";
      throw new InputError(`The word has no NPL=B, NPL=I or NPL=O in its last column. ${advice}`, place);
    }
    if (columns[0] === "1" || sentences.length === 0)
      sentences.push({ words: [], tags: [], lines: [], startsDocument: false });
    const { words, tags, lines } = sentences[sentences.length - 1];
    words.push(columns[1]);
    tags.push(tag);
    lines.push(line);
  }
  return sentences;
}

export const chunkScorer: ScorerMaker = (gold, { measures }) =>
  taggedScorer(gold, readChunks, chooseMeasures(measures, MEASURES, MEASURES));
