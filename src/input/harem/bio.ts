import { InputError } from "../../base/problem.js";

/** A sentence of a file with one token a line and a tag such as `B-PER`, `I-PER` or `O`. */
export interface TaggedSentence {
  readonly words: readonly string[];
  readonly tags: readonly string[];
  /** The line of each word. */
  readonly lines: readonly number[];
  /** Whether `-DOCSTART-` or a `# newdoc` comment comes before it. */
  readonly startsDocument: boolean;
}

/** Tokens from `start` up to `end`, which is exclusive. */
export interface TaggedSpan {
  readonly start: number;
  readonly end: number;
  readonly label: string;
}

const TAG = /^(O|[BIESLU]-\S+|[BI])$/;
/** A hashtag, or the sign itself, is a word if a tag follows it. */
export const isComment = (line: string): boolean =>
  line[0] === "#" && (line.includes(" = ") || !/\s(O|[BIESLU]-\S+)\s*$/.test(line));
const columnsOf = (line: string): string[] => line.trim().split(line.trim().includes("\t") ? / *\t */ : / +/);

/** The tag is in the last column that holds tags, and the word in the first, or the second after a token number. */
function layoutOf(lines: readonly string[], file: string | undefined): { word: number; tag: number } {
  const rows = lines
    .slice(0, 1000)
    .filter((line) => line.trim() !== "" && !isComment(line))
    .map(columnsOf);
  const share = (test: (row: string[]) => boolean): number => rows.filter(test).length / rows.length;
  const width = Math.max(0, ...rows.map((row) => row.length));
  for (let tag = width - 1; tag > 0; tag--) {
    if (share((row) => TAG.test(row[tag] ?? "")) < 0.5) continue;
    return { word: tag > 1 && share((row) => /^\d+$/.test(row[0])) > 0.9 ? 1 : 0, tag };
  }
  if (rows.length === 0) return { word: 0, tag: 1 };
  throw new InputError("This is not a BIO file: no column holds tags such as B-PER, I-PER and O.", { file });
}

/** Reads CoNLL-2003, LeNER-Br, Universal NER and the like. Columns are parted by tabs or spaces. */
export function readBio(text: string, file?: string): TaggedSentence[] {
  const lines = text.replace(/^\uFEFF/, "").split(/\r*\n|\r/);
  const { word, tag } = layoutOf(lines, file);
  const sentences: TaggedSentence[] = [];
  let sentence: { words: string[]; tags: string[]; lines: number[]; startsDocument: boolean } | undefined;
  let startsDocument = false;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "" || line.startsWith("-DOCSTART-") || isComment(line)) {
      startsDocument ||= /^(-DOCSTART-|#\s*newdoc)/.test(line);
      sentence = undefined;
      continue;
    }
    const columns = columnsOf(line);
    if (!TAG.test(columns[tag] ?? "")) {
      const found = columns[tag] === undefined ? "is missing" : `holds "${columns[tag].slice(0, 40)}"`;
      const cause = `Column ${tag + 1} ${found}, where a tag such as B-PER, I-PER or O is expected.`;
      throw new InputError(cause, { file, line: index + 1 });
    }
    if (!sentence) {
      sentence = { words: [], tags: [], lines: [], startsDocument };
      sentences.push(sentence);
      startsDocument = false;
    }
    sentence.words.push(columns[word]);
    sentence.tags.push(columns[tag]);
    sentence.lines.push(index + 1);
  }
  return sentences;
}

/** As conlleval reads them: an `I` that continues nothing starts a span. IOBES and BILOU tags are read too. */
export function spansOf(tags: readonly string[]): TaggedSpan[] {
  const spans: { start: number; end: number; label: string }[] = [];
  let open: (typeof spans)[number] | undefined;
  for (const [at, tag] of tags.entries()) {
    const label = tag.slice(2);
    if (tag !== "O" && open?.label === label && "IEL".includes(tag[0])) open.end++;
    else if (tag !== "O") {
      open = { start: at, end: at + 1, label };
      spans.push(open);
    }
    if ("OESLU".includes(tag[0])) open = undefined;
  }
  return spans;
}
